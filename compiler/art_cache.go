package compiler

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/base/memo"
)

// A compiledArt is a sheet or a font with its problems, in a form that the disk cache can keep.
type compiledArt struct {
	Sheet    *bundle.Sheet
	Font     *bundle.Font
	Rows     int // of its tables, which count towards the limit on memory
	Problems diag.List

	// A stored pointer would become a copy of the page, so on disk each region has its page's index instead.
	RegionPages []int
}

// art returns what the sheet and the font have in common. After an error it is empty.
func (c compiledArt) art() *bundle.Art {
	switch {
	case c.Sheet != nil:
		return &c.Sheet.Art
	case c.Font != nil:
		return &c.Font.Art
	}
	return new(bundle.Art)
}

// cachedArt returns what an earlier run compiled for the key, or else compiles it. An error is never kept.
func cachedArt(cache *diskcache.Cache, key memo.Key, compile func() compiledArt) compiledArt {
	made := diskcache.Value(cache, key, func() (compiledArt, bool) {
		made := compile()
		art := made.art()
		for i, region := range art.Regions {
			made.RegionPages = append(made.RegionPages, slices.Index(art.Pages, region.Image))
			art.Regions[i].Image = nil
		}
		return made, !made.Problems.HasErrors()
	})
	art := made.art()
	for i, page := range made.RegionPages {
		art.Regions[i].Image = art.Pages[page]
	}
	return made
}
