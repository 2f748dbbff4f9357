package output

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/parallel"
	"tilebake/internal/command/disk"
)

// A plan is all that one Sync will do. Making it changes nothing.
type plan struct {
	out         folder
	old, record tree.Record
	remove      []string
	prune       []string // folders to remove if they are empty, deepest first
	write       []bundle.File
	moves       []string // the written files, but for those in a new folder, which moves as one
	obstacles   diag.List

	parents map[string]fs.FileInfo // nil for what is not there
	leaving map[string]fs.FileInfo // stale files, by lower-case name, since the disk may ignore case
}

// A verdict is what becomes of one file.
type verdict struct {
	write, ours bool
	obstacle    string // the path that is in the way
	why         string
	err         error
}

func (f folder) plan(files []bundle.File) (*plan, error) {
	old, err := f.readRecord()
	p := &plan{out: f, old: old, record: tree.Record{}, parents: map[string]fs.FileInfo{}, leaving: map[string]fs.FileInfo{}}
	if err != nil {
		return p, err
	}
	stale := maps.Clone(old)
	for _, file := range files {
		delete(stale, file.Path)
		p.lookAtParents(file.Path)
	}
	for name := range stale {
		p.lookAtParents(name)
		p.retire(name)
	}
	slices.Sort(p.prune)
	p.prune = slices.Compact(p.prune)
	slices.Reverse(p.prune)

	for i, v := range parallel.Map(files, p.judge) {
		err = cmp.Or(err, v.err)
		if v.obstacle != "" {
			p.obstacles.Add(diag.FileInTheWay, diag.File(source.Path(f.join(v.obstacle))), "", "%s", v.why)
		}
		if v.ours {
			p.record[files[i].Path] = []uint64{xxh3.Hash(files[i].Data)}
		}
		if v.write {
			p.write = append(p.write, files[i])
			p.moves = append(p.moves, cmp.Or(p.notFolder(files[i].Path), files[i].Path))
		}
	}
	slices.Sort(p.moves)
	p.moves = slices.Compact(p.moves)
	p.checkWritable()
	return p, err
}

func (p *plan) lookAtParents(name string) {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if _, seen := p.parents[dir]; !seen {
			p.parents[dir], _ = os.Lstat(p.out.join(dir))
		}
	}
}

// notFolder returns the topmost of a file's parents that is not a real folder.
// A link does not count as a folder, since it could lead out of the output folder.
func (p *plan) notFolder(name string) (top string) {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info := p.parents[dir]; info == nil || !info.IsDir() {
			top = dir
		}
	}
	return top
}

// retire plans the removal of a stale file, if it is still as we wrote it.
func (p *plan) retire(name string) {
	top := p.notFolder(name)
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if top == "" || len(dir) < len(top) {
			p.prune = append(p.prune, dir)
		}
	}
	if info, err := os.Lstat(p.out.join(name)); top == "" && err == nil && info.Mode().IsRegular() {
		if data, err := os.ReadFile(p.out.join(name)); err == nil && p.old.Covers(name, data) {
			p.remove = append(p.remove, name)
			p.leaving[strings.ToLower(name)] = info
		}
	}
}

// isLeaving reports whether name is a stale file, or a folder of nothing else.
func (p *plan) isLeaving(name string, info fs.FileInfo) bool {
	if !info.IsDir() {
		stale, ok := p.leaving[strings.ToLower(name)]
		return ok && os.SameFile(stale, info)
	}
	entries, err := os.ReadDir(p.out.join(name))
	if len(entries) == 0 { // a build that was killed may have emptied the folder, and not removed it
		return err == nil && slices.ContainsFunc(slices.Collect(maps.Keys(p.old)), func(file string) bool {
			return file != name && disk.Within(name, file)
		})
	}
	return !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		info, err := entry.Info()
		return err != nil || !p.isLeaving(name+"/"+entry.Name(), info)
	})
}

func (p *plan) judge(file bundle.File) verdict {
	write := verdict{write: true, ours: true}
	if top := p.notFolder(file.Path); top != "" {
		if info := p.parents[top]; info != nil && !p.isLeaving(top, info) {
			return verdict{obstacle: top, why: "this is a file or a link, and tilebake needs a folder here"}
		}
		return write
	}
	name := p.out.join(file.Path)
	info, err := os.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && p.isLeaving(file.Path, info):
		return write
	case err != nil:
		return verdict{err: err}
	case !info.Mode().IsRegular():
		return verdict{obstacle: file.Path, why: "this is a folder or a link, and tilebake needs to write a file here"}
	}
	data, err := os.ReadFile(name)
	claimed := p.old[file.Path] != nil
	switch {
	case err != nil:
		return verdict{err: err}
	case bytes.Equal(data, file.Data):
		return verdict{ours: claimed} // an equal file of the user's stays the user's
	case !claimed:
		return verdict{obstacle: file.Path, why: "tilebake did not write this file, and will not replace it"}
	case p.old.Covers(file.Path, data) || bytes.HasPrefix(file.Data, data): // a power cut can leave a file short
		return write
	}
	return verdict{obstacle: file.Path, why: "this file was edited after tilebake wrote it, and the edit would be lost"}
}
