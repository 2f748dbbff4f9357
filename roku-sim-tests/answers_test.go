package simtests

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestAOneWayTileNeedNotBeSolid(t *testing.T) {
	t.Parallel()
	dir := myGame(t)
	path := filepath.Join(dir, "tiles.tsx")
	tsx, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, bytes.Replace(tsx, []byte("</tileset>"), []byte(`<tile id="21"><properties>
		<property name="name" value="cloud"/><property name="oneWay" type="bool" value="true"/></properties></tile></tileset>`), 1), 0o644))
	check(t, shipped(compile(t, dir)), loadLevel1+`
		level.getSolidRects() : level.setTileKind(0, 1, level.findKind("cloud")) : rect = "x y width height oneWay"`,
		`[level.isSolidTile(0, 1), Move(level, 4, 0, 0, 50)]`, `[false,"4 8 G"]`,
		`Pick([level.getSolidRects()[1]], rect)`, `[[0,16,16,16,true]]`,
		`Pick(level.getSolidRectsIn({x: 0, y: 0, width: 20, height: 20}), rect)`, `[[0,16,16,16,true]]`)
}

func TestWhatBelongsToAnotherLevelIsRefused(t *testing.T) {
	t.Parallel()
	const foreign = `"that is not a layer of level "levels/level-2": get each level's handles from its own getLayer"`
	check(t, shipped(compile(t, myGame(t))), loadLevel1+`
		other = loader.load("my-game", "levels/level-2") : again = loader.load("my-game", "levels/level-1")
		terrain = level.getLayer("terrain") : coin = level.findObject(3) : view = CreateObject("roBitmap", {width: 9, height: 9})`,
		`[other.getTileKindAt(0, 0, terrain), other.error]`, `[-1,`+foreign+`]`,
		`[other.setLayerVisible(terrain, false), terrain.visible, other.getObjects(level.layers[1]), other.getLayer({})]`, `[false,true,[],null]`,
		`[other.setObjectVisible(coin, false), coin.visible, other.error]`, `[false,true,"level "levels/level-2" has no such object"]`,
		`Hs2dLevelRenderer(other, 9, 9).drawSprite(view, coin, 0, 0)`, `false`,
		// A handle serves for another load of its own level, and leaves the first alone.
		`[again.setLayerVisible(terrain, false), again.layers[0].visible, terrain.visible]`, `[true,false,true]`)
}

// The spy counts what is made, which follows the work that is done. A layer's first change makes one table, of its codes.
func TestAChangedCellCostsOnlyItsOwnRow(t *testing.T) {
	t.Parallel()
	files := spied(shipped(compile(t, writeScenes(t, []scene{{"rocks", 60, 60, 16, 16, "right-down", []sceneLayer{tiles(0.5, "")}}}))))
	check(t, files, `loader = Hs2dLevelLoader() : level = loader.loadData("scenes", "rocks") : fresh = loader.loadData("scenes", "rocks")
		rects = level.getSolidRects("0").Count() : Spy().allocations = 0 : rect = "x y width height"
		for x = 0 to 59 : level.setTileKind(x, 30, -1, "0") : fresh.setTileKind(x, 30, -1, "0") : end for
		changing = Spy().allocations : level.getSolidRects("0") : asking = Spy().allocations`,
		`[rects > 500, changing, asking < 60]`, `[true,2,true]`,
		`FormatJson(Pick(level.getSolidRects("0"), rect)) = FormatJson(Pick(fresh.getSolidRects("0"), rect))`, `true`)
}
