// Package examples holds the sample games, which "tilebake init" writes.
package examples

import (
	"embed"
	"io/fs"
)

// The parts are named one by one, so that what a build leaves there is not embedded.
//
//go:embed platformer/.gitignore platformer/README.md platformer/manifest platformer/tilebake.json
//go:embed platformer/asset-bundles platformer/images platformer/source platformer/tests platformer/game.tiled-project
//go:embed top-down/.gitignore top-down/README.md top-down/manifest top-down/tilebake.json
//go:embed top-down/asset-bundles top-down/images top-down/source top-down/tests top-down/game.tiled-project
var files embed.FS

// Each is a complete project.
var (
	Platformer, _ = fs.Sub(files, "platformer")
	TopDown, _    = fs.Sub(files, "top-down")
)
