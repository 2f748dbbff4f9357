package tree

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/source"
	"tilebake/compiler/tiled"
	"tilebake/internal/parallel"
)

// A role is what a file is, going by its own name and content.
type role int

const (
	asset role = iota // unless something refers to it
	level             // unless it holds automapping rules
	editorFile
	ignored
)

type sortedFile struct {
	path string
	role role
	uses []string
}

// A sorter decides what each file is.
type sorter struct {
	files   *source.Files
	tree    *Tree
	sources map[string]bool
}

// sort fills the tree's bundles from the files found in each. Parsing every map
// happens here, since only the maps can tell which images are sources.
func (s *sorter) sort(found [][]string) {
	t := s.tree
	all := parallel.Map(slices.Concat(found...), s.examine)
	for _, file := range all {
		if isProjectName(file.path) && !slices.Contains(t.Projects, file.path) {
			t.Projects = append(t.Projects, file.path)
		}
	}
	rules := map[string]bool{}
	if !t.SingleMap {
		rules = s.automappingRules(all)
	}
	for _, project := range t.Projects {
		all = append(all, s.examine(project))
	}
	for _, file := range all {
		for _, used := range file.uses {
			s.sources[used] = true
		}
		if file.role == level || file.role == editorFile || rules[file.path] {
			s.sources[file.path] = true
		}
	}
	for name := range s.sources {
		if t.matches(t.Config.Ship, name) {
			delete(s.sources, name)
		}
	}
	for i, bundle := range t.Bundles {
		for _, file := range all[:len(found[i])] {
			name, _ := source.Within(bundle.Dir, file.path)
			if file.role == level && !rules[file.path] {
				bundle.Levels = append(bundle.Levels, bundle.entry(file.path, strings.TrimSuffix(name, path.Ext(name))))
				t.Uses[file.path] = file.uses
			} else if file.role != ignored && !s.sources[file.path] {
				bundle.Assets = append(bundle.Assets, bundle.entry(file.path, name))
			}
		}
		all = all[len(found[i]):]
		for _, entries := range [][]Entry{bundle.Levels, bundle.Assets} {
			slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Key, b.Key) })
		}
	}
}

func (b *Bundle) entry(file, key string) Entry {
	return Entry{Source: file, Key: asTyped(key), Out: b.OutDir + "/" + SafePath(key)}
}

func (s *sorter) examine(name string) sortedFile {
	file := sortedFile{path: name, role: s.role(name)}
	if file.role == level || file.role == editorFile && !isArtName(name) {
		file.uses = s.files.Uses(name)
	}
	return file
}

func (s *sorter) role(name string) role {
	switch extension := strings.ToLower(path.Ext(name)); {
	case isProjectName(name):
		return editorFile
	case s.tree.SingleMap || extension == ".tmx" || extension == ".tmj":
		return level
	case isSourceName(name):
		return editorFile
	case extension == ".html" || extension == ".htm":
		if data := s.files.Read(name).Data; bytes.Contains(data[:min(len(data), 512)], []byte(`content="tilebake report"`)) {
			return ignored
		}
	case extension == ".json" && s.files.Read(name).Problems == nil && tiled.LooksLikeTiled(s.files.Read(name).Data):
		switch document := s.files.Document(name); {
		case document.Type == "tileset" || document.Type == "template":
			return editorFile
		case document.Type == "map" || document.Problems.HasErrors():
			return level
		}
	}
	return asset
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

func isArtName(name string) bool { return hasExtension(name, ".aseprite", ".ase", ".xcf", ".psd") }

func isSourceName(name string) bool {
	return isArtName(name) || isProjectName(name) || hasExtension(name, ".tsx", ".tsj", ".tx", ".tj", ".tiled-session", ".world")
}

// automappingRules returns the rule lists and the maps that they name. A
// rules.txt that names no map is the game's own.
func (s *sorter) automappingRules(all []sortedFile) map[string]bool {
	rules := map[string]bool{}
	visited := map[string]bool{}
	var read func(list string) bool
	read = func(list string) bool {
		if visited[list] {
			return rules[list]
		}
		visited[list] = true
		for line := range strings.Lines(strings.TrimPrefix(string(s.files.Read(list).Data), "\ufeff")) {
			line = strings.TrimSpace(line)
			if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || !hasExtension(line, ".tmx", ".tmj", ".json", ".txt") {
				continue
			}
			if match := s.files.Find(path.Dir(list), line); match.Found && (!hasExtension(line, ".txt") || read(match.Path)) {
				rules[list], rules[match.Path] = true, true
			}
		}
		return rules[list]
	}
	for _, file := range all {
		if strings.EqualFold(path.Base(file.path), "rules.txt") {
			read(file.path)
		}
	}
	for _, name := range s.tree.Projects {
		if project := s.files.Document(name).Project; project != nil && project.RulesFile.Path != "" {
			read(s.files.Follow(project.RulesFile).Path)
		}
	}
	return rules
}
