package engine

import (
	"archive/zip"
	"bytes"
	"context"
	"image"
	"strconv"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/internal/command/simulator"
)

// An App is a channel that is running, or has run. Its methods fail the test when
// the channel crashes, breaks a rule of a Roku, or ends before what they wait for.
type App struct {
	t       testing.TB
	channel *simulator.Channel
	read    int // bytes of the console that WaitFor has passed
}

// Zip makes a channel of files, which must include a manifest.
func Zip(t testing.TB, files []bundle.File) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Path, Method: zip.Store})
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// Stop ends the channel and lets the next one run.
func (a *App) Stop() {
	a.t.Helper()
	a.must(a.channel.Stop(context.Background()))
	if fault := a.channel.State().Fault; fault != nil && !a.t.Failed() {
		a.t.Errorf("%v\n%s", fault, a.tail())
	}
}

// Wait lets the channel run to its end, and returns its console.
func (a *App) Wait() []string {
	a.t.Helper()
	a.await("its end", func(s *simulator.State) bool { return s.Ending != "" })
	a.Stop()
	return a.Console()
}

// WaitFor returns the next line of the console that contains text.
func (a *App) WaitFor(text string) (found string) {
	a.t.Helper()
	a.await(strconv.Quote(text), func(s *simulator.State) bool {
		for {
			line, _, whole := strings.Cut(s.Console[a.read:], "\n")
			if !whole {
				return false
			}
			a.read += len(line) + 1
			if strings.Contains(line, text) {
				found = line
				return true
			}
		}
	})
	return found
}

// Console returns the lines printed so far. The engine's own complaints start
// with "[warning]" or "[error]".
func (a *App) Console() []string { return a.channel.State().Lines() }

// Press taps a key of the remote: up, down, left, right, select, back, rev, fwd, play, info or instantreplay.
// It goes up at once, so a busy machine cannot make it stick.
func (a *App) Press(key string) {
	a.t.Helper()
	a.must(a.channel.SendKeys(context.Background(), simulator.KeyEvent{Key: key, Down: true}, simulator.KeyEvent{Key: key}))
}

// Screenshot returns what is on the screen now, or was when the channel ended.
// It is nil if the channel has shown nothing.
func (a *App) Screenshot() *image.NRGBA {
	a.t.Helper()
	picture, err := a.channel.Screenshot(context.Background())
	a.must(err)
	return picture
}

// Frame returns, once, what was on the screen when the channel printed
// "@frame " and name. That pins a picture to a moment of the channel's choosing.
func (a *App) Frame(name string) (picture *image.NRGBA) {
	a.t.Helper()
	a.await("frame "+name, func(s *simulator.State) bool {
		picture = s.Pictures[name]
		delete(s.Pictures, name)
		return picture != nil
	})
	return picture
}

func (a *App) await(what string, happened func(*simulator.State) bool) {
	a.t.Helper()
	done := false
	err := a.channel.Await(context.Background(), func(s *simulator.State) bool {
		done = happened(s)
		return done
	})
	switch state := a.channel.State(); {
	case err != nil:
		a.t.Fatalf("waiting for %s: %v\n%s", what, err, a.tail())
	case state.Fault != nil:
		a.t.Fatalf("waiting for %s: %v\n%s", what, state.Fault, a.tail())
	case !done || state.Ending != "" && state.Ending != simulator.OrdinaryEnding:
		a.t.Fatalf("waiting for %s, the channel ended with %s:\n%s", what, state.Ending, a.tail())
	}
}

func (a *App) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *App) tail() string {
	lines := a.Console()
	return strings.Join(lines[max(0, len(lines)-30):], "\n")
}
