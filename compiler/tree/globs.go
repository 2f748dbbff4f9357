package tree

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
)

// relative gives a path as the config's globs see it.
func (t *Tree) relative(name string) string { return source.Relative(t.Root, name) }

// IsShipped reports whether a glob under "ship" names a file.
func (t *Tree) IsShipped(name string) bool { return t.Globs.Ship.Last(t.relative(name)) >= 0 }

// Excludes says which of the globs under "exclude" leaves a file out, or returns "".
// The last that matches decides, and one that starts with "!" takes the file back.
func (t *Tree) Excludes(file string) (why string) {
	return whyExcluded(t.Config.Exclude, t.Globs.Exclude.Files(t.relative(file)))
}

func whyExcluded(globs []string, matching []int) string {
	if len(matching) == 0 {
		return ""
	}
	last := globs[matching[len(matching)-1]]
	if strings.HasPrefix(last, "!") {
		return ""
	}
	return fmt.Sprintf("%q is under \"exclude\"", last)
}

// Choices answer what the config chose for a file.
type Choices interface {
	Excludes(file string) (why string)
	IsShipped(file string) bool
	IsLossyArt(file string) bool
}

// Choices returns them apart from the tree, which holds the content of every file.
func (t *Tree) Choices() Choices {
	return &Tree{Root: t.Root, Config: t.Config, Globs: t.Config.Globs(), ArtUses: t.ArtUses}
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

// IsLossy reports whether the last entry under "images" that names one of some files allows loss.
func (t *Tree) IsLossy(names ...string) bool {
	last := -1
	for _, name := range names {
		last = max(last, t.Globs.Images.Last(t.relative(name)))
	}
	return last >= 0 && t.Config.Images[last].Lossy
}

// IsLossyArt is IsLossy for a sprite sheet or a font. An entry may name it or
// its images, and one image that is exact keeps all of it so.
func (t *Tree) IsLossyArt(name string) bool {
	images := slices.DeleteFunc(slices.Clone(t.ArtUses[name]), func(used string) bool { return !formats.HasPixels(used) })
	if len(images) == 0 {
		return t.IsLossy(name)
	}
	return !slices.ContainsFunc(images, func(image string) bool { return !t.IsLossy(name, image) })
}
