package tree

import (
	"cmp"
	"maps"
	"slices"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/readers"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/parallel"
	"tilebake/internal/base/secret"
)

// A sorter decides what each file is, once the walker has listed them.
type sorter struct {
	*walker
	claims map[string]*formats.Claim
	users  map[string]string // for each file that is referred to, the first that refers to it
	parts  map[string]bool   // the files that only serve another
}

// sort fills the tree's bundles from the files found in each. The readers parse
// every map here, since only the maps can tell which images are sources.
func (s *sorter) sort(found [][]string) {
	t, names := s.tree, slices.Concat(found...)
	if !s.fits(slices.DeleteFunc(slices.Clone(names), s.mayShrink)) {
		return
	}
	t.Project = &formats.Project{Files: s.files, Root: t.Root, Repository: t.Repository, Config: &t.Config, Globs: t.Globs, Names: names, SingleMap: t.SingleMap, Search: s.filesMatching}
	t.Project.LevelID = func(name string) string { return t.bundleOf(name).entry(name, name).Key }
	t.Project.BundleOf = func(name string) string { return t.bundleOf(name).Dir }
	for _, c := range s.claim(names) {
		if i := slices.Index(t.Bundles, t.bundleOf(c.Path)); c.IsFolder && i >= 0 {
			found[i] = append(found[i], c.Path)
		}
	}
	all := parallel.Map(slices.Concat(found...), s.decide)
	var assets []string
	for _, file := range all {
		if file.Role == Asset {
			assets = append(assets, file.Path)
		}
	}
	if !s.fits(assets) {
		return
	}
	parallel.For(len(all), func(i int) { s.keepSecret(&all[i]) })

	sources := slices.AppendSeq(slices.Collect(maps.Keys(s.users)), maps.Keys(s.claims))
	for i, bundle := range t.Bundles {
		for _, file := range all[:len(found[i])] {
			s.add(bundle, file)
			if file.Role == Source || file.Role == Sound {
				sources = append(sources, file.Path)
			}
		}
		all = all[len(found[i]):]
		sortByKey(bundle.Levels)
		sortByKey(bundle.Worlds)
		sortByKey(bundle.Art)
		slices.SortStableFunc(bundle.Assets, Entry.compare)
	}
	slices.Sort(sources)
	t.Sources = slices.DeleteFunc(slices.Compact(sources), s.tree.IsShipped)
}

// claim offers each reader the files that no earlier one has taken.
func (s *sorter) claim(names []string) (all []formats.Claim) {
	s.claims, s.users, s.parts = map[string]*formats.Claim{}, map[string]string{}, map[string]bool{}
	for _, reader := range readers.All() {
		for _, c := range reader(s.tree.Project, names) {
			s.claims[c.Path] = &c
			s.tree.Problems = append(s.tree.Problems, c.Problems...)
			for _, used := range c.Uses {
				s.users[used] = cmp.Or(s.users[used], c.Path)
			}
			for _, part := range c.Parts {
				s.parts[part] = true
			}
			all = append(all, c)
		}
		names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return s.claims[name] != nil })
	}
	return all
}

// decide settles a file's role, now that it is known what refers to it.
func (s *sorter) decide(name string) File {
	file := ByName(name)
	if c := s.claims[name]; c != nil {
		file = File{Path: name, Role: roleOf(c), Why: c.Why, Folder: c.IsFolder}
	}
	if user := s.users[name]; user != "" && (file.Role == Asset || file.Role == Source || s.parts[name]) {
		file.Role, file.Why = Source, "used by "+source.Relative(s.tree.Root, user)
	}
	if file.Role == Source && s.tree.IsShipped(name) {
		file.Role, file.Why = Asset, `named under "ship" in `+config.FileName
	}
	if file.Role == Asset {
		s.leaveToChannel(&file)
	}
	if file.Role == Asset && s.conversion(name) != nil {
		file.Role, file.Why = Sound, s.whyConverted(name)
	}
	return file
}

func (s *sorter) keepSecret(file *File) {
	if file.Role != Asset {
		return
	}
	if what := secret.InFile(file.Path, s.files.Read(file.Path).Data); what != "" {
		file.Role, file.Why = Secret, what
	}
}

// add puts a file on the lists that its role calls for.
func (s *sorter) add(bundle *Bundle, file File) {
	t := s.tree
	t.Files = append(t.Files, file)
	entry := bundle.entry(file.Path, file.Path)
	switch file.Role {
	case Level, World, Sheet, Font:
		c := s.claims[file.Path]
		s.addClaim(bundle, c)
		if (file.Role != Level || c.MayShip) && !file.Folder && s.tree.IsShipped(file.Path) {
			bundle.Assets = append(bundle.Assets, entry)
		}
	case Asset:
		bundle.Assets = append(bundle.Assets, entry)
	case Sound:
		bundle.Assets = append(bundle.Assets, entry.converted(s.conversion(file.Path)))
	case Secret:
		t.Problems.Add(diag.SecretLeftOut, diag.File(file.Path), "", "this is left out: it is %s", file.Why)
	}
}

func (s *sorter) addClaim(bundle *Bundle, c *formats.Claim) {
	uses := slices.Concat(c.Uses, c.Reads)
	for _, level := range c.Levels {
		bundle.Levels = append(bundle.Levels, Item[formats.Level]{bundle.entry(c.Path, level.Name), level})
		s.tree.Uses[c.Path] = uses
	}
	for _, world := range c.Worlds {
		bundle.Worlds = append(bundle.Worlds, Item[formats.World]{bundle.entry(c.Path, world.Name), world})
	}
	for _, art := range c.Art {
		bundle.Art = append(bundle.Art, Item[formats.Art]{bundle.entry(c.Path, c.Path), art})
		s.tree.ArtUses[c.Path] = uses
	}
}

// entry takes its key from the part of name that is inside the bundle.
func (b *Bundle) entry(file, name string) Entry {
	key, _ := source.Within(b.Dir, name)
	return Entry{Source: file, Key: asTyped(key), Out: b.OutDir + "/" + SafePath(key)}
}

func (e Entry) compare(other Entry) int { return cmp.Compare(e.Key, other.Key) }

func sortByKey[T any](items []Item[T]) {
	slices.SortStableFunc(items, func(a, b Item[T]) int { return a.compare(b.Entry) })
}
