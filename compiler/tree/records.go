package tree

import (
	"bytes"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/diskcache"
)

// A record is a file that lists what tilebake wrote in its folder: on each line
// a hash of the content, and a path.
const (
	// OutputRecord lists the files of a build, which the next build replaces or removes.
	OutputRecord = ".tilebake-output"

	// WrittenRecord lists zips and reports that were written among a project's own files.
	WrittenRecord = ".tilebake-written"
)

// RecordLines yields a record's paths and hashes. It skips lines that it cannot
// read, which is safe: such a file then counts as the user's.
func RecordLines(text string) iter.Seq2[string, uint64] {
	return func(yield func(string, uint64) bool) {
		for line := range strings.Lines(text) {
			digits, name, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
			if hash, err := strconv.ParseUint(digits, 16, 64); err == nil && !yield(name, hash) {
				return
			}
		}
	}
}

// Recorded reports whether data has a hash that is claimed. A checkout by git may have changed its line ends.
func Recorded(data []byte, claimed func(hash uint64) bool) bool {
	return claimed(xxh3.Hash(data)) || claimed(xxh3.Hash(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))))
}

// Records tells tilebake's own output from the user's files.
type Records struct {
	files    *source.Files
	projects []string
	read     map[string]bool // folders
	built    map[string]bool
	written  map[string][]uint64
}

// NewRecords ignores the record of a build into one of projects, or into a folder above
// one. A user who names such a folder as a project wants its files to be used.
func NewRecords(files *source.Files, projects ...string) *Records {
	return &Records{files, projects, map[string]bool{}, map[string]bool{}, map[string][]uint64{}}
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
	hashes := r.written[name]
	return r.built[name] || hashes != nil && Recorded(r.files.Glance(name), func(hash uint64) bool { return slices.Contains(hashes, hash) })
}

func (r *Records) load(dir string) {
	r.read[dir] = true
	for name, hash := range RecordLines(string(r.files.Glance(path.Join(dir, WrittenRecord)))) {
		name = path.Join(dir, name)
		r.written[name] = append(r.written[name], hash)
	}
	if !slices.ContainsFunc(r.projects, func(project string) bool { return within(dir, project) }) {
		for name := range RecordLines(string(r.files.Glance(path.Join(dir, OutputRecord)))) {
			r.built[path.Join(dir, name)] = true
		}
	}
}

func within(dir, name string) bool {
	_, ok := source.Within(dir, name)
	return ok
}
