package link

import (
	"maps"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/formats/tiled/tmx"
)

// An amendment is an entry of the config's "tiles", as Tiled would have saved it.
type amendment struct {
	*config.Tiles
	index      int // in the config
	properties []tmx.Property
	shapes     []tmx.Object
}

func newAmendment(index int, entry *config.Tiles) amendment {
	a := amendment{Tiles: entry, index: index}
	for _, name := range slices.Sorted(maps.Keys(entry.Properties)) {
		value := entry.Properties[name]
		a.properties = append(a.properties, tmx.Property{At: entry.At, Name: name, Type: value.Type, Text: value.Text})
	}
	if entry.Shape != nil {
		a.shapes = []tmx.Object{{At: entry.At, Shape: bundle.ShapePolygon, Visible: true, Opacity: 1}}
		for _, point := range entry.Shape {
			a.shapes[0].Points = append(a.shapes[0].Points, bundle.Point{X: float64(point[0]), Y: float64(point[1])})
		}
	}
	return a
}

// takeAmendments finds the entries that are for any of this tileset's tiles.
func (t *tileset) takeAmendments() {
	for i := range t.linker.Config.Tiles {
		entry := &t.linker.Config.Tiles[i]
		if !config.MatchTileset(entry.Tileset, t.Name) || !t.hasAnyOf(entry) {
			continue
		}
		a := newAmendment(i, entry)
		t.amendments = append(t.amendments, a)
		checkFlags(&t.doubts, t.String, a.properties, "solid", "oneWay", "spawn")
		if _, declares := entry.Properties["solid"]; declares {
			t.DeclaresSolid = true
		}
		if _, names := entry.Properties["name"]; names {
			t.named = append(t.named, slices.DeleteFunc(t.ids(), func(id int) bool { return !entry.Has(id) })...)
		}
	}
}

func (t *tileset) hasAnyOf(entry *config.Tiles) bool {
	return entry.IDs == nil || slices.ContainsFunc(entry.IDs, func(r config.IDRange) bool { return t.has(r.First) }) ||
		slices.ContainsFunc(t.from.Tiles, func(tile tmx.Tile) bool { return entry.Has(tile.ID) && t.has(tile.ID) })
}

// amended returns a tile's data with the config's over it, or nil if neither has any.
func (t *tileset) amended(id int) *tmx.Tile {
	from := t.from.Tile(id)
	for _, a := range t.amendments {
		if !a.Has(id) {
			continue
		}
		tile := tmx.Tile{At: a.At, ID: id}
		if from != nil {
			tile = *from
		}
		if tile.Properties = slices.Concat(tile.Properties, a.properties); a.shapes != nil {
			tile.Shapes = a.shapes
		}
		from = &tile
	}
	return from
}
