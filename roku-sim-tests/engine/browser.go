// Package engine runs channels in the real brs-engine, in headless Chromium, for
// tests. A test package shares one Browser:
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
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"
)

//go:embed page.html
var page string

// A Browser runs one channel at a time. Its zero value starts on first use.
type Browser struct {
	once sync.Once
	err  error
	turn sync.Mutex // held while a channel runs
	runs int

	commands chan command
	app      atomic.Pointer[App]
	server   *httptest.Server
	chromium *exec.Cmd
	pipe     io.WriteCloser
	exited   context.Context
	profile  string
}

type command struct {
	Name     string `json:"name"`
	Argument string `json:"argument"`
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

func (b *Browser) start() error {
	engine, err := Package("brs-engine")
	if err != nil {
		return err
	}
	if b.profile, err = os.MkdirTemp("", "tilebake-chromium-"); err != nil {
		return err
	}
	b.commands = make(chan command)
	b.server = httptest.NewServer(b.routes(engine))
	return b.launch()
}

func (b *Browser) routes(engine string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(engine)))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) })
	mux.HandleFunc("/app.zip", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(b.app.Load().zip) })
	mux.HandleFunc("/report", func(_ http.ResponseWriter, r *http.Request) {
		if body, err := io.ReadAll(r.Body); err == nil {
			b.app.Load().record(r.URL.Query(), body)
		}
	})
	mux.HandleFunc("/command", func(w http.ResponseWriter, r *http.Request) {
		select {
		case next := <-b.commands:
			_ = json.NewEncoder(w).Encode(next)
		case <-r.Context().Done():
		}
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The engine needs SharedArrayBuffer, which needs an isolated page.
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		mux.ServeHTTP(w, r)
	})
}

func (b *Browser) launch() error {
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--mute-audio",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--disable-background-timer-throttling", "--disable-renderer-backgrounding", "--disable-dev-shm-usage",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--user-data-dir=" + b.profile,
		"--remote-debugging-pipe", // Chromium exits when this closes, so it cannot outlive a crashed test
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	in, pipe, err := os.Pipe()
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer out.Close()
	b.pipe = pipe
	b.chromium = exec.Command("chromium", append(args, b.server.URL)...)
	b.chromium.ExtraFiles = []*os.File{in, out}
	if err := b.chromium.Start(); err != nil {
		return err
	}
	exited, done := context.WithCancel(context.Background())
	b.exited = exited
	go func() {
		_ = b.chromium.Wait()
		done()
	}()
	return nil
}

func (b *Browser) send(name, argument string) error {
	select {
	case b.commands <- command{name, argument}:
		return nil
	case <-b.exited.Done():
		return fmt.Errorf("chromium has ended: %v", b.chromium.ProcessState)
	case <-time.After(patience):
		return errors.New("the engine's page does not answer")
	}
}

// Close ends the browser, if it was started.
func (b *Browser) Close() {
	if b.exited != nil {
		b.pipe.Close()
		select {
		case <-b.exited.Done():
		case <-time.After(5 * time.Second):
			_ = b.chromium.Process.Kill()
		}
	}
	if b.server != nil {
		b.server.CloseClientConnections()
		b.server.Close()
		_ = os.RemoveAll(b.profile)
	}
}
