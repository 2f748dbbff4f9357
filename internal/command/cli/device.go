package cli

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/urfave/cli/v2"

	"tilebake/internal/command/device"
)

type deviceAction func(*cli.Context, *device.Client) error

func (s *session) deviceCommand() *cli.Command {
	var project string
	sign := func(c *cli.Context, client *device.Client) error { return s.sign(c, client, project) }
	command := func(name, usage string, needsPassword bool, act deviceAction, flags ...cli.Flag) *cli.Command {
		return &cli.Command{
			Name: name, Usage: usage, Flags: append(flags, deviceFlags()...),
			Description: examples("tilebake device " + name + " --host 192.168.1.20"),
			Action: func(c *cli.Context) error {
				if c.NArg() > 0 {
					return usagef(c, "%s takes no arguments", name)
				}
				project = s.currentProject()
				client, err := s.connect(c, project, needsPassword)
				if err != nil {
					return err
				}
				defer untilInterrupt(c)()
				return act(c, client)
			},
		}
	}
	return &cli.Command{
		Name:        "device",
		Usage:       "inspect or test a Roku in developer mode, or sign or remove its sideloaded channel",
		Description: examples("tilebake device info --host 192.168.1.20", "tilebake device screenshot -o title.jpg", "tilebake device logs"),
		Subcommands: []*cli.Command{
			command("info", "print the model, software and settings", false, s.deviceInfo),
			command("screenshot", "save a picture of the sideloaded channel", true, s.screenshot,
				outputFlag("write to `FILE` (default: the first unused screenshot-N.jpg or .png)")),
			command("logs", "follow the BrightScript console", false, s.deviceLogs),
			command("sign", "have the device sign the sideloaded channel, and save the .pkg", true, sign, signFlags()...),
			command("delete", "remove the sideloaded channel", true, s.deviceDelete),
			s.deviceTestCommand(),
		},
	}
}

func (s *session) deviceInfo(c *cli.Context, client *device.Client) error {
	info, err := client.Info(c.Context)
	width := 0
	for _, fact := range info {
		width = max(width, len(fact.XMLName.Local))
	}
	for _, fact := range info {
		if value := strings.TrimSpace(fact.Value); value != "" {
			s.resultf("%-*s  %s", width, fact.XMLName.Local, value)
		}
	}
	return err
}

func (s *session) screenshot(c *cli.Context, client *device.Client) error {
	picture, extension, err := client.Screenshot(c.Context)
	if err != nil {
		return err
	}
	var target string
	for n := 1; ; n++ {
		var named bool
		target, named = s.outputFile(c, path.Join(s.dir, fmt.Sprintf("screenshot-%d%s", n, extension)))
		if _, err := fs.Lstat(s.fs, target); named || err != nil {
			break
		}
	}
	if err := s.write(target, picture); err != nil {
		return err
	}
	if strings.Replace(strings.ToLower(path.Ext(target)), "jpeg", "jpg", 1) != extension {
		s.notef("The device sent a %s picture, which is saved as it came.", extension)
	}
	return nil
}

func (s *session) deviceLogs(c *cli.Context, client *device.Client) error {
	console, err := client.OpenConsole(c.Context)
	if err != nil {
		return err
	}
	return s.followConsole(c.Context, console, s.printLog)
}

func (s *session) followConsole(ctx context.Context, console *device.Console, show func(line string)) error {
	err := console.Follow(ctx, show)
	if err == nil && ctx.Err() == nil {
		s.notef("The device closed its console.")
	}
	return err
}

func (s *session) deviceDelete(c *cli.Context, client *device.Client) error {
	if err := client.Delete(c.Context); err != nil {
		return err
	}
	s.resultf("Deleted the sideloaded channel from %s", client.Host)
	return nil
}

func (s *session) printLog(line string) {
	s.resultf("%s", strings.ReplaceAll(strings.TrimRight(line, "\r"), "\t", "    "))
}
