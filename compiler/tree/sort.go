package tree

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/parallel"
	"tilebake/internal/base/secret"
)

// A sortedFile is a file of a bundle, and the files that it refers to.
type sortedFile struct {
	File
	uses           []string
	pages          []string // those of uses that are nothing without it
	definesClasses bool
}

// A sorter decides what each file is.
type sorter struct {
	files *source.Files
	tree  *Tree
	rules map[string]bool   // Tiled's automapping rules
	users map[string]string // for each file that is referred to, one that refers to it
}

// sort fills the tree's bundles from the files found in each. Parsing every map
// happens here, since only the maps can tell which images are sources.
func (s *sorter) sort(found [][]string) {
	t, names := s.tree, slices.Concat(found...)
	if !s.fits(slices.DeleteFunc(slices.Clone(names), s.mayShrink)) {
		return
	}
	all := parallel.Map(names, s.examine)
	s.demotePages(all)
	s.findUsers(all)
	var assets []string
	for i := range all {
		if s.decide(&all[i].File); all[i].Role == Asset {
			assets = append(assets, all[i].Path)
		}
	}
	if !s.fits(assets) {
		return
	}
	parallel.For(len(all), func(i int) { s.keepSecret(&all[i].File) })

	sources := maps.Clone(s.users)
	for i, bundle := range t.Bundles {
		for _, file := range all[:len(found[i])] {
			s.add(bundle, file)
			if file.Role == Source || file.Role == World || file.isCompiled() {
				sources[file.Path] = ""
			}
		}
		all = all[len(found[i]):]
		for _, entries := range [][]Entry{bundle.Levels, bundle.Worlds, bundle.Sheets, bundle.Fonts, bundle.Assets} {
			slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Key, b.Key) })
		}
	}
	for _, name := range t.Projects {
		sources[name] = ""
	}
	t.Sources = slices.DeleteFunc(slices.Sorted(maps.Keys(sources)), s.isShipped)
}

// examine takes a file for what its own name and content say.
func (s *sorter) examine(name string) sortedFile {
	file := sortedFile{File: File{Path: name, Role: Level, Why: "the map that was named"}}
	if !s.tree.SingleMap || isProjectName(name) {
		file.File = byContent(s.files, name)
	}
	if file.definesClasses = file.Role != Level && tiled.DefinesClasses(s.files, name); file.definesClasses && file.Role == Asset {
		file.Role, file.Why = Source, "types exported from Tiled"
	}
	if !s.examineFont(&file) && !s.examineSheet(&file) && (file.Role == Level || file.Role == Source && !isArtName(name)) {
		file.uses = tiled.Uses(s.files, name)
	}
	return file
}

func (s *sorter) findUsers(all []sortedFile) {
	t := s.tree
	for _, file := range all {
		if file.definesClasses && !slices.Contains(t.Projects, file.Path) {
			t.Projects = append(t.Projects, file.Path)
		}
	}
	if !t.SingleMap {
		s.rules = s.automappingRules(all)
	}
	s.users = map[string]string{}
	for _, file := range slices.Concat(all, parallel.Map(t.Projects, s.examine)) {
		for _, used := range file.uses {
			s.users[used] = cmp.Or(s.users[used], file.Path)
		}
	}
}

// decide settles a file's role, now that it is known what refers to it.
func (s *sorter) decide(file *File) {
	switch user := s.users[file.Path]; {
	case s.rules[file.Path]:
		file.Role, file.Why = Source, "Tiled's automapping rules"
	case user != "" && (file.Role == Asset || file.Role == Source):
		file.Role, file.Why = Source, "used by "+source.Relative(s.tree.Root, user)
	}
	if file.Role == Source && s.isShipped(file.Path) {
		file.Role, file.Why = Asset, `named under "ship" in `+config.FileName
	}
	if file.Role == Asset && s.tree.conversion(file.Path) != nil {
		file.Role, file.Why = Sound, `converted by an entry under "sounds" in `+config.FileName
	}
}

func (s *sorter) isShipped(name string) bool { return Matches(s.tree.Root, s.tree.Config.Ship, name) }

func (s *sorter) keepSecret(file *File) {
	if file.Role != Asset {
		return
	}
	if what := secret.InFile(file.Path, s.files.Read(file.Path).Data); what != "" {
		file.Role, file.Why = Secret, what
	}
}

// add puts a file on the list that its role calls for.
func (s *sorter) add(bundle *Bundle, file sortedFile) {
	t := s.tree
	t.Files = append(t.Files, file.File)
	switch name, _ := source.Within(bundle.Dir, file.Path); file.Role {
	case Level:
		bundle.Levels = append(bundle.Levels, bundle.entry(file.Path, strings.TrimSuffix(name, path.Ext(name))))
		t.Uses[file.Path] = file.uses
	case World:
		bundle.Worlds = append(bundle.Worlds, bundle.entry(file.Path, strings.TrimSuffix(name, path.Ext(name))))
		if s.isShipped(file.Path) {
			bundle.Assets = append(bundle.Assets, bundle.entry(file.Path, name))
		}
	case Sheet, Font:
		art := &bundle.Sheets
		if file.Role == Font {
			art = &bundle.Fonts
		}
		*art, t.ArtUses[file.Path] = append(*art, bundle.entry(file.Path, name)), file.uses
		if s.isShipped(file.Path) {
			bundle.Assets = append(bundle.Assets, bundle.entry(file.Path, name))
		}
	case Asset:
		bundle.Assets = append(bundle.Assets, bundle.entry(file.Path, name))
	case Sound:
		bundle.Assets = append(bundle.Assets, bundle.entry(file.Path, name).converted(t.conversion(file.Path)))
	case Secret:
		t.Problems.Add(diag.SecretLeftOut, diag.File(file.Path), "", "this is left out: it is %s", file.Why)
	}
}

func (b *Bundle) entry(file, key string) Entry {
	return Entry{Source: file, Key: asTyped(key), Out: b.OutDir + "/" + SafePath(key)}
}
