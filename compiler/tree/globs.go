package tree

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// Matches reports whether one of the config's globs, which start from root, names a file.
func Matches(root string, globs []string, file string) bool {
	return len(globs) > 0 && config.Match(globs, source.Relative(root, file))
}

// Excludes says why the config leaves a file out, or returns "".
func (t *Tree) Excludes(file string) string { return Excludes(t.Root, t.Config.Exclude, file) }

// Excludes says which of the globs under "exclude" leaves a file out, or returns
// "". The last that matches decides, and one that starts with "!" takes the file back.
func Excludes(root string, globs []string, file string) (why string) {
	for _, typed := range slices.Backward(globs) {
		if glob, takesBack := strings.CutPrefix(typed, "!"); Matches(root, []string{glob}, file) {
			if takesBack {
				return ""
			}
			return fmt.Sprintf("%q is under \"exclude\"", glob)
		}
	}
	return ""
}

// mayTakeBack reports whether an excluded folder may hold files that are not.
func (t *Tree) mayTakeBack(dir string) bool {
	return slices.ContainsFunc(t.Config.Exclude, func(typed string) bool {
		glob, takesBack := strings.CutPrefix(typed, "!")
		return takesBack && t.mayMatchIn(glob, dir)
	})
}

func (t *Tree) mayMatchIn(glob, dir string) bool {
	if strings.ContainsAny(glob, "{") { // its choices may have different depths
		base, _ := doublestar.SplitPattern(glob)
		glob = path.Join(base, "**")
	}
	parts := strings.Split(glob, "/")
	for i, name := range strings.Split(asTyped(source.Relative(t.Root, dir)), "/") {
		if name == "." || i == len(parts) || parts[i] == "**" {
			return true
		}
		if !doublestar.MatchUnvalidated(parts[i], name) {
			return false
		}
	}
	return true
}

// find returns a file or folder that a glob matches and that is wanted. It tries
// those that the build knows before it searches the disk.
func (w *walker) find(glob string, wanted func(name string) bool) string {
	t, budget := w.tree, MaxFiles
	is := func(name string) bool { return Matches(t.Root, []string{glob}, name) && wanted(name) }
	if i := slices.IndexFunc(t.Files, func(file File) bool { return is(file.Path) }); i >= 0 {
		return t.Files[i].Path
	}
	var search func(dir string) string
	search = func(dir string) string {
		for _, entry := range w.files.Peek(dir).Entries {
			name := path.Join(dir, entry.Name())
			if is(name) {
				return name
			}
			// Only a glob that leads there is worth a search through .git or node_modules.
			hidden := (isIgnoredName(entry.Name()) || name == path.Join(t.Root, BuildDir)) && !strings.Contains(glob, entry.Name())
			if budget--; budget > 0 && !entry.Type().IsRegular() && !hidden && t.mayMatchIn(glob, name) && (entry.IsDir() || !strings.Contains(glob, "**")) {
				if found := search(name); found != "" {
					return found
				}
			}
		}
		return ""
	}
	base, _ := doublestar.SplitPattern(glob)
	return search(path.Join(t.Root, base))
}

func anything(string) bool { return true }

// checkGlobs warns of globs that have no effect, as a misspelt one has none.
func (w *walker) checkGlobs() {
	t, at := w.tree, diag.File(w.tree.ConfigPath)
	for i, typed := range t.Config.Exclude {
		glob, takesBack := strings.CutPrefix(typed, "!")
		excludedBefore := func(name string) bool { return Excludes(t.Root, t.Config.Exclude[:i], name) != "" }
		if w.find(glob, anything) == "" {
			t.Problems.Add(diag.UnmatchedExclude, at, "", "%q matches no file%s", typed, w.hint(glob))
		} else if takesBack && w.find(glob, excludedBefore) == "" {
			t.Problems.Add(diag.UnmatchedExclude, at, "", "%q takes nothing back, since no glob before it excludes its files", typed)
		}
	}
	w.checkImages()
	for _, entry := range t.Config.Sprites {
		w.checkEntry(entry.Files, entry.At, Sheet)
	}
	for _, entry := range t.Config.Fonts {
		w.checkEntry(entry.Files, entry.At, Font)
	}
	for _, entry := range t.Config.Sounds {
		w.checkEntry(entry.Files, entry.At, Sound)
	}
	for _, glob := range t.Config.Ship {
		if w.find(glob, t.canShip) != "" {
			continue
		}
		if name := w.find(glob, func(name string) bool { return t.Excludes(name) != "" }); name != "" {
			t.Problems.Add(diag.ShipExcluded, at, "", "%q ships nothing, since %s", glob, t.Excludes(name))
		} else if name := w.find(glob, anything); name != "" {
			t.Problems.Add(diag.UnmatchedShip, at, "", "%q matches %s, which is neither a bundle's nor the channel's to ship", glob, source.Relative(t.Root, name))
		} else {
			t.Problems.Add(diag.UnmatchedShip, at, "", "%q matches no file%s", glob, w.hint(glob))
		}
	}
}

// hint catches the usual slip: a glob that starts from the bundle's folder.
func (w *walker) hint(glob string) string {
	if w.find("**/"+glob, anything) == "" {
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
