package tiled

import (
	"cmp"
	"image"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
)

// tile returns nil if there is no such tile.
func (t *tileset) tile(id int) *scene.Tile {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.lookUp(id)
}

func (t *tileset) lookUp(id int) *scene.Tile {
	if known := t.tiles[id]; known != nil || !t.has(id) {
		return known
	}
	if !t.linker.Files.Memory.Reserve(t.At.Text.Path, "tiles", memory.Element) {
		return nil
	}
	made, from := &scene.Tile{Tileset: t.Tileset, ID: id}, t.from.Tile(id)
	t.tiles[id] = made // first, as its frames may lead back to it
	if g, f := t.grid(), t.from; g.image != nil {
		columns := max(g.columns, 1)
		x, y := f.Margin+id%columns*(f.TileWidth+f.Spacing), f.Margin+id/columns*(f.TileHeight+f.Spacing)
		made.Image = g.image
		made.Transparent = g.image.Transparent
		made.Rect = image.Rect(x, y, x+f.TileWidth, y+f.TileHeight)
	} else {
		made.Image = t.linker.image(from.Image)
		made.Rect = from.Rect
		made.Cropped = !from.Rect.Empty()
		if !made.Cropped {
			made.Rect.Max = made.Rect.Min.Add(image.Pt(max(made.Image.Size.X, 1), max(made.Image.Size.Y, 1)))
		}
	}
	if from != nil {
		t.describe(made, from)
	}
	return made
}

func (t *tileset) describe(tile *scene.Tile, from *tmx.Tile) {
	where := func() string { return "tile " + strconv.Itoa(from.ID) + " of " + t.String() }
	r := &resolver{linker: t.linker, classes: t.classes, problems: &tile.Problems, total: &t.values}
	tile.Class = from.Class
	tile.Properties = r.resolve(where, t.classes.defaults(from.Class, "tile"), from.Properties)
	if tile.Image == nil {
		return
	}
	for _, frame := range from.Frames {
		if shown := t.lookUp(frame.TileID); shown != nil {
			tile.Frames = append(tile.Frames, scene.Frame{Tile: shown, DurationMs: frame.DurationMs})
		} else {
			tile.Problems.Add(diag.UnknownTile, from.At, where(), "a frame of the animation is tile %d, which the tileset does not have", frame.TileID)
		}
	}
	for i := range from.Shapes {
		shape, _ := r.object(&from.Shapes[i], nil, where)
		// A rectangle with no size is all that a missing template leaves.
		if shape.Shape != bundle.ShapeText && (shape.Shape != bundle.ShapeRectangle || shape.Width != 0 || shape.Height != 0) {
			tile.Shapes = append(tile.Shapes, shape)
		}
	}
	scene.MarkOneWay(tile.Shapes, tile.Properties)
}

func (t *tileset) whole() *scene.Whole {
	g, f := t.grid(), t.from
	whole := &scene.Whole{
		Image: g.image, TileSize: image.Pt(f.TileWidth, f.TileHeight), Margin: f.Margin, Spacing: f.Spacing,
		Columns: cmp.Or(g.columns, f.Columns), Count: cmp.Or(g.count, f.TileCount),
	}
	for i, from := range f.Tiles {
		listed := t.tile(from.ID)
		if listed == nil { // it has no pixels, but may still declare "solid"
			listed = &scene.Tile{ID: from.ID}
			t.describe(listed, &f.Tiles[i])
		}
		whole.Tiles = append(whole.Tiles, listed)
	}
	return whole
}
