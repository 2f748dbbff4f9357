package packed

import "tilebake/bundle"

// A source's code is its tile's ID, in units, and these flags.
const (
	sourceFlipD = 1 << iota
	sourceFlipV
	sourceFlipH
	sourceChanged // it is not the kind that its tileset gives for the ID

	sourceIDUnit
)

// tilesets writes each tileset, with the tiles that its kinds came from.
func (w *writer) tilesets(atlas *bundle.Atlas) {
	kinds := make([][]int, len(atlas.Tilesets))
	for i := range atlas.Kinds {
		if tileset := atlas.Kinds[i].Tileset; tileset >= 0 {
			kinds[tileset] = append(kinds[tileset], i)
		}
	}
	w.array(func() {
		for i := range atlas.Tilesets {
			tileset := &atlas.Tilesets[i]
			w.object(func() {
				w.described(tileset.Name, tileset.Class, tileset.Properties)
				w.key("_names").object(func() { w.names(atlas, tileset) })
				w.sources(atlas, tileset, kinds[i])
			})
		}
	})
}

func (w *writer) names(atlas *bundle.Atlas, tileset *bundle.Tileset) {
	seen := map[string]bool{"": true}
	for _, tile := range tileset.Tiles {
		if name := atlas.Kinds[tile.Kind].Name(); !seen[name] {
			seen[name] = true
			w.member(name, int64(tile.Kind))
		}
	}
}

// sources writes, for each kind from the tileset's first to its last, how its code
// differs from the one before. That is 0 for a kind between them that is not the tileset's.
func (w *writer) sources(atlas *bundle.Atlas, tileset *bundle.Tileset, kinds []int) {
	unchanged := make(map[int]bool, len(tileset.Tiles))
	for _, tile := range tileset.Tiles {
		unchanged[tile.Kind] = true
	}
	var changes []int
	first, last := 0, -1
	for i, kind := range kinds {
		if i == 0 {
			first = kind
			changes = make([]int, kinds[len(kinds)-1]-kind+1)
		}
		source := atlas.Kinds[kind].Source
		code := source.ID*sourceIDUnit | flag(sourceFlipD, source.FlipD) | flag(sourceFlipV, source.FlipV) | flag(sourceFlipH, source.FlipH) | flag(sourceChanged, !unchanged[kind])
		changes[kind-first] = code - last
		last = code
	}
	var text writer
	text.list(changes...)
	w.key("_first").ints(first)
	w.key("_sources").text(string(text.buf))
}

func flag(bit int, set bool) int {
	if set {
		return bit
	}
	return 0
}
