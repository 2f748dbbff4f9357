package tree

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
)

// checkGlobs warns of globs that have no effect, as a misspelt one has none.
func (w *walker) checkGlobs() {
	t := w.tree
	byRole := map[Role][]string{}
	var all []string
	for _, file := range t.Files {
		all = append(all, file.Path)
		byRole[file.Role] = append(byRole[file.Role], file.Path)
	}
	w.checkExclude(all)
	w.checkShip(all)
	checkEntries(w, t.Config.Images, "image", t.namesWithPixels(), func(e config.Images) ([]string, diag.Pos) { return e.Files, e.At })
	checkEntries(w, t.Config.Sprites, "sprite sheet", byRole[Sheet], func(e config.Sprites) ([]string, diag.Pos) { return e.Files, e.At })
	checkEntries(w, t.Config.Sprites, "folder of images", byRole[Sheet], func(e config.Sprites) ([]string, diag.Pos) { return e.Folders, e.At })
	checkEntries(w, t.Config.Fonts, string(Font), byRole[Font], func(e config.Font) ([]string, diag.Pos) { return e.Files, e.At })
	checkEntries(w, t.Config.Sounds, string(Sound), byRole[Sound], func(e config.Sound) ([]string, diag.Pos) { return e.Files, e.At })
}

// matches returns, for each entry of an index, the names that it matches.
func (t *Tree) matches(index *config.Index, names []string) map[int][]string {
	matches := map[int][]string{}
	for _, name := range names {
		for _, entry := range index.Files(t.relative(name)) {
			matches[entry] = append(matches[entry], name)
		}
	}
	return matches
}

// checkEntries warns of the globs that match none of some names, which are all the files of the wanted sort.
func checkEntries[E any](w *walker, entries []E, wanted string, names []string, describe func(E) ([]string, diag.Pos)) {
	var globs []string
	var places []diag.Pos
	for _, entry := range entries {
		own, at := describe(entry)
		globs = append(globs, own...)
		places = append(places, slices.Repeat([]diag.Pos{at}, len(own))...)
	}
	t := w.tree
	matches := t.matches(config.IndexGlobs(globs), names)
	for i, glob := range globs {
		if matches[i] != nil {
			continue
		}
		if name := w.search(glob, anything); name == "" {
			t.Problems.Add(diag.UnmatchedFiles, places[i], "", "%q matches no file%s", glob, w.hint(glob))
		} else {
			t.Problems.Add(diag.UnmatchedFiles, places[i], "", "%q matches %s, but no %s in a bundle", glob, t.relative(name), wanted)
		}
	}
}

// namesWithPixels lists the files that an entry under "images" can be for.
func (t *Tree) namesWithPixels() []string {
	names := slices.DeleteFunc(slices.Clone(t.Sources), func(name string) bool { return !formats.HasPixels(name) })
	for _, file := range t.Files {
		if _, isArt := t.ArtUses[file.Path]; isArt || file.Role != Excluded && file.Role != Ignored && formats.IsImageName(file.Path) {
			names = append(names, file.Path)
		}
	}
	return names
}

func (w *walker) checkExclude(names []string) {
	t, at := w.tree, diag.File(w.tree.ConfigPath)
	matches := t.matches(t.Globs.Exclude, names)
	for i, typed := range t.Config.Exclude {
		glob, takesBack := strings.CutPrefix(typed, "!")
		excludedBefore := func(name string) bool {
			earlier := slices.DeleteFunc(t.Globs.Exclude.Files(t.relative(name)), func(entry int) bool { return entry >= i })
			return whyExcluded(t.Config.Exclude, earlier) != ""
		}
		if w.find(glob, matches[i], anything) == "" {
			t.Problems.Add(diag.UnmatchedExclude, at, "", "%q matches no file%s", typed, w.hint(glob))
		} else if takesBack && w.find(glob, matches[i], excludedBefore) == "" {
			t.Problems.Add(diag.UnmatchedExclude, at, "", "%q takes nothing back, since no glob before it excludes its files", typed)
		}
	}
}

func (w *walker) checkShip(names []string) {
	t, at := w.tree, diag.File(w.tree.ConfigPath)
	matches := t.matches(t.Globs.Ship, names)
	for i, glob := range t.Config.Ship {
		if w.find(glob, matches[i], t.canShip) != "" {
			continue
		}
		if name := w.find(glob, matches[i], func(name string) bool { return t.Excludes(name) != "" }); name != "" {
			t.Problems.Add(diag.ShipExcluded, at, "", "%q ships nothing, since %s", glob, t.Excludes(name))
		} else if name := w.find(glob, matches[i], anything); name != "" {
			t.Problems.Add(diag.UnmatchedShip, at, "", "%q matches %s, which is neither a bundle's nor the channel's to ship", glob, t.relative(name))
		} else {
			t.Problems.Add(diag.UnmatchedShip, at, "", "%q matches no file%s", glob, w.hint(glob))
		}
	}
}

// find returns a wanted file or folder that a glob matches. It tries its known matches before it searches the disk.
func (w *walker) find(glob string, known []string, wanted func(name string) bool) string {
	if i := slices.IndexFunc(known, wanted); i >= 0 {
		return known[i]
	}
	return w.search(glob, wanted)
}

func (w *walker) search(glob string, wanted func(name string) bool) string {
	t, budget := w.tree, MaxFiles
	if len(t.Problems) > diag.MaxPerList { // so no more would be listed
		return ""
	}
	is := func(name string) bool { return config.Match([]string{glob}, t.relative(name)) && wanted(name) }
	var below func(dir string) string
	below = func(dir string) string {
		for _, entry := range w.files.Peek(dir).Entries {
			name := path.Join(dir, entry.Name())
			if is(name) {
				return name
			}
			// Only a glob that leads there is worth a search through .git or node_modules.
			hidden := (formats.WhyIgnored(entry.Name()) != "" || name == path.Join(t.Root, BuildDir)) && !strings.Contains(glob, entry.Name())
			budget--
			if budget > 0 && !entry.Type().IsRegular() && !hidden && t.mayMatchIn(glob, name) && (entry.IsDir() || !strings.Contains(glob, "**")) {
				if found := below(name); found != "" {
					return found
				}
			}
		}
		return ""
	}
	base, _ := doublestar.SplitPattern(glob)
	return below(path.Join(t.Root, base))
}

func anything(string) bool { return true }

// hint catches the usual slip: a glob that starts from the bundle's folder.
func (w *walker) hint(glob string) string {
	if w.search("**/"+glob, anything) == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", "**/"+glob)
}

// canShip reports whether "ship" has a say in a file.
func (t *Tree) canShip(name string) bool {
	if file, ok := t.File(name); ok {
		return file.Role != Excluded && file.Role != Ignored && file.Role != Output
	}
	_, chosen := t.Deploy.Place(name)
	return t.Excludes(name) == "" && (chosen || t.Config.Channel != "" && within(path.Join(t.Root, t.Config.Channel), name))
}
