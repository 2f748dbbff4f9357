package lower

import (
	"image"

	"tilebake/bundle"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// painted returns the cells that an infinite map's tiles cover, overhang included.
func (d *Draft) painted(sources []*scene.Layer) (area image.Rectangle) {
	g := d.level.Grid
	var drawn image.Rectangle
	for i, source := range sources {
		boxes := make([]image.Rectangle, len(source.Tiles))
		for i, placed := range source.Tiles {
			recipe := newPlacement(placed, g.CellSize(), pixels.Tint{}).recipe()
			boxes[i] = bounds(recipe.Size).Add(recipe.At)
		}
		lattice := g.InTiled().Nudged(d.level.Layers[i].Nudge)
		eachTile(source.Chunks, func(cell image.Point, index int32) {
			area = area.Union(unit.Add(cell))
			drawn = drawn.Union(boxes[index].Add(lattice.Halves(cell).Div(2)))
		})
	}
	switch {
	case area.Empty():
		return bounds(image.Pt(max(g.Width, 1), max(g.Height, 1)))
	case g.Orientation == bundle.Orthogonal:
		return area.Union(g.Touched(drawn))
	}
	return grown(g.InTiled(), area, drawn)
}

// grown adds cells to an area until the box around it holds all the drawn pixels. The area's first cell
// must have the parity of a map's first, or every row of a staggered map would be shifted the other way.
func grown(lattice bundle.Lattice, area, drawn image.Rectangle) image.Rectangle {
	for {
		switch box := lattice.Pixels(area); {
		case drawn.Min.Y < box.Min.Y:
			area.Min.Y--
		case drawn.Max.Y > box.Max.Y:
			area.Max.Y++
		case drawn.Min.X < box.Min.X:
			area.Min.X--
		case drawn.Max.X > box.Max.X:
			area.Max.X++
		case lattice.ParityOf(area.Min) == 1:
			area.Min = area.Min.Sub(image.Pt(lattice.Parity.X, 1-lattice.Parity.X))
		default:
			return area
		}
	}
}

// cropTo cuts the level down to an area of its map's cells, and records where that area lay.
func (d *Draft) cropTo(area image.Rectangle) {
	l := &d.level
	first := l.InTiled().Halves(area.Min)
	l.Width, l.Height = area.Dx(), area.Dy()
	l.OriginCell = area.Min
	l.Origin = first.Sub(l.Lattice().Halves(image.Point{})).Div(2)
}
