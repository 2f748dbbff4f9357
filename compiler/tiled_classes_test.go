package compiler_test

import (
	"testing"

	"tilebake/bundle"
	"tilebake/compiler/diag"
)

const tiledProject = `{"folders": ["."], "propertyTypes": [
	{"id": 1, "name": "Facing", "type": "enum", "storageType": "string", "values": ["left", "right"], "valuesAsFlags": false},
	{"id": 2, "name": "Hurts", "type": "enum", "storageType": "int", "values": ["hero", "foe"], "valuesAsFlags": true},
	{"id": 3, "name": "Stats", "type": "class", "useAs": ["property", "map", "layer", "object", "tile", "tileset"], "members": [
		{"name": "hp", "type": "int", "value": 3}, {"name": "speed", "type": "float", "value": 1}, {"name": "hurts", "type": "int", "propertyType": "Hurts", "value": 1}]},
	{"id": 4, "name": "Foe", "type": "class", "useAs": ["property", "map", "layer", "object", "tile", "tileset"], "members": [
		{"name": "facing", "type": "string", "propertyType": "Facing", "value": "left"}, {"name": "cry", "type": "file", "value": "sounds/cry.bin"},
		{"name": "stats", "type": "class", "propertyType": "Stats", "value": {"hp": 5}}]}]}`

func TestClasses(t *testing.T) {
	t.Parallel()
	stats := `<properties><property name="stats" type="class" propertytype="Stats">` + properties("speed:float=2") + `</property>
		<property name="facing" propertytype="Facing" value="right"/></properties>`
	b := compile(t, folder(t, withArt(files{
		"game.tiled-project": tiledProject, "sounds/cry.bin": "",
		"levels/xml.tmx": tmx(1, 1, `class="Stats"`, replace(tileset(1, "sheet", 4, 4, `class="Stats"`, `<tile id="0" type="Stats"/>`), "sheet.png", "../sheet.png"),
			layer("terrain", `class="Stats"`, "1"), objects(object(`type="Foe"`, stats), object(`type="Foe"`))),
		"levels/json.tmj": tmj(`"type": "map"`, `{"type": "objectgroup", "name": "things", "objects": [{"type": "Foe", "properties": [
			{"name": "stats", "type": "class", "propertytype": "Stats", "value": {"speed": 2}}, {"name": "facing", "type": "string", "propertytype": "Facing", "value": "right"}]}]}`),
	})))
	b.says(diag.MissingObjectID)
	l := b.level("levels/xml")
	equal(t, "an inherited class", plain(l.object(1).Properties.Get("stats")), any(values{"hp": 5.0, "speed": 1.0, "hurts": 1.0}))
	// In Tiled a property replaces an inherited one whole, so hp is that of Stats and not of Foe.
	hasProperties(t, "the object", l.object(0).Properties, values{
		"facing": "right", "cry": "pkg:/asset-bundles/game/sounds/cry.bin", "stats": values{"hp": 3.0, "speed": 2.0, "hurts": 1.0},
	})
	equal(t, "the same object in JSON, with its members' types", b.level("levels/json").object(0).Properties, l.object(0).Properties)
	for what, got := range map[string]bundle.Properties{
		"the map": l.Properties, "the layer": l.layer("terrain").Properties, "the tile": l.kindAt(0, 0).Properties, "the tileset": l.Atlas.Tilesets[0].Properties,
	} {
		hasProperties(t, what, got, values{"hp": 3.0, "speed": 1.0, "hurts": 1.0})
	}
}

const (
	objectTypesXML = `<?xml version="1.0"?><objecttypes><objecttype name="Bat" color="#a0a0a4">
		<property name="hp" type="int" default="3"/><property name="speed" type="float"/></objecttype></objecttypes>`
	objectTypesJSON = `[{"color": "#ffa0a0a4", "name": "Bat", "properties": [
		{"name": "hp", "type": "int", "value": 3}, {"name": "speed", "type": "float", "value": null}]}]`
	propertyTypesJSON = `[{"id": 1, "name": "Side", "storageType": "string", "type": "enum", "values": ["a"], "valuesAsFlags": false},
		{"color": "#ffa0a0a4", "id": 2, "name": "Bat", "type": "class", "useAs": ["object"], "members": [
		{"name": "hp", "type": "int", "value": 3}, {"name": "speed", "type": "float", "value": 0}]}]`
)

func batMap() string { return tmx(1, 1, "", objects(object(`id="1" type="Bat"`))) }

func TestObjectTypesThatAProjectNames(t *testing.T) {
	t.Parallel()
	for _, types := range []string{objectTypesXML, objectTypesJSON, replace(objectTypesJSON, `"color": "#ffa0a0a4", `, "")} {
		l := compileMap(t, batMap(), files{"game.tiled-project": `{"objectTypesFile": "editor/kinds"}`, "editor/kinds": types})
		hasProperties(t, types, l.object(0).Properties, values{"hp": 3.0, "speed": 0.0})
	}
}

func TestObjectTypesFileOfSomethingElse(t *testing.T) {
	t.Parallel()
	compileMap(t, batMap(), files{"game.tiled-project": `{"objectTypesFile": "kinds.xml"}`, "kinds.xml": "<other/>"}).says(diag.BrokenLink)
}

// In Tiled 1.8 a class is a property's value, and an object type is another thing.
func TestClassesOfOneNameAndDifferentUses(t *testing.T) {
	t.Parallel()
	l := compileMap(t, tmx(1, 1, "", objects(object(`id="1" type="Bat"`, `<properties><property name="pet" type="class" propertytype="Bat"/></properties>`))), files{
		"game.tiled-project": `{"objectTypesFile": "kinds.xml", "propertyTypes": [{"id": 1, "name": "Bat", "type": "class", "members": [{"name": "wings", "type": "int", "value": 2}]}]}`,
		"kinds.xml":          objectTypesXML,
	})
	hasProperties(t, "the bat", l.object(0).Properties, values{"hp": 3.0, "speed": 0.0, "pet": values{"wings": 2.0}})
}

func TestExportedTypesGiveDefaults(t *testing.T) {
	t.Parallel()
	const maps = "asset-bundles/game/"
	for name, types := range (files{
		maps + "propertytypes.json": propertyTypesJSON, maps + "foes.json": "\ufeff" + propertyTypesJSON,
		maps + "objecttypes.json": objectTypesJSON, maps + "old.JSON": objectTypesJSON, maps + "foes.xml": objectTypesXML,
		"propertytypes.json": propertyTypesJSON, "Custom Types.json": propertyTypesJSON, "classes.xml": objectTypesXML,
	}) {
		b := compile(t, folder(t, files{maps + "map.tmx": batMap(), name: types}))
		hasProperties(t, name, b.level("map").object(0).Properties, values{"hp": 3.0, "speed": 0.0})
		equal(t, "with "+name, assetsAndLevels(b), []string{"map"})
	}
}

func TestAProjectWinsOverItsOldExport(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, files{
		"z.tiled-project": `{"propertyTypes": ` + replace(propertyTypesJSON, `"value": 3`, `"value": 4`) + "}",
		"maps/map.tmx":    batMap(), "maps/propertytypes.json": propertyTypesJSON, "objecttypes.xml": objectTypesXML,
	}))
	hasProperties(t, "the bat", b.level("maps/map").object(0).Properties, values{"hp": 4.0, "speed": 0.0})
}

func TestBrokenExportIsAnError(t *testing.T) {
	t.Parallel()
	attempt(t, folder(t, files{"map.tmx": batMap(), "propertytypes.json": propertyTypesJSON[:90]})).says(diag.BadSyntax)
}
