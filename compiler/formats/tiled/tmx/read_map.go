package tmx

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
)

// MaxTileSide bounds the width, height and offset of a tile.
const MaxTileSide = 1 << 14

func (r *reader) readMap(e *element) *Map {
	m := &Map{Properties: r.custom(e), Tilesets: r.tilesetRefs(e)}
	r.infinite = r.flag(e, "infinite", false)
	m.Own = scene.Scene{
		At: r.at(e), Class: e.get("class"), Infinite: r.infinite,
		Background:     r.color(e, "backgroundcolor", color.NRGBA{}),
		ParallaxOrigin: r.point(e, "parallaxoriginx", "parallaxoriginy", 0),
		Grid:           r.grid(e),
	}
	if !r.infinite && !r.problems.HasErrors() && m.Own.Cells().Empty() {
		r.report(diag.BadValue, e, "the map is %d×%d cells, but needs at least one", m.Own.Width, m.Own.Height)
	}
	m.Layers = r.layers(e)
	r.checkParallaxOrigin(e, m)
	return m
}

func (r *reader) tilesetRefs(parent *element) []TilesetRef {
	var refs []TilesetRef
	for e := range parent.children("tileset") {
		ref := TilesetRef{FirstGID: uint32(r.integer(e, "firstgid", 1, GIDMask)), Source: r.link(e, "source")}
		if ref.Source.Path == "" {
			ref.Embedded = r.readTileset(e)
		}
		refs = append(refs, ref)
	}
	slices.SortStableFunc(refs, func(a, b TilesetRef) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	return refs
}

func (r *reader) layers(parent *element) []*Layer {
	var layers []*Layer
	for e := parent.first; e != nil; e = e.next {
		var layer *Layer
		switch e.name {
		case "layer":
			layer = r.layer(e, bundle.TileLayer)
			layer.Chunks = r.chunks(e)
		case "objectgroup":
			layer = r.layer(e, bundle.ObjectLayer)
			layer.Own.TopDown = r.choice(e, "draworder", "topdown", "index") == "topdown"
			layer.Objects = r.objects(e)
		case "imagelayer":
			layer = r.layer(e, bundle.ImageLayer)
			layer.Image = r.image(e)
			layer.Own.RepeatX, layer.Own.RepeatY = r.flag(e, "repeatx", false), r.flag(e, "repeaty", false)
			if !e.has("offsetx") { // old versions of Tiled placed an image layer by x and y, in pixels
				position := r.point(e, "x", "y", 0)
				layer.Own.Offset = bundle.Point{X: position.X, Y: layer.Own.Offset.Y + position.Y}
			}
		case "group":
			layer = r.layer(e, bundle.GroupLayer)
			layer.Layers = r.layers(e)
		default:
			continue
		}
		layers = append(layers, layer)
	}
	return layers
}

func (r *reader) layer(e *element, layerType bundle.LayerType) *Layer {
	layer := &Layer{Properties: r.custom(e), At: r.at(e), Mode: strings.TrimPrefix(e.get("mode"), "normal")}
	layer.Own = bundle.Layer{
		Type: layerType, ID: r.count(e, "id"), Name: e.get("name"), Class: e.get("class"),
		Visible: r.flag(e, "visible", true), Opacity: r.opacity(e), Tint: r.color(e, "tintcolor", bundle.White),
		Offset: r.point(e, "offsetx", "offsety", 0), Parallax: r.point(e, "parallaxx", "parallaxy", 1),
	}
	return layer
}

func (r *reader) opacity(e *element) float64 { return min(max(r.number(e, "opacity", 1), 0), 1) }

// image returns nil for an image that was never chosen.
func (r *reader) image(parent *element) *Image {
	e := parent.child("image")
	if e == nil {
		return nil
	}
	img := &Image{Source: r.link(e, "source"), Width: r.count(e, "width"), Height: r.count(e, "height")}
	img.Transparent = r.color(e, "trans", color.NRGBA{})
	if img.Transparent != (color.NRGBA{}) {
		img.Transparent.A = 255
	}
	if data := e.child("data"); data != nil && img.Source.Path == "" {
		var err error
		img.Embedded, err = decodeBase64(data.text)
		if err != nil {
			r.report(diag.BadImage, data, "the embedded image is not valid base64")
		}
	}
	if img.Source.Path == "" && img.Embedded == nil {
		return nil
	}
	return img
}

func (r *reader) objects(parent *element) []Object {
	objects := make([]Object, 0, parent.count("object"))
	for e := range parent.children("object") {
		objects = append(objects, r.object(e))
	}
	return objects
}

func (r *reader) object(e *element) Object {
	o := Object{At: r.at(e), Properties: r.custom(e), Template: r.link(e, "template")}
	o.Own = bundle.Object{
		ID: r.count(e, "id"), Name: e.get("name"), Type: classOf(e), Kind: bundle.NoKind,
		X: r.number(e, "x", 0), Y: r.number(e, "y", 0), Width: r.number(e, "width", 0), Height: r.number(e, "height", 0),
		Rotation: r.number(e, "rotation", 0), Opacity: r.opacity(e), Visible: r.flag(e, "visible", true),
	}
	if text := e.get("gid"); text != "" {
		// Some exporters write a GID as a signed number, so a flipped tile's is negative.
		gid, err := strconv.ParseInt(text, 10, 33)
		o.GID = uint32(gid)
		if err != nil {
			r.badValue(e, "gid", "a tile number")
		}
	}
	if o.Template.Path != "" {
		o.Sets.Rotation = e.has("rotation")
		o.Sets.Opacity = e.has("opacity")
		o.Sets.Visible = e.has("visible")
	}
	for child := e.first; child != nil; child = child.next {
		switch shape := bundle.Shape(strings.Clone(child.name)); shape {
		case bundle.ShapeEllipse, bundle.ShapeCapsule, bundle.ShapePoint:
			o.Own.Shape = shape
		case bundle.ShapePolygon, bundle.ShapePolyline:
			o.Own.Shape, o.Own.Points = shape, r.points(child)
		case bundle.ShapeText:
			o.Own.Shape, o.Own.Text = shape, r.textStyle(child)
		}
	}
	return o
}

func (r *reader) points(e *element) []bundle.Point {
	var points []bundle.Point
	for pair := range strings.FieldsSeq(e.get("points")) {
		x, y, _ := strings.Cut(pair, ",")
		if x == "" || y == "" || len(points) == MaxValues {
			r.badValue(e, "points", "a list of x,y pairs")
			break
		}
		points = append(points, r.point(&element{offset: e.offset, attrs: []attr{{"x", x}, {"y", y}}}, "x", "y", 0))
	}
	return points
}

func (r *reader) textStyle(e *element) *bundle.Text {
	return &bundle.Text{
		Text:       strings.Clone(e.text),
		FontFamily: cmp.Or(e.get("fontfamily"), "sans-serif"),
		PixelSize:  int(r.number(e, "pixelsize", 16)),
		Color:      bundle.FormatColor(r.color(e, "color", color.NRGBA{A: 255})),
		HAlign:     r.choice(e, "halign", "left", "center", "right", "justify"),
		VAlign:     r.choice(e, "valign", "top", "center", "bottom"),
		Wrap:       r.flag(e, "wrap", false),
		Bold:       r.flag(e, "bold", false),
		Italic:     r.flag(e, "italic", false),
		Underline:  r.flag(e, "underline", false),
		Strikeout:  r.flag(e, "strikeout", false),
		Kerning:    r.flag(e, "kerning", true),
	}
}

func (r *reader) position(e *element, limit int) image.Point {
	return image.Pt(r.integer(e, "x", -limit, limit), r.integer(e, "y", -limit, limit))
}
