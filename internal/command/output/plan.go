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
	"tilebake/internal/base/parallel"
	"tilebake/internal/command/disk"
)

// A plan is all that one Sync will do. Making it changes nothing.
type plan struct {
	remove    []string
	prune     []string // folders to remove if they are empty, deepest first
	write     []bundle.File
	moves     []string // the written files, but for those in a new folder, which moves as one
	record    record
	obstacles diag.List
}

// A survey is what is known of the output folder.
type survey struct {
	out     folder
	old     record
	claimed map[string]bool
	parents map[string]fs.FileInfo // nil for what is not there
	// Stale files, by lower-case name, since the disk may ignore case.
	leaving map[string]fs.FileInfo
}

// A verdict is what becomes of one file.
type verdict struct {
	write, ours bool
	hash        uint64
	obstacle    string // the path that is in the way
	why         string
}

func makePlan(out folder, old record, files []bundle.File) (plan, error) {
	s := survey{out, old, old.paths(), map[string]fs.FileInfo{}, map[string]fs.FileInfo{}}
	stale := maps.Clone(s.claimed)
	for _, file := range files {
		delete(stale, file.Path)
		s.lookAtParents(file.Path)
	}
	p := plan{record: record{}}
	for name := range stale {
		s.lookAtParents(name)
		s.retire(name, &p)
	}
	slices.Sort(p.prune)
	p.prune = slices.Compact(p.prune)
	slices.Reverse(p.prune)

	verdicts, errs := make([]verdict, len(files)), make([]error, len(files))
	parallel.For(len(files), func(i int) {
		verdicts[i], errs[i] = s.judge(files[i])
		verdicts[i].hash = xxh3.Hash(files[i].Data)
	})
	for i, v := range verdicts {
		if v.obstacle != "" {
			p.obstacles.Add(diag.FileInTheWay, diag.File(source.Path(out.join(v.obstacle))), "", "%s", v.why)
		}
		if v.ours {
			p.record[claim{files[i].Path, v.hash}] = true
		}
		if v.write {
			p.write = append(p.write, files[i])
			p.moves = append(p.moves, cmp.Or(s.notFolder(files[i].Path), files[i].Path))
		}
	}
	slices.Sort(p.moves)
	p.moves = slices.Compact(p.moves)
	return p, cmp.Or(errs...)
}

func (s *survey) lookAtParents(name string) {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if _, seen := s.parents[dir]; !seen {
			s.parents[dir], _ = os.Lstat(s.out.join(dir))
		}
	}
}

// notFolder returns the topmost of a file's parents that is not a real folder.
// A link does not count as a folder, since it could lead out of the output folder.
func (s *survey) notFolder(name string) (top string) {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info := s.parents[dir]; info == nil || !info.IsDir() {
			top = dir
		}
	}
	return top
}

// retire plans the removal of a stale file, if it is still as we wrote it.
func (s *survey) retire(name string, p *plan) {
	top := s.notFolder(name)
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if top == "" || len(dir) < len(top) {
			p.prune = append(p.prune, dir)
		}
	}
	if info, err := os.Lstat(s.out.join(name)); top == "" && err == nil && info.Mode().IsRegular() {
		if data, err := os.ReadFile(s.out.join(name)); err == nil && s.old.covers(name, data) {
			p.remove = append(p.remove, name)
			s.leaving[strings.ToLower(name)] = info
		}
	}
}

// isLeaving reports whether name is a stale file, or a folder of nothing else.
func (s *survey) isLeaving(name string, info fs.FileInfo) bool {
	if !info.IsDir() {
		stale, ok := s.leaving[strings.ToLower(name)]
		return ok && os.SameFile(stale, info)
	}
	entries, err := os.ReadDir(s.out.join(name))
	if len(entries) == 0 { // a build that was killed may have emptied the folder, and not removed it
		return err == nil && slices.ContainsFunc(slices.Collect(maps.Keys(s.claimed)), func(file string) bool {
			return file != name && disk.Within(name, file)
		})
	}
	return !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		info, err := entry.Info()
		return err != nil || !s.isLeaving(name+"/"+entry.Name(), info)
	})
}

func (s *survey) judge(file bundle.File) (verdict, error) {
	write := verdict{write: true, ours: true}
	if top := s.notFolder(file.Path); top != "" {
		if info := s.parents[top]; info != nil && !s.isLeaving(top, info) {
			return verdict{obstacle: top, why: "this is a file or a link, and tilebake needs a folder here"}, nil
		}
		return write, nil
	}
	name := s.out.join(file.Path)
	info, err := os.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && s.isLeaving(file.Path, info):
		return write, nil
	case err != nil:
		return verdict{}, err
	case !info.Mode().IsRegular():
		return verdict{obstacle: file.Path, why: "this is a folder or a link, and tilebake needs to write a file here"}, nil
	}
	data, err := os.ReadFile(name)
	claimed := s.claimed[file.Path]
	switch {
	case err != nil:
		return verdict{}, err
	case bytes.Equal(data, file.Data):
		return verdict{ours: claimed}, nil // an equal file of the user's stays the user's
	case !claimed:
		return verdict{obstacle: file.Path, why: "tilebake did not write this file, and will not replace it"}, nil
	case s.old.covers(file.Path, data) || bytes.HasPrefix(file.Data, data): // a power cut can leave a file short
		return write, nil
	}
	return verdict{obstacle: file.Path, why: "this file was edited after tilebake wrote it, and the edit would be lost"}, nil
}
