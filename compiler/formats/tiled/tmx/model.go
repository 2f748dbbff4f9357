// Package tmx parses Tiled's files, XML and JSON alike, into one model that
// keeps source positions. It reads one file at a time and follows no reference.
package tmx

import (
	"image"
	"image/color"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
)

// A Document is one file. At most one of its parts is set, and none if it has errors.
type Document struct {
	Type  string // of its root element, if it is well-formed
	Links []Link // each path once

	Map      *Map
	Tileset  *Tileset
	Template *Template
	Project  *Project
	World    *World
	Problems diag.List

	bytes int // of memory that it will take once its cells are decoded
}

// A Ref is a path as typed, relative to the file that At points into.
type Ref struct {
	Path string
	At   diag.Pos
}

// A Link is a reference to a tileset, template or image.
type Link struct {
	Ref
	IsImage bool
}

// A Property keeps its value as text: its type may come from the project.
type Property struct {
	scene.Typed
	CustomType string
	Guessed    bool       // JSON does not give the types of a class's members
	Members    []Property // of a class or list
}

// A Map is a map of any orientation.
type Map struct {
	Own        scene.Scene // without its properties, tilesets and layers
	Properties []Property
	Tilesets   []TilesetRef // sorted by FirstGID
	Layers     []*Layer
}

// A TilesetRef gives a tileset its range of GIDs.
type TilesetRef struct {
	FirstGID uint32
	Source   Ref // its Path is empty if the tileset is embedded
	Embedded *Tileset
}

// A Layer has its own values, without those of its groups.
type Layer struct {
	At         diag.Pos
	Own        bundle.Layer // without its content and properties
	Properties []Property
	Mode       string // the blend mode; empty for normal

	Chunks  []Chunk // one, in a finite map
	Objects []Object
	Image   *Image
	Layers  []*Layer
}

// A Chunk is a rectangle of cells. They stay as the file has them, which takes less memory, until GIDs is called.
type Chunk struct {
	Bounds image.Rectangle
	At     diag.Pos

	encoding, compression, text string
	listed                      []int32 // the cells, if there is no encoding
}

// A GID is a tile's number in a map, below four bits of flags.
const (
	GIDMask   = 1<<28 - 1
	FlipShift = 29
	HexTurn   = 1 << 28 // by 120°; other maps ignore it
)

// An Image is a file, or in rare XML files the bytes themselves.
type Image struct {
	Source        Ref
	Embedded      []byte
	Width, Height int         // when it was last saved
	Transparent   color.NRGBA // zero when no colour is keyed out
}

// An Object that has a Template takes from it whatever it does not set.
type Object struct {
	At         diag.Pos
	Own        bundle.Object // without its properties; its Shape is empty for a rectangle or tile
	Properties []Property
	Template   Ref
	GID        uint32
	Sets       struct{ Rotation, Opacity, Visible bool }
}

// A Template is an object, whose GID counts from the template's own tileset.
type Template struct {
	Tilesets []TilesetRef
	Object   Object
}

// A Tileset cuts a grid from Image, or has an image per tile.
type Tileset struct {
	Own                   scene.Tileset // without its properties and tiles
	Properties            []Property
	Digest                uint64 // equal for tilesets that several maps embed alike
	TileWidth, TileHeight int
	Margin, Spacing       int
	Columns, TileCount    int // when it was last saved
	Image                 *Image
	Tiles                 []Tile // only those that the file lists, sorted by ID
}

// A Tile is the data of one tile of a tileset.
type Tile struct {
	At         diag.Pos
	ID         int
	Class      string
	Properties []Property
	Image      *Image
	Rect       image.Rectangle // of Image; a side of 0 means the image's own
	Frames     []Frame
	Shapes     []Object
}

// A Frame is a step of a tile's animation.
type Frame struct {
	TileID     int
	DurationMs int
}

// A Project is a .tiled-project, or the objecttypes.xml that came before it.
type Project struct {
	Folders     []Ref
	RulesFile   Ref
	ObjectTypes Ref
	Classes     []Class
}

// A Class gives default properties to whatever names it.
type Class struct {
	Name    string
	UseAs   []string
	Members []Property
}
