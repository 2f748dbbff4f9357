package tiled

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// sheet makes a frame of each of a tileset's tiles, and a clip of each that is named or animated.
func (r *reader) sheet(name string) []formats.Art {
	read := func(build *formats.Build) *sheet.Sheet {
		return sheet.Build(r.Files, name, *r.SpritesFor(name), func(b *sheet.Builder) {
			tiles := r.linker(build).allTiles(b)
			addTiles(b, tiles)
			for i := 0; i < len(tiles) && !b.Failed(); i++ {
				b.AddClip(clipOf(b, tiles[i]), diag.File(name))
			}
		})
	}
	return []formats.Art{{ReadSheet: read, Linked: true}}
}

// allTiles returns the tiles of a sheet's tileset, by their IDs. It stops once there are more than a sheet can have.
func (l *linker) allTiles(b *sheet.Builder) (tiles []*scene.Tile) {
	t := l.loadTileset(b.Path, l.classesFor(b.Path))
	b.Problems.Extend(t.problems)
	if t.Tileset == nil {
		return nil
	}
	g := t.grid()
	b.Problems.Extend(g.stale)
	if g.image != nil && g.image.Data == nil {
		b.Problems.Extend(g.image.Problems)
		return nil
	}
	for original := range t.between(0, math.MaxInt32) {
		tile := l.Amender.Tile(original)
		b.Problems.Extend(slices.Concat(tile.Problems, tile.Image.Problems))
		tiles = append(tiles, tile)
		if len(tiles) > sheet.MaxFrames {
			break
		}
	}
	return tiles
}

func addTiles(b *sheet.Builder, tiles []*scene.Tile) {
	var img *image.NRGBA
	for i, tile := range tiles {
		if !b.Within("frames", tile.ID+1, sheet.MaxFrames) {
			return
		}
		if (i == 0 || tiles[i-1].Image.Hash != tile.Image.Hash) && b.Spend(tile.Image.Size) {
			var problems diag.List
			img, problems = pixels.Open(tile.Image.Data, tile.Image.At)
			b.Problems.Extend(problems)
			if img != nil {
				pixels.KeyOut(img, tile.Transparent)
			}
		}
		if !b.Spend(tile.Rect.Size()) {
			return
		}
		for len(b.Frames) < tile.ID { // a tile was deleted, and each frame's number must be its tile's id
			b.Cut(b.AddFrame("", tile.Rect.Size(), 0), img, image.Rectangle{})
		}
		b.Cut(b.AddFrame(tile.Properties.Text("name"), tile.Rect.Size(), 0), img, tile.Rect)
		if tile.Tileset.ImagePath != "" {
			if i == 0 || tile.Rect.Min.Y != tiles[i-1].Rect.Min.Y {
				b.GridRows = append(b.GridRows, nil)
			}
			row := &b.GridRows[len(b.GridRows)-1]
			*row = append(*row, tile.ID)
		}
		for _, shape := range tile.Shapes {
			low, high := bundle.Around(shape.Corners(bundle.Point{X: shape.X, Y: shape.Y}))
			b.AddBox(tile.ID, cmp.Or(shape.Name, shape.Type), image.Rectangle{low.Round(), high.Round()})
		}
	}
}

// clipOf has no steps for a tile that is neither named nor animated.
func clipOf(b *sheet.Builder, tile *scene.Tile) bundle.Clip {
	name := tile.Properties.Text("name")
	clip := bundle.Clip{Name: cmp.Or(name, strconv.Itoa(tile.ID)), Loop: tile.Properties.TrueOr("loop", true)}
	for _, frame := range tile.Frames {
		clip.Steps = append(clip.Steps, bundle.Step{Frame: frame.Tile.ID, Ms: min(max(frame.DurationMs, 1), config.MaxFrameMs)})
		if frame.DurationMs <= 0 { // Tiled stops there
			clip.Loop = false
			break
		}
	}
	if clip.Steps == nil && name != "" {
		clip.Steps = []bundle.Step{b.Step(tile.ID)}
	}
	return clip
}
