package tree

import (
	"path"

	"tilebake/compiler/formats"
	"tilebake/compiler/formats/readers"
)

// A Role is what a file is taken for. "tilebake files" prints it, so each is
// listed in schemas/files.schema.json.
type Role string

// The roles.
const (
	Level    Role = "level"
	World    Role = "world"
	Sheet    Role = "sprite-sheet"
	Font     Role = "font"
	Sound    Role = "sound"    // one that is converted; any other is an Asset
	Asset    Role = "asset"    // ships as it is
	Source   Role = "source"   // an editor's file, or one that is compiled into something else
	Excluded Role = "excluded" // by the config
	Secret   Role = "secret"
	Output   Role = "output" // tilebake's own
	Ignored  Role = "ignored"
)

// A File is the decision on one file, or on a folder that is passed over whole.
type File struct {
	Path   string
	Role   Role
	Why    string
	Folder bool

	OfChannel bool // it is left out of its bundle because the channel ships it
}

// ByName judges a file that no reader has claimed, or that lies outside the bundles.
// Its role is Asset unless its name alone shows that it should not ship.
func ByName(name string) File {
	if why := formats.WhyIgnored(path.Base(name)); why != "" {
		return File{Path: name, Role: Ignored, Why: why}
	}
	if isMapName(name) {
		return File{Path: name, Role: Ignored, Why: "a map that is in no bundle"}
	}
	if why := readers.WhySource(name); why != "" {
		return File{Path: name, Role: Source, Why: why}
	}
	return File{Path: name, Role: Asset, Why: "in a bundle, and nothing is compiled from it"}
}

// roleOf is the role of a claimed file.
func roleOf(c *formats.Claim) Role {
	switch {
	case len(c.Levels) > 0:
		return Level
	case len(c.Worlds) > 0:
		return World
	case len(c.Art) == 0:
		return Source
	case c.Art[0].ReadFont != nil:
		return Font
	}
	return Sheet
}

func isMapName(name string) bool { return formats.HasExtension(name, readers.MapExtensions...) }
