package compiler_test

import (
	"path"
	"slices"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler/diag"
)

// These are inputs that other Tiled tools are known to have misread.
func TestPitfallsOfObjects(t *testing.T) {
	template := func(tileset, attrs string, content ...string) string {
		return element("template", "", `<tileset firstgid="1" source="`+tileset+`"/>`, object(attrs, content...))
	}
	runAll(t, map[string]func(*testing.T){
		"01 class and type": func(t *testing.T) {
			with := func(word string) string {
				return tmx(1, 1, "", sheet(`<tile id="0" `+word+`="Lava"/>`), terrain("1"), objects(object(word+`="Door"`), object(`gid="1"`)))
			}
			l := compileMap(t, with("class"))
			sameFiles(t, "class against type", l.files(), compileMap(t, with("type")).files())
			equal(t, "types", []string{l.hs2d().objects()[0].Type, l.hs2d().objects()[1].Type, l.kindAt(0, 0).Class}, []string{"Door", "Lava", "Lava"})
		},
		"15 a template's own firstgid": func(t *testing.T) {
			l := compileMap(t, tmx(3, 1, "", tileset(1, "wall", 4, 4, ""), `<tileset firstgid="5" source="a.tsx"/>`,
				objects(object(`template="a.tx" y="4"`), object(`template="a.tx" x="4" y="4" gid="8"`))),
				files{"a.tsx": sheet(), "a.tx": template("a.tsx", `gid="2" width="4" height="4"`)}).paintsLikeTiled()
			equal(t, "the picture", l.paint(l.area(), 0), stamped(l.area(), stamp{0, 0, sheetTile(1)}, stamp{4, 0, sheetTile(3)}))
		},
		"16 an instance that holds only differences": func(t *testing.T) {
			l := compileMap(t, tmx(3, 3, "", objects(object(`id="7" template="kit/a.tx" name="Bo" x="1" y="9"`, properties("hp:int=9")))),
				files{"a.tsx": sheet(), "kit/a.tx": template("../a.tsx", `name="imp" type="Foe" gid="2" width="8" height="8"`, properties("hp:int=3", "says=hi"))}).paintsLikeTiled()
			equal(t, "the object", l.hs2d().objects(), []hs2dObject{{"7", "Bo", "Foe", 1, 1, 8, 8, values{"hp": 9.0, "says": "hi"}}})
		},
		"18 a template as a tile's shape": func(t *testing.T) {
			l := compileMap(t, simple("1", `<tileset firstgid="1" source="sets/a.tsx"/>`), files{
				"sets/a.tsx":    replace(sheet(tile(0, objects(object(`template="round.tx" x="1"`)))), "sheet.png", "../sheet.png"),
				"sets/round.tx": element("template", "", object(`width="2" height="3"`, "<ellipse/>")),
			})
			shape := l.kindAt(0, 0).Shapes[0]
			equal(t, "its box", box(shape), [4]float64{1, 0, 2, 3})
			equal(t, "its shape", shape.Shape, bundle.ShapeEllipse)
		},
		"24 the origin of a tile object": func(t *testing.T) {
			alignments := []string{"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"}
			for _, alignment := range append(alignments, "unspecified") {
				l := compileMap(t, tmx(6, 6, "", tileset(11, "tall", 6, 10, `objectalignment="`+alignment+`"`),
					objects(object(`gid="11" x="12" y="12"`), object(`gid="12" x="12" y="12" rotation="90"`)))).paintsLikeTiled()
				i := slices.Index(alignments, alignment)
				if i < 0 {
					i = slices.Index(alignments, "bottomleft")
				}
				left, up := float64(i%3*3), float64(i/3*5)
				equal(t, alignment, box(l.object(0)), [4]float64{12 - left, 12 - up, 6, 10})
				equal(t, alignment+", turned", box(l.object(1)), [4]float64{12 + up, 12 - left, 6, 10})
			}
		},
		"27 class defaults": func(t *testing.T) {
			source := tmx(1, 1, "", sheet(element("tile", `id="0" type="Foe"`, properties("b=tile", "c=tile", "d=tile"))), objects(object(`template="a.tx"`, properties("d=object"))))
			common := files{"a.tx": element("template", "", object(`type="Foe"`, properties("c=template", "d=template")))}
			source = replace(source, `template="a.tx"`, `template="a.tx" gid="1"`)
			for name, definitions := range map[string]files{
				"in the project": {"game.tiled-project": `{"propertyTypes": [{"id": 1, "name": "Foe", "type": "class", "useAs": ["object", "tile"], "members": [
					{"name": "a", "type": "int", "value": 1}, {"name": "b", "type": "string", "value": "class"}]}]}`},
				"in objecttypes.xml": {
					"game.tiled-project": `{"objectTypesFile": "objecttypes.xml"}`,
					"objecttypes.xml": `<objecttypes><objecttype name="Foe" color="#000000">
						<property name="a" type="int" default="1"/><property name="b" type="string" default="class"/></objecttype></objecttypes>`,
				},
			} {
				hasProperties(t, name, compileMap(t, source, common, definitions).object(0).Properties, values{"a": 1.0, "b": "tile", "c": "template", "d": "object"})
			}
		},
		"28 a string of several lines": func(t *testing.T) {
			l := compileMap(t, tmx(1, 1, "", "<properties><property name=\"poem\"> one &amp;\n\n  <![CDATA[<two>]]>\n</property><property name=\"empty\" value=\"\"/></properties>"))
			equal(t, "properties", l.hs2d().Properties.flat(), values{"poem": " one &\n\n  <two>\n", "empty": ""})
		},
		"30 properties as an object": func(t *testing.T) {
			for _, form := range []string{
				`"version": 1, "properties": {"hp": 3, "speed": 2, "on": true}, "propertytypes": {"hp": "int", "speed": "float", "on": "bool"}`,
				`"version": "1.10", "properties": [{"name": "hp", "type": "int", "value": 3}, {"name": "speed", "type": "float", "value": 2}, {"name": "on", "type": "bool", "value": true}]`,
			} {
				equal(t, form, compile(t, folder(t, files{"map.json": tmj(form, "")})).level("map").Properties, bundle.Properties{
					{Name: "hp", Type: "int", Value: int64(3)}, {Name: "on", Type: "bool", Value: true}, {Name: "speed", Type: "float", Value: 2.0},
				})
			}
		},
		"31 a DOCTYPE": func(t *testing.T) {
			source := simple("1", sheet())
			l := compileMap(t, `<?xml version="1.0"?>`+"\n"+`<!DOCTYPE map SYSTEM "map.dtd" [<!ELEMENT map ANY>]>`+"\n"+source)
			sameFiles(t, "with a DOCTYPE", l.files(), compileMap(t, source).files())
			equal(t, "the DTD was looked for", slices.ContainsFunc(l.Inputs, func(name string) bool { return path.Ext(name) == ".dtd" }), false)
		},
	})
}

func TestObjectReferencesAreChecked(t *testing.T) {
	t.Parallel()
	with := func(property string) level {
		return compileMap(t, tmx(1, 1, "", objects(object(`id="1"`, property)), element("group", "", element("objectgroup", `name="more"`, object(`id="2"`)))))
	}
	with(properties("to:object=2", "none:object=0")).says()
	with(properties("to:object=3")).says(diag.MissingObject)
	with(properties("to[0]:object=2", "to[1]:object=3")).says(diag.MissingObject)
	with(`<properties><property name="c" type="class">` + properties("to:object=3") + `</property></properties>`).says(diag.MissingObject)
}

func TestObjectShapes(t *testing.T) {
	t.Parallel()
	const place = `x="1.5" y="2" `
	const size = place + `width="3" height="4"`
	l := compileMap(t, tmx(2, 2, "", sheet(), tall(), element("objectgroup", `name="things" offsetx="10"`,
		object(size+` rotation="30"`), object(size, "<ellipse/>"), object(size, "<capsule/>"), object(place, "<point/>"),
		object(place, `<polygon points="0,0 2.5,-1 1e1,3"/>`), object(place, `<polyline points="0,0 4,4"/>`),
		object(size, `<text wrap="1" bold="1" halign="center" color="#ff0000">Hi &lt;there&gt;</text>`), object(place+gid("2h")), object(place+gid("11")))))
	l.matchesSchemas()
	for _, l := range []level{l, compile(t, l.preparedPath()).levels()[0]} {
		for i, want := range []bundle.Shape{
			bundle.ShapeRectangle, bundle.ShapeEllipse, bundle.ShapeCapsule, bundle.ShapePoint, bundle.ShapePolygon, bundle.ShapePolyline, bundle.ShapeText, bundle.ShapeTile,
		} {
			equal(t, "shape", l.object(i).Shape, want)
		}
		equal(t, "the rectangle, moved by its layer", box(l.object(0)), [4]float64{11.5, 2, 3, 4})
		equal(t, "its rotation", l.object(0).Rotation, 30)
		equal(t, "the polygon", l.object(4).Points, []bundle.Point{{}, {X: 2.5, Y: -1}, {X: 10, Y: 3}})
		text := l.object(6).Text
		equal(t, "the text", []any{text.Text, text.Wrap, text.Bold, text.Italic, text.Kerning, text.HAlign, text.VAlign, text.PixelSize},
			[]any{"Hi <there>", true, true, false, true, "center", "top", 16})
		equal(t, "the tile object", box(l.object(7)), [4]float64{11.5, -2, 4, 4})
		equal(t, "the tall tile object", box(l.object(8)), [4]float64{11.5, -8, 6, 10})
	}
}

func TestJSONTemplates(t *testing.T) {
	t.Parallel()
	l := compileMap(t, tmx(3, 3, "", objects(object(`template="path.tj" x="1" rotation="0" visible="1"`), object(`template="imp.tj" y="9"`))), files{
		"a.tsx":   sheet(),
		"path.tj": `{"type": "template", "object": {"name": "path", "rotation": 45, "visible": false, "polyline": [{"x": 0, "y": 0}, {"x": 2, "y": 1}]}}`,
		"imp.tj":  `{"type": "template", "tileset": {"firstgid": 3, "source": "a.tsx"}, "object": {"gid": 2147483652, "width": 8, "height": 4, "visible": true}}`,
	}).paintsLikeTiled()
	o := l.object(0)
	equal(t, "the instance", []any{o.Name, o.Rotation, o.Visible, o.Points}, []any{"path", 0.0, true, []bundle.Point{{}, {X: 2, Y: 1}}})
}

func TestDoubtfulObjectIDsAreNamedOncePerMap(t *testing.T) {
	t.Parallel()
	source := tmx(1, 1, "", objects(`<object/><object id="5"/><object/>`), element("objectgroup", `name="more"`, `<object id="5"/><object id="5"/><object/>`))
	l := compileMap(t, source)
	l.says(diag.DuplicateObjectID, diag.MissingObjectID)
	equal(t, "warnings", len(l.Diagnostics), 2)
	compileMap(t, source, forHs2d()).says(diag.DuplicateObjectID)
}
