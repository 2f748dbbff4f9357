package staged

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"

	"tilebake/internal/command/disk"
)

// answer finds a path, and puts a question to its node or else to the disk.
func answer[T any](f *FS, name string, followLast bool, askDisk func(string) (T, error), ask func(*node) (T, error)) (T, error) {
	var result T
	n, onDisk, err := f.find(name, followLast)
	if onDisk != "" {
		return askDisk(onDisk)
	}
	if err == nil {
		result, err = ask(n)
	}
	if err != nil {
		err = &fs.PathError{Op: "read staged", Path: disk.OSPath(name), Err: err}
	}
	return result, err
}

// Stat implements fs.StatFS.
func (f *FS) Stat(name string) (fs.FileInfo, error) {
	return answer(f, name, true, disk.FS{}.Stat, func(n *node) (fs.FileInfo, error) { return stat(name, n) })
}

// Lstat implements fs.ReadLinkFS.
func (f *FS) Lstat(name string) (fs.FileInfo, error) {
	return answer(f, name, false, disk.FS{}.Lstat, func(n *node) (fs.FileInfo, error) { return stat(name, n) })
}

// ReadLink implements fs.ReadLinkFS.
func (f *FS) ReadLink(name string) (string, error) {
	return answer(f, name, false, disk.FS{}.ReadLink, func(n *node) (string, error) {
		if n.mode != fs.ModeSymlink {
			return "", fs.ErrInvalid
		}
		target, err := n.content()
		return string(target), err
	})
}

// Open implements fs.FS.
func (f *FS) Open(name string) (fs.File, error) {
	return answer(f, name, true, disk.FS{}.Open, func(n *node) (fs.File, error) {
		content, err := n.content()
		opened := &file{Reader: bytes.NewReader(content), info: info{entry{f, name, n.mode}, int64(len(content)), n}}
		for _, child := range slices.Sorted(maps.Keys(n.children)) {
			if child != ".git" {
				opened.entries = append(opened.entries, entry{f, path.Join(name, child), n.children[child].mode})
			}
		}
		return opened, err
	})
}

// A file is an open node.
type file struct {
	*bytes.Reader
	info    info
	entries []fs.DirEntry
}

func (f *file) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *file) Close() error               { return nil }

func (f *file) ReadDir(limit int) (entries []fs.DirEntry, err error) {
	switch {
	case !f.info.IsDir():
		return nil, errors.New("not a folder")
	case limit <= 0:
		limit = len(f.entries)
	case len(f.entries) == 0:
		return nil, io.EOF
	}
	limit = min(limit, len(f.entries))
	entries, f.entries = f.entries[:limit], f.entries[limit:]
	return entries, nil
}

type entry struct {
	fs   *FS
	path string
	mode fs.FileMode
}

func (e entry) Name() string               { return path.Base(e.path) }
func (e entry) IsDir() bool                { return e.mode.IsDir() }
func (e entry) Type() fs.FileMode          { return e.mode }
func (e entry) Info() (fs.FileInfo, error) { return e.fs.Lstat(e.path) }

type info struct {
	entry
	size int64
	node *node
}

func stat(name string, n *node) (fs.FileInfo, error) {
	size, err := n.size()
	return info{entry{path: name, mode: n.mode}, size, n}, err
}

func (i info) Size() int64        { return i.size }
func (i info) Mode() fs.FileMode  { return i.mode | 0o555 }
func (i info) ModTime() time.Time { return time.Time{} }

// Sys is equal for all paths that lead to one file.
func (i info) Sys() any { return i.node }
