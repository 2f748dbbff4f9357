// Package config reads tilebake.json.
package config

// FileName is the name of the config, in the project's folder.
const FileName = "tilebake.json"

// The runtimes that a project can be built for.
const (
	RuntimeTilebake = "tilebake"
	RuntimeHs2d     = "hs2d"
)

// Config is tilebake.json. Globs match paths relative to the project's folder.
type Config struct {
	Runtime string   `json:"runtime"`
	Bundles []Bundle `json:"bundles"` // when set, these are the only bundles
	Exclude []string `json:"exclude"`
	Ship    []string `json:"ship"`
	Atlas   Atlas    `json:"atlas"`
}

// A Bundle gives a folder a name.
type Bundle struct {
	Name string `json:"name"`
	Path string `json:"path"`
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

// Default is the config of a project that has none.
func Default() Config {
	return Config{Runtime: RuntimeTilebake, Atlas: Atlas{MaxSize: 2048}}
}
