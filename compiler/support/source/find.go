package source

import (
	"io/fs"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Match is where a reference leads.
type Match struct {
	Path     string // as the file is really named, if it is there
	Found    bool
	Absolute bool
	Recased  bool // found only by ignoring letter case
}

// Find follows a reference from the folder of the file that holds it. It goes by
// folder listings, so that systems that ignore case and systems that do not
// give the same answer.
func (f *Files) Find(dir, ref string) Match {
	match, known := f.matches.Load([2]string{dir, ref})
	if !known {
		match = f.find(dir, ref)
		f.matches.Store([2]string{strings.Clone(dir), strings.Clone(ref)}, match) // a copy, or ref would keep a whole map's text in memory
	}
	return match.(Match)
}

func (f *Files) find(dir, ref string) Match {
	ref = strings.TrimPrefix(strings.ReplaceAll(ref, `\`, "/"), "file://")
	match := Match{Path: dir, Found: true}
	if colon := strings.Index(ref, ":/"); colon == 1 || colon == 2 && ref[0] == '/' {
		// A Windows drive is the first folder of a path, though no listing has it.
		match.Path = strings.ToUpper(ref[colon-1 : colon+1])
		match.Absolute = true
		ref = ref[colon+1:]
	} else if strings.HasPrefix(ref, "/") {
		match.Path, match.Absolute = ".", true
	}
	for name := range strings.SplitSeq(path.Clean(ref), "/") {
		switch name {
		case "", ".":
		case "..":
			match.Path = path.Dir(match.Path)
		default:
			if match.Found {
				name = f.spell(&match, name)
			}
			match.Path = path.Join(match.Path, name)
		}
	}
	return match
}

// spell returns the real name of an entry of the folder at match.Path.
func (f *Files) spell(match *Match, name string) string {
	listing := f.List(match.Path)
	if _, exact := slices.BinarySearchFunc(listing.Entries, name, func(e fs.DirEntry, name string) int {
		return strings.Compare(e.Name(), name)
	}); exact {
		return name
	}
	composed := norm.NFC.String(name) // macOS stores accents decomposed
	alike := listing.byFoldedName()[strings.ToLower(composed)]
	for _, other := range alike {
		if norm.NFC.String(other) == composed {
			return other
		}
	}
	if alike == nil {
		match.Found = false
		return name
	}
	match.Recased = true
	return alike[0]
}

// foldNames groups a folder's entries by their names in lower case, with accents composed.
func foldNames(entries []fs.DirEntry) map[string][]string {
	groups := map[string][]string{}
	for _, entry := range entries {
		folded := strings.ToLower(norm.NFC.String(entry.Name()))
		groups[folded] = append(groups[folded], entry.Name())
	}
	return groups
}

// Within returns a path relative to dir, if it is dir or lies below it.
func Within(dir, name string) (relative string, ok bool) {
	switch {
	case dir == ".":
		return name, true
	case dir == name:
		return ".", true
	case len(name) > len(dir) && name[len(dir)] == '/' && name[:len(dir)] == dir:
		return name[len(dir)+1:], true
	}
	return name, false
}

// Relative returns the path that leads from dir to name.
func Relative(dir, name string) string {
	for up := ""; ; up += "../" {
		if rest, ok := Within(dir, name); ok {
			return path.Clean(up + rest)
		}
		dir = path.Dir(dir)
	}
}

// Path converts a clean, absolute path of the operating system to one in an fs.FS of the whole disk.
func Path(absolute string) string {
	name := filepath.ToSlash(absolute)
	if share, ok := strings.CutPrefix(name, "//"); ok && runtime.GOOS == "windows" {
		name = "UNC/" + share
	}
	name = strings.Trim(name, "/")
	if name == "" {
		return "."
	}
	return name
}
