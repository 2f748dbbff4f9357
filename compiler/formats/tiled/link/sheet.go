package link

import (
	"math"

	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
)

// Tiles returns all of a tileset file's tiles, by their IDs, for a sprite sheet.
// Of more than limit it returns just one more.
func (l *Linker) Tiles(name string, limit int) (tiles []*scene.Tile, problems diag.List) {
	t := l.loadTileset(name, l.classesFor(name))
	problems = t.problems
	if t.Tileset == nil {
		return nil, problems
	}
	g := t.grid()
	problems.Extend(g.stale)
	if g.image != nil && g.image.Data == nil {
		problems.Extend(g.image.Problems)
		return nil, problems
	}
	for tile := range t.between(0, math.MaxInt32) {
		tiles = append(tiles, tile)
		if len(tiles) > limit {
			break
		}
	}
	l.Amender.Tiles(tiles)
	for _, tile := range tiles {
		problems.Extend(tile.Problems)
		problems.Extend(tile.Image.Problems)
	}
	return tiles, problems
}
