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
	NoArt    diag.List // errors about the images that it draws; prep-level may not need those, so they are kept apart

	level      bundle.Level
	target     bundle.Target
	atlas      config.Atlas
	tilesets   []*scene.Tileset
	layers     []layerDraft // one for each of level.Layers
	placements []placement
	sprites    []spriteDraft
	images     []imageDraft
	checked    map[any]bool // tiles and images whose problems have been noted
	turned     int          // pixels of the sprites that are turned
}

// NewDraft lays out a scene as a level, of which only the ID, Path and Source are given. It
// stops if the ledger has no room.
func NewDraft(s *scene.Scene, level bundle.Level, target bundle.Target, atlas config.Atlas, ledger *memory.Ledger) *Draft {
	d := &Draft{At: s.At, target: target, atlas: atlas, tilesets: s.Tilesets, checked: map[any]bool{}}
	d.level = bundle.Level{ID: level.ID, Path: level.Path, Source: level.Source, Grid: s.Grid, Size: s.Size, IDScope: s.IDScope, Class: s.Class, Properties: s.Properties, Background: s.Background}
	if s.Orientation != bundle.Orthogonal && !target.Packed {
		d.Problems.Add(diag.NotOrthogonal, s.At, "", "the map is %v, and Hs2d loads only orthogonal maps", s.Orientation)
		return d
	}
	if !reserve(ledger, s, level.Source) {
		return d
	}
	d.level.DeclaresSolid = slices.ContainsFunc(s.Used, func(t *scene.Tileset) bool { return t.DeclaresSolid })

	sources := d.flatten(s.Layers, topLevel())
	d.nameLayers()
	d.fillCells(sources, s.Infinite, ledger)
	d.level.ParallaxOrigin = d.level.Moved(s.ParallaxOrigin)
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
	d.checked = nil // a draft is kept for a long time, and this is large
	return d
}

// Release frees all but what Locate needs.
func (d *Draft) Release() {
	*d = Draft{At: d.At, layers: d.layers}
	for i, layer := range d.layers {
		d.layers[i] = layerDraft{at: layer.at, origins: layer.origins}
	}
}

// Locate finds an object of the level in its map. An object of -1 means the layer, and a layer of -1 the map.
func (d *Draft) Locate(layer, object int) diag.Pos {
	switch {
	case layer < 0:
		return d.At
	case object < 0:
		return d.layers[layer].at
	}
	return d.layers[layer].origins[object].At
}

// use adds the placement that draws a tile in a cell, and returns its index.
func (d *Draft) use(placed scene.Placed, tint pixels.Tint, drawn bool) int32 {
	d.checkTile(placed.Tile, drawn)
	d.placements = append(d.placements, newPlacement(placed, d.level.CellSize(), tint))
	return int32(len(d.placements) - 1)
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
	if img.Collage != nil && img.Collage.Source != nil {
		img = img.Collage.Source
	}
	if img.Problems != nil && !d.checked[img] && (drawn || img.Problems[0].Code != diag.MissingFile) {
		d.checked[img] = true
		d.NoArt.Extend(img.Problems)
	}
}
