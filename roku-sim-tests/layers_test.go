package simtests

import (
	"fmt"
	"image"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tilebake/bundle"
	"tilebake/roku-sim-tests/engine"
)

// Each layer of "moved" starts as an ordinary one, and must end as that of "built" was saved.
func TestMovedLayersEqualThoseBuiltThatWay(t *testing.T) {
	t.Parallel()
	build := func(name string, attributes ...string) string {
		return writeScenes(t, []scene{{name, 24, 16, 16, 16, "right-down", []sceneLayer{
			tiles(0.8, attributes[0]), tiles(0.2, attributes[1]), tiles(0.2, attributes[2]), {"objectgroup", 40, sheetTiles, attributes[3]}, {tag: "imagelayer", attributes: attributes[4]},
		}}})
	}
	built := compile(t, build("built", "", `offsetx="-7" offsety="20"`, `parallaxx="0.3" parallaxy="1.5"`, `offsetx="5" offsety="90" parallaxx="0.5"`, `offsetx="99" offsety="70"`))
	const queries = `area = {x: 30, y: 100, width: 90, height: 60} : body = {x: 3, y: 0, width: 4, height: 4} : level.moveBox(body, 0, 300, "1")
		answers = FormatJson([level.getTileAt(40, 40, "1") >= 0, body.y, Pick(level.getSolidRects("1"), "x y"), Pick(level.getSolidRectsIn(area, "1"), "x y"),
			Pick(level.getObjects(), "x y centerY"), Pick(level.getObjectsIn(area), "id"), Pick(level.getCollisionShapes(), "minX maxY"), Pick(level.layers, "offsetX offsetY")])`
	run := func(files []bundle.File, level, changes string) *engine.App {
		return start(t, append(scriptsFor(t, queries), files...), fmt.Sprintf(`sub Main()
			screen = CreateObject("roScreen", true, 320, 240) : level = Hs2dLevelLoader().load("scenes", %q) : renderer = Hs2dLevelRenderer(level, 320, 240)
			%s
			renderer.draw(screen, 26, 10) : screen.SwapBuffers() : %s
			renderer.update(0) : renderer.draw(screen, 26, 10) : screen.SwapBuffers() : print "@frame last"
			%[2]s
			print answers
		end sub`, level, queries, changes))
	}
	moved := run(shipped(compile(t, build("moved", "", "", "", "", ""))), "moved", `level.setLayerOffset("1", 0.5, 3) : level.setLayerOffset("1", -7, 20)
		level.setLayerParallax("2", 0.3, 1.5) : level.setLayerOffset("3", -2.25, 7) : level.setLayerOffset("3", 5, 90) : level.setLayerParallax("3", 0.5, 1) : level.setLayerOffset("4", 99, 70)`)
	saved := run(shipped(built), "built", "unchanged = true")
	for name, app := range map[string]*engine.App{"moved": moved, "built": saved} {
		if err := compareFrame(built.Bundles[0].Levels[0], app.Frame("last"), image.Pt(26, 10), 0); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if diff := cmp.Diff(decode[any](t, saved), decode[any](t, moved)); diff != "" {
		t.Errorf("the answers (-built +moved):\n%s", diff)
	}
}

// With the origin in the middle of the view, parallax shifts nothing.
func TestAGameSetsTheParallaxOrigin(t *testing.T) {
	t.Parallel()
	result := compile(t, writeScenes(t, []scene{{"plain", 24, 16, 16, 16, "right-down", []sceneLayer{tiles(0.8, ""), tiles(0.3, "")}}}))
	app := start(t, shipped(result), `sub Main()
		screen = CreateObject("roScreen", true, 320, 240) : level = Hs2dLevelLoader().load("scenes", "plain") : renderer = Hs2dLevelRenderer(level, 320, 240)
		level.setLayerParallax("1", 0.5, 0.25) : renderer.draw(screen, 26, 10) : screen.SwapBuffers() : level.setParallaxOrigin(26 + 160, 10 + 120)
		renderer.update(0) : renderer.draw(screen, 26, 10) : screen.SwapBuffers() : print "@frame last"
	end sub`)
	must(t, compareFrame(result.Bundles[0].Levels[0], app.Frame("last"), image.Pt(26, 10), 0))
}

func TestMarkersAndKindsKnowWhereTheyLie(t *testing.T) {
	t.Parallel()
	check(t, shipped(compile(t, myGame(t))), loadLevel1,
		`[level.setLayerOffset("terrain", 10, -3), Pick(level.getMarkers(), "x y centerX column"), Pick(level.getCollisionShapes("terrain"), "x y")]`, `[true,[[50,21,50,2]],[[90,61]]]`,
		`[level.setLayerOffset("none", 1, 1), level.setLayerParallax("none", 1, 1), level.error <> ""]`, `[false,false,true]`,
		`Pick([level.getTileBox(level.findKind("tree")), level.getTileBox(level.findKind("crate"))], "x y width height")`, `[[0,-32,16,48],[0,0,16,16]]`,
		`level.getTileBox(-1)`, `null`)
}

func TestLayersThatAGameMovesStayCached(t *testing.T) {
	t.Parallel()
	dense := sceneLayer{"layer", 1, 1, ""} // its one tile does not animate
	files := spied(shipped(compile(t, writeScenes(t, []scene{{"dense", 20, 20, 64, 64, "right-down", []sceneLayer{dense, dense, dense}}}))))
	check(t, files, `level = Hs2dLevelLoader().load("scenes", "dense") : renderer = Hs2dLevelRenderer(level) : CountDraws(renderer, 0)
		level.setLayerParallax("0", 0.9, 1) : level.setLayerOffset("2", 0, -1)
		for i = 1 to 12 : CountDraws(renderer, 0) : end for : Spy().allocations = 0`,
		`[level.setLayerOffset("2", 0, -2), CountDraws(renderer, 0), Spy().allocations]`, `[true,46,0]`)
}
