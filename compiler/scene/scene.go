// Package scene is a map with every reference followed. A reader makes it, and the
// later stages only read it; they know nothing of any editor's files.
package scene

import (
	"image"
	"image/color"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

// Limits on a map.
const (
	MaxCells      = 1 << 24 // in all its tile layers
	MaxCoordinate = 1 << 28 // of every position and size, so that sums of them fit the device's integers
	MaxNesting    = 100     // of groups, lists and classes
)

// A Scene is one map.
type Scene struct {
	bundle.Grid
	At             diag.Pos
	Size           image.Point // in pixels, if that is less than its cells cover
	Infinite       bool        // its size is that of its layers' chunks
	IDScope        string      // see bundle.Level
	Class          string
	Properties     bundle.Properties
	Background     color.NRGBA
	ParallaxOrigin bundle.Point
	Layers         []*Layer
	Unload         func() // frees the text that positions point into, while nothing else uses it; may be nil

	Tilesets []*Tileset // the map's own, then those that only its templates have
	ListedAt []diag.Pos // where the map lists each of them; only prep-level needs it
	Used     []*Tileset // the tilesets from which a tile is placed
	Flips    bool       // some tile is placed flipped
	Kept     []*Tile    // those that a game may ask for, placed or not
}

// A Layer has its own values, without those of its groups. A tile object's
// X, Y is its anchor, which its tileset's ObjectAlignment gives.
type Layer struct {
	bundle.Layer
	At diag.Pos

	Tiles   []Placed // each different one, once
	Chunks  []Chunk
	Origins []Origin // of each object
	Image   *Image
	Layers  []*Layer // of a group
}

// A Chunk is a rectangle of cells. Each is an index into its layer's Tiles, or bundle.NoKind.
type Chunk struct {
	Bounds image.Rectangle
	Cells  []int32
}

// A Placed is a tile, laid down one way or another.
type Placed struct {
	Tile *Tile
	Flip pixels.Flip

	Degrees uint8 // a turn clockwise after the flip, which only hexagonal maps have
	Between bool  // it lies between two rows of pixels, which Tiled rounds the other way if it is upside down
}

// An Origin is where an object was written, and its tile if it has one.
type Origin struct {
	Placed
	At            diag.Pos
	OwnProperties []string // the names of those that a tile object does not inherit from its tile
}

// Describe names a layer or, unless the index is -1, one of its objects.
func Describe(layer *bundle.Layer, object int) string {
	name := "layer " + strconv.Quote(layer.Name)
	if object < 0 {
		return name
	}
	return name + ", " + DescribeObject(layer.Objects[object].Label(), layer.Objects[object].Name)
}

// DescribeObject names an object as Tiled's lists do.
func DescribeObject(id, name string) string {
	if name == "" {
		return "object " + id
	}
	return "object " + id + " " + strconv.Quote(name)
}
