package output

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"

	"github.com/rogpeppe/go-internal/robustio"
	"github.com/zeebo/xxh3"

	"tilebake/compiler/tree"
	"tilebake/internal/command/disk"
)

// readRecord returns what earlier builds wrote in an output folder.
func (f folder) readRecord() (tree.Record, error) {
	text, err := os.ReadFile(f.join(tree.OutputRecord))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	r := tree.ParseRecord(text)
	maps.DeleteFunc(r, func(name string, _ []uint64) bool { return !isLocal(name) })
	return r, nil
}

func (f folder) saveRecord(r tree.Record) error {
	target, staged := f.join(tree.OutputRecord), f.staging().join(tree.OutputRecord)
	if err := os.WriteFile(staged, r.Text("tilebake wrote these files, and replaces or removes no others."), 0o666); err != nil {
		return about(target, err)
	}
	return about(target, robustio.Rename(staged, target))
}

// Remember records that name, a path in disk.FS, was written with
// data, so that no build takes it for one of the user's files.
func Remember(name string, data []byte) error {
	recordPath := path.Join(path.Dir(name), tree.WrittenRecord)
	old, _ := os.ReadFile(disk.OSPath(recordPath))
	r := tree.ParseRecord(old)
	r[path.Base(name)] = []uint64{xxh3.Hash(data)}
	return WriteFile(recordPath, r.Text("tilebake wrote these files, and does not ship them."), nil)
}
