// Package config reads tilebake.json.
package config

import (
	"math"

	"tilebake/compiler/diag"
)

const (
	// FileName is the name of the config, in the project's folder.
	FileName = "tilebake.json"

	// SchemaFileName is the project's copy of the config's schema, for editors.
	// As a dotfile it is never an asset.
	SchemaFileName = ".tilebake.schema.json"

	// Version is the version of the config's format.
	Version = 1
)

// maxBitmapSize is the longest side of a bitmap on a Roku.
const maxBitmapSize = 2048

// The runtimes that a project can be built for.
const (
	RuntimeTilebake = "tilebake"
	RuntimeHs2d     = "hs2d"
)

// Config is tilebake.json. Globs match paths relative to the project's folder.
type Config struct {
	Schema    string     `json:"$schema"`
	Version   int        `json:"version"`
	Runtime   string     `json:"runtime"`
	Bundles   []Bundle   `json:"bundles"` // when set, these are the only bundles
	Channel   string     `json:"channel"` // a folder that holds the whole channel, such as bsc's staging folder; clean and relative
	Exclude   []string   `json:"exclude"`
	Ship      []string   `json:"ship"`
	Atlas     Atlas      `json:"atlas"`
	Budgets   Budgets    `json:"budgets"`
	Contracts []Contract `json:"contracts"`
	Silence   []Silence  `json:"silence"`
}

// A Bundle gives a folder a name.
type Bundle struct {
	Name string   `json:"name"`
	Path string   `json:"path"` // clean and relative to the project's folder, which it may be or leave
	At   diag.Pos `json:"-"`
}

// Atlas shapes the packed images.
type Atlas struct {
	MaxSize    int    `json:"maxSize"`
	PowerOfTwo bool   `json:"powerOfTwo"`
	Extrude    int    `json:"extrude"`
	Keep       []Keep `json:"keep"`
}

// Keep names tiles that are packed although no map places them.
type Keep struct {
	Tileset string `json:"tileset"` // a glob over tileset names
	Tiles   []int  `json:"tiles"`   // all of them, when empty
}

// Budgets default to a Roku's limits.
type Budgets struct {
	TextureBytes int `json:"textureBytes"` // of one level
	ImageSize    int `json:"imageSize"`    // the longest side of an atlas or asset image, in pixels
	PackageBytes int `json:"packageBytes"`
}

// A Contract is what the game's code expects of some levels.
type Contract struct {
	Levels           []string                     `json:"levels"` // globs over maps; all, when empty
	Layers           map[string]string            `json:"layers"` // name to layer type
	Objects          []Objects                    `json:"objects"`
	MapProperties    map[string]string            `json:"mapProperties"`    // name to property type
	ObjectProperties map[string]map[string]string `json:"objectProperties"` // the same, by object type
	At               diag.Pos                     `json:"-"`
}

// Objects says how many objects of a type, of a name, or of both a level has.
type Objects struct {
	Type string `json:"type"`
	Name string `json:"name"`
	Min  *int   `json:"min"`
	Max  *int   `json:"max"`
}

// Range gives the bounds: at least one object, unless the contract says otherwise.
func (o Objects) Range() (low, high int) {
	high = math.MaxInt
	if o.Max != nil {
		high = *o.Max
	}
	if o.Min != nil {
		return *o.Min, high
	}
	return min(1, high), high
}

// Types that a contract can ask for, beside Tiled's own.
const (
	AnyType   = "any"
	LevelType = "level" // a property that names a level
)

// Silence hides a warning.
type Silence struct {
	Code  diag.Code `json:"code"`
	Files []string  `json:"files"` // globs; everywhere, when empty
}

// Default is the config of a project that has none.
func Default() Config {
	return Config{
		Version: Version,
		Runtime: RuntimeTilebake,
		Atlas:   Atlas{MaxSize: maxBitmapSize},
		// Roku does not say which megabyte certification counts in, so take the smaller.
		Budgets: Budgets{TextureBytes: 64 << 20, ImageSize: maxBitmapSize, PackageBytes: 4_000_000},
	}
}
