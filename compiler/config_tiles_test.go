package compiler_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/internal/testkit/mapgen"
)

func TestTheConfigGivesTilesPropertiesAndShapes(t *testing.T) {
	t.Parallel()
	own := tile(1, properties("hp:int=1", "note=mine"), objects(object(`width="1" height="1"`), object(`width="2" height="2"`)))
	cells := "1 2 2h 3 4"
	b := compile(t, folder(t, withArt(files{
		"a.tsx": sheet(own), "linked.tmx": simple(cells, `<tileset firstgid="1" source="a.tsx"/>`),
		"one.tmx": simple(cells, sheet(own)), "two.tmx": tmx(5, 1, "", sheet(own), terrain(cells), objects(object(`id="1" gid="3"`))),
		"other.tmx": simple("11", tall()),
		"tilebake.json": `{"tiles": [
			{"tileset": "sh*", "ids": ["1-2", 900], "properties": {"solid": true, "hp": 2, "grip": 0.5}},
			{"tileset": "sheet", "ids": [1], "properties": {"hp": 3, "oneWay": true}, "shape": [[0, 4], [3, 1], [3, 4]]},
			{"tileset": "sheet", "ids": [7], "properties": {"name": "spare"}}]}`,
	})))
	b.says()
	for _, id := range []string{"linked", "one", "two"} {
		l := b.level(id)
		equal(t, id+": solid", l.hs2d().solidity("terrain"), ".###.")
		hasProperties(t, id, l.kindAt(1, 0).Properties, values{"solid": true, "hp": 3.0, "grip": 0.5, "oneWay": true, "note": "mine"})
		for x, want := range map[int][4]float64{1: {0, 1, 3, 4}, 2: {1, 1, 4, 4}} {
			shapes := l.kindAt(x, 0).Shapes
			equal(t, id+": shapes", len(shapes), 1)
			equal(t, id+": extent", extent(shapes[0]), want)
			equal(t, id+": one-way", shapes[0].OneWay, true)
		}
		equal(t, id+": shapes of another tile", len(l.kindAt(3, 0).Shapes), 0)
	}
	hasProperties(t, "a tile object", b.level("two").object(0).Properties, values{"solid": true, "hp": 2.0, "grip": 0.5})
	equal(t, "another tileset", b.level("other").DeclaresSolid, false)
	kept := false
	for _, kind := range b.level("one").Atlas.Kinds {
		kept = kept || len(kind.Properties) == 1 && kind.Properties[0].Value == "spare"
	}
	equal(t, "the named tile is kept", kept, true)
}

func TestTileEntriesThatMissAreReported(t *testing.T) {
	t.Parallel()
	for entry, want := range map[string]diag.Code{
		`"ids": ["8-9"], "properties": {"solid": true}`: diag.UnmatchedTiles,
		`"properties": {"oneway": true}`:                diag.DoubtfulProperty,
	} {
		compileMap(t, simple("1", sheet()), withConfig(`{"tiles": [{"tileset": "sheet", `+entry+`}]}`)).says(want)
	}
}

func TestWatchFollowsTileEntries(t *testing.T) {
	t.Parallel()
	dir := folder(t, withArt(oneMap(simple("1 2", sheet()))))
	watching := options(dir)
	watching.Cache = new(compiler.Cache)
	for _, ids := range []string{"0", "1"} {
		write(t, dir, withConfig(`{"tiles": [{"tileset": "sheet", "ids": [`+ids+`], "properties": {"solid": true}}]}`))
		sameFiles(t, "tile "+ids, filesOf(compiler.Compile(watching).Files), compile(t, dir).files())
	}
}

func TestAConfigShapeIsInTheTilesPixelsOnEveryGrid(t *testing.T) {
	t.Parallel()
	for _, orientation := range []string{
		`"orthogonal"`, `"isometric"`, `"staggered" staggeraxis="y" staggerindex="odd"`, `"hexagonal" hexsidelength="2" staggeraxis="x" staggerindex="even"`, `"oblique" skewx="2"`,
	} {
		source := tmx(2, 1, "", sheet(`<grid orientation="isometric" width="4" height="2"/>`), terrain("1 1h"))
		l := compileMap(t, oriented(source, `tilewidth="4" tileheight="4" orientation=`+orientation),
			withConfig(`{"tiles": [{"tileset": "sheet", "shape": [[0, 4], [3, 1], [3, 4]]}]}`))
		equal(t, orientation, extent(l.kindAt(0, 0).Shapes[0]), [4]float64{0, 1, 3, 4})
		equal(t, orientation+", flipped", extent(l.kindAt(1, 0).Shapes[0]), [4]float64{1, 1, 4, 4})
	}
}

func TestATileObjectKeepsItsOwnProperties(t *testing.T) {
	t.Parallel()
	source := tmx(1, 1, "", sheet(), objects(object(`id="1" gid="1"`, properties("hp:int=9"))))
	l := compileMap(t, source, withConfig(`{"tiles": [{"tileset": "sheet", "properties": {"hp": 1, "oneWay": true, "loot[0]": "key"}}]}`))
	hasProperties(t, "the object", l.object(0).Properties, values{"hp": 9.0, "oneWay": true, "loot": []any{"key"}})
	equal(t, "one-way", l.object(0).OneWay, true)
}

func TestNamingATileCostsOnlyThatTile(t *testing.T) {
	t.Parallel()
	var entries []string
	for id := range 300 {
		entries = append(entries, fmt.Sprintf(`{"tileset": "vast", "ids": [%d], "properties": {"name": "n%[1]d"}}`, id))
	}
	l := compileMap(t, simple("1", tileset(1, "vast", grid, grid, "")), files{"vast.png": mapgen.PNG(image.NewNRGBA(image.Rect(0, 0, 1024, 1024)))},
		withConfig(`{"tiles": [`+strings.Join(entries, ",")+`]}`))
	equal(t, "kinds", len(l.Kinds), 300)
}
