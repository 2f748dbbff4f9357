package lower

import (
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
)

// fillCells gives every tile layer one cell for each of the level's.
func (d *Draft) fillCells(sources []*scene.Layer, infinite bool, ledger *memory.Ledger) {
	l := &d.level
	layers, tiles := 0, 0
	for i, source := range sources {
		if source.Type == bundle.TileLayer {
			sources[i] = nudge(l.Grid, l.Layers[i], source)
			layers++
			tiles += len(sources[i].Tiles)
		}
	}
	area := l.Cells()
	if infinite {
		area = d.painted(sources)
	}
	size := area.Size()
	if float64(size.X)*float64(size.Y)*float64(max(layers, 1)) > scene.MaxCells {
		d.Problems.Add(diag.OverLimit, d.At, "", "%d tile layers of %d×%d cells are more than the limit of %d cells", layers, size.X, size.Y, scene.MaxCells)
		return
	}
	if reach := l.InTiled().Pixels(area.Union(unit)).Size(); max(reach.X, reach.Y) > scene.MaxCoordinate {
		d.Problems.Add(diag.OverLimit, d.At, "", "the map reaches further than the limit of %d pixels", scene.MaxCoordinate)
		return
	}
	empty := size.X * size.Y * layers // the reader has already reserved memory for the cells that it read
	for _, source := range sources {
		for _, chunk := range source.Chunks {
			empty -= len(chunk.Cells)
		}
	}
	if !ledger.Reserve(l.Source, "cells", memory.Cell*max(empty, 0)) {
		return
	}
	d.cropTo(area)
	d.placements = slices.Grow(d.placements, tiles)
	for i, source := range sources {
		if layer := &d.layers[i]; source.Type == bundle.TileLayer {
			own := area
			if source.OwnGrid != nil {
				own = source.OwnGrid.Cells()
			}
			layer.cells = newRuns(crop(source.Chunks, own))
			for _, placed := range source.Tiles {
				layer.placed = append(layer.placed, d.use(placed, layer.bake, l.Layers[i].Visible))
			}
			d.checkSolidity(source)
		}
	}
}

// crop returns the cells of an area, which holds all of the chunks' tiles.
func crop(chunks []scene.Chunk, area image.Rectangle) []int32 {
	if len(chunks) == 1 && chunks[0].Bounds == area {
		return chunks[0].Cells
	}
	cells := slices.Repeat([]int32{bundle.NoKind}, area.Dx()*area.Dy())
	eachTile(chunks, func(cell image.Point, index int32) { cells[(cell.Y-area.Min.Y)*area.Dx()+cell.X-area.Min.X] = index })
	return cells
}

func eachTile(chunks []scene.Chunk, visit func(cell image.Point, index int32)) {
	for _, chunk := range chunks {
		for i, index := range chunk.Cells {
			if index != bundle.NoKind {
				visit(chunk.Bounds.Min.Add(image.Pt(i%chunk.Bounds.Dx(), i/chunk.Bounds.Dx())), index)
			}
		}
	}
}

// checkSolidity warns of a layer that mixes two kinds of tileset. Once one tileset declares "solid",
// Hs2d's rule lets bodies pass through the tiles of another that does not mention it.
func (d *Draft) checkSolidity(source *scene.Layer) {
	var declaring, silent *scene.Tileset
	for _, placed := range slices.Backward(source.Tiles) {
		if tileset := placed.Tile.Tileset; tileset.DeclaresSolid {
			declaring = tileset
		} else {
			silent = tileset
		}
	}
	if declaring != nil && silent != nil {
		d.Problems.Add(diag.MixedSolidity, source.At, scene.Describe(&source.Layer, -1), "%v declares \"solid\" and %v does not, so no tile of the second is solid", declaring, silent)
	}
}
