package compiler_test

import (
	"encoding/base64"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/disintegration/imaging"

	"tilebake/compiler"
	parser "tilebake/compiler/formats/tiled/tmx"
	ldtk "tilebake/internal/testkit/ldtktest"
	"tilebake/internal/testkit/mapgen"
)

func inMemory(game files) fstest.MapFS {
	memory := fstest.MapFS{}
	for name, content := range game {
		memory["game/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	return memory
}

func compileInMemory(game files) *compiler.Result {
	return compiler.Compile(compiler.Options{FS: inMemory(game), Path: "game"})
}

// holds checks what is true of any input: it gives an error and no files, or
// prepared JSON that Hs2d takes, through Compile and through PrepLevel.
func holds(t *testing.T, game files, level string) {
	result := compileInMemory(game)
	if result.Diagnostics.HasErrors() != (len(result.Files) == 0) {
		t.Fatalf("%d files, and:\n%s", len(result.Files), listing(result.Diagnostics))
	}
	prepared := compiler.PrepLevel(compiler.PrepOptions{FS: inMemory(game), Map: "game/" + level, Output: "out/map.json"})
	for _, file := range append(result.Files, prepared.Files...) {
		if path.Base(file.Path) != "map.json" || path.Dir(file.Path) == "asset-bundles" {
			continue
		}
		if _, err := loadHs2d(file.Data, ""); err != nil {
			t.Fatalf("Hs2d rejects %s: %v\n%.2000s", file.Path, err, file.Data)
		}
	}
}

// fuzzFile mutates one file of a game.
func fuzzFile(f *testing.F, game files, level, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) { holds(t, merge(game, files{name: content}), level) })
}

// fuzzMaps starts from random maps, as save writes them.
func fuzzMaps(f *testing.F, name string, save func(*mapgen.Map, string) files, more ...string) {
	game := withArt(files{"a.tx": element("template", "", object(`type="Foe"`)), "game.tiled-project": tiledProject})
	for seed := range 3 {
		r := newRandomMap(seed)
		saved := save(&r.Map, "map")
		game, more = merge(game, r.Images, saved), append(more, saved[name])
	}
	fuzzFile(f, game, name, name, more...)
}

// FuzzParse stops at the reader, which lets it try many times as many inputs.
func FuzzParse(f *testing.F) {
	r := newRandomMap(1)
	for name, content := range merge(cleanGame(), r.XML("map"), r.JSON("map"), files{"game.tiled-project": tiledProject}) {
		f.Add(path.Ext(name), []byte(content))
	}
	f.Fuzz(func(t *testing.T, extension string, data []byte) {
		for _, d := range parser.Parse("file"+extension, data, nil).Problems {
			if d.File != "file"+extension || d.Line > len(data)+1 || d.Message == "" || len(d.Message) > 4000 {
				t.Fatalf("a message that does not help: %.500v", d)
			}
		}
	})
}

func FuzzXMLMap(f *testing.F) {
	fuzzMaps(f, "map.tmx", (*mapgen.Map).XML, declaration+`<!DOCTYPE map [<!ENTITY a "b">]><!-- c -->`+tmx(2, 1, `backgroundcolor="#123"`,
		`<properties><property name="a[0]">&#233;&lt;<![CDATA[x]]></property><property name="l" type="list"><item type="file" value="wall.png"/></property></properties>`,
		collection(`tilerendersize="grid" fillmode="preserve-aspect-fit"`, `<tile id="0" x="1" width="3" height="2"><image source="wall.png" trans="000078"/>`+
			objects(object(`rotation="9"`, `<polyline points="0,0 1,1"/>`))+"</tile>"),
		`<layer name="t" width="2" height="1"><data><tile gid="21"/><tile/></data></layer>`,
		objects(object(`template="a.tx" gid="21" width="9" height="3" rotation="33"`), object("", "<text>Hi</text>"))))
}

func FuzzJSONMap(f *testing.F) {
	fuzzMaps(f, "map.tmj", (*mapgen.Map).JSON, tmj(`"properties": {"a": "\u00e9\n"}, "propertytypes": {"a": "string"}, `+
		jsonSheet(`"tileproperties": {"1": {"solid": true}}, "tiles": {"0": {"animation": [{"tileid": 2, "duration": 9e1}]}},`),
		jsonTerrain("[1, 2]")+`, {"type": "objectgroup", "objects": [{"template": "a.tx", "text": {"text": "Hi"}, "properties": [
		{"name": "l", "type": "list", "value": [{"type": "class", "propertytype": "Foe", "value": {"stats": {"hp": 1}}}]}]}]}`))
}

// FuzzDefinitions mutates the files around a map. Its first argument says which.
func FuzzDefinitions(f *testing.F) {
	names := []string{"a.tsx", "a.tsj", "a.tx", "a.tj", "game.tiled-project", "types.xml", "rules.txt", "tilebake.json"}
	game := withArt(files{
		"map.tmx": tmx(2, 1, "", `<tileset firstgid="1" source="a.tsx"/><tileset firstgid="11" source="a.tsj"/>`, terrain("1d 12"),
			objects(object(`template="a.tx"`), object(`template="a.tj"`))),
		"a.tsx":              sheet(element("tile", `id="0" type="Foe"`, animation(1, 50), objects(object(`template="a.tj"`)))),
		"a.tsj":              `{"type": "tileset", "name": "b", "tilewidth": 6, "tileheight": 10, "image": "tall.png", "tileoffset": {"x": 1, "y": 2}, "margin": 0}`,
		"a.tx":               element("template", "", `<tileset firstgid="1" source="a.tsx"/>`, object(`gid="1" type="Old"`)),
		"a.tj":               `{"type": "template", "object": {"type": "Stats", "polygon": [{"x": 0, "y": 1}]}}`,
		"game.tiled-project": replace(tiledProject, `"folders"`, `"objectTypesFile": "types.xml", "folders"`),
		"types.xml":          `<objecttypes><objecttype name="Old"><property name="a" type="int" default="1"/></objecttype></objecttypes>`,
		"rules.txt":          "# comment\n[*]\nauto.tmx\nrules.txt\n",
		"tilebake.json": `{"runtime": "hs2d", "exclude": ["old/**"], "bundles": [{"name": "game", "path": "."}], "budgets": {"imageSize": 2048},
			"atlas": {"maxSize": 64, "extrude": 1, "powerOfTwo": true, "keep": [{"tileset": "s*", "tiles": [3]}]},
			"contracts": [{"layers": {"terrain": "tilelayer"}}], "silence": [{"code": "broken-link"}]}`,
	})
	for i, name := range names {
		f.Add(uint8(i), game[name])
	}
	f.Fuzz(func(t *testing.T, which uint8, content string) {
		holds(t, merge(game, files{names[int(which)%len(names)]: content}), "map.tmx")
	})
}

func FuzzLDtk(f *testing.F) {
	c := newCave()
	c.hall = c.hall.With(node{"bgRelPath": "art.png", "bgPos": "Cover", "bgPivotX": 0.5})
	c.terrain["autoLayerTiles"] = []node{ldtk.Tile(c.art, 5, 3, -2).With(node{"f": 3, "a": 0.5}), ldtk.Tile(c.art, 1, 8, 0)}
	c.things["entityInstances"] = []node{ldtk.Entity("Door", "d", 8, 8,
		ldtk.Field("to", "Array<EntityRef>", []node{{"entityIid": "d", "levelIid": "Hall"}}), ldtk.Field("at", "Point", node{"cx": 1, "cy": 0}),
	).With(node{"defUid": 9, "__tile": node{"tilesetUid": 1, "w": 8, "h": 8}})}
	project := c.project()
	project["defs"].(node)["entities"] = []node{{"uid": 9, "tileRenderMode": "NineSlice", "nineSliceBorders": []int{1, 2, 3, 4}}}
	compact := func(text string) string { return strings.NewReplacer("\t", "", "\n", "", ": ", ":").Replace(text) }
	separate := ldtk.Separate(project)
	seeds := []string{compact(project.JSON()), compact(separate["game.ldtk"])}
	withGrid(16)(c)
	c.terrainDef["parallaxFactorX"] = 0.5
	c.terrain["autoLayerTiles"] = []node{ldtk.Tile(c.art, 5, 3, -2)}
	fuzzFile(f, c.around(separate), "game.ldtk", "game.ldtk", append(seeds, compact(c.project().JSON()))...)
}

func FuzzCellData(f *testing.F) {
	encodings := []string{"", "zlib", "gzip", "zstd"}
	for i, compression := range encodings {
		f.Add(uint8(i), must(base64.StdEncoding.DecodeString(mapgen.Base64([]uint32{1, 0, 2 | mapgen.Flips, 8}, compression))))
	}
	f.Add(uint8(len(encodings)), []byte("1, 0,\r\n3758096386,8\n"))
	game, source := withArt(nil), simple("1 1 / 1 1", sheet())
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		cells := `"csv">` + string(data)
		if int(which) < len(encodings) {
			cells = `"base64" compression="` + encodings[which] + `">` + base64.StdEncoding.EncodeToString(data)
		}
		holds(t, merge(game, oneMap(strings.Replace(source, `"csv">1,1,1,1`, cells, 1))), "map.tmx")
	})
}

func FuzzImage(f *testing.F) {
	fuzzFile(f, oneMap(mapOfImage("art")), "map.tmx", "art", noisePNG(3, 2, 1, true), noisePNG(6, 16, 0, false), artPNG(8, 8, 1),
		encoded(art(8, 8, 1), imaging.JPEG), encoded(art(8, 8, 1), imaging.BMP), encoded(art(8, 8, 1), imaging.GIF), string(must(os.ReadFile("testdata/art.webp"))))
}
