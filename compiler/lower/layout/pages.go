package layout

import (
	"tilebake/bundle"
	"tilebake/compiler/lower"
	"tilebake/compiler/pack"
	"tilebake/compiler/support/pixels"
)

// tilePages are what our runtime draws kinds from. All of a bundle's atlases share them.
type tilePages struct {
	*pack.Tiles
	indexes map[*lower.Kind]int // of each kind's region
}

func (p tilePages) region(kind *lower.Kind) bundle.Region { return p.Regions[p.indexes[kind]] }

// packTiles looks only at which kinds a level needs, so that rearranging them changes no page.
func (o Options) packTiles(levels []*lower.Level, halvings []int) (p tilePages) {
	kinds := kindsOf(levels)
	tiles := make([]*pixels.Bitmap, len(kinds))
	p.indexes = make(map[*lower.Kind]int, len(kinds))
	for i, kind := range kinds {
		tiles[i] = kind.Bitmap
		p.indexes[kind] = i
	}
	needs := make([]pack.Need, len(levels))
	for i, level := range levels {
		needs[i] = pack.Need{Tiles: make([]int, len(level.Kinds)), Thrifty: halvings[i] > 0}
		for j, kind := range level.Kinds {
			needs[i].Tiles[j] = p.indexes[kind]
		}
	}
	p.Tiles = o.Pack.Tiles(tiles, needs, o.Results)
	return p
}
