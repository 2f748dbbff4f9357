package compiler_test

import (
	"maps"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tilebake/compiler/diag"
)

const declaration = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"

// cleanGame has a file of each kind, with text that is easily damaged.
func cleanGame() files {
	poem := "<properties><property name=\"poem\">déjà\nvu</property></properties>"
	return files{
		"maps/map.tmx": declaration + tmx(2, 1, "", poem, `<tileset firstgid="1" source="../sets/set.tsx"/>`,
			layer("étage", "", "1 2"), objects(object(`id="1" template="../sets/door.tx"`))),
		"maps/two.tmj":       tmj("\n"+`"tilesets": [{"firstgid": 1, "source": "../sets/set.tsj"}]`+"\n", jsonTerrain("[3,\n4]")),
		"sets/set.tsx":       declaration + replace(sheet(tile(0, poem)), "sheet.png", "art/sheet.png"),
		"sets/set.tsj":       "{\n" + `"type": "tileset", "name": "café", "tilewidth": 4, "tileheight": 4, "image": "art/sheet.png"}`,
		"sets/door.tx":       declaration + element("template", "", object(`name="entrée"`, poem)),
		"sets/art/sheet.png": artPNG(16, 8, 1),
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	want := compile(t, folder(t, cleanGame()))
	want.says()
	equal(t, "the clean game's text", want.level("maps/map").Properties.Text("poem"), "déjà\nvu")

	swap := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	inXML := func(change func(string) string) func(string) string {
		return func(text string) string {
			if strings.HasPrefix(text, "{") {
				return text
			}
			return change(text)
		}
	}
	for name, c := range map[string]struct {
		edit, rename func(string) string
		warnings     []diag.Code
	}{
		"byte-order mark": {edit: func(text string) string { return "\ufeff" + text }},
		"CRLF":            {edit: swap("\n", "\r\n")},
		"DOCTYPE":         {edit: swap("?>\n", "?>\n<!-- > -->\n<!DOCTYPE map SYSTEM \"map.dtd\">\n")},
		"single quotes":   {edit: inXML(swap(`"`, `'`))},
		"references":      {edit: inXML(swap("é", "&#233;", "à", "&#xE0;"))},
		"Latin-1": {edit: inXML(func(text string) string {
			return must(charmap.ISO8859_1.NewEncoder().String(replace(text, "UTF-8", "ISO-8859-1")))
		})},
		"UTF-16": {edit: inXML(func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replace(text, "UTF-8", "UTF-16")))
		})},
		"backslashes":         {edit: swap(`": "../sets/`, `": "..\\sets\\`, `": "art/`, `": "art\\`, "../sets/", `..\sets\`, "art/", `art\`)},
		"escaped slashes":     {edit: swap(`": "../sets/`, `": "..\/sets\/`, `"café"`, `"caf\u00e9"`)},
		"roundabout paths":    {edit: swap("../sets/", "./../maps/..//sets/")},
		"paths in other case": {edit: swap("../sets/", "../SETS/", "sheet.png", "Sheet.PNG"), warnings: []diag.Code{diag.LetterCase}},
		"extensions in upper case": {
			edit:   swap(".tsx", ".TSX", ".tsj", ".TSJ", ".tx", ".TX", ".png", ".PNG"),
			rename: swap(".tsx", ".TSX", ".tsj", ".TSJ", ".tx", ".TX", ".png", ".PNG", ".tmx", ".TMX", ".tmj", ".Tmj"),
		},
		"spaces and accents": {edit: swap("art/", "mon été #1 100%/"), rename: swap("art/", "mon été #1 100%/")},
		"decomposed accents": {edit: swap("art/", "\u00e9/"), rename: swap("art/", "e\u0301/")},
		"stale sizes": {edit: swap(`<image `, `<image width="16" height="4" `, `name="sheet"`, `name="sheet" tilecount="2" columns="4"`,
			`"image":`, `"imagewidth": 17, "imageheight": 400, "tilecount": 400, "image":`)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			saved := files{}
			for name, content := range cleanGame() {
				if !strings.HasSuffix(name, ".png") {
					content = c.edit(content)
				}
				if c.rename != nil {
					name = c.rename(name)
				}
				saved[name] = content
			}
			if maps.Equal(saved, cleanGame()) {
				t.Fatal("the edit changed nothing")
			}
			b := compile(t, folder(t, saved))
			b.says(c.warnings...)
			sameFiles(t, "against the clean game", b.files(), want.files())
		})
	}
}

func TestJSONFromBeforeTiled12(t *testing.T) {
	t.Parallel()
	old := tmj(`"version": 1, `+jsonSheet(`"tileproperties": {"1": {"solid": true, "hp": 2}}, "tilepropertytypes": {"1": {"solid": "bool", "hp": "int"}},
		"tiles": {"0": {"type": "Water", "animation": [{"tileid": 2, "duration": 90}]}}, "properties": {"by": "us"},`), jsonTerrain("[1, 2]"))
	modern := simple("1 2", sheet(properties("by=us"), element("tile", `id="0" type="Water"`, animation(2, 90)), tile(1, properties("solid:bool=true", "hp:int=2"))))
	sameFiles(t, "against TMX", compile(t, folder(t, withArt(files{"map.json": old}))).files(), compileMap(t, modern).files())
}
