package compiler_test

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/disk"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

func forHs2d() files { return withConfig(`{"runtime": "hs2d"}`) }

func TestTheModelRejectsWhatHs2dRejects(t *testing.T) {
	t.Parallel()
	good := tmj(jsonSheet(`"tilecount": 8,`), jsonTerrain("[1, 8]"))
	if _, err := loadHs2d([]byte(good), ""); err != nil {
		t.Fatal(err)
	}
	for _, edit := range [][2]string{
		{`{"o`, `{"type": "tileset", "o`}, {"orthogonal", "isometric"}, {`{"o`, `{"infinite": true, "o`}, {`"width": 2`, `"width": 2.5`},
		{`"tileheight": 4`, `"tileheight": 0`}, {`"layers"`, `"others"`}, {"[1, 8]", "[1]"}, {"[1, 8]", `"AQAAAA=="`}, {"[1, 8]", "[1, 268435457]"},
		{`"data"`, `"encoding": "csv", "data"`}, {`"data"`, `"chunks": [], "data"`}, {`"tilesets": [`, `"tilesets": [{"image": "a.png"}, `},
	} {
		if _, err := loadHs2d([]byte(replace(good, edit[0], edit[1])), ""); err == nil {
			t.Errorf("accepted %s", edit[1])
		}
	}
}

func TestForHs2dOpacityAndTintAreInThePixels(t *testing.T) {
	t.Parallel()
	l := compileMap(t, tmx(4, 4, "", sheet(tile(0, animation(0, 100, 5, 100), properties("solid:bool=true"))), tall(),
		imageLayer("sky", `opacity="0.5" tintcolor="#40ff80" offsetx="2"`, "wall.png"), terrain("1 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 2 1"),
		element("group", `opacity="0.8" offsety="1"`, layer("mist", `opacity="0.5"`, "1 1h 0 0 / 0 0 0 0 / 11 0 0 0 / 0 0 0 0"),
			layer("dusk", `tintcolor="#ff8040"`, "0 0 0 1 / 0 0 0 0 / 0 0 12v 0 / 0 0 0 0"))), forHs2d()).drawsLikeTiled(150)
	for _, ms := range []int{0, 150} {
		samePicture(t, "as Hs2d draws it", l.hs2d().draw(l.area(), ms), picture(t, l.sourcePath(), oracle.View{Area: l.area(), TimeMs: ms}))
	}
	equal(t, "solidity of the faded tiles", l.hs2d().solidity("mist"), "##../..../..../....")
	l.matchesSchemas()
	for _, file := range l.Files {
		equal(t, file.Path+" is shipped", file.Shipped, file.Path == l.Path+".json" || strings.HasSuffix(file.Path, ".png"))
	}
}

func TestForHs2dRandomMaps(t *testing.T) {
	t.Parallel()
	for seed := range seedCount() / 4 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := newRandomMap(seed)
			l := compile(t, folder(t, merge(r.Images, r.XML("map"), forHs2d()))).level("map")
			area := image.Rect(0, 0, l.Width*l.TileWidth, l.Height*l.TileHeight) // where its camera can go
			samePicture(t, "as Hs2d draws it", l.hs2d().draw(area, 130), picture(t, l.sourcePath(), oracle.View{Area: area.Add(l.Origin), TimeMs: 130}))
			r.checkCells(l)
		})
	}
}

func TestForHs2dObjects(t *testing.T) {
	t.Parallel()
	with := func(content ...string) level {
		return compileMap(t, tmx(4, 4, "", sheet(element("tile", `id="0" type="Coin"`, properties("worth:int=5"))), objects(content...)), forHs2d())
	}
	plain := with(object(`id="4" name="exit" class="Door" x="1" y="2" width="3" height="4"`, properties("to=cave")), object(`x="5" y="6"`, "<point/>"))
	plain.says()
	equal(t, "objects", plain.hs2d().objects(), []hs2dObject{{"4", "exit", "Door", 1, 2, 3, 4, values{"to": "cave"}}, {ID: "1", X: 5, Y: 6}})

	coin := with(object(`id="1" gid="1" x="8" y="12"`))
	coin.says(diag.Hs2dLoss)
	equal(t, "a tile object", coin.hs2d().objects(), []hs2dObject{{"1", "", "Coin", 8, 8, 4, 4, values{"worth": 5.0}}})

	for _, lost := range []string{
		object(`width="2" height="2" rotation="10"`), object("", `<polygon points="0,0 1,1 0,1"/>`), object("", `<polyline points="0,0 1,1"/>`),
		object(`width="2" height="2"`, "<ellipse/>"), object("", "<text>Hi</text>"),
	} {
		with(lost).says(diag.Hs2dLoss)
	}
}

// prep runs prep-level on a map in dir, with its output in another folder.
func prep(t *testing.T, dir, name string) (result *compiler.PrepResult, output string) {
	t.Helper()
	output = filepath.Join(dir, "out", "levels", "level.json")
	result = compiler.PrepLevel(compiler.PrepOptions{FS: disk.FS{}, Map: source.Path(filepath.Join(dir, name)), Output: source.Path(output)})
	if result.Diagnostics.HasErrors() {
		t.Fatal(listing(result.Diagnostics))
	}
	for _, file := range result.Files {
		path := disk.OSPath(file.Path)
		write(t, filepath.Dir(path), files{filepath.Base(path): string(file.Data)})
	}
	return result, output
}

func TestPrepLevelKeepsWhatHstAccepts(t *testing.T) {
	t.Parallel()
	dir := folder(t, withArt(files{
		"sets/a.tsj": `{"type": "tileset", "name": "a", "tilewidth": 4, "tileheight": 4, "tilecount": 8, "columns": 4, "image": "../sheet.png", "imagewidth": 16, "imageheight": 8,
			"tiles": [{"id": 5, "animation": [{"tileid": 6, "duration": 50}]}, {"id": 7, "properties": [{"name": "solid", "type": "bool", "value": true}]}]}`,
		"map.json": tmj(`"type": "map", "version": "1.10", "tiledversion": "1.10.2", "compressionlevel": -1, "nextlayerid": 9, "nextobjectid": 9, "editorsettings": {},
			"properties": [{"name": "music", "type": "file", "value": "tune.bin"}, {"name": "a[0]", "type": "int", "value": 1}],
			"tilesets": [{"firstgid": 1, "name": "spare", "tilewidth": 4, "tileheight": 4, "image": "wall.png"}, {"firstgid": 10, "source": "sets/a.tsj"}]`,
			`{"type": "group", "name": "g", "opacity": 0.5, "visible": true, "offsetx": 2, "layers": [`+
				jsonTerrain(`"`+mapgen.Base64([]uint32{15, 12}, "zlib")+`", "encoding": "base64", "compression": "zlib"`)+`]},
			{"type": "objectgroup", "name": "things", "opacity": 1, "visible": true, "offsetx": 3, "objects": [{"id": 3, "gid": 10, "x": 1, "y": 4, "width": 4, "height": 4}]}`),
		"tune.bin": "",
	}))
	result, output := prep(t, dir, "map.json")
	wantCodes(t, result.Diagnostics, diag.UnusedTileset, diag.Hs2dLoss)
	equal(t, "files", len(result.Files), 1)

	got := mustLoadHs2d(t, output)
	equal(t, "kinds", got.kinds("terrain"), []int{5, 2})
	equal(t, "the image", got.Tilesets[0].Image, "../../sheet.png")
	equal(t, "an unplaced tile", got.tile(7).Properties.flat(), values{"solid": true})
	equal(t, "a frame", got.tile(5).Animation[0].TileID, 6)
	equal(t, "opacity and offset", []float64{*got.layer("terrain").Opacity, got.layer("terrain").OffsetX}, []float64{0.5, 2})
	equal(t, "the tile object, where hst leaves it", got.objects(), []hs2dObject{{ID: "3", X: 1, Y: 4, Width: 4, Height: 4}})
	equal(t, "properties, as hst leaves them", got.Properties.flat(), values{"music": "tune.bin", "a[0]": 1.0})
	samePicture(t, "in Tiled", picture(t, output, oracle.View{TileObjects: true}), picture(t, filepath.Join(dir, "map.json"), oracle.View{TileObjects: true}))

	var members map[string]any
	must(0, json.Unmarshal(must(os.ReadFile(output)), &members))
	for _, editorOnly := range []string{"version", "tiledversion", "compressionlevel", "nextlayerid", "nextobjectid", "editorsettings"} {
		equal(t, editorOnly, members[editorOnly], nil)
	}
}

func TestPrepLevelToStandardOutput(t *testing.T) {
	t.Parallel()
	dir := folder(t, under("levels", withArt(files{"plain.tmx": simple("3 1", sheet()), "flipped.tmx": simple("3h 1", sheet())})))
	run := func(name string, pretty bool) *compiler.PrepResult {
		return compiler.PrepLevel(compiler.PrepOptions{FS: disk.FS{}, Map: source.Path(filepath.Join(dir, "levels", name)), Pretty: pretty})
	}
	compact, pretty := run("plain.tmx", false).Files[0].Data, run("plain.tmx", true).Files[0].Data
	got := must(loadHs2d(compact, filepath.Join(dir, "levels")))
	equal(t, "kinds", got.kinds("terrain"), []int{2, 0})
	equal(t, "the image", got.Tilesets[0].Image, "sheet.png")
	equal(t, "pretty, less its white space", strings.Join(strings.Fields(string(pretty)), ""), strings.TrimSpace(string(compact)))
	equal(t, "pretty has more lines", strings.Count(string(pretty), "\n") > 10, true)

	refused := run("flipped.tmx", false)
	wantCodes(t, refused.Diagnostics, diag.NeedsOutput)
	equal(t, "files", len(refused.Files), 0)
}

func TestPrepLevelTakesWhatHstRefuses(t *testing.T) {
	t.Parallel()
	for seed := range seedCount() / 4 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := newRandomMap(seed)
			dir := folder(t, merge(r.Images, r.XML("map")))
			_, output := prep(t, dir, "map.tmx")
			got, built := mustLoadHs2d(t, output), compile(t, dir).level("map")
			recorded := got.Properties.flat()
			x, _ := recorded["tilebake:originX"].(float64)
			y, _ := recorded["tilebake:originY"].(float64)
			samePicture(t, "in Tiled", picture(t, output, oracle.View{Area: built.area().Sub(image.Pt(int(x), int(y))), TimeMs: 130}),
				picture(t, built.sourcePath(), oracle.View{Area: built.area(), TimeMs: 130}))
			for _, layer := range built.Layers { // whose solidity TestRandomMaps holds against the source's
				equal(t, "solidity of "+layer.Name, got.solidity(layer.Name), built.hs2d().solidity(layer.Name))
			}
		})
	}
}

func TestPrepLevelLosesNoWarningAmongOthers(t *testing.T) {
	for others := range 9 {
		content := []string{sheet(), tall()}
		for i := range others + 1 {
			content = append(content, layer(fmt.Sprint(i), `opacity="0.5"`, "1"))
		}
		result, _ := prep(t, folder(t, withArt(oneMap(tmx(1, 1, "", content...)))), "map.tmx")
		equal(t, "warnings", len(result.Diagnostics), others+2)
		wantCodes(t, result.Diagnostics, diag.UnusedTileset, diag.Hs2dLoss)
	}
}
