package bundle

import (
	"image"
	"image/color"
	"slices"
)

// A Level is a finite map with flat layers and one atlas.
type Level struct {
	ID     string // its path in the bundle less the extension, as typed
	Path   string // where its files go, less an extension
	Source string // the map, in the compiler's file system

	Grid
	Size       image.Point // in pixels, if that is less than its cells cover; see Bounds
	IDScope    string      // if it is set, objects' IDs are unique among all the levels that have it
	Class      string
	Properties Properties
	Background color.NRGBA // zero when the map has none

	// An infinite map is cropped to its tiles. Origin is where the level's top-left corner lay in Tiled's screen
	// coordinates, and OriginCell is the map's cell that is the level's first. All positions count from there.
	Origin         image.Point
	OriginCell     image.Point
	ParallaxOrigin Point

	Atlas         *Atlas // nil when the level has no tiles
	Kinds         []int  // the atlas's kinds that this level needs, sorted
	Tilesets      []int  // the atlas's tilesets that this level has, in the map's order
	DeclaresSolid bool   // a tileset that it uses has a tile with a "solid" property

	Layers []*Layer // bottom first
	Groups []*Group // each once, however many layers lay in it
}

// Bounds covers the level's pixels.
func (l *Level) Bounds() image.Rectangle {
	if l.Size != (image.Point{}) {
		return image.Rectangle{Max: l.Size}
	}
	return l.Grid.Bounds()
}

// GridOf returns the grid of a tile layer's cells.
func (l *Level) GridOf(layer *Layer) Grid {
	if layer.OwnGrid != nil {
		return *layer.OwnGrid
	}
	return l.Grid
}

// Moved converts from the source map's pixels to the level's.
func (l *Level) Moved(p Point) Point {
	return Point{p.X - float64(l.Origin.X), p.Y - float64(l.Origin.Y)}
}

// LayerType is Tiled's name for a kind of layer.
type LayerType string

// The layer types. A level has no groups: they are flattened.
const (
	TileLayer   LayerType = "tilelayer"
	ObjectLayer LayerType = "objectgroup"
	ImageLayer  LayerType = "imagelayer"
	GroupLayer  LayerType = "group"
)

// A Layer has its groups' offset, parallax, opacity, tint and visibility
// composed into its own.
type Layer struct {
	Type       LayerType
	ID         int
	Name       string // unique in the level
	Class      string
	Properties Properties
	Groups     []*Group // that it lay in, outermost first

	Visible  bool
	Opacity  float64
	Tint     color.NRGBA // White when there is none
	Offset   Point       // Tiled draws at Offset.Round()
	Parallax Point

	Cells []int32 // TileLayer: a kind per cell of the level, row by row

	// OwnGrid is set if a tile layer's cells have another size than the level's. Such a layer is orthogonal.
	// It answers queries and blocks bodies, but its kinds are blank and it is not drawn.
	OwnGrid *Grid

	// DrawnBelow says that the layer just below holds this one's picture, and is hidden and moved along with it.
	DrawnBelow bool

	// Nudge is how far Tiled draws a tile from its cell's corner, in half pixels, for
	// each parity of cell. It is zero unless a size is odd and the grid is not orthogonal.
	Nudge [2]image.Point

	// Tinted maps each kind in Cells to a copy that has the layer's tint and opacity in its pixels.
	// It is nil if tinting on the device gives Tiled's picture anyway, or if the atlas has no room for the copies.
	Tinted map[int]int

	Objects []Object // ObjectLayer: in the file's order, with Offset already added
	TopDown bool     // ObjectLayer: Tiled's "topdown" draw order
	Drawn   []int    // ObjectLayer: indexes of the Objects with a Sprite, in drawing order

	Picture          *Picture   // ImageLayer: nil when it has no image
	Provenance       Provenance // of the Picture
	RepeatX, RepeatY bool
}

// GroupIndexes says where the layer's groups are among the level's.
func (l *Layer) GroupIndexes() (indexes []int) {
	for _, group := range l.Groups {
		indexes = append(indexes, group.Index)
	}
	return indexes
}

// White is the tint that changes nothing.
var White = color.NRGBA{255, 255, 255, 255}

// A Group is what remains of a group layer.
type Group struct {
	Index      int // in the level's Groups
	Name       string
	Class      string
	Properties Properties
}

// Images lists the bitmaps that the level loads, each once.
func (l *Level) Images() []*Image { return append(l.Pages(), l.PictureImages()...) }

// Pages lists the images that the level's kinds lie on.
func (l *Level) Pages() (pages []*Image) {
	for _, kind := range l.Kinds {
		if page := l.Atlas.Kinds[kind].Image; !slices.Contains(pages, page) {
			pages = append(pages, page)
		}
	}
	return pages
}

// PictureImages lists the images of the level's image layers, and of its tile objects that are not kinds.
func (l *Level) PictureImages() (images []*Image) {
	l.EachPicture(func(picture *Picture, _ Provenance) {
		for _, part := range picture.Parts {
			if picture.Kind == nil && !slices.Contains(images, part.Image) {
				images = append(images, part.Image)
			}
		}
	})
	return images
}

// ImageBytes is the texture memory of the level's Images.
func (l *Level) ImageBytes() int { return totalTextureBytes(l.Images()) }
