package ldtk

import (
	"image"
	"iter"
	"maps"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// A tileset is one of LDtk's, or the values of an IntGrid layer, which are tiles with no picture.
type tileset struct {
	*scene.Tileset
	def    *tilesetDef  // nil for an IntGrid
	image  *scene.Image // likewise
	size   image.Point  // of a tile
	memory *memory.Ledger

	properties map[int]bundle.Properties // by a tile's ID
	tags       map[int][]string          // likewise
	made       memo.Table                // tiles by their IDs, and variants by their keys' sums
}

// makeTilesets waits for the first level to be read, since only then is it known which images may be lossy.
func (p *project) makeTilesets(b *formats.Build) {
	p.tilesets, p.intGrids = map[int]*tileset{}, map[int]*tileset{}
	for i, def := range p.Defs.Tilesets {
		p.tilesets[def.Value.UID] = p.imageTileset(b, &p.Defs.Tilesets[i].Value, p.at(def.Offset))
	}
	for _, def := range p.Defs.Layers {
		if def.Value.Type == intGridLayer {
			p.intGrids[def.Value.UID] = p.intGridTileset(&def.Value, p.at(def.Offset))
		}
	}
}

func (p *project) newTileset(name string, side int, tags []string, at diag.Pos) *tileset {
	identity := memo.Key{}.Text(source.Relative(p.Root, formats.WithoutExtension(p.name))).Text(name)
	for _, tag := range tags {
		identity = identity.Text(tag)
	}
	t := &tileset{
		Tileset: &scene.Tileset{At: at, Name: name, Properties: tagsProperty(tags), Identity: identity.Sum().Lo, ObjectAlignment: "bottomleft"},
		size:    image.Pt(side, side), memory: p.Files.Memory,
		properties: map[int]bundle.Properties{}, tags: map[int][]string{},
	}
	t.Tiles = t.between
	t.CutTiles = t.cutTiles
	return t
}

func (p *project) imageTileset(b *formats.Build, def *tilesetDef, at diag.Pos) *tileset {
	t := p.newTileset(def.Identifier, def.Grid, def.Tags, at)
	t.def = def
	if def.Path.Value == "" {
		t.image = &scene.Image{NamedAt: at, At: at}
		t.image.Problems.Add(diag.MissingFile, at, t.String(), "the tileset has no image in the project; LDtk's built-in icons are only for the editor")
	} else {
		t.image = b.Image(def.Path.Value, p.at(def.Path.Offset))
	}
	t.ImagePath = t.image.Path
	for _, tag := range def.EnumTags {
		for _, id := range tag.Tiles {
			t.tags[id] = append(t.tags[id], tag.Value)
		}
	}
	for _, custom := range def.CustomData {
		t.properties[custom.Tile] = bundle.Properties{{Name: "customData", Type: "string", Value: custom.Data}}
	}
	return t
}

func (p *project) intGridTileset(def *layerDef, at diag.Pos) *tileset {
	t := p.newTileset(def.Identifier, def.Grid, nil, at)
	t.Identity++ // a layer and a tileset may have one name
	t.DeclaresSolid = true
	for _, value := range def.Values {
		t.properties[value.Value] = valueProperties(value.Value, value.Identifier)
	}
	return t
}

func valueProperties(value int, name string) bundle.Properties {
	return bundle.Properties{
		{Name: "name", Type: "string", Value: name},
		{Name: "solid", Type: "bool", Value: value != 0},
		{Name: "value", Type: "int", Value: int64(value)},
	}
}

func tagsProperty(tags []string) bundle.Properties {
	if len(tags) == 0 {
		return nil
	}
	var items []bundle.Property
	for _, tag := range tags {
		items = append(items, bundle.Property{Type: "string", Value: tag})
	}
	return bundle.Properties{{Name: "tags", Type: "list", Value: items}}
}

func (t *tileset) cutTiles() int {
	if t.def == nil {
		return 0
	}
	return t.def.Columns * t.def.Rows
}

// between yields the tiles whose IDs are from first to last.
func (t *tileset) between(first, last int) iter.Seq[*scene.Tile] {
	return func(yield func(*scene.Tile) bool) {
		if t.def == nil {
			for _, id := range slices.Sorted(maps.Keys(t.properties)) {
				if first <= id && id <= last && !yield(t.tile(id)) {
					return
				}
			}
			return
		}
		for id := first; id <= last && id < t.cutTiles(); id++ {
			if t.memory.Refusal() != nil || !yield(t.tile(id)) {
				return
			}
		}
	}
}

// rect is where a tile lies in the image.
func (t *tileset) rect(id int) image.Rectangle {
	columns, pitch := max(t.def.Columns, 1), t.def.Grid+t.def.Spacing
	corner := image.Pt(t.def.Padding+id%columns*pitch, t.def.Padding+id/columns*pitch)
	return image.Rectangle{Max: t.size}.Add(corner)
}

func (t *tileset) tile(id int) *scene.Tile {
	return memo.Get(&t.made, id, func() *scene.Tile {
		t.memory.Reserve(t.At.Text.Path, "tiles", memory.Element)
		made := &scene.Tile{Tileset: t.Tileset, ID: id, Corner: new(image.Point), Properties: t.propertiesOf([]int{id})}
		if t.def == nil {
			made.Image, made.Rect = scene.NewCollage(t.size, nil, nil, t.At), image.Rectangle{Max: t.size}
		} else {
			made.Image, made.Rect = t.image, t.rect(id)
		}
		return made
	})
}

// propertiesOf merges those of a stack of tiles. It has all their tags, and otherwise the upper tile wins.
func (t *tileset) propertiesOf(ids []int) (properties bundle.Properties) {
	var tags []string
	for _, id := range ids {
		if t.def == nil && t.properties[id] == nil { // 0, or a value that the layer no longer defines
			return valueProperties(id, "")
		}
		properties = properties.With(t.properties[id])
		tags = append(tags, t.tags[id]...)
	}
	slices.Sort(tags)
	return properties.With(tagsProperty(slices.Compact(tags)))
}

// variant returns a tile with a picture of its own, which stands for some of the tileset's tiles, or for none.
// It calls describe only if key is new.
func (t *tileset) variant(key memo.Key, describe func(*scene.Tile)) *scene.Tile {
	return memo.Get(&t.made, key.Sum(), func() *scene.Tile {
		made := &scene.Tile{Tileset: t.Tileset, Corner: new(image.Point), IsVariant: true}
		describe(made)
		made.Rect = image.Rectangle{Max: made.Image.Size}
		if ids := made.StandsFor; len(ids) > 0 {
			made.ID = ids[len(ids)-1]
		}
		t.memory.Reserve(t.At.Text.Path, "tiles", 2*memory.Element+memory.Value*len(made.Image.Collage.Pieces))
		return made
	})
}
