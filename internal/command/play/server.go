// Package play serves a channel, and a page that runs it in the simulator, to a
// browser on this machine.
package play

import (
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/zeebo/xxh3"

	"tilebake/brs"
	"tilebake/internal/command/simulator"
)

//go:embed page
var page embed.FS

// A state is what the page is told of the latest build.
type state struct {
	Build string `json:"build"` // changes when the zip does; empty before the first one
	Stale bool   `json:"stale"` // the latest build made no zip
	Channel
	Problems
}

// A Channel is a zip, and what the page knows of it.
type Channel struct {
	Zip     []byte            `json:"-"`
	Options simulator.Options `json:"options"`
	Entries []brs.ViewerEntry `json:"entries"` // what it can open, if it is the level viewer
}

// Problems are a build's diagnostics, as the terminal shows them.
type Problems struct {
	Errors   string `json:"errors"`
	Warnings string `json:"warnings"`
	Summary  string `json:"summary"` // of the warnings
}

// A Server is an http.Handler, and safe for concurrent use.
type Server struct {
	*simulator.Site

	mu      sync.Mutex
	state   state
	changed chan struct{} // closed, and replaced, at each change
}

// NewServer serves the engine from the folder of its package.
func NewServer(engine string) *Server {
	s := &Server{Site: simulator.NewSite(engine), changed: make(chan struct{})}
	files, _ := fs.Sub(page, "page") // fails only for a malformed name
	s.Routes.Handle("GET /", http.FileServerFS(files))
	s.Routes.HandleFunc("GET /channel.zip", s.serveZip)
	s.Routes.HandleFunc("GET /events", s.serveEvents)
	return s
}

func hash(data []byte) string { return fmt.Sprintf("%x", xxh3.Hash(data)) }

// Show gives open pages a build. If it has no zip, the last one goes on running.
func (s *Server) Show(channel Channel, problems Problems) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state.Problems = problems
	s.state.Stale = channel.Zip == nil
	if channel.Zip != nil {
		s.state.Channel = channel
		s.state.Build = hash(channel.Zip)
	}
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *Server) serveZip(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	now := s.state
	s.mu.Unlock()
	if wanted := r.FormValue("build"); now.Zip == nil || wanted != "" && wanted != now.Build {
		http.NotFound(w, r)
	} else {
		_, _ = w.Write(now.Zip)
	}
}

func (s *Server) current() (state, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state, s.changed
}

func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now, changed := s.current()
		data, _ := json.Marshal(now, jsontext.AllowInvalidUTF8(true)) // strings alone cannot fail
		_, _ = fmt.Fprintf(w, "data: %s\n\n", data)
		_ = http.NewResponseController(w).Flush()
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
