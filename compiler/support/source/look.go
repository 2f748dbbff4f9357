package source

import (
	"io/fs"
	"path"
	"strings"
	"sync"
)

// These look at the file system without recording it, so watch mode does not follow what they see.

// Stat describes a file, or what a link leads to.
func (f *Files) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.fs, name) }

// Has reports whether there is a file or folder of that name.
func (f *Files) Has(name string) bool {
	_, err := f.Stat(name)
	return err == nil
}

// Peek lists a folder.
func (f *Files) Peek(dir string) Listing {
	entries, err := fs.ReadDir(f.fs, dir)
	return Listing{entries, err, sync.OnceValue(func() map[string][]string { return foldNames(entries) })}
}

// Glance returns a file's content, or nil.
func (f *Files) Glance(name string) []byte {
	data, _ := f.readRegular(name)
	return data
}

// RealPath is filepath.EvalSymlinks, of a path that is known to resolve.
func (f *Files) RealPath(name string) string {
	real, rest := ".", strings.Split(name, "/")
	for links := 0; len(rest) > 0 && links < 255; {
		next := path.Join("/", real, rest[0])[1:]
		rest = rest[1:]
		target, err := fs.ReadLink(f.fs, next)
		if err != nil {
			real = path.Clean(next)
			continue
		}
		links++
		if path.IsAbs(target) {
			real = "."
		}
		rest = append(strings.Split(target, "/"), rest...)
	}
	return real
}

// Repository returns the nearest folder at or above dir that has a .git, or "".
func (f *Files) Repository(dir string) string {
	for ; !f.Has(path.Join(dir, ".git")); dir = path.Dir(dir) {
		if dir == "." {
			return ""
		}
	}
	return dir
}
