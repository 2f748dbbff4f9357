package watch

import (
	"io/fs"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/zeebo/xxh3"

	"tilebake/internal/command/disk"
)

// Disk is the whole disk. While Run builds, it notes what each look at it found,
// so no stage can depend on a file that watch mode does not know of.
type Disk struct {
	disk.FS
	seen atomic.Pointer[snapshot]
}

// Open implements fs.FS.
func (d *Disk) Open(name string) (fs.File, error) { d.note(name); return d.FS.Open(name) }

// Stat implements fs.StatFS.
func (d *Disk) Stat(name string) (fs.FileInfo, error) {
	info, err := d.FS.Stat(name)
	if s := d.seen.Load(); s != nil {
		s.files.LoadOrStore(name, info)
	}
	return info, err
}

// Lstat implements fs.ReadLinkFS.
func (d *Disk) Lstat(name string) (fs.FileInfo, error) { d.note(name); return d.FS.Lstat(name) }

// ReadLink implements fs.ReadLinkFS.
func (d *Disk) ReadLink(name string) (string, error) { d.note(name); return d.FS.ReadLink(name) }

// ReadDir implements fs.ReadDirFS.
func (d *Disk) ReadDir(name string) ([]fs.DirEntry, error) {
	d.note(name)
	entries, err := d.FS.ReadDir(name)
	if s := d.seen.Load(); s != nil {
		s.listings.LoadOrStore(name, hashListing(entries))
	}
	return entries, err
}

// note records a file's state. It is called before the file is read, so that a write between the two counts as a change.
func (d *Disk) note(name string) {
	if s := d.seen.Load(); s != nil {
		if _, known := s.files.Load(name); !known {
			s.files.LoadOrStore(name, stat(name))
		}
	}
}

func (d *Disk) record(build func() Round) (Round, *snapshot) {
	s := new(snapshot)
	d.seen.Store(s)
	defer d.seen.Store(nil)
	return build(), s
}

// A snapshot is what one build found, by path.
type snapshot struct {
	files    sync.Map // of fs.FileInfo, or nil
	listings sync.Map // of uint64
}

// filesChanged reports whether a file or folder has come, gone or changed, outputs aside.
func (s *snapshot) filesChanged(outputs []string) bool {
	for key, value := range s.files.Range {
		was, _ := value.(fs.FileInfo)
		if name := key.(string); !touchesAny(name, outputs) && !isUnchanged(was, stat(name)) {
			return true
		}
	}
	return false
}

func (s *snapshot) listingsChanged() bool {
	for name, was := range s.listings.Range {
		if entries, _ := (disk.FS{}).ReadDir(name.(string)); hashListing(entries) != was {
			return true
		}
	}
	return false
}

// touchesAny reports whether name lies in one of dirs, or on the way to it.
func touchesAny(name string, dirs []string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return disk.Within(dir, name) || disk.Within(name, dir) })
}

// stat returns nil for what is not there.
func stat(name string) fs.FileInfo {
	info, _ := os.Stat(disk.OSPath(name))
	return info
}

// isUnchanged goes by what can be told of a file without reading it.
func isUnchanged(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Mode() == b.Mode() && (a.IsDir() || a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()))
}

func hashListing(entries []fs.DirEntry) uint64 {
	hash := xxh3.New()
	for _, entry := range entries {
		_, _ = hash.WriteString(entry.Name() + "/" + entry.Type().String())
	}
	return hash.Sum64()
}
