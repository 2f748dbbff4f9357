package ldtk

import (
	"image"
	"image/color"
	"math"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/scene"
)

// A levelReader makes one scene.
type levelReader struct {
	*projectLevel
	build    *formats.Build
	scene    *scene.Scene
	problems diag.List
	cells    int // in the tile layers so far
}

func (l *projectLevel) read(b *formats.Build) (*scene.Scene, diag.List) {
	if l.level == nil {
		return nil, l.problems
	}
	p := l.project
	p.linking.Do(func() { p.makeTilesets(b) })
	r := &levelReader{projectLevel: l, build: b}
	if l.Width < 1 || l.Height < 1 || !inRange(l.Width, l.Height) {
		r.problems.Add(diag.BadValue, l.at, l.String(), "the level is %d×%d pixels, and each side must be from 1 to %d", l.Width, l.Height, scene.MaxCoordinate)
		return nil, r.problems
	}
	r.scene = &scene.Scene{
		At: l.at, Size: image.Pt(l.Width, l.Height), Background: r.backgroundColour(),
		IDScope:        b.LevelID(formats.WithoutExtension(p.name)), // since LDtk renames levels when they are reordered
		Grid:           bundle.Grid{TileWidth: p.grid, TileHeight: p.grid, RenderOrder: "right-down"},
		ParallaxOrigin: bundle.Point{X: float64(l.Width) / 2, Y: float64(l.Height) / 2},
	}
	r.grow(r.scene.Touched(r.bounds()))
	r.scene.Properties = r.fields(l.Fields, cellCentres(p.grid, image.Point{}), l.String)
	for _, def := range p.Defs.Tilesets {
		r.scene.Tilesets = append(r.scene.Tilesets, p.tilesets[def.Value.UID].Tileset)
	}
	r.addBackgroundImage()
	for _, from := range slices.Backward(l.Layers) {
		r.addLayer(&from.Value, l.position(from.Offset))
	}
	if r.problems.HasErrors() {
		return nil, r.problems
	}
	return r.scene, r.problems
}

// bounds are the level's pixels, which need not be a whole number of cells.
func (r *levelReader) bounds() image.Rectangle { return image.Rect(0, 0, r.Width, r.Height) }

// grow makes room for some cells. A layer that has been moved may have more than the level's size calls for.
func (r *levelReader) grow(cells image.Rectangle) {
	r.scene.Width, r.scene.Height = max(r.scene.Width, cells.Max.X), max(r.scene.Height, cells.Max.Y)
}

func (r *levelReader) use(t *tileset) {
	if !slices.Contains(r.scene.Used, t.Tileset) {
		r.scene.Used = append(r.scene.Used, t.Tileset)
	}
}

// newLayer returns a layer that changes nothing of what is in it.
func newLayer(name string, of bundle.LayerType, at diag.Pos) *scene.Layer {
	return &scene.Layer{At: at, Layer: bundle.Layer{Type: of, Name: name, Visible: true, Opacity: 1, Tint: bundle.White, Parallax: bundle.Point{X: 1, Y: 1}}}
}

func (r *levelReader) add(layer *scene.Layer) {
	layer.ID = len(r.scene.Layers) + 1
	r.scene.Layers = append(r.scene.Layers, layer)
}

func (r *levelReader) addLayer(from *layer, at diag.Pos) {
	def := r.project.layerDefs[from.Def]
	if def == nil {
		r.problems.Add(diag.BadValue, at, r.String(), "the project defines no layer with the uid %d", from.Def)
		return
	}
	made := newLayer(def.Identifier, bundle.TileLayer, at)
	made.Visible = valueOr(from.Visible, true)
	made.Offset = bundle.Point{X: float64(from.OffsetX), Y: float64(from.OffsetY)}
	made.Parallax = bundle.Point{X: 1 - def.ParallaxX, Y: 1 - def.ParallaxY}.Tidy()
	switch {
	case !inRange(from.OffsetX, from.OffsetY):
		r.problems.Add(diag.OverLimit, at, r.where(made), "the layer's offset is past the limit of %d pixels", scene.MaxCoordinate)
	case def.Type == entityLayer:
		r.addEntities(made, from, def)
	default:
		r.addTiles(made, from, def)
	}
}

func (r *levelReader) where(layer *scene.Layer) string {
	return r.String() + ", " + scene.Describe(&layer.Layer, -1)
}

func clampOpacity(opacity *float64) float64 { return min(max(valueOr(opacity, 1), 0), 1) }

// scale is the size at which LDtk draws a layer. By default, one that scrolls more slowly is smaller too.
func (def *layerDef) scale() float64 {
	const smallest = 0.01
	if !def.Scales {
		return 1
	}
	return math.Max(smallest, 1-def.ParallaxX)
}

// parallaxShift is how far a layer lies from its place when the camera is on the level's centre.
// With scaling, LDtk has it in its place when the camera is on the level's corner.
func (r *levelReader) parallaxShift(def *layerDef) bundle.Point {
	if !def.Scales {
		return bundle.Point{}
	}
	centre := r.scene.ParallaxOrigin
	return bundle.Point{X: centre.X * def.ParallaxX, Y: centre.Y * def.ParallaxY}.Tidy()
}

func (r *levelReader) backgroundColour() color.NRGBA {
	colour, ok := parseColour(r.Colour.Value)
	if !ok && r.Colour.Value != "" {
		r.problems.Add(diag.BadValue, r.position(r.Colour.Offset), r.String(), "%.40q is not a colour", r.Colour.Value)
	}
	return colour
}
