package packed

import (
	"image"

	"tilebake/bundle"
)

// packCells fills out, which is zeroed, with two bytes a cell. The first is zero
// only in an empty cell, so the device reads one byte to skip it. The result is
// the area that has tiles.
func packCells(out []byte, cells []int32, width int) (area image.Rectangle) {
	for y := range len(cells) / width {
		first, last := -1, -1
		row := out[2*y*width:]
		for x, kind := range cells[y*width : (y+1)*width] {
			if kind == bundle.NoKind {
				continue
			}
			row[2*x], row[2*x+1] = byte(uint32(kind)%255+1), byte(uint32(kind)/255)
			if last = x; first < 0 {
				first = x
			}
		}
		if first >= 0 {
			area = area.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	return area
}

// ownCell is the reach of a kind that has no overhang.
func ownCell() image.Rectangle { return image.Rect(0, 0, 1, 1) }

// reachOf covers the cells that any of some kinds draws in, counted from its own.
func reachOf[K int | int32](atlas *bundle.Atlas, kinds []K) image.Rectangle {
	reach := ownCell()
	for _, kind := range kinds {
		if kind == bundle.NoKind {
			continue
		}
		for _, slice := range atlas.Kinds[kind].Overhang {
			reach = reach.Union(ownCell().Add(image.Pt(slice.DX, slice.DY)))
		}
	}
	return reach
}

// corners writes a rectangle as its first and last cell.
func (w *writer) corners(r image.Rectangle) { w.row(r.Min.X, r.Min.Y, r.Max.X-1, r.Max.Y-1) }

// solids writes a layer's merged cells if a game is likely to collide with them.
// Under Hs2d's rule all scenery is solid too, and storing that would double a
// game's size; the device merges such a layer if it is ever asked to.
func (w *writer) solids(level *bundle.Level, layer *bundle.Layer) {
	if layer.Type != bundle.TileLayer || !level.DeclaresSolid && layer.Visible && layer.Name != "terrain" {
		return
	}
	solid, oneWay := level.SolidRects(layer)
	w.array(func() {
		for class, rects := range [][]image.Rectangle{solid, oneWay} {
			for _, r := range rects {
				w.row(r.Min.X, r.Min.Y, r.Dx(), r.Dy(), 1+class)
			}
		}
	})
}
