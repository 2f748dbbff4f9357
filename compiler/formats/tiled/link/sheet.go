package link

import (
	"slices"

	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
)

// Tiles returns all of a tileset file's tiles, by their IDs, for a sprite sheet.
// Of more than limit it returns just one more.
func (l *Linker) Tiles(name string, limit int) (tiles []*scene.Tile, problems diag.List) {
	t := l.loadTileset(name, l.classesFor(name))
	if problems = t.problems; t.Tileset == nil {
		return nil, problems
	}
	g := t.grid()
	if problems.Extend(g.stale); g.image != nil && g.image.Data == nil {
		problems.Extend(g.image.Problems)
		return nil, problems
	}
	ids := make([]int, min(g.count, limit+1))
	for id := range ids {
		ids[id] = id
	}
	for _, listed := range t.from.Tiles {
		ids = append(ids, listed.ID)
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if tile := t.tile(id); tile != nil && len(tiles) <= limit {
			tiles = append(tiles, &tile.Tile)
			problems.Extend(tile.Problems)
			problems.Extend(tile.Image.Problems)
		}
	}
	return tiles, problems
}
