package output

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/internal/command/disk"
)

// errIsInput is why WriteFile refuses to replace a file that was read.
var errIsInput = errors.New("it is one of the inputs")

// isInput reports whether the file name is among inputs, under any name. All are paths in disk.FS.
func isInput(name string, inputs []string) bool {
	info, err := os.Stat(disk.OSPath(name))
	return err == nil && info.Mode().IsRegular() && slices.ContainsFunc(inputs, func(input string) bool {
		other, err := os.Stat(disk.OSPath(input))
		return err == nil && os.SameFile(info, other)
	})
}

// WriteFile creates or replaces a file in one step, unless it is among inputs.
// All are paths in disk.FS.
func WriteFile(name string, data []byte, inputs []string) error {
	return WriteFiles([]bundle.File{{Path: name, Data: data}}, inputs)
}

// WriteFiles is WriteFile for all of files or, if one fails, for none.
func WriteFiles(files []bundle.File, inputs []string) error {
	var pending []pendingFile
	for _, file := range files {
		if isInput(file.Path, inputs) {
			return &fs.PathError{Op: "replace", Path: disk.OSPath(file.Path), Err: errIsInput}
		}
		if p, changes := newPendingFile(file); changes {
			pending = append(pending, p)
		}
	}
	folders := new(journal)
	return folders.end(writeTogether(pending, folders))
}

// A pendingFile is one that WriteFiles has yet to write.
type pendingFile struct {
	target string // with links resolved
	data   []byte
	mode   fs.FileMode
}

func newPendingFile(file bundle.File) (p pendingFile, changes bool) {
	p = pendingFile{disk.OSPath(file.Path), file.Data, 0o666}
	if info, err := os.Stat(p.target); err == nil {
		p.mode = info.Mode()
		if !p.mode.IsRegular() {
			return p, true
		}
		if info.Size() == int64(len(p.data)) {
			if old, err := os.ReadFile(p.target); err == nil && bytes.Equal(old, p.data) {
				return p, false
			}
		}
	}
	p.target = disk.OSPath(disk.Real(file.Path))
	return p, true
}

func (p pendingFile) dir() folder { return folder(filepath.Dir(p.target)) }

func (p pendingFile) staged() string { return p.dir().staging().join(filepath.Base(p.target)) }

// writeTogether stages each file in its own folder, since a rename cannot cross
// disks, and then gives them all their names.
func writeTogether(files []pendingFile, folders *journal) (err error) {
	regular := slices.DeleteFunc(slices.Clone(files), func(p pendingFile) bool { return !p.mode.IsRegular() })
	dirs := map[folder]bool{}
	for _, p := range regular {
		dirs[p.dir()] = true
	}
	for _, dir := range slices.Sorted(maps.Keys(dirs)) { // in one order, or two writers could wait for each other
		leave, err := dir.enter(folders)
		if err != nil {
			return err
		}
		defer leave()
	}
	for _, p := range regular {
		if err := cmp.Or(os.MkdirAll(string(p.dir().staging()), 0o777), os.WriteFile(p.staged(), p.data, p.mode.Perm())); err != nil {
			return about(p.target, err)
		}
	}
	j := new(journal)
	for _, p := range files {
		if p.mode.IsRegular() {
			err = j.move(p.staged(), p.target, p.dir().staging())
		} else {
			err = os.WriteFile(p.target, p.data, 0o666) // /dev/null must not be renamed over
		}
		if err != nil {
			break
		}
	}
	return j.end(err)
}

// enter takes sole use of a folder, and clears its staging folder of what a kill left there.
func (f folder) enter(folders *journal) (leave func(), err error) {
	if err := folders.mkdirAll(string(f)); err != nil {
		return nil, err
	}
	unlock, err := lock(string(f))
	if err != nil {
		return nil, err
	}
	_ = removeAll(string(f.staging()))
	return func() {
		_ = removeAll(string(f.staging())) // a virus scanner may still hold a file; the next write clears what is left
		unlock()
	}, nil
}

// lock waits until no other tilebake is writing in dir. The system releases the
// lock of a process that is killed.
func lock(dir string) (unlock func(), err error) {
	l := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" { // which cannot lock a folder
		l = flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("tilebake-%x.lock", xxh3.HashString(strings.ToLower(dir)))))
	}
	if err := l.Lock(); err != nil {
		return nil, fmt.Errorf("lock %s: %w", dir, err)
	}
	return func() { _ = l.Unlock() }, nil
}
