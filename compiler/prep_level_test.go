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
