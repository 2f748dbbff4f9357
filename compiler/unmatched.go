package compiler

import (
	"slices"

	"tilebake/compiler/diag"
)

// checkTileEntries warns of entries of atlas.keep and of tiles that name no tile.
func (b *build) checkTileEntries() {
	if b.failed != nil || b.tree.SingleMap { // either way, some tilesets were not seen
		return
	}
	matched := make([]bool, len(b.config.Atlas.Keep)+len(b.config.Tiles))
	for _, d := range b.drafts {
		for _, entry := range slices.Concat(d.matches...) {
			matched[entry] = true
		}
	}
	for i, keep := range b.config.Atlas.Keep {
		if !matched[i] {
			b.problems.Add(diag.UnmatchedKeep, diag.File(b.tree.ConfigPath), "", "no tile matches the entry for %q", keep.Tileset)
		}
	}
	for i, entry := range b.config.Tiles {
		if !matched[len(b.config.Atlas.Keep)+i] {
			b.problems.Add(diag.UnmatchedTiles, entry.At, "", "no tile matches the entry for %q", entry.Tileset)
		}
	}
}
