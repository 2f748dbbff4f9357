package compiler_test

import (
	"fmt"
	"image"
	"image/color"
	"path"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/testkit/mapgen"
)

// embedding returns maps a, b and c, which embed the same tiles: a first one, and enough others to be worth sharing.
func embedding(first, more string) files {
	tiles := `"tiles": [` + first
	for id := 1; id < 8; id++ {
		tiles += fmt.Sprintf(`, {"id": %d, "properties": [{"name": "n", "type": "int", "value": %d}]}`, id, id)
	}
	maps := files{}
	for i, name := range []string{"a", "b", "c"} {
		maps[name+".tmj"] = strings.Repeat("\n", i) + tmj(jsonSheet(tiles+"], "+more), jsonTerrain("[1, 2]"))
	}
	return withArt(maps)
}

func TestEachMapReportsTheTilesetThatItEmbeds(t *testing.T) {
	for name, tile := range map[string]string{
		"when it is read":   `{"id": -1}`,
		"when it is linked": `{"id": 0, "properties": [{"name": "n", "type": "int", "value": "many"}]}`,
		"a broken link":     `{"id": 0, "properties": [{"name": "f", "type": "file", "value": "gone.txt"}]}`,
		"a missing frame":   `{"id": 0, "animation": [{"tileid": 99, "duration": 1}]}`,
	} {
		var places []string
		for _, d := range attempt(t, folder(t, embedding(tile, ""))).Diagnostics {
			places = append(places, fmt.Sprint(d.File[len(d.File)-5:], ":", d.Line))
		}
		equal(t, name, places, []string{"a.tmj:1", "b.tmj:2", "c.tmj:3"})
	}
}

func TestTilesetsThatStartAlikeStayApart(t *testing.T) {
	maps := embedding(`{"id": 0}`, "")
	maps["b.tmj"] = replace(maps["b.tmj"], `"value": 7}]}`, `"value": 7}]}, {"id": 1, "type": "other"}`)
	maps["c.tmj"] = embedding(`{"id": 0}`, `"tileproperties": {"1": {"old": true}}, `)["c.tmj"]
	maps["d.tmj"] = maps["a.tmj"]
	b := compile(t, folder(t, maps))
	kind := func(id string) *bundle.Kind { return b.level(id).kindAt(1, 0) }
	equal(t, "classes", []string{kind("a").Class, kind("b").Class, kind("c").Class}, []string{"", "other", ""})
	hasProperties(t, "c", kind("c").Properties, values{"n": 1.0, "old": true})
	hasProperties(t, "d", kind("d").Properties, values{"n": 1.0})
}

func TestEachMapHearsOfADoubtfulPropertyInTheTilesetThatItEmbeds(t *testing.T) {
	t.Parallel()
	source := simple("1", sheet(tile(0, properties("Solid:bool=true"))))
	var warned []string
	for _, d := range compile(t, folder(t, withArt(files{"a.tmx": source, "b.tmx": source}))).Diagnostics {
		warned = append(warned, path.Base(d.File))
	}
	equal(t, "the maps with a warning", warned, []string{"a.tmx", "b.tmx"})
}

// These are inputs that other Tiled tools are known to have misread.
func TestPitfallsOfTilesets(t *testing.T) {
	cut := func(t *testing.T, rows, attrs string, width, height int, want ...image.Point) {
		l := compileMap(t, simple(rows, tileset(1, "odd", grid, grid, attrs)), files{"odd.png": artPNG(width, height, 1)}).drawsLikeTiled()
		for x, corner := range want {
			equal(t, fmt.Sprint("cell ", x), l.cell(l.kindAt(x, 0)), crop(art(width, height, 1), corner.X, corner.Y, grid, grid))
		}
	}
	runAll(t, map[string]func(*testing.T){
		"02 ids past tilecount": func(t *testing.T) {
			things := collection(`tilecount="2"`, tile(1, `<image source="wall.png"/>`), tile(9, `<image source="tall.png"/>`, properties("is=nine")))
			l := compileMap(t, simple("0 0 0 0 / 0 0 0 0 / 30 0 22 31", things, tileset(31, "sheet", grid, grid, ""))).drawsLikeTiled()
			equal(t, "gid 30", l.kindAt(0, 2).Properties.Text("is"), "nine")
		},
		"03 stale counts": func(t *testing.T) {
			stale := replace(tileset(1, "sheet", grid, grid, `tilecount="2" columns="2"`), `"sheet.png"`, `"sheet.png" width="8" height="4"`)
			l := compileMap(t, simple("3 8", stale)).drawsLikeTiled()
			equal(t, "gid 8", l.cell(l.kindAt(1, 0)), sheetTile(7))
			l.says(diag.ColumnsChanged)
		},
		"04 no spacing after the last column": func(t *testing.T) { cut(t, "3 4", `spacing="2"`, 16, 10, image.Pt(12, 0), image.Pt(0, 6)) },
		"05 no margin on the right":           func(t *testing.T) { cut(t, "3 4", `margin="1" spacing="1"`, 15, 10, image.Pt(11, 1), image.Pt(1, 6)) },
		"06 partial tiles": func(t *testing.T) {
			cut(t, "2 3", "", 11, 11, image.Pt(4, 0), image.Pt(0, 4))
			attempt(t, folder(t, files{"map.tmx": simple("5", sheet()), "sheet.png": artPNG(11, 11, 1)})).says(diag.UnknownTile)
		},
		"07 a key colour and alpha": func(t *testing.T) {
			picture := imaging.New(4, 4, color.NRGBA{10, 20, 30, 100})
			picture.SetNRGBA(1, 0, color.NRGBA{255, 0, 255, 255})
			l := compileMap(t, replace(simple("1", sheet()), `"sheet.png"`, `"sheet.png" trans="ff00ff"`), files{"sheet.png": mapgen.PNG(picture)})
			equal(t, "the translucent pixel", l.cell(l.kindAt(0, 0)).NRGBAAt(0, 0), color.NRGBA{10, 20, 30, 100})
			equal(t, "the keyed pixel's alpha", l.cell(l.kindAt(0, 0)).NRGBAAt(1, 0).A, 0)
		},
		"08 a tileset in another folder": func(t *testing.T) {
			l := compileMap(t, simple("1", `<tileset firstgid="1" source="sets/a.tsx"/>`), files{"sets/a.tsx": sheet(), "sets/sheet.png": artPNG(4, 4, 5)})
			equal(t, "the tile", l.cell(l.kindAt(0, 0)), art(4, 4, 5))
		},
		"17 one tileset at two firstgids": func(t *testing.T) {
			b := compile(t, folder(t, withArt(files{
				"a.tsx":   sheet(),
				"one.tmx": simple("2 42", `<tileset firstgid="1" source="a.tsx"/><tileset firstgid="40" source="a.tsx"/>`),
				"two.tmx": simple("12", `<tileset firstgid="9" source="a.tsx"/>`),
			})))
			one, two := b.level("one"), b.level("two")
			equal(t, "tiles", []*image.NRGBA{one.cell(one.kindAt(0, 0)), one.cell(one.kindAt(1, 0)), two.cell(two.kindAt(0, 0))},
				[]*image.NRGBA{sheetTile(1), sheetTile(2), sheetTile(3)})
		},
		"26 a sub-rectangle": func(t *testing.T) {
			l := compileMap(t, simple("21", collection("", `<tile id="0" x="8" y="4" width="4" height="4"><image source="sheet.png" width="16" height="8"/></tile>`)))
			equal(t, "the tile", l.cell(l.kindAt(0, 0)), sheetTile(6))
		},
		"33 a very tall tileset": func(t *testing.T) {
			l := compileMap(t, simple("1 3592", sheet()), files{"sheet.png": artPNG(4, 14368, 1)}).drawsLikeTiled()
			equal(t, "the atlas's pixels", l.Atlas.Pages[0].Width*l.Atlas.Pages[0].Height, 2*grid*grid)
		},
		"34 extrusion": func(t *testing.T) {
			l := compileMap(t, simple("1 2 3 / 4 5 6", sheet()), files{"tilebake.json": `{"atlas": {"extrude": 2}}`}).drawsLikeTiled()
			page, kind, want := decode(string(l.Atlas.Pages[0].Data)), l.kindAt(1, 1), sheetTile(4)
			for i := range 64 {
				x, y := i%8-2, i/8-2
				equal(t, fmt.Sprint("pixel ", x, y), page.NRGBAAt(kind.From.Min.X+x, kind.From.Min.Y+y), want.NRGBAAt(min(max(x, 0), 3), min(max(y, 0), 3)))
			}
		},
		"35 colour at low alpha": func(t *testing.T) {
			faint := imaging.New(4, 4, color.NRGBA{201, 99, 7, 2})
			l := compileMap(t, simple("1hd", sheet()), files{"sheet.png": mapgen.PNG(faint)})
			equal(t, "the tile", l.cell(l.kindAt(0, 0)), faint)
		},
	})
}
