package deployconfig

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tilebake/compiler/support/source"
)

// A Glob is one of those under "files". They add files in order, a negated one
// takes away what came before it, and the last file to claim a path has it.
type Glob struct {
	Typed    string // with "/" between folders, and without its "!"
	Negated  bool
	Patterns []Pattern // one for each choice of its braces

	root string
	rule Rule
}

// Globs reads rules that start from the folder root.
func Globs(files *source.Files, root string, rules []Rule) ([]Glob, error) {
	var globs []Glob
	for _, rule := range rules {
		for _, typed := range rule.Src {
			g := Glob{root: root, rule: rule}
			g.Typed, g.Negated = strings.CutPrefix(strings.ReplaceAll(typed, `\`, "/"), "!")
			if g.Typed == "" {
				continue
			}
			choices, err := expandBraces(g.Typed)
			if err != nil {
				return nil, fmt.Errorf("the glob %q cannot be followed: %w", typed, err)
			}
			for _, choice := range choices {
				pattern, err := newPattern(root, choice, g.Negated)
				if err != nil {
					return nil, fmt.Errorf("the glob %q is malformed", typed)
				}
				pattern.Base = onDisk(files, root, pattern.TypedBase)
				g.Patterns = append(g.Patterns, pattern)
			}
			globs = append(globs, g)
		}
	}
	return globs, nil
}

// onDisk returns a path in the letter case that it has on the disk. Windows and macOS
// find "source" in a folder named "Source", and so must Linux, to make the same zip.
func onDisk(files *source.Files, from, name string) string {
	return files.Find(from, source.Relative(from, name)).Path
}

// Matches reports whether the glob names a file.
func (g Glob) Matches(file string) bool {
	return slices.ContainsFunc(g.Patterns, func(p Pattern) bool { return p.Matches(file) })
}

// Destination gives a file the path in the zip that roku-deploy would, if that is a valid one.
func (g Glob) Destination(file string) (dest string, ok bool) {
	if i := slices.IndexFunc(g.Patterns, func(p Pattern) bool { return p.Matches(file) }); i >= 0 {
		file = path.Join(g.Patterns[i].TypedBase, source.Relative(g.Patterns[i].Base, file))
	}
	inRoot, isInRoot := source.Within(g.root, file)
	if g.rule.Dest != nil {
		dest = strings.ReplaceAll(*g.rule.Dest, `\`, "/")
	}
	magic := strings.IndexAny(g.Typed, "*?[]{}()")
	beforeStars, _, hasStars := strings.Cut(g.Typed, "**")
	switch {
	case g.rule.Bare && !isInRoot:
		return "", false
	case g.rule.Bare, magic < 0 && g.rule.Dest == nil && isInRoot && !filepath.IsAbs(g.Typed):
		dest = inRoot
	case magic < 0:
		dest = cmp.Or(dest, path.Base(file))
	case hasStars:
		// The folders before the "**" are dropped, or as many of them as are certain.
		base := Resolve(g.root, path.Dir(beforeStars))
		if _, plain := source.Within(base, file); !plain {
			base = Resolve(g.root, path.Dir(g.Typed[:magic]))
		}
		dest += "/" + source.Relative(base, file)
	default:
		dest += "/" + path.Base(file)
	}
	dest = path.Clean(strings.TrimLeft(dest, "/"))
	return dest, fs.ValidPath(dest) && dest != "."
}

// Place returns the path in the zip that "files" gives to a file, if it chooses it.
func (c Config) Place(file string) (dest string, ok bool) {
	for _, g := range slices.Backward(c.Globs) {
		if !g.Matches(file) {
			continue
		}
		if g.Negated {
			break
		}
		return g.Destination(file)
	}
	return "", false
}
