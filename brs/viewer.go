package brs

import (
	_ "embed"
	"fmt"
	"strings"

	"tilebake/bundle"
)

//go:embed viewer/main.brs
var viewerSource string

// Viewer returns the manifest and source of a channel that shows every level.
func Viewer(title string) []bundle.File {
	// A manifest has no escapes, and a line break would start another key.
	title = strings.Join(strings.Fields(title), " ")
	manifest := fmt.Appendf(nil, "title=%s\nmajor_version=1\nminor_version=0\nbuild_version=0\nui_resolutions=hd\n", title)
	return []bundle.File{
		{Path: "manifest", Data: manifest, Shipped: true},
		{Path: "source/main.brs", Data: []byte(viewerSource), Shipped: true},
	}
}
