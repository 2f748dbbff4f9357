package lower

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/lower/extract"
	"tilebake/compiler/pack"
	"tilebake/compiler/scene"
)

// Numbers says what a level's kinds and tilesets are in its atlas.
type Numbers interface {
	Kind(*Kind) int
	Tileset(*scene.Tileset) int
}

// Finish returns the compiled level. atlas is nil if it has no tiles.
func (l *Level) Finish(atlas *bundle.Atlas, numbers Numbers, pictures *pack.Result) *bundle.Level {
	d := l.Draft
	level := d.renumber(func(i int) int { return numbers.Kind(l.nodes[i].kind) })
	if atlas != nil {
		level.Atlas = atlas
		for _, kind := range l.Kinds {
			level.Kinds = append(level.Kinds, numbers.Kind(kind))
		}
		slices.Sort(level.Kinds)
		for _, tileset := range l.Tilesets {
			if index := numbers.Tileset(tileset); !slices.Contains(level.Tilesets, index) {
				level.Tilesets = append(level.Tilesets, index)
			}
		}
	}
	baked, cells := map[*bundle.Picture]*bundle.Picture{}, map[int]*bundle.Picture{}
	bake := func(picture *bundle.Picture, from *extract.Result) *bundle.Picture {
		if !from.Tinted {
			return picture
		}
		if baked[picture] == nil {
			baked[picture] = new(*picture)
			baked[picture].Baked = true
		}
		return baked[picture]
	}
	cell := func(number int) *bundle.Picture {
		if kind := &atlas.Kinds[number]; cells[number] == nil {
			cells[number] = &bundle.Picture{Width: kind.From.Dx(), Height: kind.From.Dy(), Opaque: kind.Opaque}
			if !kind.Blank {
				cells[number].Parts = []bundle.Part{{Region: kind.Region}}
				cells[number].Kind = &number
			}
		}
		return cells[number]
	}
	for i, draft := range d.sprites {
		object := &level.Layers[draft.layer].Objects[draft.object]
		object.Sprite = &bundle.Sprite{Box: draft.box}
		for j, frame := range draft.frames {
			var picture *bundle.Picture
			if !draft.inAtlas {
				picture = bake(pictures.Shared(l.frames[i][j].Whole), l.frames[i][j])
			} else if frames := atlas.Kinds[object.Kind].Frames; frames != nil {
				picture = cell(frames[j].Kind)
			} else {
				picture = cell(object.Kind)
			}
			from := frame.image.Provenance(d.layers[draft.layer].origins[draft.object].Tile.Tileset)
			object.Sprite.Frames = append(object.Sprite.Frames, bundle.SpriteFrame{Picture: picture, Provenance: from, DurationMs: frame.durationMs})
		}
	}
	for i, draft := range d.images {
		level.Layers[draft.layer].Picture = bake(pictures.Alone(l.images[i].Whole), l.images[i])
		level.Layers[draft.layer].Provenance = draft.image.Provenance(nil)
	}
	for layer, copies := range l.tinted {
		level.Layers[layer].Tinted = map[int]int{}
		for kind, tinted := range copies {
			level.Layers[layer].Tinted[numbers.Kind(kind)] = numbers.Kind(tinted)
		}
	}
	return level
}

// WithTileIDs returns the level with its tiles' own IDs as kinds. That is only
// right for a map that places the tiles of one tileset, unflipped.
func (d *Draft) WithTileIDs() *bundle.Level {
	level := d.renumber(func(i int) int { return d.placements[i].Tile.ID })
	for i, layer := range d.layers {
		for j, origin := range layer.origins {
			if origin.Tile != nil {
				level.Layers[i].Objects[j].Kind = origin.Tile.ID
			}
		}
	}
	return level
}

// renumber returns the level with kinds in place of placements. It makes a copy, since
// watch mode may finish the same draft again for another atlas.
func (d *Draft) renumber(number func(placement int) int) *bundle.Level {
	level := d.level
	level.Layers = make([]*bundle.Layer, len(d.level.Layers))
	for i, draft := range d.level.Layers {
		layer := *draft
		if d.layers[i].cells != nil {
			kinds := append(make([]int32, 0, 1+len(d.layers[i].placed)), bundle.NoKind)
			for _, index := range d.layers[i].placed {
				kinds = append(kinds, int32(number(int(index))))
			}
			grid := level.GridOf(&layer)
			layer.Cells = d.layers[i].cells.expand(kinds, grid.Width*grid.Height)
		}
		if slices.ContainsFunc(layer.Objects, func(o bundle.Object) bool { return o.Shape == bundle.ShapeTile }) {
			layer.Objects = slices.Clone(layer.Objects)
			for j := range layer.Objects {
				if o := &layer.Objects[j]; o.Kind != bundle.NoKind {
					o.Kind = number(o.Kind)
				}
			}
		}
		level.Layers[i] = &layer
	}
	return &level
}
