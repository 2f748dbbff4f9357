package compiler

import (
	"tilebake/compiler/amend"
	"tilebake/compiler/diag"
)

// checkTileEntries warns of entries of atlas.keep and of tiles that name no tile.
func (b *build) checkTileEntries() {
	if b.failed != nil || b.tree.SingleMap { // either way, some tilesets were not seen
		return
	}
	seen, matched := map[*amend.Matches]bool{}, map[int]bool{}
	for _, d := range b.drafts {
		for _, matches := range d.matches {
			if seen[matches] { // most levels share their tilesets
				continue
			}
			seen[matches] = true
			for _, entry := range matches.Entries {
				matched[entry] = true
			}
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
