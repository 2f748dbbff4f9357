// Package source is the compiler's only way to the file system. It reads each
// file once, finds the files that references name, and remembers what it
// touched so that watch mode knows what to follow.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/zeebo/xxh3"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// MaxFileBytes is the size of the largest file that is read.
const MaxFileBytes = 64 << 20

// A Hash identifies content.
type Hash = xxh3.Uint128

// A File is the content of a file, or the reason why it has none.
type File struct {
	Path     string
	Data     []byte
	Hash     Hash
	Problems diag.List
}

// A Listing is the content of a folder, sorted by name.
type Listing struct {
	Entries      []fs.DirEntry
	Err          error
	byFoldedName func() map[string][]string // made when a name is first not found as it is spelt
}

// Files is safe for concurrent use.
type Files struct {
	Content *memo.Table    // results that depend on content alone
	Memory  *memory.Ledger // of the build; may be nil

	fs       fs.FS
	mu       sync.Mutex
	files    map[string]func() *File
	listings map[string]func() Listing
	matches  sync.Map // by folder and reference
}

// New reads from fsys.
func New(fsys fs.FS, cache *memo.Table) *Files {
	return &Files{fs: fsys, Content: cache, files: map[string]func() *File{}, listings: map[string]func() Listing{}}
}

// Read returns a file.
func (f *Files) Read(path string) *File {
	return once(f, f.files, path, func(path string) *File {
		if refusal := f.Memory.Refusal(); refusal != nil {
			return &File{Path: path, Problems: refusal}
		}
		file := f.read(path)
		f.Memory.Reserve(path, "content", len(file.Data))
		return file
	})
}

// A ParsedKey is the key in Content of the T that a reader has made of a file.
type ParsedKey[T any] struct {
	Path string
	Hash Hash
}

// Release frees a file's content, until it is asked for again.
func (f *Files) Release(path string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.files[path] = sync.OnceValue(func() *File { return f.read(path) })
}

// List returns a folder.
func (f *Files) List(dir string) Listing { return once(f, f.listings, dir, f.Peek) }

func once[V any](f *Files, table map[string]func() V, path string, load func(string) V) V {
	f.mu.Lock()
	get := table[path]
	if get == nil {
		get = sync.OnceValue(func() V { return load(path) })
		table[path] = get
	}
	f.mu.Unlock()
	return get()
}

func (f *Files) read(path string) *File {
	file := &File{Path: path}
	data, err := f.readRegular(path)
	switch {
	case errors.Is(err, errTooLarge):
		file.Problems.Add(diag.OverLimit, diag.File(path), "", "%v", err)
	case err != nil:
		file.Problems.Add(diag.Unreadable, diag.File(path), "", "cannot read the file: %v", Reason(err))
	case IsLFSPointer(data):
		file.Problems.Add(diag.LFSPointer, diag.File(path), "", "this is a Git LFS pointer, not the file itself")
	default:
		file.Data, file.Hash = data, xxh3.Hash128(data)
	}
	return file
}

// IsLFSPointer reports whether data stands in for a file that Git LFS has not fetched.
func IsLFSPointer(data []byte) bool { return bytes.HasPrefix(data, []byte("version https://git-lfs")) }

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileBytes>>20)

// readRegular looks before it opens, since opening a pipe would hang.
func (f *Files) readRegular(path string) ([]byte, error) {
	info, err := f.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > MaxFileBytes:
		return nil, errTooLarge
	}
	file, err := f.fs.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = content.ReadFrom(io.LimitReader(file, MaxFileBytes))
	return content.Bytes(), err
}

// Reason is an error without the path, which the diagnostic already shows.
func Reason(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Touched lists every file and folder that was asked for.
func (f *Files) Touched() []string {
	paths := slices.AppendSeq(slices.Collect(maps.Keys(f.files)), maps.Keys(f.listings))
	for _, found := range f.matches.Range { // a level may name a file that nothing reads
		if match := found.(Match); match.Found {
			paths = append(paths, match.Path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Refresh reads everything again, and returns the paths that have changed. It
// compares content, as a quick save can leave a file's size and time alone.
func (f *Files) Refresh(fsys fs.FS) []string {
	f.fs = fsys
	changed := refresh(f.files, f.read, func(a, b *File) bool {
		return a.Hash == b.Hash && slices.Equal(a.Problems, b.Problems)
	})
	folders := refresh(f.listings, f.Peek, func(a, b Listing) bool {
		return (a.Err == nil) == (b.Err == nil) && slices.EqualFunc(a.Entries, b.Entries, func(a, b fs.DirEntry) bool {
			return a.Name() == b.Name() && a.Type() == b.Type()
		})
	})
	if folders != nil {
		f.matches.Clear()
	}
	return append(changed, folders...)
}

func refresh[V any](table map[string]func() V, load func(string) V, same func(a, b V) bool) (changed []string) {
	paths := slices.Collect(maps.Keys(table))
	for i, fresh := range parallel.Map(paths, load) {
		if !same(table[paths[i]](), fresh) {
			table[paths[i]] = func() V { return fresh }
			changed = append(changed, paths[i])
		}
	}
	return changed
}
