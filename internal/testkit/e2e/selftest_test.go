//go:build unix

package e2e

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"tilebake/internal/command/simulator"
	"tilebake/internal/testkit/devicetest"
	"tilebake/roku-sim-tests/engine"
)

func TestSelfTestPassesOnADeviceThatRunsIt(t *testing.T) {
	needsBrowser(t)
	// This password is also a word of the self-test's, which must not be masked.
	sh, roku := newShell(t, nil), devicetest.New(t, "test")
	var browser engine.Browser
	defer browser.Close()
	simulated := browser.Simulator(t)
	roku.History = "the owner's last game\r\n"
	roku.Run = func(zip []byte) {
		defer roku.HangUp()
		roku.Print("------ Running dev on Sam's Roku ------\r\n")
		options := simulator.NewOptions(nil)
		options.Strict = true
		channel, err := simulated.Start(t.Context(), zip, options)
		if err != nil {
			return
		}
		relayed := 0
		_ = channel.Await(t.Context(), func(s *simulator.State) bool { // tilebake reports a console that ends too soon
			roku.Print(strings.ReplaceAll(s.Console[relayed:], "\n", "\r\n"))
			relayed = len(s.Console)
			if s.Fault != nil {
				t.Error(s.Fault)
			}
			return false
		})
	}
	got := sh.exec(0, binary, append([]string{"device", "test", "--password", "test"}, roku.Flags()...)...)
	sh.contains(got.stderr, "replaces the channel that is sideloaded on 127.0.0.1")
	const ms, beside = `\d+\.\d ms`, `\d+\.\d ms; the plain loader takes \d+\.\d ms`
	for _, want := range []string{
		`Model +\| Roku TV \(8000X\)`, `Roku OS +\| 15\.`, `Launch, until Main starts +\| ` + ms,
		`Loading a level +\| ` + beside, `A still frame +\| ` + beside, `A scrolling frame +\| ` + beside,
		`(\| pass .*\n){30}`, `\n\d\d passed, 0 failed\n$`,
	} {
		if !regexp.MustCompile(want).MatchString(got.stdout) {
			t.Errorf("no %s in:\n%s", want, got.stdout)
		}
	}
	if unwanted := regexp.MustCompile(`owner|Sam|127\.0|crash`).FindString(got.stdout); unwanted != "" {
		t.Errorf("%q is in:\n%s", unwanted, got.stdout)
	}
}

// firstLine returns what the self-test in a zip prints first.
func firstLine(t *testing.T, data []byte) string {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Error(err)
		return ""
	}
	manifest, _ := fs.ReadFile(files, "manifest")
	_, rest, _ := strings.Cut(string(manifest), "build_version=")
	build, _, _ := strings.Cut(rest, "\n")
	return "Self-test " + build + "\r\n"
}

func TestSelfTestSaysHowItEnded(t *testing.T) {
	const row = "pass | Tiles | \r\n"
	for name, c := range map[string]struct {
		console string
		hangsUp bool
		want    string
	}{
		"a failure":       {row + "FAIL | Text | Got nothing\r\n1 passed, 1 failed\r\n", false, "| FAIL   | Text  | Got nothing |\n\n1 passed, 1 failed\n"},
		"a lost console":  {row, true, "the device closed its console before the self-test had finished"},
		"a silent device": {"", false, "the device's console showed nothing of it in 3s"},
		"a frozen device": {row, false, "the device was silent for 3s"},
		"a crash":         {row + "BrightScript Micro Debugger.\r\n", false, "the self-test crashed"},
	} {
		t.Run(name, func(t *testing.T) {
			sh, roku := newShell(t, nil), devicetest.New(t, password)
			roku.Run = func(zip []byte) {
				if c.console != "" {
					roku.Print(firstLine(t, zip) + c.console)
				}
				if c.hangsUp {
					roku.HangUp()
				}
			}
			got := sh.exec(1, binary, on(roku, "device", "test", "--timeout", "3s")...)
			sh.contains(got.stdout+got.stderr, c.want)
			if c.console != "" {
				sh.contains(got.stdout, "| pass   | Tiles |")
			}
		})
	}
}

func TestSelfTestReplacesNothingUnasked(t *testing.T) {
	sh, roku := newShell(t, nil), devicetest.New(t, password)
	sh.contains(sh.ok("device", "test", "-o", "out.zip"), "Wrote out.zip")
	sh.contains(firstLine(t, []byte(sh.read("out.zip"))), "Self-test 0")

	c := sh.onTerminal(on(roku, "device", "test")...)
	c.await("Go on? [y/N] ")
	_, _ = io.WriteString(c.tty, "\r")
	sh.contains(c.end(1), "replaces the channel", "nothing was installed")

	logs := sh.start(on(roku, "device", "logs")...)
	roku.Print("connected\r\n")
	logs.await("connected")
	sh.fails(1, "another program is connected to its console", on(roku, "device", "test")...)
	logs.interrupt(0)
	if len(roku.Uploads()) != 0 {
		t.Error("the self-test was uploaded")
	}
}
