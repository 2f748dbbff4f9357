package lower

import (
	"image"
	"math"

	"tilebake/bundle"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

type point = bundle.Point

func pt(x, y float64) point { return point{X: x, Y: y} }

func toPoint(p image.Point) point { return pt(float64(p.X), float64(p.Y)) }

func bounds(size image.Point) image.Rectangle { return image.Rectangle{Max: size} }

// unit is the one pixel, or the one cell, at 0, 0.
var unit = image.Rect(0, 0, 1, 1)

// An affine is a transform that takes (1, 0) to u and (0, 1) to v, and then moves by t.
type affine struct{ u, v, t point }

func translation(t point) affine { return affine{pt(1, 0), pt(0, 1), t} }

// rotation turns clockwise, and then moves. Quarter turns are exact.
func rotation(degrees float64, t point) affine {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	if math.Mod(degrees, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	return affine{pt(cos, sin), pt(-sin, cos), t}
}

// vector transforms a direction, so it leaves out the move. The conversions stop the Go
// compiler from fusing a multiplication with an addition, which would differ between processors.
func (a affine) vector(p point) point {
	return pt(float64(a.u.X*p.X)+float64(a.v.X*p.Y), float64(a.u.Y*p.X)+float64(a.v.Y*p.Y))
}

func (a affine) apply(p point) point { return a.vector(p).Add(a.t) }

func (a affine) vectors(points []point) (moved []point) {
	for _, p := range points {
		moved = append(moved, a.vector(p).Tidy())
	}
	return moved
}

// after returns the transform that applies first, and then a.
func (a affine) after(first affine) affine {
	return affine{a.vector(first.u), a.vector(first.v), a.apply(first.t)}
}

// extent returns the corners of the box around a transformed rectangle.
func (a affine) extent(size point) (low, high point) {
	return bundle.Around([]point{a.t, a.apply(pt(size.X, 0)), a.apply(pt(0, size.Y)), a.apply(size)})
}

// fit is how Tiled lays a tile's pixels over a box of some size whose corner is
// at 0, 0: scaled, flipped about its centre, and moved by the tileset's offset.
func fit(tile *scene.Tile, flip pixels.Flip, size point) affine {
	own := toPoint(tile.Rect.Size())
	scale := pt(size.X/own.X, size.Y/own.Y)
	if tile.Tileset.PreserveAspect {
		scale = pt(min(scale.X, scale.Y), min(scale.X, scale.Y))
	}
	a := affine{u: pt(scale.X, 0), v: pt(0, scale.Y)}
	offset := a.vector(toPoint(tile.Tileset.Offset))
	centre := pt(size.X/2+offset.X, size.Y/2+offset.Y)
	if flip&pixels.Diagonal != 0 {
		// The bottom-left corner stays where it is, as width and height swap.
		a.u, a.v = pt(0, scale.X), pt(scale.Y, 0)
		centre = pt(centre.X+(size.Y-size.X)/2, centre.Y+(size.Y-size.X)/2)
	}
	if flip&pixels.Horizontal != 0 {
		a.u.X, a.v.X = -a.u.X, -a.v.X
	}
	if flip&pixels.Vertical != 0 {
		a.u.Y, a.v.Y = -a.u.Y, -a.v.Y
	}
	a.t = centre.Sub(a.vector(pt(own.X/2, own.Y/2)))
	return a
}

// pixelBox returns the pixels that a transformed tile covers.
func pixelBox(a affine, tile *scene.Tile) image.Rectangle {
	low, high := a.extent(toPoint(tile.Rect.Size()))
	return image.Rectangle{Min: low.Tidy().Round(), Max: high.Tidy().Round()}
}

// mirrorShift is how far Tiled shifts a tile's pixels within their box. It shifts them by one
// along an axis on which the tile is mirrored and starts exactly halfway between two pixels.
func mirrorShift(a affine) (by image.Point) {
	along := func(scale, start float64) int {
		if scale == -1 && start-math.Floor(start) == 0.5 {
			return 1
		}
		return 0
	}
	return image.Pt(along(a.u.X+a.v.X, a.t.X), along(a.u.Y+a.v.Y, a.t.Y))
}

// moveShapes carries a tile's collision shapes along with its pixels.
func moveShapes(shapes []bundle.Object, a affine) []bundle.Object {
	if len(shapes) == 0 || a == translation(point{}) {
		return shapes
	}
	moved := make([]bundle.Object, len(shapes))
	for i, shape := range shapes {
		moved[i] = moveShape(shape, a)
	}
	return moved
}

const ellipseSides = 24 // of the polygon that stands for an ellipse which is sheared

func moveShape(shape bundle.Object, a affine) bundle.Object {
	local := a.after(rotation(shape.Rotation, pt(shape.X, shape.Y)))
	origin, size := local.t, pt(shape.Width, shape.Height)
	isBox := shape.Points == nil && shape.Shape != bundle.ShapePoint
	if isBox && math.Abs(local.u.X*local.v.X+local.u.Y*local.v.Y) > 1e-9 {
		// Uneven scaling shears a turned box into something that is no box.
		shape.Points = shape.Outline(ellipseSides)
		shape.Shape = bundle.ShapePolygon
		isBox = false
	}
	shape.Rotation = 0
	switch {
	case !isBox:
		size = point{}
		shape.Points = local.vectors(shape.Points)
	case math.Abs(local.u.X*local.u.Y) < 1e-9: // the box is upright
		var far point
		origin, far = local.extent(size)
		size = far.Sub(origin)
	default:
		if local.u.X*local.v.Y < local.u.Y*local.v.X { // mirrored: start from the other end of the top edge
			origin = local.apply(pt(size.X, 0))
			local.u = pt(-local.u.X, -local.u.Y)
		}
		size = pt(size.X*math.Hypot(local.u.X, local.u.Y), size.Y*math.Hypot(local.v.X, local.v.Y))
		shape.Rotation = pt(math.Atan2(local.u.Y, local.u.X)*180/math.Pi, 0).Tidy().X
	}
	shape.X, shape.Y = origin.Tidy().XY()
	shape.Width, shape.Height = size.Tidy().XY()
	return shape
}
