package packed

import (
	"image"

	"tilebake/bundle"
)

// grid writes the members that the level takes on as they are.
func (p *levelWriter) grid() {
	l := p.level
	p.pair("width", "height", l.Cells().Size())
	p.pair("tileWidth", "tileHeight", l.CellSize())
	p.pair("widthPx", "heightPx", l.Bounds().Size())
	p.pair("originX", "originY", l.Origin)
	p.pair("_stepX", "_stepY", l.Step())
	if l.Orientation == bundle.Orthogonal {
		return
	}
	lattice := l.Lattice()
	p.key("orientation").text(l.Orientation.String())
	p.pair("originColumn", "originRow", l.OriginCell)
	corner, centre := lattice.Corner(image.Point{}), lattice.Centre(image.Point{})
	p.key("_centre").array(func() { p.numbers(centre.X-corner.X, centre.Y-corner.Y) })
	each(p.key("cellOutline"), lattice.Outline, func(point *bundle.Point) {
		p.object(func() {
			p.key("x").numbers(point.X + corner.X - centre.X)
			p.key("y").numbers(point.Y + corner.Y - centre.Y)
		})
	})
	each(p.key("_neighbors"), []image.Point{{}, {X: lattice.Parity.X, Y: 1 - lattice.Parity.X}}, func(cell *image.Point) {
		each(&p.writer, lattice.Neighbours(*cell), func(other *image.Point) { p.list(other.X-cell.X, other.Y-cell.Y) })
	})
	p.key("_lattice").object(func() { p.lattice(lattice) })
}

func (w *writer) pair(x, y string, value image.Point) {
	w.key(x).ints(value.X)
	w.key(y).ints(value.Y)
}

func (w *writer) starts(l bundle.Lattice) {
	w.list(l.Starts[0].X, l.Starts[0].Y, l.Starts[1].X, l.Starts[1].Y)
}

func (p *levelWriter) lattice(l bundle.Lattice) {
	g := p.level.Grid
	p.pair("acrossX", "acrossY", l.Across)
	p.pair("downX", "downY", l.Down)
	p.pair("parityX", "parityY", l.Parity)
	p.key("starts").starts(l)
	low, high := bundle.Around(l.Outline)
	p.key("around").array(func() { p.numbers(low.X, low.Y, high.X, high.Y) })
	for i, name := range []string{"wholeCell", "cellTop"} {
		cell := bundle.Object{Shape: bundle.ShapePolygon, Points: l.Outline, OneWay: i == 1}
		each(p.key(name), piecesOf([]bundle.Object{cell}, bundle.Point{}), p.piece)
	}
	p.key("square").list(g.Square().X, g.Square().Y)
	if repeat := insetsRepeat(g); repeat.X*repeat.Y <= maxInsets {
		p.key("repeat").list(repeat.X, repeat.Y)
	}
	if slant, _, _ := g.Hexagon(); g.StaggerX {
		p.key("slant").ints(slant.X)
	} else if g.Staggers() {
		p.key("slant").ints(slant.Y)
	} else {
		p.key("firstX").numbers(l.Outline[0].X)
		p.key("firstY").numbers(l.Outline[0].Y)
	}

	firsts, next, along := g.Lines()
	p.key("stride").ints(along.Y*g.Width + along.X)
	p.key("pitch").ints(l.Halves(along).Sub(l.Halves(image.Point{})).X / 2)
	if g.Orientation != bundle.Oblique {
		p.key("firsts").list(firsts[0].X, firsts[0].Y, firsts[1].X, firsts[1].Y)
		p.pair("nextColumn", "nextRow", next)
		p.key("period").ints(l.Halves(next).Sub(l.Halves(image.Point{})).Y / 2)
	}
}

// The device cuts a tile once for each position that it can have within a square. A grid
// with more such positions than maxInsets is not cut at all.
const maxInsets = 16

// insetsRepeat gives the number of columns, and of rows, after which those positions repeat.
func insetsRepeat(g bundle.Grid) image.Point {
	if g.Orientation != bundle.Oblique {
		return image.Pt(4, 4)
	}
	steps := func(skew, side int) (n int) {
		for n = 1; n*skew%side != 0; n++ {
		}
		return n
	}
	return image.Pt(steps(g.Skew.Y, g.TileHeight), steps(g.Skew.X, g.TileWidth))
}

// maxFolded keeps a layer that lies far off from widening the extent.
const maxFolded = 4096

// folded is the part of a layer's offset that goes into the places of its tiles. Off an orthogonal
// grid, layers are often raised by an offset, and can then still share their chunks.
func folded(level *bundle.Level, layer *bundle.Layer) image.Point {
	if whole := layer.Offset.Round(); level.Orientation != bundle.Orthogonal && whole.In(image.Rectangle{}.Inset(-maxFolded)) {
		return whole
	}
	return image.Point{}
}

// drawn places a layer's tiles in its chunks.
func drawn(level *bundle.Level, layer *bundle.Layer) bundle.Lattice {
	offset := folded(level, layer).Mul(2)
	return level.Lattice().Nudged(layer.Nudge).Nudged([2]image.Point{offset, offset})
}

func (p *levelWriter) drawnFrom(layer *bundle.Layer) {
	offset := folded(p.level, layer)
	p.key("_folded").list(offset.X, offset.Y)
	p.key("_starts").starts(drawn(p.level, layer))
}

// squaresOf covers the squares that a level's tiles may draw in, given their reach.
func squaresOf(level *bundle.Level, reach image.Rectangle) (squares image.Rectangle) {
	square := level.Square()
	cutter, tile := bundle.Grid{TileWidth: square.X, TileHeight: square.Y}, level.Pixels(reach)
	for _, layer := range level.Layers {
		if layer.Type == bundle.TileLayer {
			low, high := drawn(level, layer).Span(level.Cells())
			squares = squares.Union(cutter.Touched(tile.Add(low.Div(2)).Union(tile.Add(high.Div(2)))))
		}
	}
	return squares
}
