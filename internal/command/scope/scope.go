// Package scope works out what must be compiled to check some paths, and which
// of the problems then concern those paths.
package scope

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"tilebake/compiler"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/readers"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/memo"
	"tilebake/internal/command/disk"
)

// A Scope is one run of the compiler. A level is always compiled with the rest
// of its project, since the config and the shared atlases decide its budgets.
type Scope struct {
	Path  string   // a project, a folder of maps, or one map
	Parts []string // the files and folders to check; Path itself for all
}

// A Finder sorts paths into scopes.
type Finder struct {
	Home   string // too large to search
	Scopes []Scope
	Unused []string // files that no level uses and no project holds

	workDir string
	files   *source.Files
	trees   map[string]*tree.Tree
}

// NewFinder looks in fsys, for a user whose working directory is workDir.
func NewFinder(fsys fs.FS, workDir string) *Finder {
	return &Finder{workDir: workDir, files: source.New(fsys, new(memo.Table)), trees: map[string]*tree.Tree{}}
}

// Add finds the scope of a path.
func (f *Finder) Add(name string) {
	if path.Base(name) == config.FileName && f.files.Has(name) {
		name = path.Dir(name)
	}
	own := f.projectOf(name)
	if own == name || own != "" && f.rootDir(own) == name {
		f.add(own, own)
		return
	}
	// A bundle or a tileset may lie outside its project, so try the working directory's too.
	for _, project := range []string{own, f.projectOf(f.workDir)} {
		if project != "" && claims(f.scan(project), name) {
			f.add(project, name)
			return
		}
	}
	info, err := f.files.Stat(name)
	switch isDir := err == nil && info.IsDir(); {
	case err != nil, readers.IsMap(f.files, name), isDir && (own == "" || len(f.scan(name).Uses) > 0):
		f.add(name, name)
	case own != "":
		f.add(own, name) // the channel's code or images
	default:
		f.addUsers(name)
	}
}

func (f *Finder) add(compile, part string) {
	i := slices.IndexFunc(f.Scopes, func(s Scope) bool { return s.Path == compile })
	if i < 0 {
		i = len(f.Scopes)
		f.Scopes = append(f.Scopes, Scope{Path: compile})
	}
	f.Scopes[i].Parts = append(f.Scopes[i].Parts, part)
}

// addUsers looks for the levels that use a file that is in no project: in the
// working directory, or else in the nearest folder above the file that has some.
func (f *Finder) addUsers(name string) {
	const maxClimb = 4
	folders, top := []string{f.workDir}, f.files.Repository(path.Dir(name))
	for dir := name; dir != top && len(folders) <= maxClimb; {
		dir = path.Dir(dir)
		folders = append(folders, dir)
	}
	for _, dir := range folders {
		if dir == f.Home || !strings.Contains(dir, "/") || !disk.Within(dir, name) {
			continue
		}
		users := Scope{Parts: []string{name}}.users(f.scan(dir).Uses)
		for _, level := range users {
			if project := f.projectOf(level); project != "" {
				f.add(project, level)
			} else {
				f.add(dir, level)
			}
		}
		if len(users) > 0 {
			return
		}
	}
	f.Unused = append(f.Unused, name)
}

func (f *Finder) scan(dir string) *tree.Tree {
	if f.trees[dir] == nil {
		f.trees[dir] = tree.Scan(f.files, dir, nil)
	}
	return f.trees[dir]
}

// claims reports whether a project compiles, ships or excludes the file or folder.
func claims(project *tree.Tree, name string) bool {
	if disk.Within(project.Root, name) {
		if configFailed := len(project.Bundles) == 0 && project.Problems.HasErrors(); configFailed || project.Excludes(name) != "" {
			return true
		}
	} else if disk.Within(name, project.Root) {
		return false
	}
	return slices.ContainsFunc(project.Sources, func(file string) bool { return disk.Within(name, file) }) ||
		len(Scope{Parts: []string{name}}.users(project.Uses)) > 0 ||
		len(Scope{Parts: []string{name}}.users(project.ArtUses)) > 0 ||
		slices.ContainsFunc(project.Bundles, func(b *tree.Bundle) bool {
			return slices.ContainsFunc(b.Assets, func(asset tree.Entry) bool { return disk.Within(name, asset.Source) })
		})
}

// Holds reports whether a file is one of the parts, or lies in one.
func (s Scope) Holds(file string) bool {
	return slices.ContainsFunc(s.Parts, func(part string) bool { return part == s.Path || disk.Within(part, file) })
}

func (s Scope) users(uses map[string][]string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(uses)), func(user string) bool {
		return !s.Holds(user) && !slices.ContainsFunc(uses[user], s.Holds)
	})
}

// Art lists the sheets and fonts that are or use the parts.
func (s Scope) Art(result *compiler.Result) []string { return s.users(result.ArtUses) }

// Users lists the levels, sheets and fonts that are or use the parts.
func (s Scope) Users(result *compiler.Result) []string {
	return append(s.users(result.Uses), s.Art(result)...)
}

// Select returns the levels that are or use the parts, and the problems that concern the parts. Those
// are in the parts, in the config, or in a level, sheet or font that uses a part, or in any file that it uses.
func (s Scope) Select(result *compiler.Result, problems diag.List) (levels []string, kept diag.List) {
	levels = s.users(result.Uses)
	concerned := map[string]bool{path.Join(result.Root, config.FileName): true}
	for _, user := range slices.Concat(levels, s.Art(result)) {
		concerned[user] = true
		for _, used := range slices.Concat(result.Uses[user], result.ArtUses[user]) {
			concerned[used] = true
		}
	}
	for _, d := range problems {
		if concerned[d.File] || s.Holds(d.File) {
			kept = append(kept, d)
		}
	}
	return levels, kept
}
