package report

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strconv"

	"tilebake/bundle"
)

// A scene is a level as scene.js reads it.
type scene struct {
	Columns    int
	Size       image.Point // in pixels
	Step       image.Point // the way that drawing goes through columns and rows; zero if it goes down the screen
	Lattice    bundle.Lattice
	Background color.NRGBA
	Atlas      int
	Images     []int        // the numbers of those that it draws from
	SolidKinds map[int]bool // true for a wall, false for a one-way floor
	KindShapes map[int][]shape
	Layers     []sceneLayer
}

type sceneLayer struct {
	Name     string
	Visible  bool
	Opacity  float64
	Tint     color.NRGBA
	Offset   image.Point
	Cells    []int32
	OwnGrid  *sceneGrid `json:",omitempty"` // nil if its cells are the scene's
	Nudge    [2]image.Point
	Tinted   map[int]int
	Pictures []scenePicture
	Repeat   image.Point // how far apart the Pictures recur; 0 if they do not

	ShowsSolids bool
	Shapes      []shape // of tile objects
	Objects     []shape
}

// A sceneGrid has the members by which scene.js finds a scene's cells.
type sceneGrid struct {
	Columns int
	Lattice bundle.Lattice
}

type scenePicture struct {
	Blits   []blit
	Opacity float64
	Baked   bool
}

type shape struct {
	Shape                         bundle.Shape
	X, Y, Width, Height, Rotation float64
	Points                        []bundle.Point `json:",omitempty"`
	Name, Type                    string         `json:",omitempty"`
	ID                            string         `json:",omitempty"`
	Properties                    [][2]string    `json:",omitempty"`
}

func (p *page) shapes(objects []bundle.Object) (shapes []shape) {
	for _, o := range objects {
		id := ""
		if o.HasID() {
			id = o.Label()
		}
		shapes = append(shapes, shape{o.Shape, o.X, o.Y, o.Width, o.Height, o.Rotation, o.Points, o.Name, o.Type, id, p.properties("", o.Properties)})
	}
	return shapes
}

// properties gives names and values as text, with a row for each member of a class or a list.
func (p *page) properties(prefix string, all []bundle.Property) (rows [][2]string) {
	for i, property := range all {
		name := prefix + cmp.Or(property.Name, strconv.Itoa(i))
		switch value := property.Value.(type) {
		case bundle.Properties:
			rows = append(rows, p.properties(name+".", value)...)
		case []bundle.Property:
			rows = append(rows, p.properties(name+".", value)...)
		case float64:
			rows = append(rows, [2]string{name, p.Mask(name, strconv.FormatFloat(value, 'f', -1, 64))})
		default:
			rows = append(rows, [2]string{name, p.Mask(name, fmt.Sprint(value))})
		}
	}
	return rows
}

func (p *page) scene(level *bundle.Level) scene {
	s := scene{
		Columns: level.Width, Size: level.Bounds().Size(), Lattice: level.Lattice(), Background: level.Background,
		SolidKinds: map[int]bool{}, KindShapes: map[int][]shape{},
	}
	if level.Orientation == bundle.Orthogonal || level.Orientation == bundle.Oblique {
		s.Step = level.Step()
	}
	for _, kind := range level.Kinds {
		if k := &level.Atlas.Kinds[kind]; k.Solid(level.DeclaresSolid) || k.OneWay() {
			s.SolidKinds[kind] = !k.OneWay()
		}
		if own := level.Atlas.Kinds[kind].Shapes; len(own) > 0 {
			s.KindShapes[kind] = p.shapes(own)
		}
	}
	for _, layer := range level.Layers {
		s.Layers = append(s.Layers, p.sceneLayer(level, layer))
	}
	for _, img := range level.Images() {
		s.Images = append(s.Images, p.Media.Number(img))
	}
	return s
}

func (p *page) sceneLayer(level *bundle.Level, layer *bundle.Layer) sceneLayer {
	s := sceneLayer{
		Name: layer.Name, Visible: layer.Visible, Opacity: layer.Opacity, Tint: layer.Tint,
		Offset: layer.Offset.Round(), Cells: layer.Cells, Nudge: layer.Nudge, Tinted: layer.Tinted, Objects: p.shapes(layer.Objects),
	}
	s.ShowsSolids = level.ShowsSolids(layer)
	grid := level.GridOf(layer)
	if layer.OwnGrid != nil {
		s.OwnGrid = &sceneGrid{grid.Width, grid.Lattice()}
	}
	width, height := float64(grid.TileWidth), float64(grid.TileHeight)
	for _, marker := range level.Markers(layer) {
		s.Objects = append(s.Objects, shape{
			Shape: bundle.ShapeEllipse, Type: marker.Type, Properties: p.properties("", level.Atlas.Kinds[marker.Kind].Properties),
			X: marker.Centre.X - width/2, Y: marker.Centre.Y - height/2, Width: width, Height: height,
		})
	}
	for _, i := range layer.Drawn {
		if o := &layer.Objects[i]; o.Visible {
			picture := o.Sprite.Frames[0].Picture
			s.Pictures = append(s.Pictures, scenePicture{p.Media.picture(picture, o.Sprite.Box), o.Opacity, picture.Baked})
		}
	}
	for i := range layer.Objects {
		s.Shapes = append(s.Shapes, p.shapes(layer.Objects[i].Shapes)...)
	}
	if picture := layer.Picture; picture != nil {
		box := image.Rect(0, 0, picture.Width, picture.Height).Add(s.Offset)
		s.Pictures = []scenePicture{{p.Media.picture(picture, box), 1, picture.Baked}}
		if layer.RepeatX {
			s.Repeat.X = picture.Width
		}
		if layer.RepeatY {
			s.Repeat.Y = picture.Height
		}
	}
	return s
}
