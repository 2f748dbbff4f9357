package bundle

import (
	"crypto/sha256"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// HostedDir is the folder that the bundles' URLs serve.
const HostedDir = "hosted"

// CacheBytes is the most that a device keeps of hosted files.
const CacheBytes = 24 << 20

// Hosting is what a bundle with a URL has in place of files in the zip.
type Hosting struct {
	Files     []*HostedFile // each once, sorted by name
	Indexes   []*HostedFile // the files that lead to the others
	Downloads []Download    // levels, then art, then assets
}

// A HostedFile is named for its content.
type HostedFile struct {
	Name   string
	Data   []byte
	Plain  []byte // Data before it was compressed, or Data itself if it is not compressed
	Source string // the asset that it is, in the compiler's file system; or empty
}

// A Download is all that a device with an empty cache fetches for one level or key.
type Download struct {
	Section  string // "level", "sprite sheet", "font", "asset" or "stream"
	Key      string
	Source   string
	Index    *HostedFile
	Files    []*HostedFile
	Streamed bool // its one file is played from its URL, and never cached
}

// Bytes is the size of the download, with its index.
func (d *Download) Bytes() int { return len(d.Index.Data) + HostedBytes(d.Files) }

// HostedBytes adds up files.
func HostedBytes(files []*HostedFile) (total int) {
	for _, file := range files {
		total += len(file.Data)
	}
	return total
}

// Distinct sorts files by name, and keeps the first of each.
func Distinct(files []*HostedFile) []*HostedFile {
	slices.SortStableFunc(files, func(a, b *HostedFile) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(files, func(a, b *HostedFile) bool { return a.Name == b.Name })
}

var hostedName = regexp.MustCompile(`^[0-9a-f]{64}(\.[0-9a-z]{1,8})?$`)

// HostedName names a file by the SHA-256 of its data. Servers and players tell a file's type by its
// extension, so the name gets that of the path like, if that extension is safe in a URL.
func HostedName(data []byte, like string) string {
	hash := fmt.Sprintf("%x", sha256.Sum256(data))
	if name := hash + strings.ToLower(path.Ext(like)); hostedName.MatchString(name) {
		return name
	}
	return hash
}

// IsHosted reports whether a path is that of a hosted file.
func IsHosted(name string) bool {
	return path.Base(path.Dir(name)) == HostedDir && hostedName.MatchString(path.Base(name))
}
