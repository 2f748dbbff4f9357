package tree

import (
	"slices"

	"tilebake/compiler/formats"
)

// IsLossy reports whether the last entry under "images" that names one of some files allows loss.
func (t *Tree) IsLossy(names ...string) bool {
	for _, entry := range slices.Backward(t.Config.Images) {
		if slices.ContainsFunc(names, func(name string) bool { return Matches(t.Root, entry.Files, name) }) {
			return entry.Lossy
		}
	}
	return false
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

// checkImages warns of the globs under "images" that name no pixels of a bundle's.
func (w *walker) checkImages() {
	t := w.tree
	if t.Config.Images == nil {
		return
	}
	named := slices.DeleteFunc(slices.Clone(t.Sources), func(name string) bool { return !formats.HasPixels(name) })
	for _, file := range t.Files {
		if _, isArt := t.ArtUses[file.Path]; isArt || file.Role != Excluded && file.Role != Ignored && formats.IsImageName(file.Path) {
			named = append(named, file.Path)
		}
	}
	for _, entry := range t.Config.Images {
		for _, glob := range entry.Files {
			if !slices.ContainsFunc(named, func(name string) bool { return Matches(t.Root, []string{glob}, name) }) {
				w.reportUnmatched(glob, entry.At, "image")
			}
		}
	}
}
