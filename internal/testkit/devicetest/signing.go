package devicetest

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// packageLink is where the installer serves the last package that it signed.
const packageLink = "pkgs//P0123abcd.pkg"

// A Key is what a device signs with.
type Key struct{ DeveloperID, Password string }

// Sign makes a stand-in for a signed package, which holds the key as a real one does.
func (k Key) Sign(label string, zip []byte) []byte {
	return fmt.Appendf(nil, "Roku Channel PakV 2.0\n%s\n%s\n%s\n%s", k.DeveloperID, k.Password, label, zip)
}

// verdict words a result as the pages that sign and rekey do.
func verdict(text string) string { return `<font color="red">` + text + `</font>` }

func (r *Roku) rekey(req *http.Request) (page string) {
	file, _, err := req.FormFile("archive")
	if err != nil {
		return verdict("Invalid file format.")
	}
	data, _ := io.ReadAll(file)
	lines := strings.Split(string(data), "\n")
	if len(lines) < 3 || lines[2] != req.FormValue("passwd") {
		return verdict("Invalid public key.")
	}
	r.Key = Key{lines[1], lines[2]}
	return verdict("Success.")
}

func (r *Roku) sign(req *http.Request) (page string) {
	switch {
	case r.installed == nil || req.FormValue("pkg_time") == "":
		page = verdict("Failed: No application to package.\n")
	case r.Key.Password == "" || r.Key.Password != req.FormValue("passwd"):
		page = verdict("Failed: Invalid Password.\n")
	default:
		r.signed = r.Key.Sign(req.FormValue("app_name"), bytes.Clone(r.installed))
		page = verdict("Success.")
	}
	if r.signed != nil {
		page += `<script>var params = JSON.parse('{"messages":[{"type":"info","text":"Packager"}],"pkgPath":"` + packageLink + `"}');</script>`
	}
	return page
}

func (r *Roku) servePackage(w http.ResponseWriter) {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, _ = w.Write(r.signed)
}
