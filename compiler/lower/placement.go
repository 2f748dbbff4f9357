package lower

import (
	"image"
	"math"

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

// laid takes the tile's own pixels to those of its cell, on whose bottom-left corner it stands.
func (p placement) laid() affine {
	return translation(pt(0, float64(p.cell.Y-p.size.Y))).after(fit(p.Tile, p.Flip, toPoint(p.size)))
}

// transform turns it too.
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
		place, size := spin(p.Placed, laid).after(translation(near)), pt(far.X-near.X, far.Y-near.Y)
		box = place.covers(size)
		corner := pt(place.t.X-float64(box.Min.X), place.t.Y-float64(box.Min.Y)).Tidy()
		recipe.Turn = pixels.Turn{X: corner.X, Y: corner.Y, Width: size.X, Height: size.Y, Degrees: float64(p.Degrees)}
	}
	recipe.Size, recipe.At = image.Pt(max(box.Dx(), 1), max(box.Dy(), 1)), box.Min
	return recipe
}

// covers returns every pixel that a transformed rectangle touches.
func (a affine) covers(size point) image.Rectangle {
	low, high := a.extent(size)
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
}

// way numbers the ways to lay one tile down, for putting them in order.
func (p placement) way() int {
	way := int(p.Flip) + 8*int(p.Degrees)
	if p.Between { // and so it is flipped
		return -way
	}
	return way
}

// A placementIndex numbers placements in the order that they come. Most tiles are
// placed one way only, and are found by their address, which is far quicker to hash.
type placementIndex struct {
	list   []placement
	first  map[*scene.Tile]int32
	others map[placement]int32
}

func newPlacementIndex(size int) *placementIndex {
	return &placementIndex{make([]placement, 0, size), make(map[*scene.Tile]int32, size), map[placement]int32{}}
}

func (x *placementIndex) number(p placement) int32 {
	n, known := x.first[p.Tile]
	switch next := int32(len(x.list)); {
	case !known:
		n, x.first[p.Tile], x.list = next, next, append(x.list, p)
	case x.list[n] != p:
		if n, known = x.others[p]; !known {
			n, x.others[p], x.list = next, next, append(x.list, p)
		}
	}
	return n
}
