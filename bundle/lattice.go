package bundle

import (
	"image"
	"math"
)

// A Lattice is a Grid of any orientation as arithmetic. A cell's corner is the
// top-left corner of a tile of the grid's size that is placed there. Positions
// are in half pixels, since tiles of an odd size lie between whole ones.
type Lattice struct {
	Across, Down image.Point    // from a cell's corner to the next column's, and the next row's
	Parity       image.Point    // 1 for each axis along which neighbouring cells have different parities
	Starts       [2]image.Point // the offset of the cells of each parity
	Outline      []Point        // of a cell, clockwise, in whole pixels from its corner
}

// Lattice places the cells in the grid's own pixels.
func (g Grid) Lattice() Lattice {
	l := g.InTiled()
	corner := l.Pixels(g.Cells()).Min.Mul(2)
	l.Starts = [2]image.Point{l.Starts[0].Sub(corner), l.Starts[1].Sub(corner)}
	return l
}

// InTiled places the cells in Tiled's screen coordinates, which may begin anywhere.
func (g Grid) InTiled() Lattice {
	w, h := g.TileWidth, g.TileHeight
	switch {
	case g.Staggers():
		return g.staggered()
	case g.Orientation == Isometric:
		start := image.Pt(g.Height*w/2*2-w, 0)
		return Lattice{
			Across: image.Pt(w, h), Down: image.Pt(-w, h), Parity: image.Pt(1, 1), Starts: [2]image.Point{start, start},
			Outline: []Point{halve(w, 0), halve(2*w, h), halve(w, 2*h), halve(0, h)},
		}
	}
	x, y := g.Skew.X, g.Skew.Y // a tile stands on its cell's bottom-left corner
	start := image.Pt(2*x, 0)
	return Lattice{
		Across: image.Pt(2*w, 2*y), Down: image.Pt(2*x, 2*h), Starts: [2]image.Point{start, start},
		Outline: []Point{whole(-x, 0), whole(w-x, y), whole(w, h+y), whole(0, h)},
	}
}

// Hexagon gives the measures of a staggered grid's cell: the size of its slanted
// edges, the step to the next line of cells, and the size that Tiled takes it for.
func (g Grid) Hexagon() (slant, step, size image.Point) {
	side := image.Pt(0, g.HexSide)
	if g.StaggerX {
		side = image.Pt(g.HexSide, 0)
	}
	size = g.CellSize()
	if g.EvenHex {
		size = size.Div(2).Mul(2)
	}
	slant = size.Sub(side).Div(2)
	step = slant.Add(side)
	if !g.EvenHex {
		size = step.Add(slant)
	}
	return slant, step, size
}

// unshifted is the parity of the rows or columns that are not shifted.
func (g Grid) unshifted() int {
	if g.StaggerEven {
		return 1
	}
	return 0
}

func (g Grid) staggered() Lattice {
	slant, step, size := g.Hexagon()
	shift := image.Pt(2*step.X, 0)
	l := Lattice{Across: image.Pt(2*size.X, 0), Down: image.Pt(0, 2*step.Y), Parity: image.Pt(0, 1)}
	if g.StaggerX {
		shift = image.Pt(0, 2*step.Y)
		l = Lattice{Across: image.Pt(size.X+g.HexSide, 0), Down: image.Pt(0, 2*size.Y), Parity: image.Pt(1, 0)}
	}
	top := g.TileHeight - size.Y // a tile's bottom edge lies on that of the hexagon
	l.Starts[g.unshifted()] = image.Pt(0, -2*top)
	l.Starts[1-g.unshifted()] = shift.Add(image.Pt(0, -2*top))

	far := step.Add(slant)
	corners := []image.Point{{slant.X, 0}, {step.X, 0}, {far.X, slant.Y}, {far.X, step.Y}, {step.X, far.Y}, {slant.X, far.Y}, {0, step.Y}, {0, slant.Y}}
	for i, corner := range corners {
		if corner != corners[(i+1)%len(corners)] {
			l.Outline = append(l.Outline, whole(corner.X, corner.Y+top))
		}
	}
	return l
}

func whole(x, y int) Point { return Point{float64(x), float64(y)} }

func halve(x, y int) Point { return Point{float64(x) / 2, float64(y) / 2} }

// ParityOf is a cell's index into Starts: 0 or 1.
func (l Lattice) ParityOf(cell image.Point) int { return (cell.X*l.Parity.X + cell.Y*l.Parity.Y) & 1 }

// Halves is a cell's corner, in half pixels.
func (l Lattice) Halves(cell image.Point) image.Point {
	return l.Across.Mul(cell.X).Add(l.Down.Mul(cell.Y)).Add(l.Starts[l.ParityOf(cell)])
}

// Corner is a cell's corner.
func (l Lattice) Corner(cell image.Point) Point {
	at := l.Halves(cell)
	return halve(at.X, at.Y)
}

// Centre is the middle of a cell.
func (l Lattice) Centre(cell image.Point) Point {
	corner := l.Corner(cell)
	low, high := Around(l.Outline)
	return Point{corner.X + (low.X+high.X)/2, corner.Y + (low.Y+high.Y)/2}
}

// Neighbours lists the cell beyond each edge of a cell's Outline.
func (l Lattice) Neighbours(cell image.Point) []image.Point {
	corner, centre := l.Corner(cell), l.Centre(cell)
	neighbours := make([]image.Point, len(l.Outline))
	for i, from := range l.Outline {
		to, nearest := l.Outline[(i+1)%len(l.Outline)], math.Inf(1)
		mirrored := Point{2*corner.X + from.X + to.X - centre.X, 2*corner.Y + from.Y + to.Y - centre.Y}
		for j := range 9 {
			other := cell.Add(image.Pt(j%3-1, j/3-1))
			at := l.Centre(other)
			if apart := math.Abs(at.X-mirrored.X) + math.Abs(at.Y-mirrored.Y); apart < nearest && other != cell {
				neighbours[i], nearest = other, apart
			}
		}
	}
	return neighbours
}

// Around is the box around some points.
func Around(points []Point) (low, high Point) {
	for i, p := range points {
		if i == 0 {
			low, high = p, p
		}
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// Span returns the least and the greatest x and y of some cells' corners, in half pixels.
func (l Lattice) Span(cells image.Rectangle) (low, high image.Point) {
	low = l.Halves(cells.Min)
	high = low
	ends := func(first, end int) [4]int { return [4]int{first, min(first+1, end-1), max(end-2, first), end - 1} }
	for _, x := range ends(cells.Min.X, max(cells.Max.X, cells.Min.X+1)) {
		for _, y := range ends(cells.Min.Y, max(cells.Max.Y, cells.Min.Y+1)) {
			at := l.Halves(image.Pt(x, y))
			low, high = image.Pt(min(low.X, at.X), min(low.Y, at.Y)), image.Pt(max(high.X, at.X), max(high.Y, at.Y))
		}
	}
	return low, high
}

// Pixels is the box around some cells, rounded as Tiled rounds its picture.
func (l Lattice) Pixels(cells image.Rectangle) image.Rectangle {
	first, last := l.Span(cells)
	low, high := Around(l.Outline)
	corner := Point{float64(first.X)/2 + low.X, float64(first.Y)/2 + low.Y}.Round()
	size := image.Pt(int(math.Floor(float64(last.X-first.X)/2+high.X-low.X)), int(math.Floor(float64(last.Y-first.Y)/2+high.Y-low.Y)))
	return image.Rectangle{Max: size}.Add(corner)
}

// Nudged is where a layer's tiles are drawn, given its Nudge.
func (l Lattice) Nudged(by [2]image.Point) Lattice {
	l.Starts = [2]image.Point{l.Starts[0].Add(by[0]), l.Starts[1].Add(by[1])}
	return l
}

// Square is the size of the rectangles that the device cuts tiles into. On each axis that is half
// the distance at which the pattern of cells repeats, or all of that distance if it is odd.
func (g Grid) Square() image.Point {
	if g.Orientation == Orthogonal || g.Orientation == Oblique {
		return g.CellSize()
	}
	half := func(period int) int { return period / (2 - period%2) }
	l := g.InTiled()
	if g.Orientation == Isometric {
		return image.Pt(half(l.Across.X), half(l.Down.Y))
	}
	return image.Pt(half(l.Across.X/(2-l.Parity.X)), half(l.Down.Y/(2-l.Parity.Y)))
}
