package cli

import (
	"embed"
	"fmt"
	"path"
	"strings"

	"github.com/urfave/cli/v2"
)

//go:embed completion
var completionScripts embed.FS

func (s *session) completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a script that completes tilebake's commands and flags",
		ArgsUsage: "bash|zsh|fish|powershell",
		Description: examples(
			"source <(tilebake completion bash)",
			"source <(tilebake completion zsh)",
			"tilebake completion fish | source",
			"tilebake completion powershell | Out-String | Invoke-Expression"),
		Action: s.completion,
	}
}

func (s *session) completion(c *cli.Context) error {
	script, err := completionScripts.ReadFile(path.Join("completion", c.Args().First()))
	if err != nil || c.NArg() != 1 {
		return usagef(c, "name one shell: bash, zsh, fish or powershell")
	}
	_, err = s.stdout.Write(script)
	return err
}

// completeCommand serves the scripts. It takes the words before the cursor, and
// prints every command or flag that could follow. urfave/cli's own completion
// runs the command for real when the line has a "--".
func (s *session) completeCommand() *cli.Command {
	return &cli.Command{Name: "__complete", Hidden: true, SkipFlagParsing: true, Action: func(c *cli.Context) error {
		command := &cli.Command{Subcommands: c.App.Commands, Flags: []cli.Flag{cli.VersionFlag}}
		for _, word := range c.Args().Slice() {
			if sub := findCommand(command.Subcommands, word); sub != nil {
				command = sub
			}
		}
		words := []string{"--help"}
		for _, sub := range command.VisibleCommands() {
			words = append(words, sub.Name)
		}
		for _, flag := range command.Flags {
			words = append(words, "--"+flag.Names()[0])
		}
		_, err := fmt.Fprintln(s.stdout, strings.Join(words, "\n"))
		return err
	}}
}
