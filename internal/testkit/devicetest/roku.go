// Package devicetest stands in for a Roku, on 127.0.0.1.
package devicetest

import (
	"bytes"
	"cmp"
	"crypto/md5"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// Picture is the content of every screenshot.
const Picture = "\xff\xd8\xff\xda a screenshot \xff\xd9"

// A Roku has an installer, ECP and a console. Set its fields before the first request.
type Roku struct {
	Password         string
	DeveloperModeOff bool             // ECP says so; see also Unplug
	Reply            http.HandlerFunc // if set, answers each form once it has been accepted
	OnInstall        string           // printed on the console at each install and launch
	Run              func(zip []byte) // if set, is called in a goroutine at each install and launch
	History          string           // replayed to the console's client
	Name             string           // in device-info, as XML
	Limited          bool             // ECP takes no commands
	Screenshot       string
	Key              Key // what it signs with; rekeying changes it

	Port, ECPPort, ConsolePort int

	t         testing.TB
	installer *httptest.Server
	mu        sync.Mutex
	nonces    map[string]bool
	uploads   [][]byte
	installed []byte
	signed    []byte
	launches  int
	console   net.Conn
	connected chan struct{}
}

// New starts a device that lives as long as the test.
func New(t testing.TB, password string) *Roku {
	r := &Roku{Password: password, Screenshot: Picture, t: t, nonces: map[string]bool{}, connected: make(chan struct{})}
	r.installer = httptest.NewServer(http.HandlerFunc(r.serveInstaller))
	ecp := httptest.NewServer(http.HandlerFunc(r.serveECP))
	console, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go r.serveConsole(console)
	t.Cleanup(func() {
		r.installer.Close()
		ecp.Close()
		_ = console.Close()
	})
	r.Port, r.ECPPort, r.ConsolePort = Port(r.installer.Listener), Port(ecp.Listener), Port(console)
	return r
}

// Port is the port on which l listens.
func Port(l net.Listener) int { return l.Addr().(*net.TCPAddr).Port }

// Flags point tilebake at the device, and at no default port.
func (r *Roku) Flags() []string {
	return []string{"--host", "127.0.0.1:" + strconv.Itoa(r.Port), "--ecp-port", strconv.Itoa(r.ECPPort), "--console-port", strconv.Itoa(r.ConsolePort)}
}

// Unplug closes the installer's port.
func (r *Roku) Unplug() { r.installer.Close() }

// Uploads returns each zip that was received.
func (r *Roku) Uploads() [][]byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.uploads)
}

// Launches counts the launches through ECP.
func (r *Roku) Launches() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.launches
}

func (r *Roku) serveInstaller(w http.ResponseWriter, req *http.Request) {
	if !r.authorized(req) {
		r.challenge(w)
		return
	}
	switch {
	case req.Method != http.MethodPost && req.URL.Path == "/pkgs/dev.jpg":
		_, _ = io.WriteString(w, r.Screenshot)
	case req.Method != http.MethodPost && req.URL.Path == "/"+packageLink:
		r.servePackage(w)
	case req.Method != http.MethodPost:
	case req.ContentLength < 0:
		http.Error(w, "a Roku takes no chunked upload", http.StatusLengthRequired)
	case req.ParseMultipartForm(64<<20) != nil:
		http.Error(w, "not a form", http.StatusBadRequest)
	default:
		page := r.act(req)
		if r.Reply != nil {
			r.Reply(w, req)
		} else {
			_, _ = io.WriteString(w, page)
		}
	}
}

// challenge answers as a Roku does: it hangs up with the body unread.
func (r *Roku) challenge(w http.ResponseWriter) {
	nonce := rand.Text()
	r.mu.Lock()
	r.nonces[nonce] = true
	r.mu.Unlock()
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		r.t.Error(err)
		return
	}
	_, _ = fmt.Fprintf(conn, "HTTP/1.1 401 Unauthorized\r\nContent-Length: 0\r\nConnection: close\r\n"+
		"WWW-Authenticate: Digest qop=\"auth\", realm=\"rokudev\", nonce=\"%s\"\r\n\r\n", nonce)
	_ = conn.Close()
}

// authorized works the digest out by RFC 2617, apart from the library that the client uses.
func (r *Roku) authorized(req *http.Request) bool {
	field := map[string]string{}
	for _, match := range regexp.MustCompile(`(\w+)=(?:"([^"]*)"|([^,\s]*))`).FindAllStringSubmatch(req.Header.Get("Authorization"), -1) {
		field[match[1]] = cmp.Or(match[2], match[3])
	}
	hash := func(parts ...string) string { return fmt.Sprintf("%x", md5.Sum([]byte(strings.Join(parts, ":")))) }
	want := hash(hash("rokudev", "rokudev", r.Password), field["nonce"], field["nc"], field["cnonce"], "auth", hash(req.Method, req.RequestURI))
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.nonces[field["nonce"]] && field["username"] == "rokudev" && field["response"] == want
}

func (r *Roku) act(req *http.Request) (page string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch req.URL.Path + " " + req.FormValue("mysubmit") {
	case "/plugin_install Install", "/plugin_install Replace":
		file, _, err := req.FormFile("archive")
		if err != nil {
			return Page("error", "Install Failure: No archive.")
		}
		zip, _ := io.ReadAll(file)
		if r.uploads = append(r.uploads, zip); bytes.Equal(zip, r.installed) {
			return Page("info", "Application Received: Identical to previous version -- not replacing.")
		}
		r.installed = zip
		r.start()
		return Page("success", fmt.Sprintf("Application Received: %d bytes stored.", len(zip)), "success", "Install Success.")
	case "/plugin_install Delete":
		r.installed = nil
		return Page("success", "Delete Succeeded.")
	case "/plugin_inspect Rekey":
		return r.rekey(req)
	case "/plugin_package Package":
		return r.sign(req)
	case "/plugin_inspect Screenshot":
		if r.installed == nil {
			return Page("error", "Screenshot not ok")
		}
		return Page("success", "Screenshot ok") + `<img src="pkgs/dev.jpg?time=1700000000">`
	}
	return Page("error", "Unknown action.")
}

// Page is the installer's page with messages, given as pairs of type and text, in
// the two forms in which recent firmware writes them.
func Page(pairs ...string) string {
	var messages []map[string]string
	var calls strings.Builder
	escape := strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", " ").Replace
	for pair := range slices.Chunk(pairs, 2) {
		messages = append(messages, map[string]string{"type": pair[0], "text_type": "text", "text": pair[1]})
		fmt.Fprintf(&calls, "Shell.create('Roku.Message').trigger('Set message type', '%s').trigger('Set message content', '%s').trigger('Render', node);\n", pair[0], escape(pair[1]))
	}
	params, _ := json.Marshal(map[string]any{"messages": messages})
	return fmt.Sprintf("<html><script>\nvar params = JSON.parse('%s');\n%s</script></html>", escape(string(params)), &calls)
}
