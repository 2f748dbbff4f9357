// Package disk presents all of the machine's files as one fs.FS, since a map may
// refer to any of them, and translates between its paths and the system's.
//
// /home/ann/a.tmx is "home/ann/a.tmx". On Windows, C:\game\a.tmx is
// "C:/game/a.tmx" and \\nas\art\a.tmx is "UNC/nas/art/a.tmx".
package disk

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"tilebake/compiler/support/source"
)

// FS is the whole disk. Its errors name the system's paths.
type FS struct{}

// Open implements fs.FS.
func (FS) Open(name string) (fs.File, error) {
	file, err := os.Open(OSPath(name))
	if err != nil {
		return nil, err
	}
	return file, nil
}

// ReadDir implements fs.ReadDirFS.
func (FS) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(OSPath(name)) }

// Stat implements fs.StatFS.
func (FS) Stat(name string) (fs.FileInfo, error) { return os.Stat(OSPath(name)) }

// Lstat implements fs.ReadLinkFS.
func (FS) Lstat(name string) (fs.FileInfo, error) { return os.Lstat(OSPath(name)) }

// ReadLink implements fs.ReadLinkFS.
func (FS) ReadLink(name string) (string, error) { return os.Readlink(OSPath(name)) }

// OSPath is the inverse of source.Path.
func OSPath(name string) string {
	if runtime.GOOS != "windows" || name == "." {
		return filepath.Join("/", name)
	}
	if share, ok := strings.CutPrefix(name, "UNC/"); ok {
		name = "//" + share
	}
	return filepath.Clean(name + "/")
}

// Within reports whether name is the folder dir, or lies under it. Both are paths in FS.
func Within(dir, name string) bool {
	_, ok := source.Within(dir, name)
	return ok
}

// Real returns name with its symbolic links resolved, as far as it exists.
func Real(name string) string {
	if resolved, err := filepath.EvalSymlinks(OSPath(name)); err == nil {
		return source.Path(resolved)
	}
	if name == "." {
		return name
	}
	return path.Join(Real(path.Dir(name)), path.Base(name))
}
