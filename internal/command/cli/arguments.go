package cli

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"tilebake/internal/base/suggest"
)

// flagsFirst moves a command's flags ahead of its arguments, since urfave/cli
// stops looking for flags at the first argument.
func flagsFirst(commands []*cli.Command, args []string) []string {
	if len(args) == 0 {
		return args
	}
	command := findCommand(commands, args[0])
	if command == nil || command.SkipFlagParsing {
		return args
	}
	names, flags, operands := []string{args[0]}, []string{}, []string{}
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		arg := rest[0]
		if arg == "--" {
			operands = append(operands, rest[1:]...)
			break
		}
		switch sub := findCommand(command.Subcommands, arg); {
		case sub != nil && len(operands) == 0:
			names = append(names, arg)
			command = sub
		case len(arg) < 2 || arg[0] != '-':
			operands = append(operands, arg)
		case !takesValue(command, strings.TrimLeft(arg, "-")):
			flags = append(flags, arg)
		case len(rest) == 1:
			return slices.Concat(names, flags, rest) // the parser says that the value is missing
		default:
			flags = append(flags, arg, rest[1])
			rest = rest[1:]
		}
	}
	if slices.Contains(flags, "--help") || slices.Contains(flags, "-h") {
		return append(names, "--help") // an argument would be taken for a help topic
	}
	return slices.Concat(names, flags, []string{"--"}, operands)
}

func findCommand(commands []*cli.Command, name string) *cli.Command {
	for _, command := range commands {
		if command.HasName(name) {
			return command
		}
	}
	return nil
}

func takesValue(command *cli.Command, name string) bool {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), name) {
			_, isSwitch := flag.(*cli.BoolFlag)
			return !isSwitch
		}
	}
	return slices.ContainsFunc(command.Subcommands, func(sub *cli.Command) bool { return takesValue(sub, name) })
}

func badFlag(c *cli.Context, err error, _ bool) error {
	if name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -"); unknown {
		var known []string
		for _, flag := range c.Command.Flags {
			known = append(known, "--"+flag.Names()[0])
		}
		return usagef(c, "%s has no flag %q%s", c.Command.Name, name, suggest.DidYouMean("--"+name, known))
	}
	return usagef(c, "%v", err)
}

// noCommand is the action of "tilebake" with no command that it knows.
func (s *session) noCommand(c *cli.Context) error {
	if c.Args().First() == "version" {
		cli.ShowVersion(c)
		return nil
	}
	if !c.Args().Present() {
		cli.HelpPrinter(s.stderr, cli.AppHelpTemplate, c.App)
	}
	return needCommand(c)
}

// needCommand is the action of whatever only groups commands.
func needCommand(c *cli.Context) error {
	var names []string
	for _, command := range c.Command.VisibleCommands() {
		names = append(names, command.Name)
	}
	if c.Args().Present() {
		return usagef(c, "%q is not a command%s", c.Args().First(), suggest.DidYouMean(c.Args().First(), names))
	}
	return usagef(c, "name a command: %s", strings.Join(names, ", "))
}

// outputFlag is -o. A `word` in usage names its value.
func outputFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: usage, TakesFile: true}
}

// examples formats command lines for a command's Description.
func examples(lines ...string) string {
	return "Examples:\n  " + strings.Join(lines, "\n  ")
}
