package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"

	"tilebake/compiler"
	"tilebake/internal/command/watch"
)

func watchFlag(verb string) cli.Flag {
	return &cli.BoolFlag{Name: "watch", Aliases: []string{"w"}, Usage: verb + " again whenever a file changes", DisableDefaultText: true}
}

func cacheFor(c *cli.Context) *compiler.Cache {
	if c.Bool("watch") {
		return new(compiler.Cache)
	}
	return nil
}

// repeat runs one round or, with --watch, one after each change until Ctrl-C.
func (s *session) repeat(c *cli.Context, options watch.Options, build func() watch.Round) error {
	if !c.Bool("watch") {
		return build().Publish()
	}
	defer untilInterrupt(c)()
	first := true
	options.Report = func(err error) {
		if err != nil && c.Err() == nil {
			s.sayWhy(err)
		}
		if first || err != nil {
			s.notef("Watching for changes. Ctrl-C stops.")
		}
		first = false
	}
	return watch.Run(c.Context, s.fs, options, build)
}

// untilInterrupt makes Ctrl-C end c.Context, and a second one the process.
func untilInterrupt(c *cli.Context) (stop func()) {
	c.Context, stop = signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(c.Context, stop)
	return stop
}
