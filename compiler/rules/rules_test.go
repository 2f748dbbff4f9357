package rules_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/disintegration/imaging"
	"github.com/google/go-cmp/cmp"

	"tilebake/brs"
	"tilebake/compiler"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/rules"
)

func picture(width, height int) string {
	var out bytes.Buffer
	img := imaging.New(width, height, color.White)
	img.Set(0, 0, image.Black)
	_ = png.Encode(&out, img)
	return out.String()
}

// level is a map whose second tile spawns a coin. What is added starts on line 7.
func level(more string) string {
	return `<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">
<tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="2" columns="2">
<image source="tiles.png" width="64" height="32"/>
<tile id="1"><properties><property name="spawn" value="coin"/></properties></tile></tileset>
<layer name="terrain" width="2" height="1">
<data encoding="csv">1,2</data></layer>
` + more + "</map>"
}

func things(objects ...string) string {
	return level("<objectgroup name=\"things\">\n" + strings.Join(objects, "\n") + "</objectgroup>")
}

func with(properties string) string { return "<properties><property " + properties + "/></properties>" }

func contract(body string) string { return `{"contracts": [{` + body + `}]}` }

type files map[string]string

func compile(config string, more files) *compiler.Result {
	fsys := fstest.MapFS{
		"game/tilebake.json": {Data: []byte(config)},
		"game/tiles.png":     {Data: []byte(picture(64, 32))},
		"game/a.tmx":         {Data: []byte(level(""))},
	}
	for name, content := range more {
		fsys["game/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	return compiler.Compile(compiler.Options{FS: fsys, Path: "game"})
}

var backdrops = files{
	"sky.png": picture(2048, 1024), "sea.png": picture(1024, 1024),
	"a.tmx": level(`<imagelayer name="sea"><image source="sea.png"/></imagelayer><imagelayer name="sky"><image source="sky.png"/></imagelayer>`),
}

var fixtures = []struct {
	name, config string
	files        files
	want         string // a line for each diagnostic
}{
	{"bad value", `{"runtime": 1}`, nil, `tilebake.json:1 bad-config: runtime must be a string`},
	{"misspelt key", `{"shp": []}`, nil, `tilebake.json:1 unknown-key: unknown key "shp"; did you mean "ship"?`},
	{"misspelt glob", `{"sounds": [{"files": ["*.og"], "to": "wav"}]}`, nil, `tilebake.json:1 unmatched-files: "*.og" matches no file`},

	{"textures within the budget", `{"runtime": "hs2d", "budgets": {"textureBytes": 20000000}}`, backdrops, ``},
	{
		"textures over the budget", `{"runtime": "hs2d", "budgets": {"textureBytes": 10485760}}`, backdrops,
		`a.tmx:1 texture-budget: the level needs 19 MiB of texture memory, over the budget of 10 MiB; largest: layer "sky" 8 MiB, screen 7 MiB, layer "sea" 4 MiB`,
	},
	{"largest image", `{}`, files{"x.png": picture(2048, 1)}, ``},
	{"larger image", `{}`, files{"x.PNG": picture(1, 2049)}, `x.PNG:0 image-budget: no map uses this image, so it ships as an asset, and it is 1×2049 pixels, over the budget of 2048 a side`},
	{"larger image excluded", `{"exclude": ["x.png"]}`, files{"x.png": picture(1, 2049)}, ``},
	{"progressive", `{}`, files{"x.jpg": "\xff\xd8\xff\xc2\x00\x0b\x08\x00\x01\x00\x01\x01\x01\x11\x00\xff\xda\x00\x02"}, `x.jpg:0 odd-jpeg: this JPEG is progressive, so a Roku may not read it`},
	{"not an image", `{}`, files{"x.jpg": "<html>"}, `x.jpg:0 damaged-asset: this is not a readable image: it is not a PNG, JPEG, GIF, BMP or WebP`},
	{"image left in Git LFS", `{}`, files{"x.png": "version https://git-lfs.github.com/spec/v1"}, `x.png:0 lfs-pointer`},
	{"empty image", `{}`, files{"x.png": ""}, `x.png:0 damaged-asset: this is not a readable image: the file is empty`},
	{"cut image", `{}`, files{"x.png": picture(9, 9)[:60]}, `x.png:0 damaged-asset: this image is cut short`},

	{
		"contract met", contract(`"layers": {"terrain": "tilelayer", "things": "any"},
			"objects": [{"type": "coin", "min": 2, "max": 2}, {"name": "n", "type": "door"}, {"type": "debug", "max": 0}],
			"objectProperties": {"door": {"to": "level", "map": "file", "speed": "float", "key": "any"}}`),
		files{"a.tmx": things(`<object id="1" type="coin"/>`, `<object id="2" name="n" class="door"><properties>
			<property name="to" value="a"/><property name="map" type="file" value="a.tmx"/>
			<property name="speed" type="int" value="2"/><property name="key" value=""/></properties></object>`)},
		``,
	},
	{
		"layers", contract(`"layers": {"Terrain": "tilelayer", "things": "tilelayer", "water": "any"}`), files{"a.tmx": things()},
		`a.tmx:1 contract-layer: the level needs a layer named "water"
a.tmx:5 contract-layer: the level needs a layer named "Terrain", and has "terrain"; did you mean "Terrain"? (layer "terrain")
a.tmx:7 contract-layer: layer "things" has type objectgroup, and must have type tilelayer (layer "things")`,
	},
	{
		"objects", contract(`"objects": [{"type": "player"}, {"type": "exit"}, {"type": "coin", "min": 2}, {"name": "gate", "max": 1}]`),
		files{"a.tmx": things(`<object id="1" type="palyer"/>`, `<object id="2" name="Exit"/>`, `<object id="3" name="gate"/>`, `<object id="4" name="gate"/>`)},
		`a.tmx:1 contract-object: the level needs 2 objects of type "coin", not 1
a.tmx:8 contract-object: the level needs an object of type "player", and has "palyer"; did you mean "player"? (layer "things", object 1)
a.tmx:9 contract-object: the level needs an object of type "exit", and has one named "Exit"; did you mean to set its class? (layer "things", object 2 "Exit")
a.tmx:11 contract-object: the level has too many objects named "gate": 2, and may have 1 (layer "things", object 4 "gate")`,
	},
	{
		"properties", contract(`"levels": ["a.*"], "mapProperties": {"title": "string"}, "objectProperties": {"door": {"next": "level"}, "coin": {"worth": "int"}}`),
		files{"level-2.tmx": level(""), "a.tmx": things(
			`<object id="1" type="door">`+with(`name="Next" value="a"`)+`</object>`,
			`<object id="2" type="door">`+with(`name="next" value="level2"`)+`</object>`,
			`<object id="3" type="door">`+with(`name="next" type="int" value="2"`)+`</object>`)},
		`a.tmx:1 contract-property: the map needs a property "title"
a.tmx:5 contract-property: an object of type "coin" needs a property "worth" (layer "terrain", cell 1, 0)
a.tmx:8 contract-property: an object of type "door" needs a property "next", and has "Next"; did you mean "next"? (layer "things", object 1)
a.tmx:9 contract-property: property "next" of an object of type "door" must name a level, and there is no level "level2"; did you mean "level-2"? (layer "things", object 2)
a.tmx:10 contract-property: property "next" of an object of type "door" has type int, and must have type level (layer "things", object 3)`,
	},
	{
		"optional properties and patterns", contract(`"objectProperties": {"door": {"level": "level?:maps/{}", "tune": "asset?:notes/{}.txt", "note": "asset?", "speed": "int?"}}`),
		files{"maps/forest-2.tmx": `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>`, "notes/7.txt": "", "a.tmx": things(
			`<object id="1" type="door"/>`,
			`<object id="2" type="door">`+with(`name="level" value="forest-2"`)+with(`name="tune" type="int" value="7"`)+`</object>`,
			`<object id="3" type="door">`+with(`name="level" value=""`)+with(`name="note" type="file" value="notes/7.txt"`)+`</object>`,
			`<object id="4" type="door">`+with(`name="level" value="forest-3"`)+with(`name="note" value="notes/7.txt"`)+`</object>`,
			`<object id="5" type="door">`+with(`name="tune" value="song"`)+`</object>`,
			`<object id="6" type="door">`+with(`name="Speed" type="int" value="2"`)+with(`name="sped" value=""`)+`</object>`,
			`<object id="7" type="door">`+with(`name="speed" value="2"`)+`</object>`)},
		`a.tmx:11 contract-property: property "level" of an object of type "door" must name a level, and there is no level "maps/forest-3"; did you mean "maps/forest-2"? (layer "things", object 4)
a.tmx:12 contract-property: property "tune" of an object of type "door" must name an asset, and there is no asset "notes/song.txt" (layer "things", object 5)
a.tmx:13 contract-property: an object of type "door" needs a property "speed", and has "Speed"; did you mean "speed"? (layer "things", object 6)
a.tmx:14 contract-property: property "speed" of an object of type "door" has type string, and must have type int (layer "things", object 7)`,
	},
	{
		"names of objects", contract(`"objectProperties": {"door": {"level": "level?:maps/{}", "to": "name?:level"}, "lever": {"opens": "name"}}`),
		files{"maps/cave.tmx": strings.Replace(things(`<object id="1" name="mouth"/>`), "tiles.png", "../tiles.png", 1), "a.tmx": things(
			`<object id="1" name="gate" type="door">`+with(`name="level" value="cave"`)+with(`name="to" value="mouth"`)+`</object>`,
			`<object id="2" type="door">`+with(`name="to" value="gate"`)+`</object>`,
			`<object id="3" type="door">`+with(`name="to" value=""`)+`</object>`,
			`<object id="4" type="door">`+with(`name="level" value="cave"`)+with(`name="to" value="Mouth"`)+`</object>`,
			`<object id="5" type="door">`+with(`name="level" value="sea"`)+with(`name="to" value="mouth"`)+`</object>`,
			`<object id="6" type="lever">`+with(`name="opens" value=""`)+`</object>`,
			`<object id="7" type="lever">`+with(`name="opens" type="int" value="1"`)+`</object>`)},
		`a.tmx:11 contract-property: property "to" of an object of type "door" must name an object, and level "maps/cave" has none named "Mouth"; did you mean "mouth"? (layer "things", object 4)
a.tmx:12 contract-property: property "level" of an object of type "door" must name a level, and there is no level "maps/sea" (layer "things", object 5)
a.tmx:13 contract-property: property "opens" of an object of type "lever" must name an object, and level "a" has none named "" (layer "things", object 6)
a.tmx:14 contract-property: property "opens" of an object of type "lever" has type int, and must have type string (layer "things", object 7)`,
	},
	{"name in no level", contract(`"mapProperties": {"to": "name:map", "map": "string"}`), nil,
		`tilebake.json:1 bad-config: contracts[0].mapProperties.to needs "map" beside it, with the type level`},
	{"pattern with no blank", contract(`"mapProperties": {"a": "level:maps/*"}`), nil,
		`tilebake.json:1 bad-config: contracts[0].mapProperties.a needs one {} in its pattern, for the value, as in "level:maps/{}"`},
	{"pattern of a number", contract(`"mapProperties": {"a": "int:{}0"}`), nil,
		`tilebake.json:1 bad-config: contracts[0].mapProperties.a has a pattern, which only level and asset take`},
	{
		"unused contract", contract(`"levels": ["b"]`), nil,
		`tilebake.json:1 contract-unused: this contract matches no level; the globs must match paths such as "a.tmx"`,
	},
	{"silenced everywhere", `{"contracts": [{"levels": ["a"]}], "silence": [{"code": "contract-unused"}]}`, nil, ``},
	{
		"silenced by glob", `{"silence": [{"code": "duplicate-layer", "files": ["old"]}, {"code": "blend-mode"}]}`,
		files{"a.tmx": level(`<objectgroup name="terrain"/>`), "old/b.tmx": strings.Replace(level(`<objectgroup name="terrain"/>`), "tiles.png", "../tiles.png", 1)},
		`a.tmx:7 duplicate-layer`,
	},
}

func TestFixtures(t *testing.T) {
	untriggered := diag.BadConfig.Section()
	for _, fixture := range fixtures {
		var got []string
		for _, d := range compile(fixture.config, fixture.files).Diagnostics {
			untriggered = slices.DeleteFunc(untriggered, func(e diag.Entry) bool { return e.Code == d.Code })
			line := fmt.Sprintf("%s:%d %s", path.Base(d.File), d.Line, d.Code)
			if slices.Contains(diag.BadConfig.Section(), d.Code.Entry()) {
				line += strings.TrimSuffix(fmt.Sprintf(": %s (%s)", d.Message, d.Where), " ()")
			}
			got = append(got, line)
		}
		if diff := cmp.Diff(fixture.want, strings.Join(got, "\n")); diff != "" {
			t.Errorf("%s: %s", fixture.name, diff)
		}
	}
	for _, entry := range untriggered {
		t.Errorf("no fixture triggers %s", entry.Code)
	}
}

func TestTextureBudgetCountsTheDrawingCache(t *testing.T) {
	level := compile(`{}`, nil).Bundles[0].Levels[0]
	need := brs.TextureBytes(level) + 2*4*1280*720 // and the screen
	costs, total := rules.TextureCosts(level, config.Default().Target())
	sum := 0
	for _, cost := range costs {
		sum += cost.Bytes
	}
	if total != need || sum != need {
		t.Errorf("%v add up to %d, want %d", costs, total, need)
	}
	for budget, fails := range map[int]bool{need: false, need - 1: true} {
		result := compile(fmt.Sprintf(`{"budgets": {"textureBytes": %d}}`, budget), nil)
		if result.Diagnostics.HasErrors() != fails || (len(result.Files) == 0) != fails {
			t.Errorf("a budget of %d for %d bytes: %v", budget, need, result.Diagnostics)
		}
	}
}

func TestImageBudgetBindsAtlases(t *testing.T) {
	problems := compile(`{"budgets": {"imageSize": 31}}`, nil).Diagnostics
	if len(problems) != 1 || problems[0].Code != diag.ImageBudget || problems[0].File != "game/a.tmx" {
		t.Error(problems)
	}
}

func TestABrokenLevelIsReportedOnlyOnce(t *testing.T) {
	problems := compile(`{"contracts": [{"levels": ["b.tmx"]}, {"mapProperties": {"next": "level"}}]}`,
		files{"a.tmx": level(with(`name="next" value="b"`)), "b.tmx": "<map"}).Diagnostics
	if len(problems) != 1 || problems[0].File != "game/b.tmx" {
		t.Error(problems)
	}
}
