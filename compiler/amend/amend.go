// Package amend applies the config's "tiles" and "atlas.keep" to a scene, whichever
// editor it came from. Scenes share their tiles, so it changes only copies of those.
package amend

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
	"tilebake/internal/base/memo"
)

// An Amender is safe for concurrent use.
type Amender struct {
	entries  []entry
	globs    *config.Index // of the entries
	memory   *memory.Ledger
	tilesets *memo.Table
}

// New keeps the tilesets that it has amended in a table, for the next scene that has them.
func New(cfg *config.Config, ledger *memory.Ledger, tilesets *memo.Table) *Amender {
	a := &Amender{memory: ledger, tilesets: tilesets}
	for _, keep := range cfg.Atlas.Keep {
		a.entries = append(a.entries, keepEntry(keep))
	}
	for _, tiles := range cfg.Tiles {
		a.entries = append(a.entries, tilesEntry(tiles))
	}
	a.globs = config.NewIndex(a.entries, func(e entry) []string { return []string{e.tileset} })
	return a
}

// Scene amends a scene that has just been read. For each tileset, it returns the entries that
// named one of its tiles. Those are numbered through atlas.keep and then through "tiles".
func (a *Amender) Scene(s *scene.Scene) (matches [][]int, problems diag.List) {
	amended := map[*scene.Tileset]*tileset{}
	var kept []*scene.Tile
	for i, original := range s.Tilesets {
		if t := a.tileset(original); t != nil {
			amended[original] = t
			s.Tilesets[i] = t.Tileset
			kept = append(kept, t.kept...)
			matches = append(matches, t.matches)
		}
	}
	if matches == nil {
		return nil, nil
	}
	for i, original := range s.Used {
		if t := amended[original]; t != nil {
			s.Used[i] = t.Tileset
			problems.Extend(t.doubts)
		}
	}
	for i, tile := range s.Kept {
		s.Kept[i] = amended[tile.Tileset].tile(tile)
	}
	s.Kept = append(s.Kept, kept...)
	amendLayers(s.Layers, amended)
	return matches, problems
}

// Tile returns the amended copy of a tile.
func (a *Amender) Tile(tile *scene.Tile) *scene.Tile { return a.tileset(tile.Tileset).tile(tile) }

func amendLayers(layers []*scene.Layer, amended map[*scene.Tileset]*tileset) {
	for _, layer := range layers {
		for i, placed := range layer.Tiles {
			layer.Tiles[i].Tile = amended[placed.Tile.Tileset].tile(placed.Tile)
		}
		for i, origin := range layer.Origins {
			if origin.Tile == nil || amended[origin.Tile.Tileset] == nil {
				continue
			}
			t, object := amended[origin.Tile.Tileset], &layer.Objects[i]
			layer.Origins[i].Tile = t.tile(origin.Tile)
			inherited := slices.DeleteFunc(t.given(origin.Tile, new(diag.List)), func(p bundle.Property) bool {
				return slices.Contains(origin.OwnProperties, p.Name)
			})
			object.Properties = object.Properties.With(inherited)
		}
		scene.MarkOneWay(layer.Objects, layer.Properties)
		amendLayers(layer.Layers, amended)
	}
}
