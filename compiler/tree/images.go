package tree

import (
	"slices"

	"tilebake/compiler/formats"
)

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
