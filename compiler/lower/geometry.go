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

// An affine takes (1, 0) to u, (0, 1) to v, and then moves by t.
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

// vector ignores the move. The conversions forbid fused arithmetic, which
// differs between processors.
func (a affine) vector(p point) point {
	return pt(float64(a.u.X*p.X)+float64(a.v.X*p.Y), float64(a.u.Y*p.X)+float64(a.v.Y*p.Y))
}

func (a affine) apply(p point) point {
	p = a.vector(p)
	return pt(p.X+a.t.X, p.Y+a.t.Y)
}

// after returns the transform that applies first, and then a.
func (a affine) after(first affine) affine {
	return affine{a.vector(first.u), a.vector(first.v), a.apply(first.t)}
}

// extent returns the corners of the box around a transformed rectangle.
func (a affine) extent(size point) (low, high point) {
	low, high = a.t, a.t
	for _, corner := range []point{pt(size.X, 0), pt(0, size.Y), size} {
		p := a.apply(corner)
		low, high = pt(min(low.X, p.X), min(low.Y, p.Y)), pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return low, high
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
	half := a.vector(pt(own.X/2, own.Y/2))
	a.t = pt(centre.X-half.X, centre.Y-half.Y)
	return a
}

// pixelBox returns the pixels that a transformed tile covers.
func pixelBox(a affine, tile *scene.Tile) image.Rectangle {
	low, high := a.extent(toPoint(tile.Rect.Size()))
	return image.Rectangle{Min: low.Tidy().Round(), Max: high.Tidy().Round()}
}

// mirrorShift is how far Tiled shifts a tile's pixels within their box: by one, along an
// axis that is mirrored and lies exactly between two pixels.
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

func moveShape(shape bundle.Object, a affine) bundle.Object {
	local := a.after(rotation(shape.Rotation, pt(shape.X, shape.Y)))
	origin, size := local.t, pt(shape.Width, shape.Height)
	isBox := shape.Points == nil && shape.Shape != bundle.ShapePoint
	if isBox && math.Abs(local.u.X*local.v.X+local.u.Y*local.v.Y) > 1e-9 {
		// Uneven scaling shears a turned box into something that is no box.
		shape.Shape, shape.Points, isBox = bundle.ShapePolygon, shape.Outline(24), false
	}
	shape.Rotation = 0
	switch {
	case !isBox:
		points := shape.Points
		shape.Points, size = nil, point{}
		for _, p := range points {
			shape.Points = append(shape.Points, local.vector(p).Tidy())
		}
	case math.Abs(local.u.X*local.u.Y) < 1e-9:
		var far point
		origin, far = local.extent(size)
		size = pt(far.X-origin.X, far.Y-origin.Y)
	default:
		if local.u.X*local.v.Y < local.u.Y*local.v.X { // mirrored: start from the other end of the top edge
			origin, local.u = local.apply(pt(size.X, 0)), pt(-local.u.X, -local.u.Y)
		}
		size = pt(size.X*math.Hypot(local.u.X, local.u.Y), size.Y*math.Hypot(local.v.X, local.v.Y))
		shape.Rotation = pt(math.Atan2(local.u.Y, local.u.X)*180/math.Pi, 0).Tidy().X
	}
	origin, size = origin.Tidy(), size.Tidy()
	shape.X, shape.Y, shape.Width, shape.Height = origin.X, origin.Y, size.X, size.Y
	return shape
}
