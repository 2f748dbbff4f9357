package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"tilebake/internal/command/device"
	"tilebake/internal/command/selftest"
)

func (s *session) deviceTestCommand() *cli.Command {
	return &cli.Command{
		Name:  "test",
		Usage: "run tilebake's self-test on the device, in place of its sideloaded channel",
		Description: "It checks the runtime's drawing and movement, and prints a table for a bug report.\n\n" +
			examples("tilebake device test --host 192.168.1.20", "tilebake device test -o self-test.zip"),
		Flags:  append([]cli.Flag{outputFlag("only write the self-test's zip to `FILE`")}, deviceFlags()...),
		Action: s.deviceTest,
	}
}

func (s *session) deviceTest(c *cli.Context) error {
	if c.NArg() > 0 {
		return usagef(c, "test takes no arguments")
	}
	if c.IsSet("output") {
		return s.writeSelfTest(c)
	}
	client, err := s.connect(c, s.currentProject(), true)
	if err != nil {
		return err
	}
	s.notef("The self-test replaces the channel that is sideloaded on %s.", client.Host)
	if s.attended() && !strings.HasPrefix(strings.ToLower(s.ask("Go on? [y/N] ", true)), "y") {
		return errors.New("nothing was installed")
	}
	defer untilInterrupt(c)()

	// A device neither installs nor launches a zip that it has already, so each run has a build number of its own.
	const builds = 30_000
	results := &selftest.Results{Build: 1 + rand.IntN(builds)}
	err = s.runSelfTest(c.Context, client, results)
	if len(results.Rows) > 0 {
		s.resultf("tilebake %s self-test", version())
		s.resultf("")
		for _, line := range results.Table() {
			s.resultf("%s", line)
		}
	}
	if err != nil {
		return err
	}
	s.resultf("")
	s.resultf("%s", results.Summary)
	if !results.Passed() {
		return errReported
	}
	return nil
}

func (s *session) writeSelfTest(c *cli.Context) error {
	zip, err := selftest.Zip(0)
	if err != nil {
		return err
	}
	target, _ := s.outputFile(c, path.Join(s.dir, "self-test.zip"))
	return s.write(target, zip)
}

// runSelfTest opens the console first, so that nothing is replaced if the results cannot be read.
func (s *session) runSelfTest(ctx context.Context, client *device.Client, results *selftest.Results) error {
	zip, err := selftest.Zip(results.Build)
	if err != nil {
		return err
	}
	console, err := client.OpenConsoleFromNow(ctx)
	if err != nil {
		return fmt.Errorf("the self-test needs the device's console: %w", err)
	}
	defer console.Close()
	console.Unmasked = true
	defer s.progress("Testing " + client.Host).done()
	if _, err := client.Install(ctx, zip); err != nil {
		return err
	}

	following, stop := context.WithCancel(ctx)
	defer stop()
	silence := time.AfterFunc(client.Timeout, stop)
	defer silence.Stop()
	err = console.Follow(following, func(line string) {
		if results.Read(line) {
			silence.Reset(client.Timeout)
		}
		if results.Summary != "" || results.Crashed {
			stop()
		}
	})
	switch {
	case results.Summary != "":
		return nil
	case err != nil || ctx.Err() != nil:
		return errors.Join(err, ctx.Err())
	case results.Crashed:
		return errors.New(`the self-test crashed before its end; "tilebake device logs" shows where`)
	case following.Err() == nil:
		return errors.New("the device closed its console before the self-test had finished")
	case !results.Begun:
		return fmt.Errorf("the self-test was installed, but the device's console showed nothing of it in %v", client.Timeout)
	}
	return fmt.Errorf("the self-test stopped before its end: the device was silent for %v", client.Timeout)
}
