package tmx

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
)

func (r *reader) readTileset(e *element) *Tileset {
	t := &Tileset{
		Properties: r.custom(e),
		Margin:     r.integer(e, "margin", 0, MaxTileSide),
		Spacing:    r.integer(e, "spacing", 0, MaxTileSide),
		Columns:    r.count(e, "columns"),
		TileCount:  r.count(e, "tilecount"),
		Image:      r.image(e),
	}
	if t.Image != nil {
		t.TileWidth, t.TileHeight = r.integer(e, "tilewidth", 1, MaxTileSide), r.integer(e, "tileheight", 1, MaxTileSide)
	} else {
		t.TileWidth, t.TileHeight = r.count(e, "tilewidth"), r.count(e, "tileheight")
	}
	t.Own = scene.Tileset{
		At: r.at(e), Name: e.get("name"), Class: e.get("class"), LongestSide: max(t.TileWidth, t.TileHeight), ShapeGrid: r.tilesetGrid(e.child("grid")),
		ObjectAlignment: r.choice(e, "objectalignment", "unspecified",
			"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"),
		RenderAtGridSize: r.choice(e, "tilerendersize", "tile", "grid") == "grid",
		PreserveAspect:   r.choice(e, "fillmode", "stretch", "preserve-aspect-fit") != "stretch",
	}
	if offset := e.child("tileoffset"); offset != nil {
		t.Own.Offset = r.position(offset, MaxTileSide)
	}
	tiles, digest := r.tiles(e)
	t.Tiles = tiles
	if e.has("firstgid") {
		t.Digest = mix(digest, e.digest())
	}
	return t
}

// mergeTiles joins entries with one ID: JSON before Tiled 1.2 lists a tile's
// properties apart from the rest.
func mergeTiles(tiles []Tile) []Tile {
	slices.SortStableFunc(tiles, func(a, b Tile) int { return a.ID - b.ID })
	merged := tiles[:0]
	for _, tile := range tiles {
		if len(merged) == 0 || merged[len(merged)-1].ID != tile.ID {
			merged = append(merged, tile)
			continue
		}
		into := &merged[len(merged)-1]
		into.Class = cmp.Or(into.Class, tile.Class)
		into.Image = cmp.Or(into.Image, tile.Image)
		into.Rect = cmp.Or(into.Rect, tile.Rect)
		into.Properties = append(into.Properties, tile.Properties...)
		into.Frames = append(into.Frames, tile.Frames...)
		into.Shapes = append(into.Shapes, tile.Shapes...)
	}
	return merged
}

func (r *reader) tile(e *element) Tile {
	tile := Tile{Class: classOf(e), Properties: r.custom(e), At: r.at(e), ID: r.integer(e, "id", 0, GIDMask), Image: r.image(e)}
	if tile.Image != nil {
		corner := r.position(e, scene.MaxCoordinate)
		size := image.Pt(r.integer(e, "width", 0, MaxTileSide), r.integer(e, "height", 0, MaxTileSide))
		tile.Rect = image.Rectangle{Min: corner, Max: corner.Add(size)}
	}
	if animation := e.child("animation"); animation != nil {
		for frame := range animation.children("frame") {
			tile.Frames = append(tile.Frames, Frame{r.count(frame, "tileid"), r.count(frame, "duration")})
		}
	}
	if group := e.child("objectgroup"); group != nil {
		tile.Shapes = r.objects(group)
		// Tiled 1.0 let the shapes' group have properties. They now count as the tile's.
		tile.Properties = append(r.custom(group), tile.Properties...)
	}
	if tile.Frames == nil && r.isXML {
		tile.Frames = framesInProperties(tile.Properties)
	}
	return tile
}

// framesInProperties reads the animations of The Mana World's games, as Tiled does.
func framesInProperties(properties []Property) (frames []Frame) {
	numbers := map[string]int{}
	for _, p := range properties {
		if name, ok := strings.CutPrefix(p.Name, "animation-"); ok {
			number, _ := strconv.ParseUint(p.Text, 10, 24) // as in Tiled, what is no number is 0
			numbers[name] = int(number)
		}
	}
	for len(numbers) > 0 {
		id, hasID := numbers["frame"+strconv.Itoa(len(frames))]
		delay, hasDelay := numbers["delay"+strconv.Itoa(len(frames))]
		if !hasID || !hasDelay {
			break
		}
		frames = append(frames, Frame{id, 10 * delay})
	}
	return frames
}

// Tile returns the entry for an ID, or nil.
func (t *Tileset) Tile(id int) *Tile {
	if i, ok := slices.BinarySearchFunc(t.Tiles, id, func(tile Tile, id int) int { return tile.ID - id }); ok {
		return &t.Tiles[i]
	}
	return nil
}

func (r *reader) readTemplate(e *element) *Template {
	object := e.child("object")
	if object == nil {
		r.report(diag.WrongFileType, e, "the template has no object")
		return nil
	}
	return &Template{Tilesets: r.tilesetRefs(e), Object: r.object(object)}
}
