package simulator

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// FindBrowser returns the path of the Chrome, Chromium or Edge that is installed.
func FindBrowser() (string, error) {
	for _, name := range browserPlaces() {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("found no Chrome, Chromium or Edge to run the channel in; install one, or name its program with --browser")
}

func browserPlaces() (places []string) {
	add := func(folders []string, programs ...string) {
		for _, program := range programs {
			for _, folder := range folders {
				places = append(places, filepath.Join(folder, program))
			}
		}
	}
	switch runtime.GOOS {
	case "darwin":
		add([]string{"/Applications", os.Getenv("HOME") + "/Applications"},
			"Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium", "Microsoft Edge.app/Contents/MacOS/Microsoft Edge")
	case "windows":
		add([]string{os.Getenv("ProgramFiles"), os.Getenv("ProgramFiles(x86)"), os.Getenv("LocalAppData")},
			`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`)
	}
	return append(places, "google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome", "microsoft-edge", "msedge")
}

// A chrome is a browser's process, with no window and a profile of its own.
type chrome struct {
	command *exec.Cmd
	profile string
	pipe    *os.File        // the browser exits when this closes
	exited  context.Context // its cause has the browser's last words
}

func startChrome(program, address string) (c *chrome, err error) {
	c = new(chrome)
	if c.profile, err = os.MkdirTemp("", "tilebake-browser-"); err != nil {
		return nil, err
	}
	c.command = exec.Command(program,
		"--headless", "--disable-gpu", "--no-first-run", "--mute-audio", "--disable-dev-shm-usage", "--user-data-dir="+c.profile,
		"--disable-background-timer-throttling", "--disable-renderer-backgrounding",
		// Neither the browser nor the channel reaches another machine.
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
		address)
	if os.Geteuid() == 0 {
		c.command.Args = append(c.command.Args, "--no-sandbox") // or it refuses to start
	}
	var stderr bytes.Buffer
	c.command.Stderr = &stderr
	c.command.WaitDelay = time.Second
	c.command.Env = append(os.Environ(), "TZ=UTC")
	if err := c.start(); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot start the browser: %w", err), os.RemoveAll(c.profile))
	}
	exited, exit := context.WithCancelCause(context.Background())
	c.exited = exited
	go func() {
		_ = c.command.Wait()
		lines := strings.Split(strings.TrimSpace(stderr.String()), "\n")
		exit(fmt.Errorf("the browser %s has ended (%v) %s", program, c.command.ProcessState, lines[len(lines)-1]))
	}()
	return c, nil
}

// start ties the browser's life to a pipe, so that it cannot outlive a tilebake
// that is killed. Go cannot hand a pipe to a process in this way on Windows.
func (c *chrome) start() error {
	if runtime.GOOS == "windows" {
		return c.command.Start()
	}
	commands, pipe, err := os.Pipe()
	if err != nil {
		return err
	}
	defer commands.Close()
	replies, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer replies.Close()
	c.pipe = pipe
	c.command.Args = append(c.command.Args, "--remote-debugging-pipe")
	c.command.ExtraFiles = []*os.File{commands, replies}
	return c.command.Start()
}

func (c *chrome) close() {
	if c.pipe != nil {
		c.pipe.Close()
		select {
		case <-c.exited.Done():
		case <-time.After(5 * time.Second):
		}
	}
	_ = c.command.Process.Kill()
	<-c.exited.Done()
	_ = os.RemoveAll(c.profile)
}
