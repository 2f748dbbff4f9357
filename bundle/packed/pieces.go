package packed

import (
	"math"
	"slices"

	"tilebake/bundle"
)

// A pieceRow is a part of a shape, as bodies and rays meet it: a box, which ends
// after Y1; or an edge, which is a diagonal or a side of that box, and stops only
// what comes against its normal.
type pieceRow struct {
	X0, Y0, X1, Y1   float64
	NormalX, NormalY float64
	OneWay           bool
}

// pieceList leaves out the last fields of a piece that does not need them.
func pieceList(pieces []pieceRow) list {
	return each(pieces, func(p pieceRow) any {
		switch {
		case p.OneWay:
			return p
		case p.NormalX != 0 || p.NormalY != 0:
			return [...]float64{p.X0, p.Y0, p.X1, p.Y1, p.NormalX, p.NormalY}
		}
		return [...]float64{p.X0, p.Y0, p.X1, p.Y1}
	})
}

// solidReach gives how far the shapes of a layer's blocking tiles stick out of
// their cells, in pixels: to the left, up, to the right and down.
func solidReach(level *bundle.Level, layer *bundle.Layer, kinds []int) (reach [4]float64) {
	cell := level.GridOf(layer).CellSize()
	allBlock := layer.Properties.True("oneWay")
	for _, number := range kinds {
		if kind := &level.Atlas.Kinds[number]; allBlock || kind.Solid(level.DeclaresSolid) || kind.OneWay() {
			for _, p := range piecesOf(kind.Shapes, bundle.Point{}) {
				reach = [4]float64{max(reach[0], -p.X0), max(reach[1], -p.Y0), max(reach[2], p.X1-float64(cell.X)), max(reach[3], p.Y1-float64(cell.Y))}
			}
		}
	}
	return reach
}

// objectPieces counts from the object's X, Y. A tile object's shapes stand in for
// its box, and are one-way if it is, unless they say otherwise.
func objectPieces(o *bundle.Object) []pieceRow {
	shapes := slices.Clone(o.Shapes)
	for i := range shapes {
		shapes[i].OneWay = shapes[i].Properties.TrueOr("oneWay", o.OneWay)
	}
	if len(shapes) == 0 {
		shapes = []bundle.Object{*o}
	}
	return piecesOf(shapes, bundle.Point{X: o.X, Y: o.Y})
}

// piecesOf counts from origin. Points and texts give none.
func piecesOf(shapes []bundle.Object, origin bundle.Point) (pieces []pieceRow) {
	for i := range shapes {
		shape := &shapes[i]
		if shape.Shape == bundle.ShapePoint || shape.Shape == bundle.ShapeText {
			continue
		}
		points := shape.Turned(shape.Outline(sidesOf(shape)), bundle.Point{X: shape.X - origin.X, Y: shape.Y - origin.Y})
		if box, ok := asBox(shape, points); ok {
			pieces = append(pieces, box)
		} else {
			pieces = appendEdges(pieces, shape, points)
		}
	}
	return pieces
}

// sidesOf keeps a curve's sides within a tenth of a pixel of it, up to a radius of 300.
func sidesOf(shape *bundle.Object) int {
	radius := max(math.Abs(shape.Width), math.Abs(shape.Height)) / 2
	return 4 * int(min(2+math.Sqrt(3.1*radius), 32))
}

// normalParts is as fine as a Float on the device can hold a normal.
const normalParts = 1 << 24

// roundTo keeps the bytes the same on processors that fuse the arithmetic.
func roundTo(value, parts float64) float64 { return math.Round(value*parts) / parts }

// asBox gives an upright rectangle as one piece: all of it, or its top if it is one-way.
func asBox(shape *bundle.Object, points []bundle.Point) (box pieceRow, ok bool) {
	if len(points) != 4 || shape.Shape == bundle.ShapePolyline {
		return box, false
	}
	a, c := points[0], points[2]
	b, d := bundle.Point{X: c.X, Y: a.Y}, bundle.Point{X: a.X, Y: c.Y}
	box = between(a, c)
	if shape.OneWay {
		box = pieceRow{X0: box.X0, Y0: box.Y0, X1: box.X1, Y1: box.Y0, NormalY: -1, OneWay: true}
	}
	return box, points[1] == b && points[3] == d || points[1] == d && points[3] == b
}

func between(a, b bundle.Point) pieceRow {
	return pieceRow{X0: min(a.X, b.X), Y0: min(a.Y, b.Y), X1: max(a.X, b.X), Y1: max(a.Y, b.Y)}
}

// appendEdges turns each edge outwards, or both ways if the shape has no clear inside.
func appendEdges(pieces []pieceRow, shape *bundle.Object, points []bundle.Point) []pieceRow {
	outwards := []float64{1, -1}
	if shape.Shape != bundle.ShapePolyline && len(points) > 2 {
		points = append(points, points[0])
		if area := signedArea(points); area != 0 && !mayCrossItself(points) {
			outwards = []float64{math.Copysign(1, area)}
		}
	}
	pieces = slices.Grow(pieces, len(points)*len(outwards))
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		length := math.Hypot(b.X-a.X, b.Y-a.Y)
		for _, side := range outwards {
			edge := between(a, b)
			edge.NormalX = roundTo(side*(b.Y-a.Y)/length, normalParts)
			edge.NormalY = roundTo(side*(a.X-b.X)/length, normalParts)
			edge.OneWay = shape.OneWay
			if a != b && (!edge.OneWay || edge.NormalY < 0) {
				pieces = append(pieces, edge)
			}
		}
	}
	return pieces
}

// signedArea is positive for a ring that runs clockwise on the screen.
func signedArea(ring []bundle.Point) (area float64) {
	for i := 2; i < len(ring); i++ {
		area += cross(ring[0], ring[i-1], ring[i]) / 2
	}
	return area
}

// mayCrossItself does not search a ring so long that it would hold up the build.
func mayCrossItself(ring []bundle.Point) bool {
	if len(ring) > 4096 {
		return true
	}
	for i := 1; i < len(ring); i++ {
		for j := 1; j < i-1; j++ {
			a, b, c, d := ring[i-1], ring[i], ring[j-1], ring[j]
			if cross(a, b, c)*cross(a, b, d) < 0 && cross(c, d, a)*cross(c, d, b) < 0 {
				return true
			}
		}
	}
	return false
}

func cross(a, b, c bundle.Point) float64 {
	return float64((b.X-a.X)*(c.Y-a.Y)) - float64((b.Y-a.Y)*(c.X-a.X))
}
