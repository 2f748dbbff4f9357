package tree

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/config"
	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/formats/tiled"
	"tilebake/compiler/support/source"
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
}

// IsMap reports whether a file is one of Tiled's maps, even a broken one.
func IsMap(files *source.Files, name string) bool { return byContent(files, name).Role == Level }

// byContent judges a file by itself, before it is known what refers to it.
func byContent(files *source.Files, name string) File {
	if hasExtension(name, ".json") && files.Read(name).Problems == nil && tiled.LooksLikeTiled(files.Read(name).Data) {
		switch document := tiled.Load(files, name); {
		case document.Type == "tileset" || document.Type == "template":
			// A game's own data can have the same keys. Without Tiled's mark, only its use makes it a source.
			if bytes.Contains(files.Read(name).Data, []byte(`"tiledversion"`)) {
				return File{Path: name, Role: Source, Why: "a " + document.Type + " that Tiled saved"}
			}
		case document.Type == "map" || document.Problems.HasErrors():
			return File{Path: name, Role: Level, Why: "a Tiled map"}
		}
	}
	if hasExtension(name, ".world") {
		return File{Path: name, Role: World, Why: "a Tiled world"}
	}
	return byExtension(name)
}

func byExtension(name string) File {
	switch {
	case isMapName(name):
		return File{Path: name, Role: Level, Why: "a Tiled map"}
	case isArtName(name):
		return File{Path: name, Role: Source, Why: "an artist's working file"}
	case isSourceName(name):
		return File{Path: name, Role: Source, Why: "one of Tiled's files"}
	}
	return File{Path: name, Role: Asset, Why: "in a bundle, and nothing is compiled from it"}
}

// ByName judges a file outside the bundles. Its role is Asset unless its name
// alone shows that it should not ship.
func ByName(name string) File {
	if why := whyIgnored(path.Base(name)); why != "" {
		return File{Path: name, Role: Ignored, Why: why}
	}
	if isMapName(name) {
		return File{Path: name, Role: Ignored, Why: "a map that is in no bundle"}
	}
	return byExtension(name)
}

// whyIgnored covers tools' configs, and what editors and file managers leave about.
func whyIgnored(name string) string {
	switch name = strings.ToLower(name); {
	case strings.HasPrefix(name, "."):
		return "its name starts with a dot"
	case hasExtension(name, ".zip"):
		return "a zip"
	case hasExtension(name, ".swp", ".bak", ".orig"), strings.HasSuffix(name, "~"), strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#"):
		return "an editor's backup"
	case name == config.FileName, name == deployconfig.RokuDeploy, name == deployconfig.BSConfig:
		return "a tool's config"
	case name == "node_modules":
		return "npm's packages"
	case name == "thumbs.db", name == "desktop.ini", name == "__macosx":
		return "left by a file manager"
	}
	return ""
}

func isIgnoredName(name string) bool { return whyIgnored(name) != "" }

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

func isMapName(name string) bool { return hasExtension(name, ".tmx", ".tmj") }

// IsImageName reports whether a file is named as an image that a device might load.
func IsImageName(name string) bool {
	return hasExtension(name, ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
}

func hasPixels(name string) bool { return IsImageName(name) || hasExtension(name, ".aseprite", ".ase") }

func isArtName(name string) bool { return hasExtension(name, ".aseprite", ".ase", ".xcf", ".psd") }

func isSourceName(name string) bool {
	return isArtName(name) || isProjectName(name) || hasExtension(name, ".tsx", ".tsj", ".tx", ".tj", ".tiled-session", ".world")
}
