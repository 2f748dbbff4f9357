package brs

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"tilebake/bundle"
)

// A ViewerEntry is something that the viewer can open.
type ViewerEntry struct {
	Type   string `json:"type"` // level, sheet or font
	Bundle string `json:"bundle"`
	Key    string `json:"key"`

	Solids []int `json:"solids,omitempty"` // the layers of a level that the overlay starts by showing as solids
	Sizes  []int `json:"sizes,omitempty"`  // of a font, as loadFont takes them
}

// ViewerEntries lists the levels of all bundles, then their sheets, then their fonts.
func ViewerEntries(bundles []*bundle.Bundle) []ViewerEntry {
	levels, sheets, fonts := []ViewerEntry{}, []ViewerEntry{}, []ViewerEntry{}
	for _, b := range bundles {
		for _, level := range b.Levels {
			var solids []int
			for i, layer := range level.Layers {
				if level.ShowsSolids(layer) {
					solids = append(solids, i)
				}
			}
			levels = append(levels, ViewerEntry{Type: "level", Bundle: b.Name, Key: level.ID, Solids: solids})
		}
		for _, sheet := range b.Sheets {
			sheets = append(sheets, ViewerEntry{Type: "sheet", Bundle: b.Name, Key: sheet.Key})
		}
		for i, font := range b.Fonts {
			if i == 0 || b.Fonts[i-1].Key != font.Key {
				fonts = append(fonts, ViewerEntry{Type: "font", Bundle: b.Name, Key: font.Key})
			}
			fonts[len(fonts)-1].Sizes = append(fonts[len(fonts)-1].Sizes, font.Size)
		}
	}
	return append(append(levels, sheets...), fonts...)
}

// Viewer returns the files of a channel that shows every level, sheet and font.
func Viewer(bundles []*bundle.Bundle) []bundle.File {
	title := "Levels"
	if len(bundles) > 0 { // a manifest has no escapes, and a line break would start another key
		title = strings.Join(strings.FieldsFunc(bundles[0].Name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	}
	manifest := fmt.Appendf(nil, "title=%s\nmajor_version=1\nminor_version=0\nbuild_version=0\nui_resolutions=hd\nsplash_min_time=0\n", title)
	entries, _ := json.Marshal(ViewerEntries(bundles)) // strings alone cannot fail
	return []bundle.File{
		{Path: "manifest", Data: manifest, Shipped: true},
		{Path: "source/main.brs", Data: join("viewer"), Shipped: true},
		{Path: "viewer.json", Data: entries, Shipped: true},
	}
}
