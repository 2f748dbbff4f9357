// Package cli is the command line: one file per command, each a thin layer over
// the packages that do the work.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/urfave/cli/v2"
)

// Exit statuses.
const (
	exitOK     = 0
	exitFailed = 1 // the input has errors, or the action failed
	exitUsage  = 2
)

// errReported fails a command that has already said why.
var errReported = errors.New("failed")

// A usageError is a fault in the command line itself.
type usageError struct{ command, problem string }

func (e usageError) Error() string { return e.problem }

func usagef(c *cli.Context, format string, args ...any) error {
	return usageError{c.Command.HelpName, fmt.Sprintf(format, args...)}
}

// Run carries out a command line, given without the program's name, and returns
// the exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s, err := newSession(stdin, stdout, stderr)
	if err == nil {
		app := s.app()
		err = app.RunContext(ctx, append([]string{app.Name}, flagsFirst(app.Commands, args)...))
	}
	var usage usageError
	var unknownHelpTopic cli.ExitCoder
	switch {
	case err == nil:
		return exitOK
	case errors.As(err, &usage):
		s.notef("tilebake: %v", err)
		s.notef("See %s --help.", usage.command)
		return exitUsage
	case errors.As(err, &unknownHelpTopic) && unknownHelpTopic.ExitCode() == 3:
		s.notef("tilebake: %v", err)
		return exitUsage
	default:
		s.sayWhy(err)
		return exitFailed
	}
}

func (s *session) app() *cli.App {
	commands := []*cli.Command{
		s.initCommand(),
		s.buildCommand(),
		s.checkCommand(),
		s.packageCommand(),
		s.fitCommand(),
		s.playCommand(),
		s.runCommand(),
		s.sideloadCommand(),
		s.deviceCommand(),
		s.filesCommand(),
		s.reportCommand(),
		s.prepLevelCommand(),
		s.completionCommand(),
		s.completeCommand(),
	}
	setUp(commands)
	return &cli.App{
		Name:                      "tilebake",
		HelpName:                  "tilebake",
		Usage:                     "compile Tiled maps and game assets into a Roku channel",
		Version:                   version(),
		Commands:                  commands,
		Action:                    s.noCommand,
		OnUsageError:              badFlag,
		ExitErrHandler:            func(*cli.Context, error) {}, // the default exits the process
		Description:               examples("tilebake init my-game", "tilebake play my-game --watch", "tilebake sideload my-game --host 192.168.1.20"),
		DisableSliceFlagSeparator: true,
		Reader:                    s.stdin,
		Writer:                    s.stdout,
		ErrWriter:                 s.stderr,
	}
}

// setUp gives commands the behaviour that they all share.
func setUp(commands []*cli.Command) {
	for _, command := range commands {
		command.OnUsageError = badFlag
		command.HideHelpCommand = true // a folder may be named "help" or "h"
		if command.Action == nil {
			command.Action = needCommand
		}
		setUp(command.Subcommands)
	}
}
