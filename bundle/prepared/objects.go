package prepared

import (
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/bundle"
)

// Objects are the objects of a layer, or the shapes of a tile.
type Objects struct {
	list   []bundle.Object
	offset bundle.Point // of their layer, which Tiled adds itself
}

func (objects *Objects) appendTo(out []byte) []byte {
	out = append(out, '[')
	for i := range objects.list {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendObject(out, &objects.list[i], objects.offset)
	}
	return append(out, ']')
}

func appendObject(out []byte, o *bundle.Object, offset bundle.Point) []byte {
	key := func(name string) []byte { return append(append(append(out, `,"`...), name...), `":`...) }
	if out = append(out, '{'); o.ID != 0 {
		out = append(appendNumber(append(out, `"id":`...), float64(o.ID)), ',')
	}
	out = appendText(append(out, `"name":`...), o.Name)
	out = appendText(key("type"), o.Type)
	if o.Kind != bundle.NoKind {
		out = appendNumber(key("gid"), float64(o.Kind+1))
	}
	at := bundle.Point{X: o.X, Y: o.Y}
	if offset != (bundle.Point{}) {
		at = bundle.Point{X: o.X - offset.X, Y: o.Y - offset.Y}.Tidy()
	}
	out = appendNumber(key("x"), at.X)
	out = appendNumber(key("y"), at.Y)
	out = appendNumber(key("width"), o.Width)
	out = appendNumber(key("height"), o.Height)
	out = appendNumber(key("rotation"), o.Rotation)
	out = strconv.AppendBool(key("visible"), o.Visible)
	if o.Opacity != 1 {
		out = appendNumber(key("opacity"), o.Opacity)
	}
	switch o.Shape {
	case bundle.ShapeEllipse, bundle.ShapeCapsule, bundle.ShapePoint:
		out = strconv.AppendBool(key(string(o.Shape)), true)
	case bundle.ShapePolygon, bundle.ShapePolyline:
		out = appendPoints(key(string(o.Shape)), o.Points)
	case bundle.ShapeText:
		text, _ := json.Marshal(o.Text, jsontext.AllowInvalidUTF8(true)) // strings, numbers and flags cannot fail
		out = append(key("text"), text...)
	}
	if len(o.Properties) > 0 {
		out = appendTyped(key("properties"), o.Properties, true)
	}
	return append(out, '}')
}

func appendPoints(out []byte, points []bundle.Point) []byte {
	out = append(out, '[')
	for i, p := range points {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(appendNumber(append(appendNumber(append(out, `{"x":`...), p.X), `,"y":`...), p.Y), '}')
	}
	return append(out, ']')
}
