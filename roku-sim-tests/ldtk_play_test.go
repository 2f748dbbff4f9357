package simtests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tilebake/bundle"
	ldtk "tilebake/internal/testkit/ldtktest"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

// ldtkGame compiles a project as maps/cave.ldtk in the bundle game.
func ldtkGame(t *testing.T, project ldtk.Node, config string, tilesets ...ldtk.Node) []bundle.File {
	t.Helper()
	files := map[string]string{"tilebake.json": config, "asset-bundles/game/maps/cave.ldtk": project.JSON()}
	for _, tileset := range tilesets {
		files["asset-bundles/game/maps/"+tileset["relPath"].(string)] = ldtk.TilesetImage(tileset)
	}
	dir := t.TempDir()
	must(t, mapgen.Write(dir, files))
	return shipped(compile(t, dir))
}

func TestAnIntGridAnswersAtItsOwnGridSize(t *testing.T) {
	t.Parallel()
	art, big := ldtk.Tileset(1, "art", 8, 0, 0), ldtk.Tileset(2, "big", 32, 0, 0)
	floor, fine, coarse := ldtk.LayerDef(3, "Floor", "Tiles", 8, art), ldtk.LayerDef(4, "Fine", "IntGrid", 4, nil), ldtk.LayerDef(5, "Coarse", "IntGrid", 32, big)
	fineValues := make([]int, 24*15)
	fineValues[10*24+5], fineValues[10*24+9], fineValues[14*24+23] = 1, 2, 1
	project := ldtk.Project([]ldtk.Node{coarse, fine, floor}, []ldtk.Node{art, big}, ldtk.Level("Hall", 96, 60,
		ldtk.Layer(coarse, 3, 2).With(ldtk.Node{"intGridCsv": []int{0, 0, 0, 0, 2, 1}, "autoLayerTiles": []ldtk.Node{ldtk.Tile(big, 3, 64, 32)}}),
		ldtk.Layer(fine, 24, 15).With(ldtk.Node{"intGridCsv": fineValues, "__pxTotalOffsetX": 1}),
		ldtk.Layer(floor, 12, 8).With(ldtk.Node{"gridTiles": []ldtk.Node{ldtk.Tile(art, 0, 0, 0)}})))
	config := `{"tiles": [{"tileset": "Fine", "ids": [2], "properties": {"solid": false, "oneWay": true}}, {"tileset": "Coarse", "ids": [2], "shape": [[0, 32], [32, 0], [32, 32]]}]}`
	check(t, ldtkGame(t, project, config, art, big), `level = Hs2dLevelLoader().load("game", "maps/cave/Hall") : renderer = Hs2dLevelRenderer(level)
		wall = level.getTileKindAt(5, 10, "Fine") : picture = level.getLayer("Coarse#tiles")
		a = {x: 22, y: 0, width: 2, height: 2} : b = {x: 38, y: 50, width: 2, height: 2} : c = {x: 46, y: 0, width: 2, height: 2} : d = {x: 70, y: 0, width: 2, height: 2}`,
		`Pick(level.layers, "name width height tileWidth")`, `[["Floor",12,8,8],["Fine",24,15,4],["Coarse#tiles",12,8,8],["Coarse",3,2,32]]`,
		`[level.getTileProperties(wall).name, level.getTileKindAt(4, 10, "Fine"), level.isSolidTile(23, 14, "Fine"), level.isSolidTile(0, 0, "Floor")]`, `["wall",-1,true,false]`,
		`[level.getTileAt(24.5, 43, "Fine") = wall, level.getTileAt(25, 43, "Fine"), level.getTileKinds("Fine").Count(), level.getTileKinds("Coarse").Count()]`, `[true,-1,360,6]`,
		`Pick(level.getSolidRects("Fine"), "x y width height oneWay")`, `[[21,40,4,4,false],[37,40,4,4,true],[93,56,4,4,false]]`,
		`Pick(level.getSolidRectsIn({x: 90, y: 50, width: 9, height: 9}, "Fine"), "x y")`, `[[93,56]]`,
		`Pick(level.getCollisionShapesIn({x: 60, y: 60, width: 2, height: 2}, "Coarse"), "column row")`, `[[1,1]]`,
		`[level.moveBox(a, 0, 99, "Fine"), a.y]`, `[true,38]`,
		`[level.moveBox(b, 0, -30, "Fine"), level.moveBox(b, 0, 30, "Fine"), b.y]`, `[false,true,38]`,
		`[level.moveBox(c, 0, 99, ["Fine", "Coarse"]), c.y]`, `[true,46]`, // on the slope
		`[level.moveBox(d, 0, 29, ["Floor", "Fine", "Coarse"]), level.moveBox(d, 0, 2, ["Floor", "Fine", "Coarse"]), d.y]`, `[false,true,30]`,
		`Pick([level.castRay(0, 42, 96, 42, "Fine"), level.castRay(80, 0, 80, 60, ["Fine", "Coarse"])], "x y column row layer")`, `[[21,42,5,10,"Fine"],[80,32,2,1,"Coarse"]]`,
		`[level.setTileKind(20, 12, wall, "Fine"), level.castRay(83, 0, 83, 60, "Fine").y, level.setTileKind(3, 0, wall, "Coarse")]`, `[true,48,false]`,
		`[level.setLayerOffset("Coarse", 3, 0), level.setLayerVisible("Coarse", false), picture.offsetX, picture.visible]`, `[true,true,3,false]`)
}

func TestEntitiesGoByTheirIids(t *testing.T) {
	t.Parallel()
	things := ldtk.LayerDef(1, "Things", "Entities", 16, nil)
	level := func(name string, entities ...ldtk.Node) ldtk.Node {
		return ldtk.Level(name, 64, 64, ldtk.Layer(things, 4, 4).With(ldtk.Node{"entityInstances": entities}))
	}
	near, far := ldtk.Node{"entityIid": "b-2", "levelIid": "Hall"}, ldtk.Node{"entityIid": "c-3", "levelIid": "Attic"}
	lever := ldtk.Entity("Lever", "a-1", 8, 16, ldtk.Field("opens", "EntityRef", near), ldtk.Field("exit", "EntityRef", far), ldtk.Field("all", "Array<EntityRef>", []any{far, nil, near}))
	project := ldtk.Project([]ldtk.Node{things}, nil, level("Hall", lever, ldtk.Entity("Door", "b-2", 40, 16)), level("Attic", ldtk.Entity("Door", "c-3", 8, 16)).With(ldtk.Node{"worldDepth": 1}))
	check(t, ldtkGame(t, project, "{}"), `loader = Hs2dLevelLoader() : level = loader.load("game", "maps/cave/Hall") : lever = level.findObject("a-1") : way = lever.properties.exit
		world = loader.loadWorld("game", "maps/cave") : all = level.resolveRefs(lever, "all")`,
		`Pick(level.getObjects(), "id key type x y")`, `[["a-1","game/maps/cave#a-1","Lever",0,0],["b-2","game/maps/cave#b-2","Door",32,0]]`,
		`[level.resolveRef(lever, "opens").id, level.resolveRef(lever, "exit"), all[0], all[1], all[2].id]`, `["b-2",null,null,null,"b-2"]`,
		`loader.load("game", way.level).findObject(way.id).key`, `"game/maps/cave#c-3"`,
		`[level.moveObject("b-2", 20, 0), level.castRay(18, 8, 64, 8, "Things").x, level.removeObject("b-2"), level.resolveRef(lever, "opens")]`, `[true,20,true,null]`,
		`[world.getLevelAt(1, 1).id, world.getLevelAt(1, 1, 1).id, world.getLevelAt(1, 1, 2)]`, `["maps/cave/Hall","maps/cave/Attic",null]`)
}

func TestABodyCrossesLDtksPlatformer(t *testing.T) {
	t.Parallel()
	const name = "Typical_2D_platformer_example.ldtk"
	dir := t.TempDir()
	must(t, os.CopyFS(filepath.Join(dir, "asset-bundles/game/atlas"), os.DirFS(oracle.Corpus(t, ldtkSamples, "atlas"))))
	saved, err := os.ReadFile(oracle.Corpus(t, ldtkSamples, name))
	must(t, err)
	// The sample has no reference, so its player is given one to the nearest door.
	reference := `"goal", "__type": "EntityRef", "__value": {"entityIid": "a315d327-66b0-11ec-9cd7-35c28e76b04b", "levelIid": "a315ac10-66b0-11ec-9cd7-99f223ad6ade"}}, {"__identifier": `
	edited := strings.Replace(string(saved), `"__identifier": "items"`, `"__identifier": `+reference+`"items"`, 1)
	must(t, mapgen.Write(dir, map[string]string{
		"asset-bundles/game/cave.ldtk": edited,
		"tilebake.json":                `{"tiles": [{"tileset": "Collisions", "ids": [2], "properties": {"solid": false, "oneWay": true}}]}`,
	}))
	check(t, shipped(compile(t, dir)), `level = Hs2dLevelLoader().load("game", "cave/Your_typical_2D_platformer")
		player = level.getObjectsByType("Player")[0] : door = level.resolveRef(player, "goal")
		body = {x: player.x, y: player.y, width: 12, height: player.height} : stops = []
		WalkTo(level, body, door.centerX) : stops.Push([body.x, body.y, body.onGround, level.getObjectsIn(body)[0].key = door.key])
		ClimbLadder(level, body) : stops.Push([body.x, body.y, body.onGround])
		WalkTo(level, body, 600) : stops.Push([body.x, body.y, body.hitRight])`,
		`stops[0]`, `[434,264,true,true]`,
		`stops[1]`, `[402,120,true]`,
		`stops[2]`, `[532,136,true]`)
}
