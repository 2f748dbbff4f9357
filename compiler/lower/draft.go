// Package lower rewrites a map into Hs2d's subset: finite, flat, with one
// tileset and no flips. It works in three steps. NewDraft lays out one map
// without touching pixels; Cut makes the kinds and sprites of a bundle's drafts,
// decoding each image once; and Finish numbers a level's kinds once they are packed.
package lower

import (
	"image"
	"slices"

	"github.com/bmatcuk/doublestar/v4"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/link"
	"tilebake/compiler/pixels"
)

// A Target is what will read the level.
type Target int

const (
	// Tilebake is our own runtime.
	Tilebake Target = iota
	// Hs2d is Hosanna's loader, for which opacity and tint are baked in.
	Hs2d
	// Prep is prep-level: layers keep their names, and tile objects their anchors.
	Prep
)

// A Draft is a level whose cells are indexes into a list of tiles.
type Draft struct {
	*link.Map // nil if the map cannot be read
	Problems  diag.List
	NoArt     diag.List // errors about images that are drawn, apart because prep-level may need none
	Flips     bool      // some tile is placed flipped
	Kept      []bool    // for each entry of atlas.keep, whether it matched

	level     bundle.Level
	target    Target
	atlas     config.Atlas
	sources   []flatLayer // of level.Layers
	variants  []variant
	indexes   map[variant]int32
	sprites   []spriteDraft
	backdrops []backdropDraft
	checked   map[any]bool // tiles and images whose problems have been noted
	turned    int          // pixels of the sprites that are turned
}

// A variant is a tile as it is drawn.
type variant struct {
	tile *link.Tile
	size image.Point // an animation's frames are scaled to the tile that is placed
	grid image.Point
	tint pixels.Tint
	flip pixels.Flip
}

// NewDraft lays out the map that level.Source names.
func NewDraft(linker *link.Linker, level bundle.Level, target Target, atlas config.Atlas) *Draft {
	d := &Draft{level: level, target: target, atlas: atlas, indexes: make(map[variant]int32, 200), checked: map[any]bool{}}
	if d.Map = linker.Open(level.Source, &d.Problems); d.Map == nil {
		return d
	}
	l := &d.level
	l.Class, l.Background, l.RenderOrder = d.Class, d.Background, d.RenderOrder
	l.Width, l.Height, l.TileWidth, l.TileHeight = d.Width, d.Height, d.TileWidth, d.TileHeight
	l.Properties = d.Resolve(d.Custom, "map", func() string { return "" })

	d.flatten(d.Layers, topLevel())
	d.nameLayers()
	d.fillCells()
	l.ParallaxOrigin = d.moved(d.ParallaxOrigin)
	for i, layer := range l.Layers {
		switch layer.Type {
		case bundle.ObjectLayer:
			d.fillObjects(i)
		case bundle.ImageLayer:
			d.fillImage(i)
		}
	}
	l.DeclaresSolid = slices.ContainsFunc(d.Used, func(t *link.Tileset) bool { return t.DeclaresSolid })
	d.checkSolidity()
	d.keepUnplaced(atlas.Keep)
	d.indexes, d.checked = nil, nil // a draft lives long, and these are large
	return d
}

// Failed reports whether the map has errors.
func (d *Draft) Failed() bool { return d.Problems.HasErrors() || d.NoArt.HasErrors() }

// Locate finds a layer or object of the level in its map; -1 means the whole.
func (d *Draft) Locate(layer, object int) diag.Pos {
	switch {
	case layer < 0:
		return d.At
	case object < 0:
		return d.sources[layer].At
	}
	return d.sources[layer].Objects[object].At
}

func (d *Draft) grid() image.Point { return image.Pt(d.TileWidth, d.TileHeight) }

// moved converts from the source map's pixels to the level's.
func (d *Draft) moved(p bundle.Point) bundle.Point {
	return bundle.Point{X: p.X - float64(d.level.Origin.X), Y: p.Y - float64(d.level.Origin.Y)}
}

// use returns the index of a tile as a tile layer draws it.
func (d *Draft) use(tile *link.Tile, flip pixels.Flip, tint pixels.Tint, drawn bool) int32 {
	d.checkTile(tile, drawn)
	v := variant{tile, cellSize(tile, d.grid()), d.grid(), tint, flip}
	index, known := d.indexes[v]
	if !known {
		index = int32(len(d.variants))
		d.indexes[v] = index
		d.variants = append(d.variants, v)
	}
	return index
}

func cellSize(tile *link.Tile, grid image.Point) image.Point {
	if tile.Tileset.RenderAtGridSize {
		return grid
	}
	return tile.Rect.Size()
}

// checkTile notes the problems of a tile and its frames.
func (d *Draft) checkTile(tile *link.Tile, drawn bool) {
	d.checkImage(tile.Image, drawn)
	if tile.Problems == nil && tile.Frames == nil {
		return
	}
	for _, frame := range tile.Frames {
		d.checkImage(tile.Tileset.Tile(frame.TileID).Image, drawn)
	}
	if !d.checked[tile] {
		d.checked[tile] = true
		d.Problems.Extend(tile.Problems)
		for _, frame := range tile.Frames {
			d.checkTile(tile.Tileset.Tile(frame.TileID), false)
		}
	}
}

// checkImage lets an image be missing where nothing draws it. Its tiles are then blank.
func (d *Draft) checkImage(img *link.Image, drawn bool) {
	if img.Problems != nil && !d.checked[img] && (drawn || img.Problems[0].Code != diag.MissingFile) {
		d.checked[img] = true
		d.NoArt.Extend(img.Problems)
	}
}

// keepUnplaced adds the tiles that a game may ask for although no cell has them.
func (d *Draft) keepUnplaced(keep []config.Keep) {
	d.Kept = make([]bool, len(keep))
	for _, tileset := range d.Tilesets {
		add := func(ids []int) (found bool) {
			for _, id := range ids {
				if tile := tileset.Tile(id); tile != nil {
					d.use(tile, 0, pixels.Tint{}, false)
					found = true
				}
			}
			return found
		}
		add(tileset.Named)
		for i, entry := range keep {
			if doublestar.MatchUnvalidated(entry.Tileset, tileset.Name) || entry.Tileset == tileset.Name {
				ids := entry.Tiles
				if len(ids) == 0 {
					ids = tileset.IDs()
				}
				d.Kept[i] = add(ids) || d.Kept[i]
			}
		}
	}
}
