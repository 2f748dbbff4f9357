package output

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/parallel"
	"tilebake/internal/command/disk"
)

// Obstacles lists what would stop a Sync of dir, and changes nothing. The files
// lie in the folders named by tops. They cost a build to make, so they are asked
// for only if those folders hold something that is not as Sync left it.
func Obstacles(dir string, tops []string, files func() []bundle.File) diag.List {
	out := folder(disk.OSPath(dir))
	if _, err := os.Lstat(string(out)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	obstacles, err := out.obstacles(tops, files)
	if err != nil {
		obstacles.Add(diag.FileInTheWay, diag.File(dir), "", "tilebake cannot use this as its output folder: %v", err)
	}
	return obstacles
}

func (f folder) obstacles(tops []string, files func() []bundle.File) (diag.List, error) {
	unlock, err := lock(string(f))
	if err != nil {
		return nil, err
	}
	defer unlock()
	old, err := f.readRecord()
	if err != nil || !isReadOnly(string(f)) && f.holdsOnly(old, tops) {
		return nil, err
	}
	p, err := f.plan(files())
	return p.obstacles, err
}

// checkWritable adds the read-only folders that the plan would change to its obstacles.
func (p *plan) checkWritable() {
	changed := map[string]bool{}
	for _, name := range slices.Concat(p.moves, p.remove) {
		changed[path.Dir(name)] = true
		changed["."] = true // the record, at the top, changes too
	}
	for _, dir := range slices.Sorted(maps.Keys(changed)) {
		if isReadOnly(p.out.join(dir)) {
			d := diag.New(diag.FileInTheWay, diag.File(source.Path(p.out.join(dir))), "", "this folder is read-only, and tilebake needs to write in it")
			d.Fix = "Make it writable, or choose another folder with -o."
			p.obstacles = append(p.obstacles, d)
		}
	}
}

var errForeign = errors.New("not in the record")

// holdsOnly reports whether the record covers all that is in some folders, and all of it can be replaced.
func (f folder) holdsOnly(r tree.Record, tops []string) bool {
	parents := map[string]bool{}
	for name := range r {
		for dir := path.Dir(name); !parents[dir]; dir = path.Dir(dir) {
			parents[dir] = true
		}
	}
	var names []string
	for _, top := range tops {
		err := filepath.WalkDir(f.join(top), func(found string, entry fs.DirEntry, err error) error {
			below, _ := filepath.Rel(string(f), found) // this cannot fail, as the walk starts in f
			switch name := filepath.ToSlash(below); {
			case err != nil:
				return err
			case entry.Type().IsRegular():
				names = append(names, name)
			case !entry.IsDir() || !parents[name] || isReadOnly(found):
				return errForeign
			}
			return nil
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return false
		}
	}
	return !slices.Contains(parallel.Map(names, func(name string) bool {
		data, err := os.ReadFile(f.join(name))
		return err == nil && r.Covers(name, data)
	}), false)
}
