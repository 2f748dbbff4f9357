package tiled

import (
	"path"
	"slices"

	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/internal/base/memo"
)

type embeddedKey struct {
	dir     string
	digest  uint64
	classes *classes
}

// embedded links a tileset once for all the maps of a folder that embed the same one. If it has
// problems, each map gets its own copy instead, so that the problems point into that map.
func (r *resolver) embedded(from *tmx.Tileset) *tileset {
	if !r.verbatim && from.Image != nil && from.Image.Embedded == nil {
		shared := memo.Get(&r.shared, embeddedKey{path.Dir(from.Own.At.Text.Path), from.Digest, r.classes}, func() *tileset {
			if t := r.newTileset(from, r.classes); t.faultless() {
				return t
			}
			return nil
		})
		if shared != nil {
			return shared
		}
	}
	return r.newTileset(from.Unshared(), r.classes)
}

// faultless reports whether no map can find a problem in the tileset, whichever tiles it places.
func (t *tileset) faultless() bool {
	// An object inherits its tile's properties, and only its map knows if one names an object that is there.
	mayNameObject := func(p tmx.Property) bool { return p.Type == "object" || p.Members != nil }
	g := t.grid()
	return t.problems == nil && t.doubts == nil && g.stale == nil && g.image.Problems == nil && !slices.ContainsFunc(t.from.Tiles, func(from tmx.Tile) bool {
		tile := t.tile(from.ID)
		return tile != nil && tile.Problems != nil || slices.ContainsFunc(from.Properties, mayNameObject)
	})
}
