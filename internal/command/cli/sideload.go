package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/urfave/cli/v2"

	"tilebake/compiler/encode"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/device"
	"tilebake/internal/command/hosted"
	"tilebake/internal/command/watch"
)

func (s *session) sideloadCommand() *cli.Command {
	return &cli.Command{
		Name:      "sideload",
		Usage:     "package the channel, and install it on a Roku in developer mode",
		ArgsUsage: "[PATH|ZIP]",
		Description: "A zip is uploaded as it is. On a terminal, tilebake asks for a missing host or password.\n\n" +
			examples("tilebake sideload --host 192.168.1.20", "tilebake sideload --watch --logs", "tilebake sideload build/channel.zip"),
		Flags: slices.Concat([]cli.Flag{
			watchFlag("install"),
			&cli.BoolFlag{Name: "logs", Usage: "then follow the device's console, with pkg:/ paths shown as your files", DisableDefaultText: true},
		}, deviceFlags(), manifestFlags()),
		Action: s.packaging((*packager).sideload),
	}
}

// A sideloader installs successive builds on one device.
type sideloader struct {
	*packager
	client    *device.Client
	server    *hosted.Server // of the hosted files; nil until --watch has some
	installed []byte
	sources   atomic.Pointer[map[string]string] // of the latest zip
	stale     atomic.Bool                       // the console still speaks of a run from before this command
	console   chan error                        // tells why the console closed; nil until it is opened
}

func (p *packager) sideload(c *cli.Context) error {
	if c.Bool("watch") {
		p.options.Encoding = encode.Quick
	}
	dir := p.folderOf(p.options.Path)
	if p.isZip(p.options.Path) {
		dir = p.dir
	}
	client, err := p.connect(c, dir, true)
	if err != nil {
		return err
	}
	l := &sideloader{packager: p, client: client}
	l.sources.Store(new(map[string]string))
	defer untilInterrupt(c)()
	p.settings.Passwords = append(p.settings.Passwords, l.client.Password)

	// An install takes seconds, so it pays to wait for the rest of a "save all".
	err = p.repeat(c, watch.Options{Settle: 200 * time.Millisecond}, func() watch.Round {
		z, err := l.packToServe(c)
		return watch.Round{Inputs: z.Inputs, Failed: z.Diagnostics.HasErrors(), Publish: func() error {
			if err != nil {
				return err
			}
			return l.install(c, z)
		}}
	})
	if l.server != nil {
		defer l.server.Close()
	}
	if err == nil && l.console != nil {
		return <-l.console
	}
	return err
}

func (l *sideloader) install(c *cli.Context, z *channel.Package) error {
	if err := l.diagnose(z.Diagnostics); err != nil || l.installed != nil && bytes.Equal(z.Data, l.installed) {
		return err
	}
	if err := l.offerHosted(z); err != nil {
		return err
	}
	l.installed = nil // a failed install can remove what was there
	var consoleErr error
	if c.Bool("logs") && (l.console == nil || len(l.console) > 0) {
		consoleErr = l.follow(c.Context) // first, as the device prints compile errors during the install
	}

	bar := l.progress("Connecting to " + l.client.Host)
	l.client.Progress = func(sent, total int) {
		bar.label.Store(fmt.Sprintf("Uploading %d%% of %s", 100*sent/total, channel.Size(total)))
		if sent == total {
			bar.label.Store("Installing")
			l.sources.Store(new(l.sourcesOf(z)))
			l.stale.Store(false)
		}
	}
	replaced, err := l.client.Install(c.Context, z.Data)
	bar.done()
	switch {
	case errors.Is(err, device.ErrCompile) && !c.Bool("logs"):
		return fmt.Errorf("%s (--logs shows the compiler's errors)", l.locate(err.Error()))
	case errors.Is(err, device.ErrCompile):
		time.Sleep(500 * time.Millisecond) // for the console's account of it
		return errors.New(l.locate(err.Error()))
	case err != nil:
		return err
	case replaced:
		l.resultf("Installed on %s: %s", l.client.Host, channel.Size(len(z.Data)))
	default:
		l.launch(c.Context)
	}
	l.installed = z.Data
	return consoleErr
}

// launch starts a channel that the device had already. It is installed, as was
// asked, so a refusal is no failure, and --logs can wait for a start by hand.
func (l *sideloader) launch(ctx context.Context) {
	err := l.client.Launch(ctx)
	if err == nil {
		l.resultf("Identical to the channel already on %s, which was launched", l.client.Host)
		return
	}
	l.resultf("Identical to the channel already on %s, so nothing was installed", l.client.Host)
	l.notef("It was not launched: %v.", err)
	l.notef(`Start it from the home screen, or run "tilebake device delete" and sideload again.`)
}

func (l *sideloader) follow(ctx context.Context) error {
	console, err := l.client.OpenConsoleFromNow(ctx)
	if err != nil {
		return fmt.Errorf("no logs: %w", err)
	}
	closed := make(chan error, 1)
	l.console = closed
	l.stale.Store(true)
	go func() {
		closed <- l.followConsole(ctx, console, func(line string) {
			if !l.stale.Load() {
				l.printLog(l.locate(line))
			}
		})
	}()
	return nil
}

func (l *sideloader) locate(text string) string {
	return device.MapPaths(text, func(path string) string { return (*l.sources.Load())[strings.ToLower(path)] })
}
