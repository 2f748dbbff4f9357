package packed

import (
	"image"
	"slices"

	"tilebake/bundle"
)

// gridMembers are those that the level takes on as they are.
func gridMembers(l *bundle.Level) object {
	members := slices.Concat(
		xy("width", "height", l.Cells().Size()),
		xy("tileWidth", "tileHeight", l.CellSize()),
		xy("widthPx", "heightPx", l.Bounds().Size()),
		xy("originX", "originY", l.Origin),
		xy("_stepX", "_stepY", l.Step()),
	)
	if l.Orientation == bundle.Orthogonal {
		return members
	}
	lattice := l.Lattice()
	corner, centre := lattice.Corner(image.Point{}), lattice.Centre(image.Point{})
	neighbours := func(cell image.Point) []image.Point {
		return each(lattice.Neighbours(cell), func(other image.Point) image.Point { return other.Sub(cell) })
	}
	return append(members, object{
		{"orientation", l.Orientation.String()},
		{"originColumn", l.OriginCell.X},
		{"originRow", l.OriginCell.Y},
		{"_centre", centre.Sub(corner)},
		{"cellOutline", each(lattice.Outline, func(p bundle.Point) object { return pointMembers(p.Add(corner).Sub(centre)) })},
		{"_neighbors", list{neighbours(image.Point{}), neighbours(image.Pt(lattice.Parity.X, 1-lattice.Parity.X))}},
		{"_lattice", latticeMembers(l.Grid, lattice)},
	}...)
}

func xy(x, y string, p image.Point) object { return object{{x, p.X}, {y, p.Y}} }

func pointMembers(p bundle.Point) object { return object{{"x", p.X}, {"y", p.Y}} }

func flat(points [2]image.Point) []int {
	return []int{points[0].X, points[0].Y, points[1].X, points[1].Y}
}

func latticeMembers(g bundle.Grid, l bundle.Lattice) object {
	low, high := bundle.Around(l.Outline)
	cell := bundle.Object{Shape: bundle.ShapePolygon, Points: l.Outline}
	repeat := insetsRepeat(g)
	slant, _, _ := g.Hexagon()
	firsts, next, along := g.Lines()
	origin := l.Halves(image.Point{})
	members := slices.Concat(xy("acrossX", "acrossY", l.Across), xy("downX", "downY", l.Down), xy("parityX", "parityY", l.Parity), object{
		{"starts", flat(l.Starts)},
		{"around", list{low.X, low.Y, high.X, high.Y}},
		{"wholeCell", pieceList(piecesOf([]bundle.Object{cell}, bundle.Point{}))},
		{"square", g.Square()},
		{"repeat", when(repeat.X*repeat.Y <= maxInsets, repeat)},
	})
	switch {
	case g.StaggerX:
		members = append(members, member{"slant", slant.X})
	case g.Staggers():
		members = append(members, member{"slant", slant.Y})
	default:
		members = append(members, member{"firstX", l.Outline[0].X}, member{"firstY", l.Outline[0].Y})
	}
	members = append(members, member{"stride", along.Y*g.Width + along.X}, member{"pitch", l.Halves(along).Sub(origin).X / 2})
	if g.Orientation == bundle.Oblique {
		return members
	}
	return append(members, object{{"firsts", flat(firsts)}, {"nextColumn", next.X}, {"nextRow", next.Y}, {"period", l.Halves(next).Sub(origin).Y / 2}}...)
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
