package bundle

import (
	"cmp"
	"image"
	"math"
	"strconv"
)

// A Point is a position or a pair of factors.
type Point struct{ X, Y float64 }

// Add is the sum of two points.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub is their difference.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// XY is the point as two numbers.
func (p Point) XY() (x, y float64) { return p.X, p.Y }

// Round gives the pixel that Tiled draws at: halves go up.
func (p Point) Round() image.Point {
	return image.Pt(int(math.Floor(p.X+0.5)), int(math.Floor(p.Y+0.5)))
}

// Tidy drops the noise that arithmetic leaves past the sixth decimal, and the
// sign of zero.
func (p Point) Tidy() Point {
	return Point{math.Round(p.X*1e6)/1e6 + 0, math.Round(p.Y*1e6)/1e6 + 0}
}

// Shape is the geometry of an Object.
type Shape string

// The shapes of Tiled's objects.
const (
	ShapeRectangle Shape = "rectangle"
	ShapeEllipse   Shape = "ellipse"
	ShapeCapsule   Shape = "capsule"
	ShapePoint     Shape = "point"
	ShapePolygon   Shape = "polygon"
	ShapePolyline  Shape = "polyline"
	ShapeText      Shape = "text"
	ShapeTile      Shape = "tile"
)

// An Object is an object of a layer, or a collision shape of a tile.
type Object struct {
	ID         int    // 0 in files that give none; Hs2d then uses the index
	TextID     string // in place of ID, from an editor whose IDs are text and unique in the project
	Name       string
	Type       string // Tiled's class, inherited from its template or tile
	Properties Properties
	Visible    bool
	Opacity    float64
	OneWay     bool // its own "oneWay" property, or else its tile's or layer's

	Shape         Shape
	X, Y          float64 // the top-left corner, for tile objects too
	Width, Height float64
	Rotation      float64 // degrees clockwise about X, Y
	Points        []Point // polygons and polylines: relative to X, Y
	Text          *Text

	AnchorY float64  // Tiled sorts a tile object by a point that lies this far below Y
	Kind    int      // of a tile object whose tile is the size of the grid, else NoKind
	Sprite  *Sprite  // how a tile object is drawn; nil for all others
	Shapes  []Object // a tile object's collision shapes, in world pixels
}

// Label is the object's ID as text.
func (o *Object) Label() string { return cmp.Or(o.TextID, strconv.Itoa(o.ID)) }

// HasID reports whether the object's file gives it an ID.
func (o *Object) HasID() bool { return o.ID != 0 || o.TextID != "" }

// A Sprite is how a tile object is drawn; a game's own sprites come from a Sheet. Its flips
// and rotation are in its pixels, and only scaling is left to a draw call.
type Sprite struct {
	Frames []SpriteFrame   // one, unless animated; timed as Kind.Frames are
	Box    image.Rectangle // where it is drawn, in world pixels; a frame of another size is scaled to it
}

// A SpriteFrame is one step of a Sprite.
type SpriteFrame struct {
	Picture    *Picture // shared by the objects that look alike
	Provenance Provenance
	DurationMs int
}

// Text is the content and style of a text object, which the game draws.
type Text struct {
	Text       string `json:"text"`
	FontFamily string `json:"fontfamily"`
	PixelSize  int    `json:"pixelsize"`
	Color      string `json:"color"`
	HAlign     string `json:"halign"`
	VAlign     string `json:"valign"`
	Wrap       bool   `json:"wrap"`
	Bold       bool   `json:"bold"`
	Italic     bool   `json:"italic"`
	Underline  bool   `json:"underline"`
	Strikeout  bool   `json:"strikeout"`
	Kerning    bool   `json:"kerning"`
}
