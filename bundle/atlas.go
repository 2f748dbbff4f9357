package bundle

import "image"

// NoKind is the kind of an empty cell.
const NoKind = -1

// MaxKinds is the most kinds that an atlas has. It is how many the device can tell apart in a cell of two bytes.
const MaxKinds = 65_280

// MaxPageTiles is the most tiles on one page that is packed for our runtime.
const MaxPageTiles = 2048

// An Atlas holds the grid tiles of the levels that share it. A kind is an
// index into Kinds, and the number of its cell in Image.
type Atlas struct {
	CellSize image.Point
	Extrude  int // pixels of repeated edge around each cell

	// Image is the one image of all the kinds, which prepared JSON names. It is nil if they
	// do not fit one image, and it has no Data if the build writes no prepared JSON.
	Image   *Image
	Columns int

	Pages    []*Image // where the kinds lie. Hs2d has only Image.
	Kinds    []Kind
	Tilesets []Tileset
}

// A Kind is one grid-sized picture and the gameplay data that goes with it.
type Kind struct {
	Region             // where its pixels lie
	Opaque, Blank bool // of that region alone, whatever the frames show
	Provenance    Provenance

	// Frames animate the kind. A frame shows its kind's own region, even if that
	// kind is animated too. A duration of 0 holds the frame for good.
	Frames []Frame

	// Overhang is the rest of a tile that does not fit its cell. Tiled's picture
	// comes from visiting cells in the level's render order and drawing each
	// one's kind and overhang. The slices of an animated kind are animated too.
	Overhang []Slice

	// PictureOnly marks slices and tinted copies. They are never in a layer's Cells,
	// never solid, and have none of the data below.
	PictureOnly bool

	Box        image.Rectangle // the whole tile, flipped and offset, relative to the top-left corner of the cell
	Class      string
	Properties Properties
	Shapes     []Object // relative to the top-left corner of the cell
	Tileset    int      // index into Atlas.Tilesets, or -1
	Source     Source   // for Hs2d, the first of the tiles that look alike
}

// A Source is a tile of a tileset, as the artist placed it.
type Source struct {
	ID                  int
	FlipH, FlipV, FlipD bool
	Degrees             int // how far a hexagonal map turns the tile; Tiled stores a turn of 60 degrees as FlipD
}

// A Frame is one step of an animation.
type Frame struct {
	Kind       int
	DurationMs int
}

// A Slice is drawn DX, DY cells away from the cell that owns it.
type Slice struct {
	DX, DY int
	Kind   int
}

// A Tileset is what remains of a source tileset. Names need not be unique in
// an atlas: look among a level's Tilesets.
type Tileset struct {
	Name       string
	Class      string
	Properties Properties
	Tiles      []SourceTile // the kept tiles, unflipped, sorted by ID
}

// A SourceTile says which kind a tile became.
type SourceTile struct {
	ID   int
	Kind int
}

// Name is the kind's "name" property, by which games find it.
func (k *Kind) Name() string { return k.Properties.Text("name") }

// OneWay reports whether the kind blocks only what falls onto it.
func (k *Kind) OneWay() bool { return k.Properties.True("oneWay") }

// Solid applies Hs2d's rule: every tile is solid unless the level DeclaresSolid, and then only those that say so are.
func (k *Kind) Solid(declared bool) bool {
	return !k.PictureOnly && (!declared || k.Properties.True("solid"))
}

// Unshipped lists the images of atlases that only prepared JSON names.
func (b *Bundle) Unshipped() (images []*Image) {
	for _, atlas := range b.Atlases {
		if atlas.Image != nil && atlas.Image != atlas.Pages[0] {
			images = append(images, atlas.Image)
		}
	}
	return images
}
