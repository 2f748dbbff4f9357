package engine

import (
	"archive/zip"
	"bytes"
	"image"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"tilebake/bundle"
)

// patience is how long a channel may stay silent while a test waits for it.
const patience = 2 * time.Minute

// An App is a channel that is running, or has run. Its methods fail the test
// when the channel crashes, or ends before what they wait for.
type App struct {
	t       testing.TB
	browser *Browser
	id      string
	zip     []byte
	stop    sync.Once
	changed chan struct{}
	read    int // console lines that WaitFor has passed

	mu      sync.Mutex
	console strings.Builder
	frames  map[string]*image.NRGBA
	ending  string // why it ended; empty while it runs
	asked   bool   // a screenshot is on its way, whether or not the channel has ended
}

// Run starts a channel zip, once no other is running. It is stopped when the
// test ends.
func (b *Browser) Run(t testing.TB, channel []byte) *App {
	t.Helper()
	if b.once.Do(func() { b.err = b.start() }); b.err != nil {
		t.Fatal(b.err)
	}
	b.turn.Lock()
	b.runs++
	a := &App{t: t, browser: b, id: strconv.Itoa(b.runs), zip: channel, changed: make(chan struct{}, 1), frames: map[string]*image.NRGBA{}}
	t.Cleanup(a.Stop)
	b.app.Store(a)
	a.send("run", a.id)
	return a
}

// Zip makes a channel of files, which must include a manifest.
func Zip(t testing.TB, files []bundle.File) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		entry, err := archive.Create(file.Path)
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
	a.stop.Do(func() {
		defer a.browser.turn.Unlock()
		a.mu.Lock()
		running := a.ending == ""
		a.mu.Unlock()
		if running {
			a.send("stop", "")
		}
	})
}

// Wait lets the channel run to its end, and returns its console.
func (a *App) Wait() []string {
	a.t.Helper()
	a.await("its end", func() bool { return a.ending != "" })
	a.Stop()
	return a.Console()
}

// WaitFor returns the next line of the console that contains text.
func (a *App) WaitFor(text string) string {
	a.t.Helper()
	var line string
	a.await(strconv.Quote(text), func() bool {
		for lines := a.lines(); a.read < len(lines); {
			line = lines[a.read]
			a.read++
			if strings.Contains(line, text) {
				return true
			}
		}
		return false
	})
	return line
}

// Console returns the lines printed so far. The engine's own complaints start
// with "[warning]" or "[error]".
func (a *App) Console() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.lines()
}

// Down holds a key of the remote: up, down, left, right, select, back, rev,
// fwd, play, info or instantreplay.
func (a *App) Down(key string) { a.t.Helper(); a.send("down", key) }

// Up releases a key.
func (a *App) Up(key string) { a.t.Helper(); a.send("up", key) }

// Press taps a key.
func (a *App) Press(key string) { a.t.Helper(); a.send("press", key) }

// Screenshot returns what is on the screen now.
func (a *App) Screenshot() *image.NRGBA {
	a.t.Helper()
	a.mu.Lock()
	a.asked = true
	a.mu.Unlock()
	a.send("frame", "screenshot")
	return a.Frame("screenshot")
}

// Frame returns, once, what was on the screen when the channel printed
// "@frame " and name. That pins a picture to a moment of the channel's choosing.
func (a *App) Frame(name string) *image.NRGBA {
	a.t.Helper()
	var frame *image.NRGBA
	a.await("frame "+name, func() bool {
		frame = a.frames[name]
		delete(a.frames, name)
		a.asked = a.asked && frame == nil
		return frame != nil
	})
	return frame
}

func (a *App) send(name, argument string) {
	a.t.Helper()
	if err := a.browser.send(name, argument); err != nil {
		a.t.Fatal(err)
	}
}

// lines leaves out a last line that is not finished.
func (a *App) lines() []string {
	lines := strings.Split(strings.ReplaceAll(a.console.String(), "\r\n", "\n"), "\n")
	return lines[:len(lines)-1]
}

func (a *App) await(what string, happened func() bool) {
	a.t.Helper()
	for {
		a.mu.Lock()
		done := happened()
		ending, asked := a.ending, a.asked
		a.mu.Unlock()
		switch {
		case done && (ending == "" || ending == "EXIT_USER_NAV"):
			return
		case ending != "" && !asked:
			a.t.Fatalf("waiting for %s, the channel ended with %s:\n%s", what, ending, a.tail())
		}
		select {
		case <-a.changed:
		case <-time.After(patience):
			a.t.Fatalf("gave up waiting for %s:\n%s", what, a.tail())
		}
	}
}

func (a *App) tail() string {
	lines := a.Console()
	return strings.Join(lines[max(0, len(lines)-30):], "\n")
}

func (a *App) record(query url.Values, body []byte) {
	if query.Get("run") != a.id {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	switch query.Get("kind") {
	case "console":
		a.console.Write(body)
	case "frame":
		width, _ := strconv.Atoi(query.Get("width"))
		height, _ := strconv.Atoi(query.Get("height"))
		a.frames[query.Get("name")] = &image.NRGBA{Pix: body, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	case "end":
		a.ending = string(body)
	}
	select {
	case a.changed <- struct{}{}:
	default:
	}
}
