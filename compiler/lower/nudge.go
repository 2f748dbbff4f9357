package lower

import (
	"image"
	"math"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// nudge sets a layer's Nudge, and returns its tiles as they are then drawn. Where cells lie between
// pixels, Tiled steps from tile to tile in whole ones, so what it rounds depends on where it starts.
func nudge(g bundle.Grid, layer *bundle.Layer, source *scene.Layer) *scene.Layer {
	var drawn map[image.Point]point // the corners of two neighbours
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
		parity, at := lattice.ParityOf(cell), pt(corner.X+offset.X, corner.Y+offset.Y)
		layer.Nudge[parity] = at.Round().Sub(offset.Round()).Mul(2).Sub(lattice.Halves(cell))
		if at.Y-math.Floor(at.Y) == 0.5 {
			source = between(source, func(cell image.Point) bool { return lattice.ParityOf(cell) == parity })
		}
	}
	return source
}

// between returns a layer in which the upside-down tiles of some cells lie between two rows of pixels.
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
			if placed.Between = true; copies[index] == 0 {
				copies[index], layer.Tiles = int32(len(layer.Tiles)), append(layer.Tiles, placed)
			}
			cell = cell.Sub(chunk.Bounds.Min)
			layer.Chunks[i].Cells[cell.Y*chunk.Bounds.Dx()+cell.X] = copies[index]
		})
	}
	return &layer
}

// exposed gives the blocks of 16×16 cells that have a layer's tiles, and how far
// left of those and above them Tiled starts, so as to miss no large tile.
func exposed(g bundle.Grid, source *scene.Layer) (cells image.Rectangle, margin image.Point) {
	eachTile(source.Chunks, func(cell image.Point, _ int32) {
		cells = cells.Union(image.Rect(0, 0, 16, 16).Add(image.Pt(cell.X&^15, cell.Y&^15)))
	})
	side := 0
	for _, placed := range source.Tiles {
		tileset, size := placed.Tile.Tileset, placed.Tile.Rect.Size()
		side = max(side, tileset.LongestSide, size.X, size.Y)
		margin = image.Pt(max(margin.X, tileset.Offset.X), max(margin.Y, tileset.Offset.Y))
	}
	return cells, image.Pt(margin.X+side-g.TileWidth, margin.Y)
}

func startIsometric(g bundle.Grid, source *scene.Layer) map[image.Point]point {
	w, h := g.TileWidth, g.TileHeight
	cells, margin := exposed(g, source)
	originX := g.Height * w / 2
	from := toPoint(image.Pt((cells.Min.X-cells.Max.Y)*w/2+originX, (cells.Min.X+cells.Min.Y)*h/2).Sub(margin))
	across, down := (from.X-float64(originX))/float64(w), from.Y/float64(h)
	cell := image.Pt(int(math.Floor(down+across)), int(math.Floor(down-across)))
	left, bottom := float64((cell.X-cell.Y)*w)/2+float64(originX-w/2), float64((cell.X+cell.Y)*h)/2+float64(h)

	step := func(by image.Point) { cell, left = cell.Add(by), left+float64((by.X-by.Y)*(w/2)) }
	upper, leftHalf := bottom-from.Y > float64(h/2), from.X-left < float64(w/2)
	if upper {
		if bottom -= float64(h / 2); leftHalf {
			step(image.Pt(-1, 0))
		} else {
			step(image.Pt(0, -1))
		}
	}
	drawn := map[image.Point]point{}
	for range 2 {
		drawn[cell] = pt(math.Trunc(left), bottom-float64(h))
		if bottom += float64(h) / 2; upper != leftHalf {
			step(image.Pt(0, 1))
		} else {
			step(image.Pt(1, 0))
		}
	}
	return drawn
}

// startHexagonal is for the old Tiled whose columns, with an odd side, drift apart.
func startHexagonal(g bundle.Grid, source *scene.Layer) map[image.Point]point {
	slant, step, size := g.Hexagon()
	cells, margin := exposed(g, source)
	from := image.Pt(cells.Min.X*step.X, cells.Min.Y*size.Y).Sub(margin)

	// The column whose centre is nearest, counted from an unshifted one.
	first, x := 0, from.X-slant.X
	if g.StaggerEven {
		first, x = 1, from.X-size.X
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
