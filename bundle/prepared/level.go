package prepared

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
)

// The reasons why a level has no prepared form.
var (
	ErrPages    = errors.New("its tiles need more than one atlas page")
	ErrTooLarge = errors.New("its overlapping tiles or repeated images need too many layers")
)

// maxExtraCells bounds the layers that are added for overhang and for parts of images. Each added layer counts
// for at least minLayerCells.
const (
	maxExtraCells = 1 << 26
	minLayerCells = 1 << 12
)

// A Converter turns a level into a document, a layer at a time.
type Converter struct {
	Level *bundle.Level

	// Path returns the path of an image, as the document should have it.
	Path func(*bundle.Image) string

	// For a target that is not Packed, the document relies on nothing that Hs2d's rules leave open.
	Target bundle.Target

	names      map[string]bool
	lastID     int
	extraCells int
}

// Convert returns the whole document.
func (c *Converter) Convert() (*Map, error) {
	m, err := c.Header()
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(c.Level.Groups, func(g *bundle.Group) bool { return g.Class != "" || len(g.Properties) > 0 }) {
		for _, group := range c.Level.Groups {
			m.Groups = append(m.Groups, Group{group.Name, group.Class, Properties(group.Properties)})
		}
	}
	for _, layer := range c.Level.Layers {
		own := NewLayer(layer)
		if m.Groups != nil {
			own.Groups = layer.GroupIndexes()
		}
		layers, err := c.Layers(layer, own)
		if err != nil {
			return nil, err
		}
		m.Layers = append(m.Layers, layers...)
	}
	return m, nil
}

// Header returns the document without its layers.
func (c *Converter) Header() (*Map, error) {
	l := c.Level
	m := &Map{
		Type: "map", Orientation: "orthogonal", RenderOrder: l.RenderOrder, Class: l.Class,
		Width: l.Width, Height: l.Height, TileWidth: l.TileWidth, TileHeight: l.TileHeight,
		ParallaxOriginX: l.ParallaxOrigin.X, ParallaxOriginY: l.ParallaxOrigin.Y,
		BackgroundColor: FormatColor(l.Background, color.NRGBA{}), Properties: Properties(l.Properties),
	}
	if l.Origin != (image.Point{}) {
		m.Properties = m.Properties.with("tilebake:originX", "int", int64(l.Origin.X)).with("tilebake:originY", "int", int64(l.Origin.Y))
	}
	if l.Atlas != nil {
		if l.Atlas.Image == nil {
			return nil, ErrPages
		}
		m.Tilesets = []Tileset{c.tileset()}
	}
	return m, nil
}

// FormatColor writes a colour as Tiled does, without its alpha if it is opaque. It returns "" if the colour equals none.
func FormatColor(c, none color.NRGBA) string {
	if c == none {
		return ""
	}
	return strings.Replace(bundle.FormatColor(c), "#ff", "#", 1)
}

// NewLayer returns what layers of all types have.
func NewLayer(from *bundle.Layer) Layer {
	return Layer{
		Type: from.Type, ID: from.ID, Name: from.Name, Class: from.Class, Properties: Properties(from.Properties),
		Visible: from.Visible, Opacity: from.Opacity, TintColor: FormatColor(from.Tint, bundle.White),
		OffsetX: from.Offset.X, OffsetY: from.Offset.Y, ParallaxX: unlessOne(from.Parallax.X), ParallaxY: unlessOne(from.Parallax.Y),
		RepeatX: from.RepeatX, RepeatY: from.RepeatY,
	}
}

func unlessOne(factor float64) *float64 {
	if factor == 1 {
		return nil
	}
	return new(factor)
}

// Layers returns the layers that draw one layer of the level, given its NewLayer.
func (c *Converter) Layers(from *bundle.Layer, layer Layer) ([]Layer, error) {
	switch from.Type {
	case bundle.TileLayer:
		layer.Width, layer.Height = c.Level.Width, c.Level.Height
		layer.Data = from.Cells
		if from.OwnGrid == nil {
			return c.withOverhang(from, layer)
		}
		cells, ok := onLevelGrid(c.Level, from)
		switch {
		case ok:
			layer.Data = cells
			return []Layer{layer}, nil
		case c.Target.Packed: // the layer draws nothing, and the game gets it from the packed level
			return nil, nil
		}
		return nil, fmt.Errorf("layer %q %w", from.Name, ErrOwnGrid)
	case bundle.ImageLayer:
		return c.imageLayers(from, layer)
	}
	layer.DrawOrder = "index"
	if from.TopDown {
		layer.DrawOrder = "topdown"
	}
	if !c.Target.Packed && !c.Target.Verbatim { // for Hs2d, the offset stays in the objects' positions
		layer.OffsetX, layer.OffsetY = 0, 0
	}
	layer.Objects = &Objects{from.Objects, bundle.Point{X: layer.OffsetX, Y: layer.OffsetY}}
	return []Layer{layer}, nil
}

func (l *Layer) move(by image.Point) {
	l.OffsetX, l.OffsetY = l.OffsetX+float64(by.X), l.OffsetY+float64(by.Y)
}

// addExtra gives a copy of a layer a name and an ID of its own. It reports whether there is room for it.
func (c *Converter) addExtra(layer *Layer, suffix string) bool {
	if c.names == nil {
		c.names = map[string]bool{}
		for _, l := range c.Level.Layers {
			c.names[l.Name] = true
			c.lastID = max(c.lastID, l.ID)
		}
	}
	name := layer.Name
	for n := 1; c.names[layer.Name]; n++ {
		layer.Name = name + "#" + suffix + strconv.Itoa(n)
	}
	c.lastID++
	layer.ID = c.lastID
	c.names[layer.Name] = true
	values, text := bundle.Properties(layer.Properties).Size()
	c.extraCells += max(len(layer.Data), minLayerCells, 16*values+text+len(name)+len(layer.Class))
	return c.extraCells <= maxExtraCells
}

// canvas is the part of a layer that Tiled's picture shows: the map, widened by
// the offsets of all its layers.
func (c *Converter) canvas(layer *bundle.Layer) image.Rectangle {
	whole := c.Level.Bounds()
	canvas := whole
	for _, l := range c.Level.Layers {
		canvas = canvas.Union(whole.Add(image.Pt(int(math.Floor(l.Offset.X)), int(math.Floor(l.Offset.Y)))))
		canvas = canvas.Union(whole.Add(image.Pt(int(math.Ceil(l.Offset.X)), int(math.Ceil(l.Offset.Y)))))
	}
	return canvas.Sub(layer.Offset.Round())
}
