// Package simulator runs channels on brs-engine, in a browser, and holds them to
// rules of a Roku that the engine does not know. The rules are in web/worker.
//
// A Site serves the engine to any page. A Browser has no window, and runs
// channels for "tilebake run" and for the tests.
package simulator

import (
	"embed"
	"io/fs"
	"net"
	"net/http"
	"path/filepath"

	"tilebake/internal/command/hosted"
)

//go:embed web
var web embed.FS

// A Site serves the engine, the scripts that start a channel on it, and the
// files of hosted bundles. Its user adds the page.
type Site struct {
	Routes *http.ServeMux
	Hosted hosted.Files
}

// NewSite takes the engine from the folder of its package.
func NewSite(engine string) *Site {
	s := &Site{Routes: http.NewServeMux()}
	scripts, _ := fs.Sub(web, "web") // fails only for a malformed name
	s.Routes.Handle("GET /simulator/", http.StripPrefix("/simulator", http.FileServerFS(scripts)))
	s.Routes.Handle("GET "+hosted.Path, &s.Hosted)
	for _, name := range engineFiles() {
		serve := func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, filepath.Join(engine, name)) }
		s.Routes.HandleFunc("GET /"+name, serve)
		s.Routes.HandleFunc("GET /simulator/"+name, serve) // the engine looks for its assets beside the page
	}
	return s
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A site that points its own name at 127.0.0.1 must not be able to read the game.
	if host, _, _ := net.SplitHostPort(r.Host); host != "127.0.0.1" && host != "localhost" {
		http.Error(w, "use 127.0.0.1", http.StatusForbidden)
		return
	}
	// The engine needs SharedArrayBuffer, which needs the first two.
	w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
	w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	w.Header().Set("Cache-Control", "no-cache")
	s.Routes.ServeHTTP(w, r)
}
