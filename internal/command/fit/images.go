package fit

import (
	"path"
	"slices"
	"strings"

	"tilebake/bundle"
)

// findImages lists the files that an entry under "images" can name: the sources of pages, and PNG assets.
func (l *ladder) findImages() {
	bundles := l.now.Result.Bundles
	for _, pieces := range bundle.Pieces(bundles) {
		for _, piece := range pieces {
			l.images = append(l.images, piece.File)
		}
	}
	for _, b := range bundles {
		for _, asset := range b.Assets {
			if strings.EqualFold(path.Ext(asset.Path), ".png") {
				l.images = append(l.images, asset.Source)
			}
		}
	}
	slices.Sort(l.images)
	l.images = slices.Compact(l.images)
}

// lossyImages packages the game with every image lossy, to learn which of them gain by it. Some gain
// nothing: they have few colours, would look too poor, or are exact by a later entry of the user's.
func lossyImages(l *ladder) (steps []step) {
	before := bytesByFile(l.now)
	for _, file := range l.images {
		if before[file] > 0 {
			steps = append(steps, step{file: file})
		}
	}
	after := bytesByFile(l.try(steps).Package)
	for i := range steps {
		steps[i].saving = before[steps[i].file] - after[steps[i].file]
	}
	return slices.DeleteFunc(steps, func(s step) bool { return !isWorthIt(before[s.file], after[s.file]) })
}
