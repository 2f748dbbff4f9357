package lower

import (
	"cmp"
	"image"
	"math"

	"tilebake/bundle"
	"tilebake/compiler/lower/extract"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// A placement is a tile as it is drawn in a cell.
type placement struct {
	scene.Placed
	size image.Point // an animation's frames are scaled to the tile that is placed
	cell image.Point
	tint pixels.Tint
}

func newPlacement(placed scene.Placed, cell image.Point, tint pixels.Tint) placement {
	if placed.Tile.Tileset.RenderAtGridSize {
		return placement{placed, cell, cell, tint}
	}
	return placement{placed, placed.Tile.Rect.Size(), cell, tint}
}

// laid is the transform from the tile's own pixels to those of its cell. A tile stands on its cell's bottom-left corner.
func (p placement) laid() affine {
	corner := cmp.Or(p.Tile.Corner, &image.Point{Y: p.cell.Y - p.size.Y})
	return translation(toPoint(*corner)).after(fit(p.Tile, p.Flip, toPoint(p.size)))
}

// transform is laid, followed by the turn that a hexagonal map may give a tile.
func (p placement) transform() affine {
	laid := p.laid()
	return spin(p.Placed, laid).after(laid)
}

func (p placement) recipe() extract.Recipe {
	recipe := extract.Recipe{Rect: p.Tile.Rect, Transparent: p.Tile.Transparent, Flip: p.Flip, Tint: p.tint, Cell: p.cell}
	laid := p.laid()
	box := pixelBox(laid, p.Tile)
	if p.Between {
		recipe.Shift = mirrorShift(translation(pt(0, 0.5)).after(laid))
	}
	if p.Degrees == 180 {
		recipe.Flip ^= pixels.Horizontal | pixels.Vertical
	} else if p.Degrees != 0 {
		near, far := laid.extent(toPoint(p.Tile.Rect.Size()))
		place, size := spin(p.Placed, laid).after(translation(near)), far.Sub(near)
		box = place.covers(size)
		corner := place.t.Sub(toPoint(box.Min)).Tidy()
		recipe.Turn = pixels.Turn{X: corner.X, Y: corner.Y, Width: size.X, Height: size.Y, Degrees: float64(p.Degrees)}
	}
	recipe.Size = image.Pt(max(box.Dx(), 1), max(box.Dy(), 1))
	recipe.At = box.Min
	return recipe
}

// covers returns every pixel that a transformed rectangle touches.
func (a affine) covers(size point) image.Rectangle {
	low, high := a.extent(size)
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
}

// way numbers the ways to lay one tile down, for putting them in order.
func (p placement) way() int {
	way := int(p.Flip) + int(bundle.Flips)*int(p.Degrees)
	if p.Between { // such a tile is always flipped, so way is not 0
		return -way
	}
	return way
}
