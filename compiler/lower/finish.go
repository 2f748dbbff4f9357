package lower

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/link"
	"tilebake/compiler/pixels"
)

// Packed says where a level's pixels went.
type Packed interface {
	Atlas() *bundle.Atlas
	Number(*Kind) int
	Tileset(*link.Tileset) int
	Cell(kind int) *bundle.Picture
	Sprite(*pixels.Bitmap) *bundle.Picture
	Backdrop(Backdrop) *bundle.Picture
}

// Finish returns the compiled level.
func (l *Level) Finish(packed Packed) *bundle.Level {
	level := l.renumber(func(i int) int { return packed.Number(l.nodes[i].kind) })
	if level.Atlas = packed.Atlas(); level.Atlas != nil {
		for _, kind := range l.Kinds {
			level.Kinds = append(level.Kinds, packed.Number(kind))
		}
		slices.Sort(level.Kinds)
		for _, tileset := range l.Tilesets {
			if index := packed.Tileset(tileset); !slices.Contains(level.Tilesets, index) {
				level.Tilesets = append(level.Tilesets, index)
			}
		}
	}
	baked := map[*bundle.Picture]*bundle.Picture{}
	bake := func(picture *bundle.Picture, from *cut) *bundle.Picture {
		if !from.tinted {
			return picture
		}
		if baked[picture] == nil {
			baked[picture] = new(*picture)
			baked[picture].Baked = true
		}
		return baked[picture]
	}
	for i, draft := range l.sprites {
		if draft.frames == nil {
			continue
		}
		object := &level.Layers[draft.layer].Objects[draft.object]
		object.Sprite = &bundle.Sprite{Box: draft.box}
		for j, frame := range draft.frames {
			var picture *bundle.Picture
			if !draft.inAtlas {
				picture = bake(packed.Sprite(l.cuts[i][j].whole), l.cuts[i][j])
			} else if frames := level.Atlas.Kinds[object.Kind].Frames; frames != nil {
				picture = packed.Cell(frames[j].Kind)
			} else {
				picture = packed.Cell(object.Kind)
			}
			object.Sprite.Frames = append(object.Sprite.Frames, bundle.SpriteFrame{Picture: picture, DurationMs: frame.durationMs})
		}
	}
	for i, draft := range l.backdrops {
		level.Layers[draft.layer].Picture = bake(packed.Backdrop(l.Backdrops[i]), l.Backdrops[i].cut)
	}
	for layer, standIns := range l.standIns {
		level.Layers[layer].StandIns = map[int]int{}
		for kind, standIn := range standIns {
			level.Layers[layer].StandIns[packed.Number(kind)] = packed.Number(standIn)
		}
	}
	return level
}

// WithTileIDs returns the level with its tiles' own IDs as kinds. That is only
// right for a map that places the tiles of one tileset, unflipped.
func (d *Draft) WithTileIDs() *bundle.Level {
	level := d.renumber(func(i int) int { return d.variants[i].tile.ID })
	for _, sprite := range d.sprites {
		level.Layers[sprite.layer].Objects[sprite.object].Kind = sprite.tile.ID
	}
	return level
}

// renumber copies the level, since a draft outlives the atlas that it is finished for.
func (d *Draft) renumber(number func(variant int) int) *bundle.Level {
	kinds := make([]int32, len(d.variants)+1)
	kinds[0] = bundle.NoKind
	for i := range d.variants {
		kinds[i+1] = int32(number(i))
	}
	level := d.level
	level.Layers = make([]*bundle.Layer, len(d.level.Layers))
	for i, draft := range d.level.Layers {
		layer := *draft
		if layer.Cells != nil {
			layer.Cells = make([]int32, len(draft.Cells))
			for j, index := range draft.Cells {
				layer.Cells[j] = kinds[index+1]
			}
		}
		if slices.ContainsFunc(layer.Objects, func(o bundle.Object) bool { return o.Shape == bundle.ShapeTile }) {
			layer.Objects = slices.Clone(layer.Objects)
			for j := range layer.Objects {
				layer.Objects[j].Kind = int(kinds[layer.Objects[j].Kind+1])
			}
		}
		level.Layers[i] = &layer
	}
	return &level
}
