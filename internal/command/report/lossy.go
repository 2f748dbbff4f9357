package report

import (
	"image"
	"maps"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/internal/base/parallel"
)

// mostComparisons limits the time and the bytes that the comparisons add to the page.
const mostComparisons = 16

// A comparison shows where one lossy file changed most, beside its source.
type comparison struct {
	Name          string
	Bytes         int     // that ship
	Quality       float64 // in decibels, of all that was compared
	Exact, Lossy  int     // numbers among the media
	Width, Height int
}

// A pair is the same pixels in a build with no loss, and in the real one.
type pair [2]bundle.Region

func (p *page) addComparisons(shares []share, exact func() *compiler.Result) {
	bytes := map[string]float64{}
	for _, s := range shares {
		bytes[s.File] += s.Bytes
	}
	maps.DeleteFunc(bytes, func(file string, _ float64) bool { return file == "" || !p.Result.IsLossyArt(file) })
	if len(bytes) == 0 {
		return
	}
	pairs := pairUp(exact().Bundles, p.Result.Bundles)
	maps.DeleteFunc(bytes, func(file string, _ float64) bool { return pairs[file] == nil })
	files := heaviestFirst(slices.Sorted(maps.Keys(bytes)), func(file string) int { return int(bytes[file]) })
	files = files[:min(len(files), mostComparisons)]
	for i, s := range parallel.Map(files, func(file string) *swatch { return newSwatch(pairs[file]) }) {
		if s != nil {
			p.Lossy = append(p.Lossy, comparison{p.show(files[i]), int(bytes[files[i]]), s.quality, p.Media.add(s.files[0]), p.Media.add(s.files[1]), s.size.X, s.size.Y})
		}
	}
}

// pairUp goes through two builds side by side, and sorts what it finds by the user's files.
func pairUp(exact, lossy []*bundle.Bundle) map[string][]pair {
	twins, pairs, seen := map[any]bundle.Region{}, map[string][]pair{}, map[bundle.Region]bool{}
	eachRegion(exact, func(key any, _ string, region bundle.Region) {
		if twin, taken := twins[key]; taken && twin != region {
			region = bundle.Region{} // tinted copies, which no key tells apart
		}
		twins[key] = region
	})
	eachRegion(lossy, func(key any, file string, region bundle.Region) {
		if twin, found := twins[key]; found && !seen[region] && twin.From.Size() == region.From.Size() {
			seen[region] = true
			pairs[file] = append(pairs[file], pair{twin, region})
		}
	})
	return pairs
}

// eachRegion gives every region a key that does not depend on how it was packed.
func eachRegion(bundles []*bundle.Bundle, visit func(key any, file string, region bundle.Region)) {
	type nth struct {
		of string
		n  int
	}
	type tile struct {
		bundle.Provenance
		bundle.Source
		box   image.Rectangle
		slice image.Point
	}
	for _, b := range bundles {
		for _, atlas := range b.Atlases {
			for _, kind := range atlas.Kinds {
				if kind.PictureOnly {
					continue
				}
				visit(tile{kind.Provenance, kind.Source, kind.Box, image.Point{}}, kind.Provenance.File, kind.Region)
				for _, slice := range kind.Overhang {
					visit(tile{kind.Provenance, kind.Source, kind.Box, image.Pt(slice.DX, slice.DY)}, kind.Provenance.File, atlas.Kinds[slice.Kind].Region)
				}
			}
		}
		for _, level := range b.Levels {
			n := 0
			level.EachPicture(func(picture *bundle.Picture, from bundle.Provenance) {
				for _, part := range picture.Parts {
					n++
					visit(nth{level.Path, n}, from.File, part.Region)
				}
			})
		}
		for _, art := range b.Art() {
			for n, region := range art.Regions {
				visit(nth{art.Source, n}, art.Source, region)
			}
		}
		for _, asset := range b.Assets {
			if region, ok := wholeImage(asset); ok {
				visit(nth{asset.Source, -1}, asset.Source, region)
			}
		}
	}
}
