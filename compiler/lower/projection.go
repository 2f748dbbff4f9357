package lower

import (
	"math"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/scene"
)

// projection takes the coordinates in which Tiled saves a map's objects to those in which it shows them.
func projection(g bundle.Grid) affine {
	size, skew := toPoint(g.CellSize()), toPoint(g.Skew)
	if g.Orientation == bundle.Isometric { // both axes count in tile heights
		across := size.X / size.Y / 2
		return affine{pt(across, 0.5), pt(-across, 0.5), pt(float64(g.Height*g.TileWidth/2), 0)}
	}
	return affine{u: pt(1, skew.Y/size.X), v: pt(skew.X/size.Y, 1)}
}

// project returns objects as Tiled shows them. Shapes are projected and then turned, while tiles and text
// only move. A rectangle or an ellipse becomes a polygon, whose position and size are those of the box around it.
func project(objects []bundle.Object, g bundle.Grid) []bundle.Object {
	a := projection(g)
	if a == translation(point{}) {
		return objects
	}
	objects = slices.Clone(objects)
	for i := range objects {
		o := &objects[i]
		at, points := a.apply(pt(o.X, o.Y)), o.Points
		isBox := slices.Contains([]bundle.Shape{bundle.ShapeRectangle, bundle.ShapeEllipse, bundle.ShapeCapsule}, o.Shape) && (o.Width != 0 || o.Height != 0)
		if isBox {
			points = o.Outline(ellipseSides)
			o.Shape = bundle.ShapePolygon
		}
		if points != nil {
			o.Points = rotation(o.Rotation, point{}).after(a).vectors(points)
			o.Rotation = 0
		}
		if isBox {
			low, high := bundle.Around(o.Points)
			for j, p := range o.Points {
				o.Points[j] = p.Sub(low).Tidy()
			}
			o.Width, o.Height = high.Sub(low).Tidy().XY()
			at = at.Add(low)
		}
		if o.Shape == bundle.ShapeTile && g.Orientation == bundle.Isometric {
			at = breakTies(at.Tidy(), o, g)
		}
		o.X, o.Y = at.Tidy().XY()
	}
	return objects
}

// breakTies handles a tile object that lies exactly halfway between two pixels, as many do. The rounding
// error of Tiled's division decides which pixel it is drawn at, so this moves it a millionth that way.
func breakTies(at point, o *bundle.Object, g bundle.Grid) point {
	size := toPoint(g.CellSize())
	x, y := o.X/size.Y, o.Y/size.Y
	lean := func(exact, inTiled, length float64) float64 {
		if inTiled < exact && (math.Abs(math.Mod(exact, 1)) == 0.5 || math.Abs(math.Mod(exact-length/2, 1)) == 0.5) {
			return exact - 1e-6
		}
		return exact
	}
	// The conversion forbids fused arithmetic, which differs between processors.
	return pt(lean(at.X, float64((x-y)*size.X/2)+projection(g).t.X, o.Width), lean(at.Y, (x+y)*size.Y/2, o.Height)).Tidy()
}

// shapesOf returns a tile's collision shapes in its own pixels. Those of an
// isometric tileset are saved as on a map of one cell, at the foot of the tile.
func shapesOf(tile *scene.Tile) []bundle.Object {
	g := tile.Tileset.ShapeGrid
	if g.Orientation != bundle.Isometric || tile.Shapes == nil || tile.Unprojected {
		return tile.Shapes
	}
	shapes := project(tile.Shapes, g)
	for i := range shapes {
		shapes[i].Y += float64(tile.Rect.Dy() - g.TileHeight)
	}
	return shapes
}

// spin is the turn that a hexagonal map gives a tile, about the centre of where the tile is laid.
func spin(placed scene.Placed, laid affine) affine {
	if placed.Degrees == 0 {
		return translation(point{})
	}
	size := toPoint(placed.Tile.Rect.Size())
	centre := laid.apply(pt(size.X/2, size.Y/2))
	return rotation(float64(placed.Degrees), centre).after(translation(pt(-centre.X, -centre.Y)))
}
