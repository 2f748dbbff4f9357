package tree

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/diskcache"
)

// The files that hold a Record of their folder: on each line a hash of the content, and a path.
const (
	// OutputRecord lists the files of a build, which the next build replaces or removes.
	OutputRecord = ".tilebake-output"

	// WrittenRecord lists zips and reports that were written among a project's own files.
	WrittenRecord = ".tilebake-written"
)

// A Record gives the hashes of what tilebake wrote under each path. With those, a file
// that the user has since edited stops being tilebake's.
type Record map[string][]uint64

// ParseRecord skips lines that it cannot read, which is safe: such a file then counts as the user's.
func ParseRecord(text []byte) Record {
	r := Record{}
	for line := range strings.Lines(string(text)) {
		digits, name, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		if hash, err := strconv.ParseUint(digits, 16, 64); err == nil {
			r[name] = append(r[name], hash)
		}
	}
	return r
}

// Text is the inverse of ParseRecord, below a line of comment.
func (r Record) Text(heading string) []byte {
	text := []byte("# " + heading + "\n")
	for _, name := range slices.Sorted(maps.Keys(r)) {
		for _, hash := range r[name] {
			text = fmt.Appendf(text, "%016x %s\n", hash, name)
		}
	}
	return text
}

// Covers reports whether data is what tilebake wrote under a name. A checkout by git may have changed its line ends.
func (r Record) Covers(name string, data []byte) bool {
	return slices.Contains(r[name], xxh3.Hash(data)) || slices.Contains(r[name], xxh3.Hash(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))))
}

// Records tells tilebake's own output from the user's files.
type Records struct {
	files    *source.Files
	projects []string
	read     map[string]bool // folders
	built    map[string]bool
	written  Record
}

// NewRecords ignores the record of a build into one of projects, or into a folder above
// one. A user who names such a folder as a project wants its files to be used.
func NewRecords(files *source.Files, projects ...string) *Records {
	return &Records{files, projects, map[string]bool{}, map[string]bool{}, Record{}}
}

// Wrote reports whether a file is tilebake's. A zip or a report lies at a path
// that the user chose, and so is theirs again once its content changes. A hosted
// file and an entry of the cache are known by their names alone.
func (r *Records) Wrote(name string) bool {
	if bundle.IsHosted(name) || diskcache.IsEntry(name) {
		return true
	}
	for dir := path.Dir(name); !r.read[dir]; dir = path.Dir(dir) {
		r.load(dir)
	}
	return r.built[name] || r.written[name] != nil && r.written.Covers(name, r.files.Glance(name))
}

func (r *Records) load(dir string) {
	r.read[dir] = true
	for name, hashes := range ParseRecord(r.files.Glance(path.Join(dir, WrittenRecord))) {
		r.written[path.Join(dir, name)] = hashes
	}
	if !slices.ContainsFunc(r.projects, func(project string) bool { return within(dir, project) }) {
		for name := range ParseRecord(r.files.Glance(path.Join(dir, OutputRecord))) {
			r.built[path.Join(dir, name)] = true
		}
	}
}
