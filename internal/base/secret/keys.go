// Package secret finds what must never be published: private keys, files of
// credentials, and the device's password.
package secret

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"io"
	"path"
	"regexp"
	"strings"
	"sync"
)

// InFile says what kind of secret a file is, or returns "".
func InFile(name string, data []byte) string {
	name = strings.ToLower(path.Base(name))
	switch extension := path.Ext(name); {
	case extension == ".env":
		return "a file of credentials"
	case extension == ".json" && (strings.HasPrefix(name, "rokudeploy") || strings.HasPrefix(name, "bsconfig")):
		return "a config that may hold the device's password"
	case extension == ".p12", extension == ".pfx", extension == ".keystore", extension == ".jks", binaryKey.MatchString(hexHead(data)):
		return "a private key, or a store of them"
	case extension == ".pkg", IsSignedPackage(data):
		return "a signed package, which holds your signing key"
	case KeyLine(data) > 0:
		return "a file with a private key in it"
	case zipHasKey(data):
		return "a zip with a private key in it"
	}
	return ""
}

// IsSignedPackage reports whether data starts as the packages do that a Roku signs.
func IsSignedPackage(data []byte) bool { return bytes.HasPrefix(data, []byte("Roku Channel Pak")) }

// binaryKey matches the start of a file, in hexadecimal. All but the last are DER.
var binaryKey = regexp.MustCompile(`^30(?:[0-7].|81..|82....|83......|80)(?:` +
	`02010[01]30(?:..|82....)06(?:..2a8648|032b65)` + // PKCS #8
	`|020100028[12]` + // PKCS #1
	`|02010104(?:20|30|42)` + // SEC 1
	`|30..06..2a864886f70d01(?:05|0c)` + // encrypted PKCS #8
	`|02010330(?:[0-7].|81..|82....|83......|80)06092a864886f70d0107` + // PKCS #12
	`)|^(?:feedfeed|cececece)0000000[12]`) // Java's key stores

func hexHead(data []byte) string { return hex.EncodeToString(data[:min(len(data), 32)]) }

// A textKey is a form of key: a mark that is quick to search for, and what must
// follow it. Code and manuals that only mention the mark have no key in them.
type textKey struct{ mark, pattern string }

const keyBody = `[A-Za-z0-9+/]{40}`

var textKeys = []textKey{
	// PEM, OpenSSH, PGP and SSH2, also inside JSON, XML or strings of code.
	{"PRIVATE KEY", `^(?: BLOCK)?(?:-----| ----)(?:[ \t]*(?:$|[\r\n]|(?:\\[rn]|&#\w+;)+\w)|(?s:.{0,200}?)` + keyBody + `)`},
	{"PuTTY-User-Key-File-", `^\d+: *[a-z]`},
	{"AGE-SECRET-KEY-1", `^[A-Z0-9]{40}`},
	{"IBADANBgkqhkiG9w0BAQEFAAS", `^[A-Za-z0-9+/]`}, // an RSA key without its PEM lines
	{"<RSAKeyValue>", `<D>`},
}

var (
	webKeyPart = regexp.MustCompile(`"d\\?"\s*:\s*\\?"[\w-]{32}`)
	wrappedPEM = regexp.MustCompile(`^[A-Za-z0-9+/]{60}`)
)

// KeyLine returns the number of a line on which data has a private key, or 0.
func KeyLine(data []byte) int {
	const reach = 4096 // the length of a large key
	data = narrow(data)
	after := func(at int) []byte { return data[at:min(len(data), at+reach)] }
	line := 0
	for _, key := range textKeys {
		then := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(key.pattern) }) // few files have the mark
		line = cmp.Or(line, lineOf(data, key.mark, func(at int) bool { return then().Match(after(at + len(key.mark))) }))
	}
	return cmp.Or(line,
		lineOf(data, `"kty`, func(at int) bool { return webKeyPart.Match(after(at)) || webKeyPart.Match(data[max(0, at-reach):at]) }),
		lineOf(data, "LS0tLS1CRUdJTi", func(at int) bool { // "-----BEGIN ", in base64
			header, _ := base64.StdEncoding.DecodeString(string(wrappedPEM.Find(after(at))))
			return bytes.Contains(header, []byte("PRIVATE KEY"))
		}))
}

// narrow makes the ASCII of UTF-16 text searchable.
func narrow(data []byte) []byte {
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		return bytes.ReplaceAll(data, []byte{0}, nil)
	}
	return data
}

// lineOf returns the number of the first line that has mark at an offset that counts, or 0.
func lineOf(data []byte, mark string, counts func(at int) bool) int {
	for from := 0; mark != ""; from += len(mark) {
		i := bytes.Index(data[from:], []byte(mark))
		if i < 0 {
			break
		}
		from += i
		if counts(from) {
			return bytes.Count(data[:from], []byte("\n")) + 1
		}
	}
	return 0
}

// zipHasKey looks at the start of each file in a zip, such as a component library.
func zipHasKey(data []byte) bool {
	const head, maxFiles = 64 << 10, 4096
	if !bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return false
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return false
	}
	for _, file := range archive.File[:min(len(archive.File), maxFiles)] {
		if r, err := file.Open(); err == nil {
			content, _ := io.ReadAll(io.LimitReader(r, head))
			if KeyLine(content) > 0 || IsSignedPackage(content) || binaryKey.MatchString(hexHead(content)) {
				return true
			}
		}
	}
	return false
}
