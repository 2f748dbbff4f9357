package ldtk

import (
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/memo"
)

// A cutter cuts a layer's tiles into cells. Whatever lies in one cell becomes one
// tile of the scene, so a stack costs the device no more than a single tile.
type cutter struct {
	*levelReader
	layer *scene.Layer
	side  int             // of a cell
	draws bool            // the cells get the tiles' pixels
	data  image.Rectangle // the cells that get values, or their tiles' IDs and tags

	art     *tileset // of tiles
	tiles   []laidTile
	intGrid *tileset // of values; nil if the layer is no IntGrid
	values  []int32

	entries []stackEntry
	indexes map[string]int32 // into the layer's Tiles, by the key of a cell's content
	content cellContent      // of the current cell
	key     memo.Key         // likewise
}

// A stackEntry is a tile in a cell, and the entry of the tile above it. Entry 0 stands for none.
type stackEntry struct{ tile, above int32 }

// cellContent is what decides which tile a cell gets.
type cellContent struct {
	value  int
	ids    []int         // of the tiles whose home it is, the lowest first
	flip   pixels.Flip   // of the last of those
	pieces []scene.Piece // counted from the cell's corner
}

func (c *cutter) grid() bundle.Grid { return bundle.Grid{TileWidth: c.side, TileHeight: c.side} }

// drawn covers every pixel that the tiles paint.
func (c *cutter) drawn() (area image.Rectangle) {
	for i := range c.tiles {
		area = area.Union(c.tiles[i].Clip)
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// cellsOf covers the cells that a tile gives pixels or data to.
func (c *cutter) cellsOf(t *laidTile) (cells image.Rectangle) {
	if c.draws && !t.Clip.Empty() {
		cells = c.grid().Touched(t.Clip)
	}
	if t.home.In(c.data) {
		cells = cells.Union(image.Rect(0, 0, 1, 1).Add(t.home))
	}
	return cells
}

// cut fills the layer and adds it to the scene.
func (c *cutter) cut() {
	area, entries := c.data, 0
	for i := range c.tiles {
		cells := c.cellsOf(&c.tiles[i])
		area = area.Union(cells)
		entries += min(cells.Dx()*cells.Dy(), scene.MaxCells)
	}
	c.cells += min(area.Dx()*area.Dy(), scene.MaxCells+1)
	if c.cells > scene.MaxCells {
		c.problems.Add(diag.OverLimit, c.layer.At, c.where(c.layer), "the level's layers have more than the limit of %d cells", scene.MaxCells)
		return
	}
	if ledger := c.build.Files.Memory; !ledger.Reserve(c.file, "cells", memory.Cell*(area.Dx()*area.Dy()+entries)) {
		c.problems.Extend(ledger.Refusal())
		return
	}
	lowest := c.stack(area, entries)
	cells := make([]int32, area.Dx()*area.Dy())
	c.indexes = map[string]int32{}
	for i := range cells {
		c.gather(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())), lowest[i])
		cells[i] = c.index()
	}
	c.layer.Chunks = []scene.Chunk{{Bounds: area, Cells: cells}}
	if c.layer.OwnGrid == nil {
		c.grow(area)
	}
	c.add(c.layer)
}

// stack lists the tiles of each cell in an area, and returns the entry of each cell's lowest tile.
func (c *cutter) stack(area image.Rectangle, entries int) (lowest []int32) {
	lowest = make([]int32, area.Dx()*area.Dy())
	c.entries = make([]stackEntry, 1, 1+entries)
	for i := range slices.Backward(c.tiles) {
		cells := c.cellsOf(&c.tiles[i]).Sub(area.Min)
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				c.entries = append(c.entries, stackEntry{tile: int32(i), above: lowest[y*area.Dx()+x]})
				lowest[y*area.Dx()+x] = int32(len(c.entries) - 1)
			}
		}
	}
	return lowest
}

// gather sets the current content to a cell's.
func (c *cutter) gather(cell image.Point, lowest int32) {
	content := cellContent{ids: c.content.ids[:0], pieces: c.content.pieces[:0]}
	hasData, box := cell.In(c.data), c.grid().Box(cell)
	if hasData && c.values != nil {
		content.value = int(c.values[cell.Y*c.data.Dx()+cell.X])
	}
	for i := lowest; i != 0; i = c.entries[i].above {
		t := &c.tiles[c.entries[i].tile]
		if hasData && t.home == cell {
			content.ids = append(content.ids, t.id)
			content.flip = t.Flip
		}
		if c.draws && t.Clip.Overlaps(box) {
			piece := t.Piece
			piece.Clip = piece.Clip.Intersect(box)
			content.pieces = append(content.pieces, piece.Moved(box.Min))
		}
	}
	c.content = content
}

// index returns the place of the current content among the layer's Tiles, or bundle.NoKind.
func (c *cutter) index() int32 {
	content := &c.content
	if content.value == 0 && len(content.pieces) == 0 && (len(content.ids) == 0 || c.intGrid != nil) {
		return bundle.NoKind
	}
	c.key = c.key[:0].Number(content.value).Number(int(content.flip)).Number(len(content.ids))
	for _, id := range content.ids {
		c.key = c.key.Number(id)
	}
	for i := range content.pieces {
		c.key = content.pieces[i].AppendTo(c.key)
	}
	index, known := c.indexes[string(c.key)]
	if !known {
		index = int32(len(c.layer.Tiles))
		c.indexes[string(c.key)] = index
		c.layer.Tiles = append(c.layer.Tiles, c.place())
	}
	return index
}

// place returns the tile that has the current content.
func (c *cutter) place() scene.Placed {
	content, size := &c.content, image.Pt(c.side, c.side)
	switch {
	case c.intGrid != nil && len(content.pieces) == 0:
		return scene.Placed{Tile: c.intGrid.tile(content.value)}
	case c.intGrid == nil && c.isOneWholeTile():
		return scene.Placed{Tile: c.art.tile(content.ids[0]), Flip: content.flip}
	}
	// A tile's flip applies to its collision shapes too. An IntGrid's shapes belong to the value, which has no flip.
	owner, flip := c.art, content.flip
	if c.intGrid != nil {
		owner, flip = c.intGrid, 0
	}
	tile := owner.variant(c.key.Number(c.side).Number(c.art.def.UID), func(made *scene.Tile) {
		var pieces []scene.Piece
		for _, piece := range content.pieces {
			pieces = append(pieces, piece.Mirrored(flip, size))
		}
		made.Image = scene.NewCollage(size, c.art.image, pieces, c.art.At)
		made.Properties = c.art.propertiesOf(content.ids)
		if c.intGrid == nil {
			made.StandsFor = slices.Clone(content.ids)
			return
		}
		made.Properties = made.Properties.With(c.intGrid.propertiesOf([]int{content.value}))
		if content.value != 0 {
			made.StandsFor = []int{content.value}
		}
	})
	return scene.Placed{Tile: tile, Flip: flip}
}

// isOneWholeTile reports whether the current content is just a tile as its tileset has it, flipped or not.
func (c *cutter) isOneWholeTile() bool {
	content, cell := &c.content, image.Rect(0, 0, c.side, c.side)
	if len(content.ids) != 1 || len(content.pieces) != 1 || c.art.size != cell.Max {
		return false
	}
	return content.pieces[0] == scene.Piece{From: c.art.rect(content.ids[0]), Flip: content.flip, Opacity: 1, Size: toPoint(cell.Max), Clip: cell}
}
