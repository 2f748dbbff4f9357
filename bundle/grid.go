package bundle

import (
	"image"
	"strings"
)

// An Orientation is how a map's cells are arranged.
type Orientation int

// Tiled's orientations.
const (
	Orthogonal Orientation = iota
	Isometric
	Staggered
	Hexagonal
	Oblique
)

// Orientations lists their names in Tiled, in the order of their values.
func Orientations() []string {
	return []string{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}
}

func (o Orientation) String() string { return Orientations()[o] }

// A Grid says where a level's cells lie, and in which order they are drawn.
// Its pixels count from the top-left corner of the box around all its cells.
type Grid struct {
	Width, Height         int // in cells
	TileWidth, TileHeight int
	RenderOrder           string // right-down, right-up, left-down or left-up
	Orientation           Orientation

	StaggerX    bool // columns are shifted, and not rows
	StaggerEven bool // the even ones, and not the odd
	HexSide     int
	EvenHex     bool // a hexagon's size is made even before HexSide is taken from it, as before Tiled 1.10.1
	Skew        image.Point
}

// Staggers reports whether every other row or column is shifted.
func (g Grid) Staggers() bool { return g.Orientation == Staggered || g.Orientation == Hexagonal }

// CellSize is in pixels.
func (g Grid) CellSize() image.Point { return image.Pt(g.TileWidth, g.TileHeight) }

// Cells covers every cell.
func (g Grid) Cells() image.Rectangle { return image.Rect(0, 0, g.Width, g.Height) }

// Bounds covers every cell's pixels.
func (g Grid) Bounds() image.Rectangle {
	return image.Rectangle{Max: g.InTiled().Pixels(g.Cells()).Size()}
}

// Corner is a cell's top-left pixel. Corner, Box, Pixels, CellAt and Touched are only for
// orthogonal grids. Lattice places the cells of any orientation.
func (g Grid) Corner(cell image.Point) image.Point {
	return image.Pt(cell.X*g.TileWidth, cell.Y*g.TileHeight)
}

// Box is a cell's pixels.
func (g Grid) Box(cell image.Point) image.Rectangle {
	return image.Rectangle{Max: g.CellSize()}.Add(g.Corner(cell))
}

// Pixels is the pixels of some cells.
func (g Grid) Pixels(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: g.Corner(cells.Min), Max: g.Corner(cells.Max)}
}

// CellAt is the cell that has a pixel.
func (g Grid) CellAt(pixel image.Point) image.Point {
	return image.Pt(FloorDiv(pixel.X, g.TileWidth), FloorDiv(pixel.Y, g.TileHeight))
}

// Touched is the cells that have any of some pixels.
func (g Grid) Touched(pixels image.Rectangle) image.Rectangle {
	one := image.Pt(1, 1)
	return image.Rectangle{Min: g.CellAt(pixels.Min), Max: g.CellAt(pixels.Max.Sub(one)).Add(one)}
}

// Step is the way that drawing goes along a row, and from row to row: 1 or -1.
func (g Grid) Step() image.Point {
	step := image.Pt(1, 1)
	if g.Orientation == Isometric || g.Staggers() { // Tiled ignores their render order
		return step
	}
	if strings.HasPrefix(g.RenderOrder, "left") {
		step.X = -1
	}
	if strings.HasSuffix(g.RenderOrder, "up") {
		step.Y = -1
	}
	return step
}

// Lines describes the order in which Tiled draws the cells when Step is 1, 1. It draws lines of cells
// across the screen, and every second line is alike. firsts has a cell of each of the first two lines,
// next leads from a line to the one after next, and along leads to the next cell of a line.
func (g Grid) Lines() (firsts [2]image.Point, next, along image.Point) {
	switch {
	case g.Orientation == Isometric:
		return [2]image.Point{{}, {X: 1}}, image.Pt(1, 1), image.Pt(1, -1)
	case g.StaggerX:
		return [2]image.Point{{X: g.unshifted()}, {X: 1 - g.unshifted()}}, image.Pt(0, 1), image.Pt(2, 0)
	}
	return [2]image.Point{{}, {Y: 1}}, image.Pt(0, 2), image.Pt(1, 0)
}

// InDrawOrder yields every cell, back to front.
func (g Grid) InDrawOrder(yield func(image.Point) bool) {
	firsts, next, along := g.Lines()
	step := g.Step()
	mirror := image.Pt((1-step.X)/2*(g.Width-1), (1-step.Y)/2*(g.Height-1))
	for line := range g.Width + 2*g.Height {
		cell := firsts[line%2].Add(next.Mul(line / 2))
		if along.Y < 0 { // an isometric line runs diagonally: go back along it to the grid's edge
			cell = cell.Sub(along.Mul(min(cell.X, g.Height-1-cell.Y)))
		}
		for ; cell.In(g.Cells()); cell = cell.Add(along) {
			if !yield(mirror.Add(image.Pt(cell.X*step.X, cell.Y*step.Y))) {
				return
			}
		}
	}
}

// FloorDiv divides by a positive number, and rounds down.
func FloorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
