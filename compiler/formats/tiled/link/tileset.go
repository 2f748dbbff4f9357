package link

import (
	"path"
	"slices"
	"strconv"
	"sync"

	"github.com/zeebo/xxh3"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
	"tilebake/internal/base/memo"
)

// A tileset resolves its tiles as they are asked for, since a map places few of them.
type tileset struct {
	*scene.Tileset // nil if it is broken
	from           *tmx.Tileset
	named          []int // the tiles with a "name" property
	amendments     []amendment
	problems       diag.List
	doubts         diag.List // for the maps that place any of its tiles
	grid           func() imageGrid

	linker  *Linker
	classes *classes
	mu      sync.Mutex
	tiles   map[int]*tile
	values  int // of properties, made so far
}

// An imageGrid is a tileset's image, cut as Tiled cuts it: by its real size.
type imageGrid struct {
	image          *scene.Image // nil for a collection of images
	columns, count int
	stale          diag.List
}

type tilesetKey struct {
	path    string
	classes *classes
}

// tileset returns nil for one that is missing or broken.
func (r *resolver) tileset(ref *tmx.TilesetRef) *tileset {
	var t *tileset
	if ref.Embedded != nil {
		t = r.embedded(ref.Embedded)
	} else if match := ref.Source.Follow(r.Files); !match.Found {
		return nil
	} else {
		t = memo.Get(&r.shared, tilesetKey{match.Path, r.classes}, func() *tileset { return r.loadTileset(match.Path, r.classes) })
	}
	if r.problems.Extend(t.problems); t.Tileset == nil {
		return nil
	}
	return t
}

func (l *Linker) loadTileset(name string, classes *classes) *tileset {
	var problems diag.List
	t := new(tileset)
	if from := l.document(name, "tileset", &problems).Tileset; from != nil {
		t = l.newTileset(from, classes)
	}
	t.problems = append(problems, t.problems...)
	return t
}

func (l *Linker) newTileset(from *tmx.Tileset, classes *classes) *tileset {
	t := &tileset{from: from, linker: l, classes: classes, tiles: map[int]*tile{}, Tileset: &scene.Tileset{
		At: from.At, Name: from.Name, Class: from.Class, Offset: from.Offset,
		ObjectAlignment: from.ObjectAlignment, RenderAtGridSize: from.RenderAtGridSize, PreserveAspect: from.PreserveAspect,
		LongestSide: max(from.TileWidth, from.TileHeight), ShapeGrid: from.Grid,
	}}
	if from.Image != nil && from.Image.Embedded == nil {
		t.ImagePath = from.Image.Source.Follow(l.Files).Path
	}
	home := t.At.Text.Path
	if from.Digest != 0 {
		home = path.Dir(home)
	}
	t.Identity, t.grid = xxh3.HashStringSeed(home+"\x00"+classes.key, from.Digest), sync.OnceValue(t.measure)
	r := &resolver{Linker: l, classes: classes, problems: &t.problems, total: &t.values}
	t.Properties = r.resolve(t.String, classes.defaults(t.Class, "tileset"), from.Properties)
	for i := range from.Tiles {
		tile := &from.Tiles[i]
		has := func(name string) bool {
			named := func(p tmx.Property) bool { return p.Name == name }
			return slices.ContainsFunc(tile.Properties, named) || slices.ContainsFunc(classes.defaults(tile.Class, "tile"), named)
		}
		where := func() string { return "tile " + strconv.Itoa(tile.ID) + " of " + t.String() }
		checkFlags(&t.doubts, where, classes.defaults(tile.Class, "tile"), "solid", "oneWay", "spawn")
		checkFlags(&t.doubts, where, tile.Properties, "solid", "oneWay", "spawn")
		for j := range tile.Shapes {
			checkFlags(&t.doubts, where, tile.Shapes[j].Properties, "oneWay")
		}
		t.DeclaresSolid = t.DeclaresSolid || has("solid")
		if has("name") {
			t.named = append(t.named, tile.ID)
		}
	}
	t.takeAmendments()
	return t
}

func (t *tileset) measure() (g imageGrid) {
	f := t.from
	if f.Image == nil {
		return g
	}
	across := func(length, tile int) int { return max(0, length-f.Margin+f.Spacing) / (tile + f.Spacing) }
	g.image = t.linker.image(f.Image)
	g.columns = across(g.image.Size.X, f.TileWidth)
	g.count = g.columns * across(g.image.Size.Y, f.TileHeight)
	saved := across(f.Image.Width, f.TileWidth)
	if f.Image.Width == 0 {
		saved = f.Columns
	}
	if g.image.Data != nil && saved != 0 && saved != g.columns {
		g.stale.Add(diag.ColumnsChanged, f.Image.Source.At, t.String(), "%q has %d columns of tiles, but had %d", f.Image.Source.Path, g.columns, saved)
	}
	return g
}

// ids lists every tile, and some IDs that may have none.
func (t *tileset) ids() (ids []int) {
	if !t.linker.Files.Memory.Reserve(t.At.Text.Path, "kept tiles", memory.Element*t.grid().count) {
		return nil
	}
	for id := range t.grid().count {
		ids = append(ids, id)
	}
	for _, tile := range t.from.Tiles {
		ids = append(ids, tile.ID)
	}
	return ids
}

func (t *tileset) has(id int) bool {
	if g := t.grid(); g.image != nil {
		return id < g.count || g.image.Data == nil // without the image, there is no telling
	}
	from := t.from.Tile(id)
	return from != nil && from.Image != nil
}
