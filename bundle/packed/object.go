package packed

import (
	"fmt"
	"slices"

	"tilebake/bundle"
)

const noDecal = -1

// objects writes columns for each layer: of its objects, or of a tile layer's spawn markers.
func (w *writer) objects(level *bundle.Level) {
	decals := 0
	each(w, level.Layers, func(each **bundle.Layer) {
		layer := *each
		rows := make([]objectRow, len(layer.Objects))
		if layer.Type == bundle.TileLayer && level.Atlas != nil {
			rows = w.markers(level, layer)
		}
		decalOf := make(map[int]int, len(layer.Drawn))
		for _, i := range layer.Drawn {
			decalOf[i] = decals
			decals++
		}
		for i := range layer.Objects {
			decal, drawn := decalOf[i]
			if !drawn {
				decal = noDecal
			}
			rows[i] = w.mapObject(&layer.Objects[i], func() { w.placedRest(&layer.Objects[i], decal) })
		}
		w.columns(rows)
	})
}

// columns writes rows as three lists: their ids, their boxes and their other fields. Similar values
// deflate best side by side. The first two lists are backwards, so that the device can pop from them.
// An id that is a number is written as its difference from the number before it.
func (w *writer) columns(rows []objectRow) {
	const leadingFields = 5
	last := int64(0)
	for i := range rows {
		if id, ok := rows[i].ID.(int64); ok {
			rows[i].ID = id - last
			last = id
		}
	}
	w.array(func() {
		if len(rows) == 0 {
			return
		}
		w.array(func() {
			for _, row := range slices.Backward(rows) {
				w.value(row.ID)
			}
		})
		w.array(func() {
			for _, row := range slices.Backward(rows) {
				w.numbers(row.X, row.Y, row.Width, row.Height)
			}
		})
		each(w, rows, func(row *objectRow) { w.rowFrom(*row, leadingFields) })
	})
}

func (w *writer) markers(level *bundle.Level, layer *bundle.Layer) (rows []objectRow) {
	for _, marker := range level.Markers(layer) {
		// The id counts in the source map's cells, so that it outlasts an infinite map's growth.
		cell := level.SourceCell(marker.Cell)
		rows = append(rows, objectRow{
			ID: fmt.Sprintf("%s:%d,%d", layer.Name, cell.X, cell.Y), Type: marker.Type, X: marker.Centre.X, Y: marker.Centre.Y,
			Properties: func() { w.properties(nil) },
			Rest: func() {
				w.object(func() {
					w.key("shape").text(string(bundle.ShapePoint))
					w.key("_kind").ints(marker.Kind)
					w.key("column").ints(marker.Cell.X)
					w.key("row").ints(marker.Cell.Y)
				})
			},
		})
	}
	return rows
}

// shape writes a tile's collision shape, counted from origin.
func (w *writer) shape(o bundle.Object, origin bundle.Point) {
	at := bundle.Point{X: o.X - origin.X, Y: o.Y - origin.Y}.Tidy()
	o.X, o.Y = at.X, at.Y
	row := w.mapObject(&o, func() {})
	if o.ID == 0 {
		row.ID = "0"
	}
	w.row(row)
}

// mapObject calls more for further members, unless the object is a plain rectangle.
func (w *writer) mapObject(o *bundle.Object, more func()) objectRow {
	row := objectRow{ID: int64(o.ID), Name: o.Name, Type: o.Type, X: o.X, Y: o.Y, Width: o.Width, Height: o.Height}
	if o.ID == 0 {
		row.ID = o.TextID // if that is empty too, it goes by its place in its layer
	}
	if !o.HasID() || o.Shape != bundle.ShapeRectangle || o.Rotation != 0 || !o.Visible || o.Opacity != 1 || o.OneWay {
		row.Rest = func() { w.object(func() { w.objectRest(o); more() }) }
	}
	if len(o.Properties) > 0 || row.Rest != nil {
		row.Properties = func() { w.properties(o.Properties) }
	}
	return row
}

func (w *writer) objectRest(o *bundle.Object) {
	if !o.HasID() {
		w.key("_numbered").bool(false)
	}
	if o.Shape != bundle.ShapeRectangle {
		w.key("shape").text(string(o.Shape))
	}
	if o.Rotation != 0 {
		w.key("rotation").numbers(o.Rotation)
	}
	if !o.Visible {
		w.key("visible").bool(false)
	}
	if o.Opacity != 1 {
		w.key("opacity").numbers(o.Opacity)
	}
	if o.OneWay {
		w.key("oneWay").bool(true)
	}
	if o.Shape == bundle.ShapePolygon || o.Shape == bundle.ShapePolyline {
		each(w.key("points"), o.Points, func(point *bundle.Point) {
			w.object(func() {
				w.key("x").numbers(point.X)
				w.key("y").numbers(point.Y)
			})
		})
	}
	if o.Rotation != 0 || len(o.Points) > 0 || len(o.Shapes) > 0 {
		low, high := outline(o)
		w.key("_outline").array(func() { w.numbers(low.X, low.Y, high.X, high.Y) })
	}
	if o.Text != nil {
		w.key("text").textStyle(o.Text)
	}
	if o.Shape == bundle.ShapeTile && o.Kind != bundle.NoKind {
		w.key("_kind").ints(o.Kind)
	}
}

// placedRest writes what only an object of a layer has.
func (w *writer) placedRest(o *bundle.Object, decal int) {
	if decal != noDecal {
		w.key("_decal").ints(decal)
		if o.AnchorY != o.Height {
			w.key("_anchorY").numbers(o.AnchorY)
		}
	}
	origin := bundle.Point{X: o.X, Y: o.Y}
	if len(o.Shapes) > 0 {
		each(w.key("_shapes"), o.Shapes, func(shape *bundle.Object) { w.shape(*shape, origin) })
	}
	if pieces := objectPieces(o); !slices.Equal(pieces, []pieceRow{{X1: o.Width, Y1: o.Height}}) && o.Shape != bundle.ShapePoint && o.Shape != bundle.ShapeText {
		each(w.key("_pieces"), pieces, w.piece)
	}
}

func (w *writer) textStyle(t *bundle.Text) {
	w.properties(bundle.Properties{
		{Name: "text", Value: t.Text}, {Name: "fontFamily", Value: t.FontFamily}, {Name: "pixelSize", Value: int64(t.PixelSize)},
		{Name: "color", Value: t.Color}, {Name: "hAlign", Value: t.HAlign}, {Name: "vAlign", Value: t.VAlign},
		{Name: "wrap", Value: t.Wrap}, {Name: "bold", Value: t.Bold}, {Name: "italic", Value: t.Italic},
		{Name: "underline", Value: t.Underline}, {Name: "strikeout", Value: t.Strikeout}, {Name: "kerning", Value: t.Kerning},
	})
}

// outline is the box around an object once it is turned, and around its shapes, relative to its X, Y.
func outline(o *bundle.Object) (low, high bundle.Point) {
	points := o.Corners(bundle.Point{})
	for _, p := range piecesOf(o.Shapes, bundle.Point{X: o.X, Y: o.Y}) {
		points = append(points, bundle.Point{X: p.X0, Y: p.Y0}, bundle.Point{X: p.X1, Y: p.Y1})
	}
	return bundle.Around(points)
}
