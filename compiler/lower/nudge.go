package lower

import (
	"image"
	"math"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// nudge sets a layer's Nudge, and returns the layer with its tiles as they are then drawn. On some grids
// of an odd size, cells lie between pixels. Tiled's renderer steps from tile to tile in whole pixels, so
// the way that it rounds depends on the cell at which it starts. This file repeats that arithmetic.
func nudge(g bundle.Grid, layer *bundle.Layer, source *scene.Layer) *scene.Layer {
	var drawn map[image.Point]point // where Tiled draws one cell of each parity
	switch {
	case g.Orientation == bundle.Isometric && (g.TileWidth|g.TileHeight)&1 == 1:
		drawn = startIsometric(g, source)
	case g.StaggerX && g.EvenHex:
		drawn = startHexagonal(g, source)
	default:
		return source
	}
	lattice, offset := g.InTiled(), layer.Offset
	for cell, corner := range drawn {
		parity, at := lattice.ParityOf(cell), corner.Add(offset)
		layer.Nudge[parity] = at.Round().Sub(offset.Round()).Mul(2).Sub(lattice.Halves(cell))
		if at.Y-math.Floor(at.Y) == 0.5 {
			source = between(source, func(cell image.Point) bool { return lattice.ParityOf(cell) == parity })
		}
	}
	return source
}

// between returns a copy of a layer in which the upside-down tiles of the chosen cells are marked as lying between two rows of pixels.
func between(source *scene.Layer, chosen func(cell image.Point) bool) *scene.Layer {
	layer, copies := *source, map[int32]int32{}
	layer.Tiles, layer.Chunks = slices.Clone(source.Tiles), slices.Clone(source.Chunks)
	for i, chunk := range source.Chunks {
		layer.Chunks[i].Cells = slices.Clone(chunk.Cells)
		eachTile(source.Chunks[i:i+1], func(cell image.Point, index int32) {
			placed := layer.Tiles[index]
			if placed.Flip&(pixels.Vertical|pixels.Diagonal) != pixels.Vertical || !chosen(cell) {
				return
			}
			if copies[index] == 0 {
				placed.Between = true
				copies[index] = int32(len(layer.Tiles))
				layer.Tiles = append(layer.Tiles, placed)
			}
			cell = cell.Sub(chunk.Bounds.Min)
			layer.Chunks[i].Cells[cell.Y*chunk.Bounds.Dx()+cell.X] = copies[index]
		})
	}
	return &layer
}

// exposed returns the cells that Tiled draws of a layer: all of each block that has a tile. It also
// returns how many pixels further left and up Tiled starts, so that it misses no large tile.
func exposed(g bundle.Grid, source *scene.Layer) (cells image.Rectangle, margin image.Point) {
	block := bundle.Grid{TileWidth: 16, TileHeight: 16}
	eachTile(source.Chunks, func(cell image.Point, _ int32) {
		cells = cells.Union(block.Box(block.CellAt(cell)))
	})
	side := 0
	for _, placed := range source.Tiles {
		tileset, size := placed.Tile.Tileset, placed.Tile.Rect.Size()
		side = max(side, tileset.LongestSide, size.X, size.Y)
		margin = image.Pt(max(margin.X, tileset.Offset.X), max(margin.Y, tileset.Offset.Y))
	}
	return cells, image.Pt(margin.X+side-g.TileWidth, margin.Y)
}

// startIsometric returns where Tiled draws the first cell of each of its first two rows.
func startIsometric(g bundle.Grid, source *scene.Layer) map[image.Point]point {
	w, h := g.TileWidth, g.TileHeight
	cells, margin := exposed(g, source)
	originX := g.Height * w / 2
	from := toPoint(image.Pt((cells.Min.X-cells.Max.Y)*w/2+originX, (cells.Min.X+cells.Min.Y)*h/2).Sub(margin))
	across, down := (from.X-float64(originX))/float64(w), from.Y/float64(h)
	cell := image.Pt(int(math.Floor(down+across)), int(math.Floor(down-across)))
	left, bottom := float64((cell.X-cell.Y)*w)/2+float64(originX-w/2), float64((cell.X+cell.Y)*h)/2+float64(h)

	step := func(leftwards bool, toLeft, toRight image.Point) {
		by := toRight
		if leftwards {
			by = toLeft
		}
		cell = cell.Add(by)
		left += float64((by.X - by.Y) * (w / 2))
	}
	upper, leftHalf := bottom-from.Y > float64(h/2), from.X-left < float64(w/2)
	if upper {
		bottom -= float64(h / 2)
		step(leftHalf, image.Pt(-1, 0), image.Pt(0, -1))
	}
	drawn := map[image.Point]point{}
	for range 2 {
		drawn[cell] = pt(math.Trunc(left), bottom-float64(h))
		bottom += float64(h) / 2
		step(upper != leftHalf, image.Pt(0, 1), image.Pt(1, 0))
	}
	return drawn
}

// startHexagonal returns where Tiled draws its first two columns. Before Tiled 1.10.1, the columns
// of a hexagonal map drift apart if the hexagon's side is odd.
func startHexagonal(g bundle.Grid, source *scene.Layer) map[image.Point]point {
	slant, step, size := g.Hexagon()
	cells, margin := exposed(g, source)
	from := image.Pt(cells.Min.X*step.X, cells.Min.Y*size.Y).Sub(margin)

	// The column whose centre is nearest, counted from an unshifted one.
	first, x := 0, from.X-slant.X
	if g.StaggerEven {
		first = 1
		x = from.X - size.X
	}
	pairs := bundle.FloorDiv(x, 2*step.X)
	within := image.Pt(x-pairs*2*step.X-g.HexSide/2, from.Y-bundle.FloorDiv(from.Y, size.Y)*size.Y-step.Y)
	column, nearest := 0, math.MaxInt
	for _, centre := range []image.Point{{0, 0}, {1, -1}, {1, 1}, {2, 0}} {
		apart := within.Sub(image.Pt(centre.X*step.X, centre.Y*step.Y))
		if distance := apart.X*apart.X + apart.Y*apart.Y; distance < nearest {
			column, nearest = first+2*pairs+centre.X, distance
		}
	}
	if from.X-column*step.X < slant.X {
		column--
	}
	lattice, drawn := g.InTiled(), map[image.Point]point{}
	for _, cell := range []image.Point{{X: column}, {X: column + 1 - 2*((column-first)&1)}} {
		drawn[cell] = pt(float64(cell.X*step.X), lattice.Corner(cell).Y)
	}
	return drawn
}
