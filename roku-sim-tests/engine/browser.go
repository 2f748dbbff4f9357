// Package engine lets tests run channels in the simulator that "tilebake run"
// uses, under the same rules but on the real clock. A test package shares one Browser:
//
//	var browser engine.Browser
//
//	func TestMain(m *testing.M) {
//		defer browser.Close()
//		m.Run()
//	}
package engine

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"tilebake/internal/command/simulator"
)

//go:embed gaps.js
var warnOfGaps string

// A Browser runs channels, a few at a time. Its zero value starts on first use.
type Browser struct {
	once    sync.Once
	browser *simulator.Browser
	err     error
}

// Package returns the folder of an npm package that the repository pins.
func Package(name string) (string, error) {
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		found := filepath.Join(dir, "node_modules", name)
		if _, missing := os.Stat(found); missing == nil {
			return found, nil
		}
	}
	return "", errors.Join(err, fmt.Errorf("%s is not installed: run scripts/test", name))
}

// Simulator returns the browser itself, which it starts the first time.
func (b *Browser) Simulator(t testing.TB) *simulator.Browser {
	t.Helper()
	b.once.Do(func() {
		engine, noEngine := Package("brs-engine")
		program, noProgram := simulator.FindBrowser()
		b.err = errors.Join(noEngine, noProgram)
		if b.err == nil {
			b.browser, b.err = simulator.OpenBrowser(program, engine, 3)
		}
	})
	if b.err != nil {
		t.Fatal(b.err)
	}
	return b.browser
}

// Run starts a channel zip, once a player is free. It is stopped when the test
// ends. A benchmark gets the engine as people have it, with no rules.
func (b *Browser) Run(t testing.TB, channel []byte) *App {
	t.Helper()
	options := simulator.NewOptions(nil)
	options.Registry = map[string]string{}
	options.PictureMark = "@frame "
	options.LongFrames = true // a test may ask all its questions in one frame
	_, options.Unchecked = t.(*testing.B)
	if !options.Unchecked {
		options.Script = warnOfGaps
	}
	started, err := b.Simulator(t).Start(context.Background(), channel, options)
	if err != nil {
		t.Fatal(err)
	}
	a := &App{t: t, channel: started}
	t.Cleanup(a.Stop)
	return a
}

// Close ends the browser, if it was started.
func (b *Browser) Close() {
	if b.browser != nil {
		b.browser.Close()
	}
}
