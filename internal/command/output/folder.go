// Package output puts results on disk, so that neither a user's file nor a kill
// at any moment leaves anything lost or half-written.
package output

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/tree"
	"tilebake/internal/base/parallel"
	"tilebake/internal/command/disk"
)

// stagingName is the folder in which files are written before they get their names.
const stagingName = ".tilebake-staging"

// Changes counts what Sync did.
type Changes struct{ Written, Removed int }

// A folder is a directory of the system.
type folder string

func (f folder) join(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

func (f folder) staging() folder { return folder(f.join(stagingName)) }

// Sync makes dir, a path in disk.FS, hold files, and no others that an earlier
// Sync wrote. If users' files are in the way it lists them. Then, as on any error,
// it changes nothing.
func Sync(dir string, files []bundle.File) (Changes, diag.List, error) {
	out := folder(disk.OSPath(dir))
	for _, file := range files {
		if !isLocal(file.Path) {
			return Changes{}, nil, fmt.Errorf("%q would lie outside the output folder", file.Path)
		}
	}
	leave, err := out.enter(new(journal))
	if err != nil {
		return Changes{}, nil, err
	}
	defer leave()

	p, err := out.plan(files)
	if err != nil || len(p.obstacles) > 0 {
		return Changes{}, p.obstacles.Sorted(), err
	}
	j := new(journal)
	err = j.end(p.apply(j))
	return Changes{Written: len(p.write), Removed: len(p.remove)}, nil, err
}

func isLocal(name string) bool {
	return name != "." && path.Clean(name) == name && filepath.IsLocal(name)
}

// apply writes all new content before it touches any old, and notes in j how to take its
// changes back. While files change the record lists both their old and their
// new content, so the build after a kill knows either for its own.
func (p *plan) apply(j *journal) error {
	out, staging := p.out, p.out.staging()
	if len(p.write) == 0 && maps.EqualFunc(p.record, p.old, slices.Equal) {
		return nil
	}
	if err := p.stage(); err != nil {
		return err
	}
	restore, err := j.keep(out.join(tree.OutputRecord), staging)
	if err != nil {
		return err
	}
	both := maps.Clone(p.old)
	for name, hashes := range p.record {
		both[name] = slices.Compact(slices.Concat(both[name], hashes))
	}
	if err := out.saveRecord(both); err != nil {
		return err
	}
	j.onFailure(restore)
	if err := each(p.remove, func(name string) error { return j.remove(out.join(name), staging) }); err != nil {
		return err
	}
	for _, dir := range p.prune {
		j.prune(out.join(dir))
	}
	if err := out.makeParents(p.moves, j); err != nil {
		return err
	}
	if err := each(p.moves, func(name string) error { return j.move(staging.join(name), out.join(name), staging) }); err != nil {
		return err
	}
	return out.saveRecord(p.record)
}

func (p *plan) stage() error {
	names := []string{tree.OutputRecord}
	for _, file := range p.write {
		names = append(names, file.Path)
	}
	staging := p.out.staging()
	if err := errors.Join(removeAll(string(staging)), staging.makeParents(names, new(journal))); err != nil {
		return err
	}
	return each(p.write, func(file bundle.File) error {
		return about(p.out.join(file.Path), os.WriteFile(staging.join(file.Path), file.Data, 0o666))
	})
}

func (f folder) makeParents(names []string, j *journal) error {
	made := ""
	for _, name := range names {
		if dir := path.Dir(name); dir != made {
			if err := j.mkdirAll(f.join(dir)); err != nil {
				return err
			}
			made = dir
		}
	}
	return nil
}

// each works on all cores, and returns the first error.
func each[T any](items []T, work func(T) error) error { return cmp.Or(parallel.Map(items, work)...) }

// about takes the system's error on a temporary file, and makes it name the file that the user knows.
func about(name string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		return &fs.PathError{Op: "write", Path: name, Err: cause}
	}
	return err
}
