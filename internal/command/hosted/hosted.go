// Package hosted serves a build's hosted files from memory, so that trying a game needs no upload.
package hosted

import (
	"bytes"
	"context"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"tilebake/bundle"
)

// Path is where the files are on a server of ours.
const Path = "/" + bundle.HostedDir + "/"

// Files is an http.Handler that lists nothing and reads no disk. Its zero value
// is empty, and it is safe for concurrent use.
type Files struct {
	mu             sync.Mutex
	latest, served map[string][]byte // by name; served has the build before the latest too
}

// Set serves a new build, and still the one before, which runs until it is replaced.
func (f *Files) Set(files []*bundle.HostedFile) {
	byName := make(map[string][]byte, len(files))
	for _, file := range files {
		byName[file.Name] = file.Data
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if !maps.EqualFunc(byName, f.latest, func(_, _ []byte) bool { return true }) {
		f.served = maps.Clone(byName)
		maps.Copy(f.served, f.latest)
		f.latest = byName
	}
}

func (f *Files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, Path)
	f.mu.Lock()
	data, ok := f.served[name]
	f.mu.Unlock()
	if !ok || r.Method != http.MethodGet && r.Method != http.MethodHead {
		http.NotFound(w, r)
		return
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data)) // a music player asks for ranges
}

// A Server serves Files to one device.
type Server struct {
	Files
	URL    string
	server http.Server
}

// ServeDevice listens on the one interface that reaches a device, given as host:port.
func ServeDevice(ctx context.Context, device string) (*Server, error) {
	route, err := new(net.Dialer).DialContext(ctx, "udp", device) // which looks the route up, and sends nothing
	if err != nil {
		return nil, err
	}
	defer route.Close()
	local, remote := route.LocalAddr().(*net.UDPAddr), route.RemoteAddr().(*net.UDPAddr)
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: local.IP, Zone: local.Zone})
	if err != nil {
		return nil, err
	}
	s := &Server{URL: "http://" + listener.Addr().String() + Path}
	s.server.Handler, s.server.ReadHeaderTimeout = &s.Files, time.Minute
	go s.server.Serve(onlyFrom{listener, remote.AddrPort().Addr().Unmap()}) //nolint:errcheck // it ends only by Close
	return s, nil
}

// Close stops the server.
func (s *Server) Close() error { return s.server.Close() }

// onlyFrom hangs up on anyone else, before a byte is read.
type onlyFrom struct {
	*net.TCPListener
	device netip.Addr
}

func (l onlyFrom) Accept() (net.Conn, error) {
	for {
		conn, err := l.TCPListener.Accept()
		if err != nil || conn.RemoteAddr().(*net.TCPAddr).AddrPort().Addr().Unmap() == l.device {
			return conn, err
		}
		_ = conn.Close()
	}
}
