// Package play serves a channel, and a page that runs it in the simulator, to a
// browser on this machine.
package play

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"sync/atomic"
	"time"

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
	Project string `json:"project"` // differs from one project to another
	Build   string `json:"build"`   // changes when the zip does; empty before the first one
	Stale   bool   `json:"stale"`   // the latest build made no zip
	Channel
	Problems

	document []byte // all the above as JSON
	tag      string // the document's ETag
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

// A Server is an http.Handler. Only one goroutine may call Show.
type Server struct {
	*simulator.Site
	state atomic.Pointer[state]
}

// NewServer serves a project, given by its path, on the engine in a folder.
func NewServer(project, engine string) *Server {
	s := &Server{Site: simulator.NewSite(engine)}
	s.state.Store(&state{Project: hash([]byte(project))})
	s.Show(Channel{}, Problems{})
	files, _ := fs.Sub(page, "page") // fails only for a malformed name
	s.Routes.Handle("GET /", http.FileServerFS(files))
	s.Routes.HandleFunc("GET /channel.zip", s.serveZip)
	s.Routes.HandleFunc("GET /state", s.serveState)
	return s
}

func hash(data []byte) string { return fmt.Sprintf("%x", xxh3.Hash(data)) }

// Show gives open pages a build. If it has no zip, the last one goes on running.
func (s *Server) Show(channel Channel, problems Problems) {
	next := *s.state.Load()
	next.Problems = problems
	next.Stale = channel.Zip == nil
	if channel.Zip != nil {
		next.Channel = channel
		next.Build = hash(channel.Zip)
	}
	next.document, _ = json.Marshal(next, jsontext.AllowInvalidUTF8(true), json.Deterministic(true)) // plain data cannot fail
	next.tag = `"` + hash(next.document) + `"`
	s.state.Store(&next)
}

func (s *Server) serveZip(w http.ResponseWriter, r *http.Request) {
	now := s.state.Load()
	if wanted := r.FormValue("build"); now.Zip == nil || wanted != "" && wanted != now.Build {
		http.NotFound(w, r)
	} else {
		_, _ = w.Write(now.Zip)
	}
}

// serveState answers at once, and pages ask again and again. A browser makes only six
// connections to a server, so six pages that each kept one open would block them all.
func (s *Server) serveState(w http.ResponseWriter, r *http.Request) {
	now := s.state.Load()
	w.Header().Set("ETag", now.tag)
	http.ServeContent(w, r, "state.json", time.Time{}, bytes.NewReader(now.document))
}
