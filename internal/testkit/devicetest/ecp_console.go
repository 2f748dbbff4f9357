package devicetest

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
)

func (r *Roku) serveECP(w http.ResponseWriter, req *http.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, notAnAddress := netip.ParseAddrPort(req.Host)
	switch route := req.Method + " " + req.URL.Path; {
	case notAnAddress != nil || r.Limited && req.Method == http.MethodPost:
		w.WriteHeader(http.StatusForbidden)
	case route == "GET /query/device-info":
		_, _ = fmt.Fprintf(w, `<?xml version="1.0" encoding="UTF-8" ?>
<device-info>
	<model-name>Test &amp; Stand-in</model-name>
	<wifi-mac/>
	<device-name>%s</device-name>
	<developer-enabled>%t</developer-enabled>
	<keyed-developer-id>%s</keyed-developer-id>
</device-info>`, r.Name, !r.DeveloperModeOff, r.Key.DeveloperID)
	case route == "POST /launch/dev" && r.installed != nil:
		r.launches++
		r.start()
	default:
		w.WriteHeader(http.StatusNotFound)
	}
}

func (r *Roku) start() {
	if r.OnInstall != "" {
		go r.Print(r.OnInstall)
	}
	if r.Run != nil {
		go r.Run(r.installed)
	}
}

func (r *Roku) serveConsole(l net.Listener) {
	for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
		if r.console != nil {
			_, _ = io.WriteString(conn, "Console connection is already in use.\r\n")
			_ = conn.Close()
			continue
		}
		r.console = conn
		defer conn.Close()
		_, _ = io.WriteString(conn, r.History)
		close(r.connected)
	}
}

// Print waits for a client of the console, and sends it text.
func (r *Roku) Print(text string) {
	select {
	case <-r.connected:
		_, _ = io.WriteString(r.console, text)
	case <-r.t.Context().Done():
	}
}

// HangUp waits for a client of the console, and closes the connection.
func (r *Roku) HangUp() {
	select {
	case <-r.connected:
		_ = r.console.Close()
	case <-r.t.Context().Done():
	}
}
