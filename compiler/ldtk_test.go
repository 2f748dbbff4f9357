package compiler_test

import (
	"image"
	"path"
	"slices"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/tree"
	ldtk "tilebake/internal/testkit/ldtktest"
)

type node = ldtk.Node

// A cave is an LDtk project whose level, Hall, has an IntGrid named terrain of 3×1 cells, and a layer of entities named things.
type cave struct {
	art, terrainDef, thingsDef, terrain, things, hall node
	others                                            []node
}

func newCave() *cave {
	c := &cave{art: ldtk.Tileset(1, "art", 8, 0, 0)}
	c.terrainDef, c.thingsDef = ldtk.LayerDef(2, "terrain", "IntGrid", 8, c.art), ldtk.LayerDef(3, "things", "Entities", 8, nil)
	c.terrain = ldtk.Layer(c.terrainDef, 3, 1).With(node{"intGridCsv": []int{1, 2, 0}, "autoLayerTiles": []node{ldtk.Tile(c.art, 5, 0, 0)}})
	c.things = ldtk.Layer(c.thingsDef, 3, 1)
	c.hall = ldtk.Level("Hall", 24, 8, c.things, c.terrain)
	return c
}

func (c *cave) project() node {
	return ldtk.Project([]node{c.thingsDef, c.terrainDef}, []node{c.art}, append([]node{c.hall}, c.others...)...)
}

func (c *cave) files() files { return c.around(files{"game.ldtk": c.project().JSON()}) }

func (c *cave) around(own files) files { return merge(files{"art.png": ldtk.TilesetImage(c.art)}, own) }

// changedCave returns the files of a cave after an edit.
func changedCave(edit func(*cave)) files {
	c := newCave()
	edit(c)
	return c.files()
}

func compileCave(t *testing.T, edit func(*cave), more ...files) level {
	t.Helper()
	return compile(t, folder(t, merge(append(more, changedCave(edit))...))).level("game/Hall")
}

func TestAnIntGridsCellsHaveValuesAndTiles(t *testing.T) {
	t.Parallel()
	l := compileCave(t, func(c *cave) {
		c.art["enumTags"] = []node{{"enumValueId": "Wet", "tileIds": []int{5, 6}}, {"enumValueId": "Cold", "tileIds": []int{7}}}
		c.art["customData"] = []node{{"tileId": 5, "data": "a\nb"}}
		c.terrain["autoLayerTiles"] = []node{ldtk.Tile(c.art, 5, 0, 0), ldtk.Tile(c.art, 7, 0, 0).With(node{"f": 1}), ldtk.Tile(c.art, 1, 16, 0)}
	}, withConfig(`{"tiles": [{"tileset": "terrain", "shape": [[0, 8], [3, 1], [3, 8]]}, {"tileset": "terrain", "ids": [2], "properties": {"solid": false}}]}`))
	l.says()
	l.matchesSchemas()
	equal(t, "layers", len(l.Layers), 2)
	equal(t, "solid", l.hs2d().solidity("terrain"), "#..")
	hasProperties(t, "a wall", l.kindAt(0, 0).Properties, values{"name": "wall", "value": 1.0, "solid": true, "tags": []any{"Cold", "Wet"}, "customData": "a\nb"})
	hasProperties(t, "a ladder", l.kindAt(1, 0).Properties, values{"name": "ladder", "value": 2.0, "solid": false})
	hasProperties(t, "a tile on no value", l.kindAt(2, 0).Properties, values{"name": "", "value": 0.0, "solid": false})
	equal(t, "a shape under a flipped tile", extent(l.kindAt(0, 0).Shapes[0]), [4]float64{0, 1, 3, 8})
	equal(t, "shapes where there is no value", len(l.kindAt(2, 0).Shapes), 0)
}

func TestTheConfigReachesEveryTileOfAStack(t *testing.T) {
	t.Parallel()
	l := compileCave(t, func(c *cave) {
		c.terrainDef["__type"] = "Tiles"
		flipped := node{"f": 1}
		c.terrain["gridTiles"] = []node{ldtk.Tile(c.art, 5, 0, 0).With(flipped), ldtk.Tile(c.art, 7, 0, 0).With(flipped), ldtk.Tile(c.art, 7, 8, 0)}
	}, withConfig(`{"tiles": [{"tileset": "art", "ids": [5], "properties": {"solid": true}, "shape": [[0, 8], [3, 1], [3, 8]]}]}`))
	equal(t, "solid", l.hs2d().solidity("terrain"), "#..")
	equal(t, "the flipped shape", extent(l.kindAt(0, 0).Shapes[0]), [4]float64{5, 1, 8, 8})
	equal(t, "sources", []int{l.kindAt(0, 0).Source.ID, l.kindAt(1, 0).Source.ID}, []int{7, 7})
}

// withGrid gives terrain cells of another size than its art's, which another layer keeps as the level's.
func withGrid(side int) func(*cave) {
	return func(c *cave) {
		c.thingsDef["__type"], c.thingsDef["tilesetDefUid"] = "Tiles", 1
		c.terrainDef["gridSize"] = side
		c.terrainDef["tilesetDefUid"] = nil
		c.terrain["autoLayerTiles"] = nil
		c.hall["pxWid"] = 3 * side
	}
}

func withScaledEntities(c *cave) {
	c.thingsDef["parallaxFactorX"] = 0.5
	c.things["entityInstances"] = []node{ldtk.Entity("Cloud", "c", 0, 0)}
}

func TestALayersOwnGridForHs2d(t *testing.T) {
	t.Parallel()
	l := compileCave(t, withGrid(16), forHs2d())
	equal(t, "cells of twice the size", l.hs2d().solidity("terrain"), "####..")
	attempt(t, folder(t, merge(changedCave(withGrid(4)), forHs2d()))).says(diag.LayerGrid)
	own := compileCave(t, withGrid(4))
	own.says()
	equal(t, "our own runtime's grid", own.layer("terrain").OwnGrid.CellSize(), image.Pt(4, 4))
}

func TestALayerOfFreelyPlacedTilesLeavesTheCellsLarge(t *testing.T) {
	t.Parallel()
	c := newCave()
	c.thingsDef = ldtk.LayerDef(3, "props", "Tiles", 1, c.art)
	props := ldtk.Layer(c.thingsDef, 24, 8).With(node{"gridTiles": []node{ldtk.Tile(c.art, 5, 11, 3), ldtk.Tile(c.art, 6, 2, 1)}})
	c.hall["layerInstances"] = []node{props, c.terrain}
	dir := folder(t, merge(c.files(), forHs2d()))
	b := compile(t, dir)
	equal(t, "cells", b.level("game/Hall").CellSize(), image.Pt(8, 8))
	preparedLikeLDtk(b, dir+"/game.ldtk")
}

func TestEntitiesAreObjects(t *testing.T) {
	t.Parallel()
	l := compileCave(t, func(c *cave) {
		c.others = []node{ldtk.Level("Attic", 8, 8, ldtk.Layer(c.thingsDef, 1, 1).With(node{"entityInstances": []node{ldtk.Entity("Door", "exit", 0, 0)}}))}
		c.hall["fieldInstances"] = []node{ldtk.Field("dark", "Bool", true)}
		c.things["__pxTotalOffsetX"] = 100
		c.things["entityInstances"] = []node{ldtk.Entity("Door", "way-in", 8, 32,
			ldtk.Field("hp", "Int", 3), ldtk.Field("speed", "Float", 2), ldtk.Field("says", "Multilines", "a\nb"), ldtk.Field("unset", "Int", nil),
			ldtk.Field("key", "LocalEnum.Item", "Gold"), ldtk.Field("loot", "Array<ExternEnum.Item>", []any{"Gem", nil}),
			ldtk.Field("glow", "Color", "#FF8000"), ldtk.Field("tune", "FilePath", "notes.txt"), ldtk.Field("path", "Array<Point>", []node{{"cx": 1, "cy": 2}}),
			ldtk.Field("icon", "Tile", node{"tilesetUid": 1, "x": 8, "y": 16, "w": 8, "h": 16}),
			ldtk.Field("to", "EntityRef", node{"entityIid": "exit", "levelIid": "Attic"}),
		).With(node{"__tags": []string{"usable"}})}
	}, files{"notes.txt": ""})
	l.says()
	l.matchesSchemas()
	o := l.object(0)
	equal(t, "the entity", []any{o.TextID, o.Type, o.X, o.Y, o.Width, o.Height}, []any{"way-in", "Door", 100.0, 16.0, 16.0, 16.0})
	hasProperties(t, "the level", l.Properties, values{"dark": true})
	hasProperties(t, "the entity", o.Properties, values{
		"hp": 3.0, "speed": 2.0, "says": "a\nb", "key": "Gold", "loot": []any{"Gem", nil}, "glow": "#ffff8000", "tune": "pkg:/asset-bundles/game/notes.txt",
		"path": []any{values{"column": 1.0, "row": 2.0, "x": 112.0, "y": 20.0}}, "tags": []any{"usable"}, "to": values{"id": "exit", "level": "game/Attic"},
		"icon": values{"tileset": "art", "id": 9.0, "x": 8.0, "y": 16.0, "width": 8.0, "height": 16.0},
	})
}

func TestAContractCanNameOneLevelOfAProject(t *testing.T) {
	t.Parallel()
	c := newCave()
	c.others = []node{ldtk.Level("Attic", 8, 8)}
	c.things["entityInstances"] = []node{ldtk.Entity("Door", "d", 0, 0, ldtk.Field("to", "EntityRef", node{"entityIid": "d", "levelIid": "Hall"}))}
	for _, saved := range []files{c.files(), c.around(ldtk.Separate(c.project()))} {
		check := func(glob string) *build {
			contract := `{"levels": ["` + glob + `"], "objects": [{"type": "Door"}], "objectProperties": {"Door": {"to": "object"}}}`
			return attempt(t, folder(t, merge(saved, withConfig(`{"contracts": [`+contract+`]}`))))
		}
		check("game/Hall").says()
		check("game/*").says(diag.ContractObject)
	}
}

func TestLDtkWorlds(t *testing.T) {
	t.Parallel()
	levels := []node{ldtk.Level("A", 20, 10).With(node{"worldX": -5, "worldY": 7, "worldDepth": 1}), ldtk.Level("B", 30, 40).With(node{"worldX": 64})}
	var worlds []node
	for _, layout := range []string{"GridVania", "LinearHorizontal", "LinearVertical"} {
		worlds = append(worlds, node{"identifier": layout, "worldLayout": layout, "levels": levels})
	}
	project := ldtk.Project(nil, nil)
	b := compile(t, folder(t, files{"maps/many.ldtk": project.With(node{"worlds": worlds}).JSON(), "one.json": project.With(node{"worlds": worlds[:1]}).JSON()}))
	b.says()
	placed := func(prefix string, a, b image.Rectangle) []bundle.WorldLevel {
		return []bundle.WorldLevel{{ID: prefix + "/A", Box: a, Depth: 1}, {ID: prefix + "/B", Box: b}}
	}
	equal(t, "worlds", b.Bundles[0].Worlds, []bundle.World{
		{ID: "maps/many/GridVania", Levels: placed("maps/many/GridVania", image.Rect(-5, 7, 15, 17), image.Rect(64, 0, 94, 40))},
		{ID: "maps/many/LinearHorizontal", Levels: placed("maps/many/LinearHorizontal", image.Rect(0, 0, 20, 10), image.Rect(20, 0, 50, 40))},
		{ID: "maps/many/LinearVertical", Levels: placed("maps/many/LinearVertical", image.Rect(0, 0, 20, 10), image.Rect(0, 10, 30, 50))},
		{ID: "one", Levels: placed("one", image.Rect(-5, 7, 15, 17), image.Rect(64, 0, 94, 40))},
	})
	equal(t, "a size that is no whole number of cells", b.level("one/A").Bounds(), image.Rect(0, 0, 20, 10))
}

func TestLDtksBackupsAndExportsDoNotShip(t *testing.T) {
	t.Parallel()
	c := newCave()
	b := compile(t, folder(t, c.around(merge(ldtk.Separate(c.project()), files{
		"game/tiled/0001_Hall.tmx": simple("1", sheet()), "game/tiled/game.world": "{}", "game/png/Hall.png": artPNG(2, 2, 1), "game/simplified/Hall/data.json": "{}",
		"game/backups/backup_2024-01-02_03-04-05/game.ldtk": "broken", "old/9f1c_2024-01-02_03-04-05_crash/game.ldtk": "broken", "game/Removed.ldtkl": "broken",
		"game/notes.txt": "", "tilebake.json": `{"ship": ["game/png/*", "**/Hall.ldtkl"]}`,
	}))))
	b.says()
	roles := map[tree.Role][]string{}
	for _, file := range b.Roles {
		roles[file.Role] = append(roles[file.Role], path.Base(file.Path))
	}
	equal(t, "levels and worlds", slices.Concat(roles[tree.Level], roles[tree.World]), []string{"Hall.ldtkl", "game.ldtk"})
	var assets []string
	for _, asset := range b.Bundles[0].Assets {
		assets = append(assets, asset.Key)
	}
	equal(t, "assets", assets, []string{"game/Hall.ldtkl", "game/notes.txt", "game/png/Hall.png"})
}

func TestAnLDtkProjectIsTheSameHoweverItIsSaved(t *testing.T) {
	t.Parallel()
	project, art := ldtk.Random(2, 2)
	text := project.JSON()
	want := compile(t, folder(t, merge(art, files{"game.ldtk": text}))).files()
	for name, saved := range map[string]files{
		"separate levels": ldtk.Separate(project),
		"from Notepad":    {"game.ldtk": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")},
		"as JSON":         {"game.json": text},
	} {
		dir := folder(t, merge(art, saved))
		sameFiles(t, name, compile(t, dir).files(), want)
	}
	alone := compile(t, folder(t, merge(art, ldtk.Separate(project)))+"/game.ldtk")
	sameFiles(t, "named by itself", alone.files(), want)
	attempt(t, folder(t, merge(art, ldtk.Separate(project)))+"/game/Level_0.ldtkl").says(diag.WrongFileType)
}

func TestWatchFollowsAnLDtkProject(t *testing.T) {
	t.Parallel()
	for name, save := range map[string]func(*cave) files{
		"one file": (*cave).files, "separate levels": func(c *cave) files { return c.around(ldtk.Separate(c.project())) },
	} {
		c := newCave()
		dir := folder(t, save(c))
		watching := options(dir)
		watching.Cache = new(compiler.Cache)
		for i, edit := range []func(){
			func() {},
			func() { c.terrain["intGridCsv"] = []int{2, 2, 1} },
			func() { c.terrainDef["intGridValues"] = []node{{"value": 1, "identifier": "rock"}} },
			func() { c.art["tags"] = []string{"caves"} },
			func() { c.art["spacing"] = 1 }, // and so its image
			func() { c.others = []node{ldtk.Level("Attic", 8, 8)} },
		} {
			edit()
			write(t, dir, save(c))
			got := compiler.Compile(watching)
			sameFiles(t, name+", edit "+string(rune('0'+i)), filesOf(got.Files), compile(t, dir).files())
		}
	}
}

func TestBadLDtkProjects(t *testing.T) {
	t.Parallel()
	whole := newCave().project().JSON()
	separate := newCave().around(ldtk.Separate(newCave().project()))
	withEntity := func(change node) files {
		return changedCave(func(c *cave) { c.things["entityInstances"] = []node{ldtk.Entity("Door", "d", 0, 0).With(change)} })
	}
	withField := func(of string, value any) files {
		return withEntity(node{"fieldInstances": []node{ldtk.Field("f", of, value)}})
	}
	for name, c := range map[string]struct {
		files   files
		code    diag.Code
		excerpt string // on the line that it points to
	}{
		"empty":            {files{"game.ldtk": ""}, diag.BadSyntax, ""},
		"cut short":        {files{"game.ldtk": whole[:len(whole)/2]}, diag.BadSyntax, ""},
		"merge markers":    {files{"game.ldtk": replace(whole, "\t\"defs\"", "<<<<<<< HEAD\n\"defs\"")}, diag.MergeConflict, "<<<"},
		"other JSON":       {files{"game.ldtk": "{}"}, diag.WrongFileType, ""},
		"old":              {files{"game.ldtk": `{"jsonVersion": "0.9.3", "levels": [{"pxWid": "wide"}]}`}, diag.OldProject, "0.9.3"},
		"a wrong type":     {changedCave(func(c *cave) { c.hall["pxWid"] = "wide" }), diag.BadValue, "wide"},
		"no grid":          {changedCave(func(c *cave) { c.terrainDef["gridSize"] = 0 }), diag.BadValue, "{"},
		"a path for an id": {changedCave(func(c *cave) { c.hall["identifier"] = "../x" }), diag.BadValue, "{"},
		"too few values":   {changedCave(func(c *cave) { c.terrain["intGridCsv"] = []int{1} }), diag.BadCellData, "{"},
		"a vast level":     {changedCave(func(c *cave) { c.hall["pxWid"], c.hall["pxHei"] = 1<<24, 1<<24 }), diag.OverLimit, "{"},
		"a tile off the image": {
			changedCave(func(c *cave) { c.terrain["autoLayerTiles"] = []node{ldtk.Tile(c.art, 99, 0, 0)} }), diag.UnknownTile, "{",
		},
		"no tileset image":    {changedCave(func(c *cave) { c.art["relPath"] = "gone.png" }), diag.MissingFile, "gone.png"},
		"tiles of the icons":  {changedCave(func(c *cave) { c.art["relPath"], c.art["embedAtlas"] = nil, "LdtkIcons" }), diag.MissingFile, "{"},
		"no background":       {changedCave(func(c *cave) { c.hall["bgRelPath"] = "gone.png" }), diag.MissingFile, "gone.png"},
		"no level file":       {newCave().around(files{"game.ldtk": separate["game.ldtk"]}), diag.MissingFile, "Hall.ldtkl"},
		"another level":       {merge(separate, files{"game/Hall.ldtkl": `{"iid": "other"}`}), diag.WrongFileType, "Hall.ldtkl"},
		"a broken level file": {merge(separate, files{"game/Hall.ldtkl": `{"iid": oops}`}), diag.BadSyntax, "oops"},
		"a broken reference":  {withField("EntityRef", node{"entityIid": "gone", "levelIid": "Hall"}), diag.MissingObject, "__value"},
		"a mistyped field":    {withField("Int", "many"), diag.BadValue, "many"},
		"a vast picture":      {withEntity(node{"width": 1 << 20, "height": 1 << 20, "__tile": node{"tilesetUid": 1, "w": 8, "h": 8}}), diag.OverLimit, "{"},
	} {
		got := attempt(t, folder(t, c.files)).Diagnostics
		if len(got) != 1 || got[0].Code != c.code || !strings.Contains(got[0].Excerpt, c.excerpt) {
			t.Errorf("%s: want %s at %q, and got:\n%s", name, c.code, c.excerpt, listing(got))
		}
	}
}
