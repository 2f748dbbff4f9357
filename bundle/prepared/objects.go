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
	return appendList(out, objects.list, func(out []byte, o *bundle.Object) []byte { return appendObject(out, o, objects.offset) })
}

// appendList writes a JSON array.
func appendList[T any](out []byte, list []T, appendItem func([]byte, *T) []byte) []byte {
	out = append(out, '[')
	for i := range list {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendItem(out, &list[i])
	}
	return append(out, ']')
}

func appendObject(out []byte, o *bundle.Object, offset bundle.Point) []byte {
	key := func(name string) []byte { return append(append(append(out, `,"`...), name...), `":`...) }
	out = append(out, '{')
	if o.ID != 0 {
		out = append(appendNumber(append(out, `"id":`...), float64(o.ID)), ',')
	}
	out = appendText(append(out, `"name":`...), o.Name)
	out = appendText(key("type"), o.Type)
	if o.Kind != bundle.NoKind {
		out = appendNumber(key("gid"), float64(o.Kind+1))
	}
	at := bundle.Point{X: o.X, Y: o.Y}
	if offset != (bundle.Point{}) {
		at = at.Sub(offset).Tidy()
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
		out = appendList(key(string(o.Shape)), o.Points, appendPoint)
	case bundle.ShapeText:
		text, _ := json.Marshal(o.Text, jsontext.AllowInvalidUTF8(true)) // strings, numbers and flags cannot fail
		out = append(key("text"), text...)
	}
	properties := o.Properties
	if o.TextID != "" { // Tiled's IDs are numbers
		properties = properties.With(bundle.Properties{{Name: "tilebake:id", Type: "string", Value: o.TextID}})
	}
	if len(properties) > 0 {
		out = appendList(key("properties"), properties, appendProperty)
	}
	return append(out, '}')
}

func appendPoint(out []byte, p *bundle.Point) []byte {
	out = appendNumber(append(out, `{"x":`...), p.X)
	out = appendNumber(append(out, `,"y":`...), p.Y)
	return append(out, '}')
}
