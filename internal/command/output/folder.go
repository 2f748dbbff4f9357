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

	"tilebake/bundle"
	"tilebake/compiler/diag"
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
	if err := os.MkdirAll(string(out), 0o777); err != nil {
		return Changes{}, nil, err
	}
	unlock, err := lock(string(out))
	if err != nil {
		return Changes{}, nil, err
	}
	defer unlock()

	old, err := readRecord(out)
	if err != nil {
		return Changes{}, nil, err
	}
	p, err := out.plan(old, files)
	if err != nil || len(p.obstacles) > 0 {
		return Changes{}, p.obstacles.Sorted(), err
	}
	err = out.apply(p, old)
	return Changes{Written: len(p.write), Removed: len(p.remove)}, nil, err
}

func isLocal(name string) bool {
	return name != "." && path.Clean(name) == name && filepath.IsLocal(name)
}

// apply writes all new content before it touches any old, and takes its changes
// back if one fails. While files change the record lists both their old and their
// new content, so the build after a kill knows either for its own.
func (f folder) apply(p plan, old record) (err error) {
	staging, j := folder(f.join(stagingName)), new(journal)
	defer func() {
		err = j.end(err)
		_ = removeAll(string(staging)) // a virus scanner may still hold a file; the next build clears what is left
	}()
	if len(p.write) == 0 && maps.Equal(p.record, old) {
		return nil
	}
	if err := f.stage(staging, p.write); err != nil {
		return err
	}
	restore, err := j.keep(f.join(recordName), staging)
	if err != nil {
		return err
	}
	both := maps.Clone(old)
	maps.Copy(both, p.record)
	if err := both.save(f); err != nil {
		return err
	}
	j.onFailure(restore)
	if err := each(p.remove, func(name string) error { return j.remove(f.join(name), staging) }); err != nil {
		return err
	}
	for _, dir := range p.prune {
		j.prune(f.join(dir))
	}
	if err := f.makeParents(p.moves, j); err != nil {
		return err
	}
	if err := each(p.moves, func(name string) error { return j.move(staging.join(name), f.join(name), staging) }); err != nil {
		return err
	}
	if maps.Equal(both, p.record) {
		return nil
	}
	return p.record.save(f)
}

func (f folder) stage(staging folder, files []bundle.File) error {
	names := []string{recordName}
	for _, file := range files {
		names = append(names, file.Path)
	}
	if err := errors.Join(removeAll(string(staging)), staging.makeParents(names, new(journal))); err != nil {
		return err
	}
	return each(files, func(file bundle.File) error {
		return about(f.join(file.Path), os.WriteFile(staging.join(file.Path), file.Data, 0o666))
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
