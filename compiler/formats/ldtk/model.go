package ldtk

import "tilebake/compiler/support/source"

// These types hold what is used of LDtk's JSON, which https://ldtk.io/json describes.

// A document is a project, or the file of one level.
type document struct {
	Version     source.Located[string] `json:"jsonVersion"`
	DefaultGrid int                    `json:"defaultGridSize"`
	Defs        struct {
		Layers   []source.Located[layerDef]   `json:"layers"`
		Entities []entityDef                  `json:"entities"`
		Tilesets []source.Located[tilesetDef] `json:"tilesets"`
	} `json:"defs"`
	Worlds []world `json:"worlds"`
	world          // a project with no Worlds is its own
}

type world struct {
	Identifier string                  `json:"identifier"`
	Layout     string                  `json:"worldLayout"`
	Levels     []source.Located[level] `json:"levels"`
}

type layerDef struct {
	UID        int     `json:"uid"`
	Identifier string  `json:"identifier"`
	Type       string  `json:"__type"`
	Grid       int     `json:"gridSize"`
	Tileset    *int    `json:"tilesetDefUid"`
	OldTileset *int    `json:"autoTilesetDefUid"` // before LDtk 1.2
	PivotX     float64 `json:"tilePivotX"`
	PivotY     float64 `json:"tilePivotY"`
	ParallaxX  float64 `json:"parallaxFactorX"`
	ParallaxY  float64 `json:"parallaxFactorY"`
	Scales     bool    `json:"parallaxScaling"`
	Values     []struct {
		Value      int    `json:"value"`
		Identifier string `json:"identifier"`
	} `json:"intGridValues"`
}

// The types of layer. The fourth, AutoLayer, needs nothing of its own.
const (
	intGridLayer = "IntGrid"
	entityLayer  = "Entities"
	tileLayer    = "Tiles"
)

type entityDef struct {
	UID         int      `json:"uid"`
	RenderMode  string   `json:"tileRenderMode"`
	TileOpacity *float64 `json:"tileOpacity"`
	Borders     []int    `json:"nineSliceBorders"` // top, right, bottom, left
}

type tilesetDef struct {
	UID        int                    `json:"uid"`
	Identifier string                 `json:"identifier"`
	Path       source.Located[string] `json:"relPath"`
	BuiltIn    string                 `json:"embedAtlas"`
	Grid       int                    `json:"tileGridSize"`
	Columns    int                    `json:"__cWid"`
	Rows       int                    `json:"__cHei"`
	Spacing    int                    `json:"spacing"`
	Padding    int                    `json:"padding"`
	Tags       []string               `json:"tags"`
	EnumTags   []struct {
		Value string `json:"enumValueId"`
		Tiles []int  `json:"tileIds"`
	} `json:"enumTags"`
	CustomData []struct {
		Tile int    `json:"tileId"`
		Data string `json:"data"`
	} `json:"customData"`
}

type level struct {
	Identifier string                  `json:"identifier"`
	IID        string                  `json:"iid"`
	File       source.Located[string]  `json:"externalRelPath"`
	X          int                     `json:"worldX"`
	Y          int                     `json:"worldY"`
	Depth      int                     `json:"worldDepth"`
	Width      int                     `json:"pxWid"`
	Height     int                     `json:"pxHei"`
	Fields     []field                 `json:"fieldInstances"`
	Layers     []source.Located[layer] `json:"layerInstances"` // the topmost first

	Colour    source.Located[string] `json:"__bgColor"`
	Image     source.Located[string] `json:"bgRelPath"`
	ImageMode string                 `json:"bgPos"`
	PivotX    float64                `json:"bgPivotX"`
	PivotY    float64                `json:"bgPivotY"`
}

type layer struct {
	Def       int                      `json:"layerDefUid"`
	Columns   int                      `json:"__cWid"`
	Rows      int                      `json:"__cHei"`
	OffsetX   int                      `json:"__pxTotalOffsetX"`
	OffsetY   int                      `json:"__pxTotalOffsetY"`
	Opacity   *float64                 `json:"__opacity"`
	Visible   *bool                    `json:"visible"`
	Tileset   *int                     `json:"__tilesetDefUid"`
	Values    []int32                  `json:"intGridCsv"`
	AutoTiles []tile                   `json:"autoLayerTiles"`
	GridTiles []tile                   `json:"gridTiles"`
	Entities  []source.Located[entity] `json:"entityInstances"`
}

type tile struct {
	At      [2]int32 `json:"px"`
	From    [2]int32 `json:"src"`
	Flips   uint8    `json:"f"`
	ID      int32    `json:"t"`
	Opacity *float64 `json:"a"` // since LDtk 1.3.1
}

// The bits of a tile's Flips.
const (
	flipX = 1 << iota
	flipY
)

type entity struct {
	Identifier string     `json:"__identifier"`
	IID        string     `json:"iid"`
	Def        int        `json:"defUid"`
	At         [2]float64 `json:"px"`
	Pivot      [2]float64 `json:"__pivot"`
	Width      int        `json:"width"`
	Height     int        `json:"height"`
	Tags       []string   `json:"__tags"`
	Tile       *tileRect  `json:"__tile"`
	Fields     []field    `json:"fieldInstances"`
}

type tileRect struct {
	Tileset int `json:"tilesetUid"`
	X       int `json:"x"`
	Y       int `json:"y"`
	Width   int `json:"w"`
	Height  int `json:"h"`
}

type field struct {
	Identifier string              `json:"__identifier"`
	Type       string              `json:"__type"`
	Value      source.Located[any] `json:"__value"`
}

// valueOr is for a member that may be absent or null.
func valueOr[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}
