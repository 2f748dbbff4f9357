package packed

import (
	"fmt"
	"slices"

	"tilebake/bundle"
)

// objects gives columns for each layer: of its objects, or of a tile layer's spawn markers.
func objects(level *bundle.Level) (layers []list) {
	decals := 0
	for _, layer := range level.Layers {
		rows := make([]objectRow, len(layer.Objects))
		if layer.Type == bundle.TileLayer && level.Atlas != nil {
			rows = markers(level, layer)
		}
		decalOf := make(map[int]any, len(layer.Drawn))
		for _, i := range layer.Drawn {
			decalOf[i] = decals
			decals++
		}
		for i := range layer.Objects {
			rows[i] = newObjectRow(&layer.Objects[i], true, decalOf[i])
		}
		layers = append(layers, columns(rows))
	}
	return layers
}

// columns gives rows as three lists: their ids, their boxes and their other fields. Similar values
// deflate best side by side. The first two lists are backwards, so that the device can pop from them.
// An id that is a number is written as its difference from the number before it.
func columns(rows []objectRow) list {
	if len(rows) == 0 {
		return nil
	}
	ids, last := each(rows, func(row objectRow) any { return row.ID }), 0
	for i := range ids {
		if id, ok := ids[i].(int); ok {
			ids[i] = id - last
			last = id
		}
	}
	slices.Reverse(ids)
	boxes := make([]float64, 0, 4*len(rows))
	for _, row := range slices.Backward(rows) {
		boxes = append(boxes, row.X, row.Y, row.Width, row.Height)
	}
	type others struct {
		Name, Type       string
		Properties, Rest any
	}
	return list{list(ids), boxes, each(rows, func(row objectRow) others { return others{row.Name, row.Type, row.Properties, row.Rest} })}
}

func markers(level *bundle.Level, layer *bundle.Layer) []objectRow {
	return each(level.Markers(layer), func(marker bundle.Marker) objectRow {
		// The id counts in the source map's cells, so that it outlasts an infinite map's growth.
		cell := marker.Cell.Add(level.OriginCell)
		return objectRow{
			ID: fmt.Sprintf("%s:%d,%d", layer.Name, cell.X, cell.Y), Type: marker.Type, X: marker.Centre.X, Y: marker.Centre.Y,
			Properties: object(nil),
			Rest:       object{{"shape", string(bundle.ShapePoint)}, {"_kind", marker.Kind}, {"column", marker.Cell.X}, {"row", marker.Cell.Y}},
		}
	})
}

// shapeRows gives a tile's collision shapes, counted from origin.
func shapeRows(shapes []bundle.Object, origin bundle.Point) []objectRow {
	return each(shapes, func(o bundle.Object) objectRow {
		o.X, o.Y = bundle.Point{X: o.X, Y: o.Y}.Sub(origin).Tidy().XY()
		row := newObjectRow(&o, false, nil)
		if o.ID == 0 {
			row.ID = "0"
		}
		return row
	})
}

// newObjectRow describes an object of a layer, or else a collision shape. decal is the number of its decal, or nil.
func newObjectRow(o *bundle.Object, inLayer bool, decal any) objectRow {
	row := objectRow{ID: o.ID, Name: o.Name, Type: o.Type, X: o.X, Y: o.Y, Width: o.Width, Height: o.Height}
	if o.ID == 0 {
		row.ID = o.TextID // if that is empty too, it goes by its place in its layer
	}
	if !o.HasID() || o.Shape != bundle.ShapeRectangle || o.Rotation != 0 || !o.Visible || o.Opacity != 1 || o.OneWay {
		row.Rest = objectRest(o, inLayer, decal)
	}
	row.Properties = when(len(o.Properties) > 0 || row.Rest != nil, o.Properties)
	return row
}

// objectRest gives what sets an object apart from a plain rectangle.
func objectRest(o *bundle.Object, inLayer bool, decal any) object {
	var around, ownPieces any
	if o.Rotation != 0 || len(o.Points) > 0 || len(o.Shapes) > 0 {
		low, high := outline(o)
		around = [4]float64{low.X, low.Y, high.X, high.Y}
	}
	if inLayer && o.Shape != bundle.ShapePoint && o.Shape != bundle.ShapeText {
		if pieces := objectPieces(o); !slices.Equal(pieces, []pieceRow{{X1: o.Width, Y1: o.Height}}) {
			ownPieces = pieceList(pieces)
		}
	}
	return object{
		{"_numbered", unless(o.HasID(), true)},
		{"shape", when(o.Shape != bundle.ShapeRectangle, string(o.Shape))},
		{"rotation", unless(o.Rotation, 0)},
		{"visible", unless(o.Visible, true)},
		{"opacity", unless(o.Opacity, 1)},
		{"oneWay", unless(o.OneWay, false)},
		{"points", when(o.Shape == bundle.ShapePolygon || o.Shape == bundle.ShapePolyline, each(o.Points, pointMembers))},
		{"_outline", around},
		{"text", textMembers(o.Text)},
		{"_kind", when(o.Shape == bundle.ShapeTile && o.Kind != bundle.NoKind, o.Kind)},
		{"_decal", decal},
		{"_anchorY", when(decal != nil && o.AnchorY != o.Height, o.AnchorY)},
		{"_shapes", when(len(o.Shapes) > 0, shapeRows(o.Shapes, bundle.Point{X: o.X, Y: o.Y}))},
		{"_pieces", ownPieces},
	}.present()
}

func textMembers(t *bundle.Text) any {
	if t == nil {
		return nil
	}
	return object{
		{"text", t.Text}, {"fontFamily", t.FontFamily}, {"pixelSize", t.PixelSize},
		{"color", t.Color}, {"hAlign", t.HAlign}, {"vAlign", t.VAlign},
		{"wrap", t.Wrap}, {"bold", t.Bold}, {"italic", t.Italic},
		{"underline", t.Underline}, {"strikeout", t.Strikeout}, {"kerning", t.Kerning},
	}
}

// outline is the box around an object once it is turned, and around its shapes, relative to its X, Y.
func outline(o *bundle.Object) (low, high bundle.Point) {
	points := o.Corners(bundle.Point{})
	for _, p := range piecesOf(o.Shapes, bundle.Point{X: o.X, Y: o.Y}) {
		points = append(points, bundle.Point{X: p.X0, Y: p.Y0}, bundle.Point{X: p.X1, Y: p.Y1})
	}
	return bundle.Around(points)
}
