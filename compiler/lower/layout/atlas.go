package layout

import (
	"maps"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/lower"
	"tilebake/compiler/pack"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// An atlas is a bundle.Atlas, and how to look up what went into it.
type atlas struct {
	*bundle.Atlas
	image    *pack.Page          // nil if the kinds do not fit one
	numbers  map[source.Hash]int // by a kind's key
	tilesets map[uint64]int      // by a tileset's identity
}

func (a *atlas) Kind(kind *lower.Kind) int { return a.numbers[kind.Key] }

func (a *atlas) Tileset(t *scene.Tileset) int { return a.tilesets[t.Identity] }

// newAtlas numbers the kinds that some levels need. The kinds are sorted by rank.
func newAtlas(levels []*lower.Level, kinds []*lower.Kind, name string, options pack.Options, pages *pack.Tiles) *atlas {
	a := &atlas{
		Atlas:   &bundle.Atlas{CellSize: levels[0].Grid.CellSize(), Extrude: options.Extrude, Kinds: make([]bundle.Kind, 0, len(kinds))},
		numbers: make(map[source.Hash]int, len(kinds)), tilesets: map[uint64]int{},
	}
	prepared := slices.ContainsFunc(levels, func(l *lower.Level) bool { return l.Grid.Orientation == bundle.Orthogonal })
	if prepared && len(kinds) <= levels[0].Room {
		a.image, a.Columns = options.Grid(name, bitmapsOf(kinds))
		a.Image = a.image.Image
	}
	for i, kind := range kinds {
		var region bundle.Region
		if pages != nil {
			region = pages.Regions[kind.Bitmap.Hash]
		} else {
			region = a.image.Region(i)
		}
		if !slices.Contains(a.Pages, region.Image) {
			a.Pages = append(a.Pages, region.Image)
		}
		a.numbers[kind.Key] = i
		a.Kinds = append(a.Kinds, bundle.Kind{Region: region, Tileset: -1, Opaque: kind.Bitmap.Opaque, Blank: kind.Bitmap.Blank, PictureOnly: kind.PictureOnly})
	}
	a.addTilesets(levels)
	for _, kind := range kinds {
		a.describe(kind)
	}
	return a
}

func (a *atlas) addTilesets(levels []*lower.Level) {
	for _, level := range levels {
		for _, t := range level.Tilesets {
			if _, known := a.tilesets[t.Identity]; !known {
				a.tilesets[t.Identity] = len(a.Tilesets)
				a.Tilesets = append(a.Tilesets, bundle.Tileset{Name: t.Name, Class: t.Class, Properties: t.Properties})
			}
		}
	}
	done := map[*lower.Tile]bool{}
	for _, level := range levels {
		for _, tile := range level.Tiles {
			if done[tile] {
				continue
			}
			done[tile] = true
			index, number := a.tilesets[tile.Tileset.Identity], a.numbers[tile.Kind.Key]
			if kind := &a.Kinds[number]; kind.Tileset < 0 || index < kind.Tileset {
				kind.Tileset = index
			}
			if tile.Unchanged {
				a.Tilesets[index].Tiles = append(a.Tilesets[index].Tiles, bundle.SourceTile{ID: tile.ID, Kind: number})
			}
		}
	}
	for i := range a.Tilesets {
		tiles := a.Tilesets[i].Tiles
		slices.SortStableFunc(tiles, func(a, b bundle.SourceTile) int { return a.ID - b.ID })
		a.Tilesets[i].Tiles = slices.CompactFunc(tiles, func(a, b bundle.SourceTile) bool { return a.ID == b.ID })
	}
}

func (a *atlas) describe(from *lower.Kind) {
	kind := &a.Kinds[a.numbers[from.Key]]
	kind.Provenance = from.Tile.Image.Provenance(from.Tile.Tileset)
	if !from.PictureOnly {
		kind.Box, kind.Shapes = from.Box, from.Shapes
		kind.Class, kind.Properties = from.Tile.Class, from.Tile.Properties
		has := func(flip pixels.Flip) bool { return from.Flip&flip != 0 }
		kind.Source = bundle.Source{
			ID: from.Tile.ID, FlipH: has(pixels.Horizontal), FlipV: has(pixels.Vertical), FlipD: has(pixels.Diagonal) || from.Degrees%120 != 0, Degrees: from.Degrees,
		}
	}
	for _, frame := range from.Frames {
		kind.Frames = append(kind.Frames, bundle.Frame{Kind: a.numbers[frame.Kind.Key], DurationMs: frame.DurationMs})
	}
	for _, part := range from.Overhang {
		kind.Overhang = append(kind.Overhang, bundle.Slice{DX: part.Cell.X, DY: part.Cell.Y, Kind: a.numbers[part.Kind.Key]})
	}
}

// fingerprint is equal for atlases that are the same in every way but their name and pages.
func (a *atlas) fingerprint(kinds []*lower.Kind) source.Hash {
	var key memo.Key
	for i, kind := range kinds {
		key = key.Hash(kind.Key).Number(a.Kinds[i].Tileset)
	}
	for _, identity := range slices.Sorted(maps.Keys(a.tilesets)) {
		index := a.tilesets[identity]
		key = key.Hash(source.Hash{Lo: identity}).Number(index).Number(len(a.Tilesets[index].Tiles))
		for _, tile := range a.Tilesets[index].Tiles {
			key = key.Number(tile.ID).Number(tile.Kind)
		}
	}
	return key.Sum()
}
