package tiled

import (
	"iter"
	"path"
	"slices"
	"strconv"
	"sync"

	"github.com/zeebo/xxh3"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
	"tilebake/internal/base/memo"
)

// A tileset resolves its tiles as they are asked for, since a map places few of them.
type tileset struct {
	*scene.Tileset // nil if it is broken
	from           *tmx.Tileset
	named          []int // the tiles with a "name" property, by which a game may ask for them
	problems       diag.List
	doubts         diag.List // warnings, which only a map that places one of its tiles gets
	grid           func() imageGrid

	linker  *linker
	classes *classes
	mu      sync.Mutex
	tiles   map[int]*scene.Tile
	values  int // how many property values its tiles have so far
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
	r.problems.Extend(t.problems)
	if t.Tileset == nil {
		return nil
	}
	return t
}

func (l *linker) loadTileset(name string, classes *classes) *tileset {
	var problems diag.List
	t := new(tileset)
	if from := l.document(name, "tileset", &problems).Tileset; from != nil {
		t = l.newTileset(from, classes)
	}
	t.problems = append(problems, t.problems...)
	return t
}

func (l *linker) newTileset(from *tmx.Tileset, classes *classes) *tileset {
	t := &tileset{from: from, linker: l, classes: classes, tiles: map[int]*scene.Tile{}, Tileset: new(from.Own)}
	if from.Image != nil && from.Image.Embedded == nil {
		t.ImagePath = from.Image.Source.Follow(l.Files).Path
	}
	t.Tiles = t.between
	t.CutTiles = func() int { return t.grid().count }
	home := t.At.Text.Path
	if from.Digest != 0 {
		home = path.Dir(home)
	}
	t.Identity = xxh3.HashStringSeed(home+"\x00"+classes.key, from.Digest)
	t.grid = sync.OnceValue(t.measure)
	r := &resolver{linker: l, classes: classes, problems: &t.problems, total: &t.values}
	t.Properties = r.resolve(t.String, classes.defaults(t.Class, "tileset"), from.Properties)
	for i := range from.Tiles {
		tile := &from.Tiles[i]
		has := func(name string) bool {
			named := func(p tmx.Property) bool { return p.Name == name }
			return slices.ContainsFunc(tile.Properties, named) || slices.ContainsFunc(classes.defaults(tile.Class, "tile"), named)
		}
		where := func() string { return "tile " + strconv.Itoa(tile.ID) + " of " + t.String() }
		scene.CheckFlags(&t.doubts, where, classes.defaults(tile.Class, "tile"), scene.TileFlags()...)
		scene.CheckFlags(&t.doubts, where, tile.Properties, scene.TileFlags()...)
		for j := range tile.Shapes {
			scene.CheckFlags(&t.doubts, where, tile.Shapes[j].Properties, "oneWay")
		}
		t.DeclaresSolid = t.DeclaresSolid || has("solid")
		if has("name") {
			t.named = append(t.named, tile.ID)
		}
	}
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

// between yields the tiles whose IDs are from first to last.
func (t *tileset) between(first, last int) iter.Seq[*scene.Tile] {
	return func(yield func(*scene.Tile) bool) {
		count := t.grid().count
		if t.grid().image != nil && t.has(first) { // any ID may be a tile of an image that is missing
			count = max(count, first+1)
		}
		for id := first; id <= last && id < count; id++ {
			if tile := t.tile(id); tile == nil || !yield(tile) {
				return
			}
		}
		start, _ := slices.BinarySearchFunc(t.from.Tiles, max(first, count), func(tile tmx.Tile, id int) int { return tile.ID - id })
		for i := start; i < len(t.from.Tiles) && t.from.Tiles[i].ID <= last; i++ {
			if tile := t.tile(t.from.Tiles[i].ID); tile != nil && !yield(tile) {
				return
			}
		}
	}
}

func (t *tileset) has(id int) bool {
	if g := t.grid(); g.image != nil {
		return id < g.count || g.image.Data == nil // if the image is missing, any ID may be a tile
	}
	from := t.from.Tile(id)
	return from != nil && from.Image != nil
}
