package ldtk

import (
	"cmp"
	"slices"
)

// smallestCell is the side below which cells cost a device too many draws. Layers
// with a finer grid are common, since that is how tiles are placed freely in LDtk.
const smallestCell = 8

// chooseGrid picks the finest grid on which tiles are drawn, since larger tiles split into its cells
// without making new combinations. One grid for the whole project lets its levels share their tiles.
func (p *project) chooseGrid() int {
	tileSides := map[int]int{}
	for _, def := range p.Defs.Tilesets {
		tileSides[def.Value.UID] = def.Value.Grid
	}
	var drawn, undrawn []int
	for _, located := range p.Defs.Layers {
		def := &located.Value
		switch tileset := cmp.Or(def.Tileset, def.OldTileset); {
		case def.Type == entityLayer:
		case tileset == nil:
			undrawn = append(undrawn, def.Grid)
		case def.Grid < smallestCell:
			drawn = append(drawn, max(def.Grid, tileSides[*tileset]))
		default:
			drawn = append(drawn, def.Grid)
		}
	}
	return cmp.Or(finestOf(drawn), finestOf(undrawn), min(max(p.DefaultGrid, 1), maxSide))
}

// finestOf passes over the sides that are too small, unless all are. It gives 0 for none.
func finestOf(sides []int) (finest int) {
	for _, side := range slices.Sorted(slices.Values(sides)) {
		finest = side
		if side >= smallestCell {
			break
		}
	}
	return finest
}
