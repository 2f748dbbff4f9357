package compiler_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/diag"
)

func TestEveryPropertyType(t *testing.T) {
	t.Parallel()
	want := values{
		"s": "7", "i": -2147483648.0, "f": 0.1, "b": false, "c": "#80ff0000", "o": 1.0, "Case": "upper", "case": "lower",
		"list": []any{1.0, "two", []any{true}, values{"x": 3.0}}, "class": values{"inner": values{"y": 1.5}},
	}
	fromXML := compileMap(t, tmx(2, 1, "", properties("s=7", "i:int=-2147483648", "f:float=0.1", "b:bool=false", "c:color=#80ff0000", "o:object=1", "Case=upper", "case=lower"),
		`<properties><property name="list" type="list"><item type="int" value="1"/><item value="two"/><item type="list"><item type="bool" value="true"/></item>
			<item type="class" propertytype="P">`+properties("x:int=3")+`</item></property>
		<property name="class" type="class" propertytype="Q"><properties><property name="inner" type="class" propertytype="R">`+properties("y:float=1.5")+`</property></properties></property></properties>`,
		objects(object(`id="1"`))))
	hasProperties(t, "the XML map", fromXML.Properties, want)

	fromJSON := compile(t, folder(t, files{"map.tmj": tmj(`"properties": [{"name": "s", "value": "7"}, {"name": "i", "type": "int", "value": -2147483648},
		{"name": "f", "type": "float", "value": 0.1}, {"name": "b", "type": "bool", "value": false}, {"name": "c", "type": "color", "value": "#80ff0000"},
		{"name": "o", "type": "object", "value": 1}, {"name": "Case", "type": "string", "value": "upper"}, {"name": "case", "type": "string", "value": "lower"},
		{"name": "list", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "string", "value": "two"},
			{"type": "list", "value": [{"type": "bool", "value": true}]}, {"type": "class", "propertytype": "P", "value": {"x": 3}}]},
		{"name": "class", "type": "class", "propertytype": "Q", "value": {"inner": {"y": 1.5}}}]`,
		`{"type": "objectgroup", "name": "things", "objects": [{"id": 1}]}`)})).level("map")
	hasProperties(t, "the JSON map", fromJSON.Properties, want)
	hasProperties(t, "the recompiled map", compile(t, fromXML.preparedPath()).levels()[0].Properties, want)
	fromXML.matchesSchemas()
}

func TestPropertiesOfEverything(t *testing.T) {
	t.Parallel()
	on := func(what string) string { return properties("on=" + what) }
	l := compileMap(t, tmx(2, 1, "", on("map"), sheet(on("tileset"), tile(0, on("tile")), tile(1, element("objectgroup", "", on("shapes")))),
		element("group", `name="g"`, on("group"), layer("terrain", "", "1h 2", on("layer"))), objects(on("objects"), object("", on("object")))))
	for what, got := range map[string]bundle.Properties{
		"map": l.Properties, "tileset": l.Atlas.Tilesets[l.kindAt(0, 0).Tileset].Properties, "tile": l.kindAt(0, 0).Properties,
		"shapes": l.kindAt(1, 0).Properties, // Tiled moves these to the tile
		"group":  l.layer("terrain").Groups[0].Properties, "layer": l.layer("terrain").Properties,
		"objects": l.layer("things").Properties, "object": l.object(0).Properties,
	} {
		hasProperties(t, what, got, values{"on": what})
	}
	equal(t, "the layer's, in JSON", l.hs2d().layer("terrain").Properties.flat(), values{"on": "layer"})
}

func TestIndexedNamesBecomeArrays(t *testing.T) {
	t.Parallel()
	var specs []string
	var want []any
	for i, letter := range strings.Split("abcdefghijkl", "") { // ten sorts before two as text
		specs, want = append([]string{fmt.Sprintf("path[%d]=%s", i, letter)}, specs...), append(want, letter)
	}
	l := compileMap(t, tmx(1, 1, "", properties(append(specs, "odd[x]=1")...),
		objects(object(`template="a.tx"`, properties("drop[1]=gem")))), files{"a.tx": element("template", "", object("", properties("drop[0]=coin", "drop[1]=key")))})
	hasProperties(t, "the map", l.Properties, values{"path": want, "odd[x]": "1"})
	hasProperties(t, "an instance that changes one element", l.object(0).Properties, values{"drop": []any{"coin", "gem"}})

	for _, gap := range [][]string{{"a[0]=x", "a[2]=x"}, {"a[1]=x"}, {"a=x", "a[0]=x"}, {"a[0]=x", "a[999999999]=x"}} {
		attempt(t, folder(t, files{"map.tmx": tmx(1, 1, "", properties(gap...))})).says(diag.ArrayGap)
	}
}

func TestFileProperties(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, withArt(files{
		"levels/a.tmx": tmx(1, 1, "", properties("music:file=../sounds/my tune.bin", "next:file=b.tmx", "none:file=", "gone:file=gone.wav"),
			`<tileset firstgid="1" source="../a.tsx"/>`, terrain("1")),
		"levels/b.tmx": tmx(1, 1, ""), "sounds/my tune.bin": "la", "a.tsx": sheet(tile(0, properties("step:file=sounds/my tune.bin"))),
	})))
	b.says(diag.BrokenLink)
	l := b.level("levels/a")
	music := l.Properties.Text("music")
	equal(t, "the file at "+music, b.files()[strings.TrimPrefix(music, "pkg:/")], "la")
	hasProperties(t, "the map", l.Properties, values{"music": music, "next": "levels/b", "none": "", "gone": "gone.wav"})
	hasProperties(t, "the tile", l.kindAt(0, 0).Properties, values{"step": music})
}

func TestPropertiesThatOnlyLookLikeTheRuntimesAreNamed(t *testing.T) {
	t.Parallel()
	for spec, doubtful := range map[string]bool{
		"Solid:bool=true": true, "SOLID=true": true, "solid:int=1": true, "solid=1": true, "solid=True": true, "solid=yes": true,
		"oneway:bool=true": true, "one_way:bool=true": true, "oneWay:int=1": true, "Spawn=coin": true, "solid :bool=true": true,
		"solid:bool=true": false, "solid:bool=1": false, "solid=true": false, "solid:int=0": false, "spawn=1": false, "solidity=1": false,
	} {
		// The tiles are not placed, and count all the same.
		l := compileMap(t, simple("1", sheet(tile(3, properties(spec)), tile(4, properties(spec)))))
		if got := len(l.Diagnostics) == 1 && l.Diagnostics[0].Code == diag.DoubtfulProperty; got != doubtful || len(l.Diagnostics) > 1 {
			t.Errorf("%s: %s", spec, listing(l.Diagnostics))
		}
	}
	compileMap(t, simple("1", sheet(), tall(tile(0, properties("Solid=true"))))).says()
	compileMap(t, simple("1", sheet(tile(0, properties("Solid=granite", "solid=true"))))).says()
	compileMap(t, tmx(1, 1, "", objects(object(`id="1"`, properties("OneWay=true"))))).says(diag.DoubtfulProperty)
	compileMap(t, tmx(1, 1, "", objects(properties("oneWay:int=1")))).says(diag.DoubtfulProperty)
}

func TestAFilePropertyNamesOnlyWhatShips(t *testing.T) {
	linking := func(to string) string {
		return `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><properties>` +
			`<property name="next" type="file" value="` + to + `"/></properties></map>`
	}
	for _, c := range []struct{ to, want, warning string }{
		{"own.tmx", "own", ""},
		{"../b/two.tmx", "two", `level of bundle "b"`},
		{"../b/own.tmx", "../b/own.tmx", `would mean another level in bundle "a"`},
		{"../b/a.txt", "pkg:/asset-bundles/b/a.txt", ""},
		{"../../fonts/a.ttf", "pkg:/type/a.ttf", ""},
		{"../../images/a.txt", "../../images/a.txt", "nor a file that ships"},
		{"../../fonts/draft.ttf", "../../fonts/draft.ttf", "nor a file that ships"},
		{"key.txt", "key.txt", "private key"},
	} {
		disk := fstest.MapFS{}
		for name, content := range map[string]string{
			"asset-bundles/a/from.tmx": linking(c.to), "asset-bundles/a/own.tmx": linking(""), "asset-bundles/a/key.txt": "PuTTY-User-Key-File-3: ssh-rsa",
			"asset-bundles/b/own.tmx": linking(""), "asset-bundles/b/two.tmx": linking("own.tmx"), "asset-bundles/b/a.txt": "",
			"manifest": "", "images/a.txt": "", "fonts/a.ttf": "", "fonts/draft.ttf": "",
			"rokudeploy.json": `{"files": ["manifest", {"src": "fonts/*", "dest": "type"}]}`,
			"tilebake.json":   `{"exclude": ["**/draft.*"], "silence": [{"code": "secret-left-out"}]}`,
		} {
			disk["game/"+name] = &fstest.MapFile{Data: []byte(content)}
		}
		result := compiler.Compile(compiler.Options{FS: disk, Path: "game"})
		if got := result.Bundles[0].Levels[0].Properties.Text("next"); got != c.want {
			t.Errorf("%s became %q, want %q", c.to, got, c.want)
		}
		if got := result.Diagnostics; c.warning == "" && len(got) > 0 ||
			c.warning != "" && (len(got) != 1 || got[0].Code != diag.BrokenLink || !strings.Contains(got[0].Message, c.warning)) {
			t.Errorf("%s: want %q, got %v", c.to, c.warning, got)
		}
	}
}
