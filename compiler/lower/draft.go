// Package lower rewrites a scene into Hs2d's subset: finite, flat, with one
// tileset and no flips. It works in three steps. NewDraft lays out one map
// without touching pixels; Levels makes the kinds and sprites of a bundle's
// drafts; and Finish numbers a level's kinds once they are packed.
package lower

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/pixels"
)

// A Draft is a level whose tiles have no pixels and no numbers yet.
type Draft struct {
	At       diag.Pos
	Problems diag.List
	NoArt    diag.List // errors about images that are drawn, apart because prep-level may need none

	level      bundle.Level
	target     bundle.Target
	atlas      config.Atlas
	tilesets   []*scene.Tileset
	layers     []layerDraft // of level.Layers
	placements []placement
	indexes    *placementIndex
	sprites    []spriteDraft
	images     []imageDraft
	checked    map[any]bool // tiles and images whose problems have been noted
	turned     int          // pixels of the sprites that are turned
}

// NewDraft lays out a scene, as the level of that ID, Path and Source. It
// stops if the ledger has no room.
func NewDraft(s *scene.Scene, level bundle.Level, target bundle.Target, atlas config.Atlas, ledger *memory.Ledger) *Draft {
	d := &Draft{At: s.At, level: level, target: target, atlas: atlas, tilesets: s.Tilesets, checked: map[any]bool{}}
	if s.Orientation != bundle.Orthogonal && !target.Packed {
		d.Problems.Add(diag.NotOrthogonal, s.At, "", "the map is %v, and Hs2d loads only orthogonal maps", s.Orientation)
		return d
	}
	if !reserve(ledger, s, level.Source) {
		return d
	}
	d.indexes = newPlacementIndex(countPlaced(s.Layers) + len(s.Kept))
	l := &d.level
	l.Grid, l.Class, l.Properties, l.Background = s.Grid, s.Class, s.Properties, s.Background
	l.DeclaresSolid = slices.ContainsFunc(s.Used, func(t *scene.Tileset) bool { return t.DeclaresSolid })

	sources := d.flatten(s.Layers, topLevel())
	d.nameLayers()
	d.fillCells(sources, s.Infinite, ledger)
	l.ParallaxOrigin = l.Moved(s.ParallaxOrigin)
	for i, source := range sources {
		switch source.Type {
		case bundle.ObjectLayer:
			d.fillObjects(i, source, s.Grid)
		case bundle.ImageLayer:
			d.fillImage(i, source.Image)
		}
	}
	for _, tile := range s.Kept {
		d.use(scene.Placed{Tile: tile}, pixels.Tint{}, false)
	}
	d.placements, d.indexes, d.checked = d.indexes.list, nil, nil // a draft lives long, and these are large
	return d
}

func countPlaced(layers []*scene.Layer) (n int) {
	for _, layer := range layers {
		n += len(layer.Tiles) + min(len(layer.Objects), 50) + countPlaced(layer.Layers) // objects may place tiles too
	}
	return n
}

// Release frees all but what Locate needs.
func (d *Draft) Release() {
	*d = Draft{At: d.At, layers: d.layers}
	for i, layer := range d.layers {
		d.layers[i] = layerDraft{at: layer.at, origins: layer.origins}
	}
}

// Locate finds a layer or object of the level in its map; -1 means the whole.
func (d *Draft) Locate(layer, object int) diag.Pos {
	switch {
	case layer < 0:
		return d.At
	case object < 0:
		return d.layers[layer].at
	}
	return d.layers[layer].origins[object].At
}

// use returns the index of a tile as a tile layer draws it.
func (d *Draft) use(placed scene.Placed, tint pixels.Tint, drawn bool) int32 {
	d.checkTile(placed.Tile, drawn)
	return d.indexes.number(newPlacement(placed, d.level.CellSize(), tint))
}

// checkTile notes the problems of a tile and its frames.
func (d *Draft) checkTile(tile *scene.Tile, drawn bool) {
	d.checkImage(tile.Image, drawn)
	for _, frame := range tile.Frames {
		d.checkImage(frame.Tile.Image, drawn)
	}
	if (tile.Problems != nil || tile.Frames != nil) && !d.checked[tile] {
		d.checked[tile] = true
		d.Problems.Extend(tile.Problems)
		for _, frame := range tile.Frames {
			d.checkTile(frame.Tile, false)
		}
	}
}

// checkImage lets an image be missing where nothing draws it. Its tiles are then blank.
func (d *Draft) checkImage(img *scene.Image, drawn bool) {
	if img.Problems != nil && !d.checked[img] && (drawn || img.Problems[0].Code != diag.MissingFile) {
		d.checked[img] = true
		d.NoArt.Extend(img.Problems)
	}
}
