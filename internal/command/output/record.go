package output

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"

	"tilebake/compiler/tree"
)

// recordName is the file, at the top of an output folder, that lists what
// tilebake wrote there.
const recordName = tree.OutputRecord

const recordLine = "%016x %s\n"

const recordHeading = "# tilebake wrote these files, and replaces or removes no others.\n"

// A claim says that tilebake wrote some content under some name. With the
// content's hash, a file that the user has since edited stops being ours.
type claim struct {
	path string
	hash uint64
}

type record map[claim]bool

func readRecord(f folder) (record, error) {
	text, err := os.ReadFile(f.join(recordName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return parseRecord(string(text)), nil
}

func parseRecord(text string) record {
	r := record{}
	for name, hash := range tree.RecordLines(text) {
		if isLocal(name) {
			r[claim{name, hash}] = true
		}
	}
	return r
}

// covers reports whether data is what we wrote under name.
func (r record) covers(name string, data []byte) bool {
	return tree.Recorded(data, func(hash uint64) bool { return r[claim{name, hash}] })
}

func (r record) paths() map[string]bool {
	paths := make(map[string]bool, len(r))
	for c := range r {
		paths[c.path] = true
	}
	return paths
}

func (r record) save(f folder) error {
	text := []byte(recordHeading)
	for _, c := range slices.SortedFunc(maps.Keys(r), func(a, b claim) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.hash, b.hash))
	}) {
		text = fmt.Appendf(text, recordLine, c.hash, c.path)
	}
	target, staged := f.join(recordName), f.join(stagingName+"/"+recordName)
	if err := os.WriteFile(staged, text, 0o666); err != nil {
		return about(target, err)
	}
	return about(target, robustio.Rename(staged, target))
}
