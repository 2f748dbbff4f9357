package cli

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/pkg/browser"
	"github.com/urfave/cli/v2"

	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/message"
	"tilebake/internal/command/play"
	"tilebake/internal/command/watch"
)

// usualPort lets a game keep its registry, which the browser stores by address.
const usualPort = 8960

func (s *session) playCommand() *cli.Command {
	return &cli.Command{
		Name:      "play",
		Usage:     "run the channel in the browser, on the brs-engine simulator",
		ArgsUsage: "[PATH|ZIP]",
		Description: engineHelp +
			examples("tilebake play --watch", "tilebake play maps/cave.tmx", "tilebake play game.zip --engine node_modules/brs-engine"),
		Flags: append([]cli.Flag{
			watchFlag("start"),
			engineFlag(),
			&cli.IntFlag{Name: "port", Usage: "serve on `PORT` of 127.0.0.1", Value: usualPort, DefaultText: fmt.Sprint(usualPort, " if it is free")},
			&cli.BoolFlag{Name: "no-open", Usage: "print the address, but open no browser", DisableDefaultText: true},
		}, manifestFlags()...),
		Action: s.packaging((*packager).play),
	}
}

func (p *packager) play(c *cli.Context) error {
	p.options.Encoding = encode.Quick
	project := p.options.Path
	p.viewPartOfProject()
	if port := c.Int("port"); port < 0 || port > 65535 {
		return usagef(c, "--port must be from 0 to 65535")
	}
	defer untilInterrupt(c)()
	engine, err := p.findEngine(c)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", c.Int("port")))
	if err != nil && !c.IsSet("port") {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	site := play.NewServer(project, engine)
	server := &http.Server{Handler: site, ReadHeaderTimeout: time.Minute}
	go server.Serve(listener) //nolint:errcheck // it ends only by Close
	defer server.Close()

	announced := false
	err = p.repeat(c, watch.Options{}, func() watch.Round {
		z := p.packOrRead()
		running := p.playable(z)
		return watch.Round{Inputs: z.Inputs, Failed: z.Diagnostics.HasErrors(), Publish: func() (err error) {
			var shown play.Channel
			if running == nil {
				err = p.diagnose(z.Diagnostics)
			} else {
				shown = play.Channel{Zip: running.Data, Options: p.offer(site.Site, running), Entries: running.ViewerEntries}
				err = p.printNews(z.Diagnostics)
			}
			site.Show(shown, p.pageProblems(z.Diagnostics))
			if running != nil && z.Diagnostics.HasErrors() {
				p.notef("The level viewer shows what compiled, despite %s.", message.Summary(z.Diagnostics.Only(diag.Error)))
			}
			if !announced && (err == nil || c.Bool("watch")) {
				announced = true
				p.announce(c, "http://"+listener.Addr().String()+"/")
			} else if err == nil {
				p.resultf("Rebuilt: %s", channel.Size(len(shown.Zip)))
			}
			return err
		}}
	})
	if err == nil {
		<-c.Done()
	}
	return err
}

func (s *session) announce(c *cli.Context, address string) {
	s.resultf("Playing at %s", address)
	if !c.Bool("no-open") {
		go func() { // some openers return only when the browser quits
			if browser.OpenURL(address) != nil {
				s.notef("No browser could be started; open that address yourself.")
			}
		}()
	}
}

// playable returns what the page should run, if anything. A game needs all of
// its files, but the viewer can show those that compiled.
func (p *packager) playable(z *channel.Package) *channel.Package {
	if !z.Diagnostics.HasErrors() {
		return z
	}
	if z.Viewer && !z.Result.Config.Target().Packed {
		z = channel.Pack(channel.ForViewer(p.options), p.settings, &p.deflated)
	}
	if len(z.ViewerEntries) == 0 {
		return nil
	}
	return z
}

func (s *session) pageProblems(problems diag.List) play.Problems {
	text := func(list diag.List) string {
		var out strings.Builder
		_ = message.Text(&out, list, s.show) // writing to memory cannot fail
		return out.String()
	}
	warnings := problems.Only(diag.Warning)
	return play.Problems{Errors: text(problems.Only(diag.Error)), Warnings: text(warnings), Summary: message.Summary(warnings)}
}
