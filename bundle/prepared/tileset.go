package prepared

import (
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
)

// tileset describes the level's atlas, with the data of the level's own kinds.
func (c *Converter) tileset() Tileset {
	l, atlas := c.Level, c.Level.Atlas
	page := atlas.Image
	t := Tileset{
		FirstGID: 1, Name: strings.TrimSuffix(path.Base(page.Path), ".png"), Image: c.image(page),
		TileWidth: atlas.CellSize.X, TileHeight: atlas.CellSize.Y, Margin: atlas.Extrude, Spacing: 2 * atlas.Extrude,
		Columns: atlas.Columns, TileCount: atlas.Columns * ((page.Height + atlas.Extrude) / (atlas.CellSize.Y + 2*atlas.Extrude)),
		ObjectAlignment: "topleft",
	}

	var declared, sliced bool
	var sources []int // the tilesets that the level's kinds came from
	for _, number := range l.Kinds {
		if kind := &atlas.Kinds[number]; !kind.PictureOnly {
			declared = declared || kind.Properties.Get("solid") != nil
			sliced = sliced || kind.Overhang != nil
			if !slices.Contains(sources, kind.Tileset) {
				sources = append(sources, kind.Tileset)
			}
		}
	}
	first := atlas.Tilesets[sources[0]]
	mixed := slices.ContainsFunc(sources[1:], func(i int) bool {
		return atlas.Tilesets[i].Class != first.Class || !reflect.DeepEqual(atlas.Tilesets[i].Properties, first.Properties)
	})
	if !mixed {
		t.Class, t.Properties = first.Class, Properties(first.Properties)
	}
	// If the source tilesets differ, each one's properties become a class property, which its tiles name.
	names := map[int]string{}
	for _, i := range sources {
		if own := atlas.Tilesets[i].Properties; mixed && len(own) > 0 {
			names[i] = "tilebake:tileset" + strconv.Itoa(len(names)+1)
			t.Properties = t.Properties.with(names[i], "class", own)
		}
	}

	for _, number := range l.Kinds {
		kind := &atlas.Kinds[number]
		tile := NewTile(number, kind)
		if !kind.PictureOnly {
			// Where nothing is declared, Hs2d takes every tile for solid, slices too.
			if !l.DeclaresSolid && (declared || sliced) {
				tile.Properties = tile.Properties.with("solid", "bool", true)
			}
			if name := names[kind.Tileset]; name != "" {
				tile.Properties = tile.Properties.with("tilebake:tileset", "string", name)
			}
		}
		if !tile.IsPlain() {
			t.Tiles = append(t.Tiles, tile)
		}
	}
	if l.DeclaresSolid && !declared {
		t.declareSolid(l.Kinds)
	}
	return t
}

// declareSolid is for a level whose only tiles with a "solid" property are not placed. Hs2d must still see
// the property, so this sets it to false on a cell of the atlas, one that the level does not use if possible.
func (t *Tileset) declareSolid(used []int) {
	id := 0
	for id < len(used) && used[id] == id {
		id++
	}
	id %= t.TileCount
	i, found := slices.BinarySearchFunc(t.Tiles, id, func(tile Tile, id int) int { return tile.ID - id })
	if !found {
		t.Tiles = slices.Insert(t.Tiles, i, Tile{ID: id})
	}
	t.Tiles[i].Properties = t.Tiles[i].Properties.with("solid", "bool", false)
}

// NewTile returns the gameplay data of a kind.
func NewTile(id int, kind *bundle.Kind) Tile {
	tile := Tile{ID: id, Type: kind.Class, Properties: Properties(kind.Properties)}
	for _, frame := range kind.Frames {
		tile.Animation = append(tile.Animation, Frame{frame.Kind, frame.DurationMs})
	}
	if len(kind.Shapes) > 0 {
		tile.ObjectGroup = &Layer{Type: bundle.ObjectLayer, Visible: true, Opacity: 1, DrawOrder: "index", Objects: &Objects{list: kind.Shapes}}
	}
	return tile
}

// IsPlain reports whether the tile has nothing to say.
func (t *Tile) IsPlain() bool {
	return t.Type == "" && t.Image == nil && len(t.Properties) == 0 && t.Animation == nil && t.ObjectGroup == nil
}
