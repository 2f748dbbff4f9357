package scene

import (
	"image"
	"image/color"
	"iter"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// A Tileset is what its tiles have in common.
type Tileset struct {
	At               diag.Pos
	Name, Class      string
	Properties       bundle.Properties
	Identity         uint64 // equal for tilesets that are the same, such as the copies that maps embed
	ImagePath        string // empty unless its tiles are cut from one file
	Offset           image.Point
	ObjectAlignment  string
	RenderAtGridSize bool
	PreserveAspect   bool
	DeclaresSolid    bool
	LongestSide      int         // of a tile, as the file has it
	ShapeGrid        bundle.Grid // on which its tiles' collision shapes were drawn

	// Tiles yields those whose IDs are from first to last, in order.
	Tiles func(first, last int) iter.Seq[*Tile]
	// CutTiles counts the tiles that are cut from one image, without making them.
	CutTiles func() int

	Whole *Whole // set only for prep-level, which writes the tileset out again
}

func (t *Tileset) String() string { return "tileset " + strconv.Quote(t.Name) }

// A Whole is the rest of a tileset, for writing it out again.
type Whole struct {
	Image           *Image // nil for a collection of images
	TileSize        image.Point
	Margin, Spacing int
	Columns, Count  int
	Tiles           []*Tile // those that the file lists, with or without an Image
}

// A Tile has its class's defaults merged in.
type Tile struct {
	Tileset     *Tileset
	ID          int
	Image       *Image
	Rect        image.Rectangle // of Image
	Cropped     bool            // the tile is in a collection, and uses only a part of its image
	Transparent color.NRGBA     // the image's, which Tiled ignores in a collection
	Class       string
	Properties  bundle.Properties
	Frames      []Frame
	Shapes      []bundle.Object // in the pixels of Rect, as the tileset's ShapeGrid projects them
	Unprojected bool            // the Shapes are in those pixels already, whatever the tileset's ShapeGrid
	Problems    diag.List

	// Corner, if it is set, is where the tile's top-left corner lies from that of its cell or object. The tile
	// then keeps its size. Otherwise it stands on the cell's bottom-left corner, or is scaled to the object.
	Corner *image.Point

	// A variant is a tile that a reader has made, such as a stack of tiles that share a cell.
	IsVariant bool
	StandsFor []int // the tileset's tiles in a variant, the lowest first; none if it is only a picture
}

// IDs lists the tileset's tiles that this one is, or stands for.
func (t *Tile) IDs() []int {
	if t.IsVariant {
		return t.StandsFor
	}
	return []int{t.ID}
}

// A Frame is a step of a tile's animation.
type Frame struct {
	Tile       *Tile
	DurationMs int
}

// An Image has had its header read, but not its pixels.
type Image struct {
	pixels.Header // if it cannot be used, Size is the size that the reference gives

	Path        string // empty if it is Embedded
	Embedded    []byte
	Data        []byte // nil if it cannot be used, or is a Collage
	Collage     *Collage
	Hash        source.Hash
	Lossy       bool
	Transparent color.NRGBA // zero when no colour is keyed out
	NamedAt, At diag.Pos    // the reference, and the image itself
	Problems    diag.List   // why it cannot be used; they count only if it is drawn
}

// Provenance names the image's file, and the tileset if there is one.
func (i *Image) Provenance(of *Tileset) (p bundle.Provenance) {
	if i.At.Text != nil {
		p.File = i.At.Text.Path
	}
	if of != nil {
		p.Tileset = of.Name
	}
	return p
}
