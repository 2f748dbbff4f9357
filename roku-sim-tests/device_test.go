package simtests

import (
	"image"
	"slices"
	"strconv"
	"testing"
)

// These tests reach what goes wrong only on a Roku. The engine fails a channel that frees a bitmap
// between a draw from it and the swap, queues too many draws on one bitmap, or divides by zero.

func TestWhatIsFreedInAFrameLastsUntilItIsShown(t *testing.T) {
	t.Parallel()
	const frame = "\nscreen.SwapBuffers() : renderer.update(16) : renderer.draw(screen, 0, 0) : "
	check(t, shipped(compile(t, writeScenes(t, scenes(), "stacked", "flat"))), `
		screen = CreateObject("roScreen", true, 320, 240) : loader = Hs2dLevelLoader()
		level = loader.load("scenes", "flat") : renderer = Hs2dLevelRenderer(level, 320, 240) : renderer.draw(screen, 0, 0) : level.unload()
		screen.SwapBuffers() : level = loader.load("scenes", "stacked") : renderer = Hs2dLevelRenderer(level, 320, 240)`+
		frame+`renderer.setBackground(&hFF0000FF)`+
		frame+`renderer.setCaching(false)`+
		frame+`renderer.setCaching(true)`+
		frame+`renderer.release() : old = level : level = loader.load("scenes", "flat") : old.unload()
		renderer = Hs2dLevelRenderer(level, 320, 240) : renderer.update(16) : renderer.draw(screen, 0, 0)
		kept = Hs2dShared().retired.Count()`+
		frame+`screen.SwapBuffers() : left = Hs2dShared().retired.Count()
		renderer.update(16) : level.unload()`,
		`[kept > 0, left]`, `[true,0]`,
		`Hs2dShared().retired.Count()`, `0`) // after an update, nothing is queued
}

func TestASheetThatIsUnloadedInAFrameLastsUntilItIsShown(t *testing.T) {
	t.Parallel()
	check(t, shipped(compile(t, spriteGame(t))), `screen = CreateObject("roScreen", true, 320, 240) : `+loadSprites+`
		items.unload() : undrawn = Hs2dShared().retired.Count()
		knight.flipX = true : knight.draw(screen, 20, 20) : knight.unload() : other.unload() : screen.SwapBuffers()`,
		`[undrawn, Hs2dShared().retired.Count()]`, `[0,1]`)
}

func TestASpriteBlendsOnEveryTarget(t *testing.T) {
	t.Parallel()
	check(t, shipped(compile(t, spriteGame(t))), loadSprites+`
		views = []
		for each scale in [1, 1, 2]
			view = CreateObject("roBitmap", { width: 64, height: 64 }) : knight.setScale(scale) : knight.draw(view, 32, 32)
			views.Push(view.GetAlphaEnable())
		end for`,
		`views`, `[true,true,true]`)
}

func TestSmallTilesStayWithinTheQueue(t *testing.T) {
	t.Parallel()
	apart := []sceneLayer{tiles(1, `offsetx="1"`), tiles(1, `offsetx="2"`)}
	deep := append([]sceneLayer{{tag: "imagelayer"}}, slices.Repeat([]sceneLayer{tiles(1, "")}, 9)...)
	result := compile(t, writeScenes(t, []scene{
		{"uncached", 160, 90, 8, 8, "right-down", apart},
		{"deep", 128, 110, 4, 4, "right-down", deep},
		{"flattened", 64, 64, 4, 4, "right-down", slices.Repeat([]sceneLayer{tiles(1, "")}, 9)},
	}))
	view := image.Pt(1280, 720)
	checkShots(t, result, view, []shot{still("flattened", 0, 0, 0)})
	check(t, shipped(result), `screen = CreateObject("roScreen", true, 1280, 720) : loose = []
		for each id in ["uncached", "deep"]
			level = Hs2dLevelLoader().load("scenes", id) : renderer = Hs2dLevelRenderer(level) : renderer.setCaching(id = "deep")
			renderer.draw(screen, 0, 0) : screen.SwapBuffers() : loose.Push(renderer._uncachedDraws > 4000 and renderer._uncachedDraws <= 8100)
			renderer.update(0) : level.unload()
		end for`,
		`loose`, `[true,true]`)
	shots := []shot{still("uncached", 0, 0, 0)}
	uncached := rewrite(shipped(result), "renderer.brs", "_caching: true", "_caching: false")
	judgeShots(t, startScript(t, uncached, "ShowShots", shotsInput(result.Bundles[0], view, shots)), result.Bundles[0], shots)
}

func TestTheSmallestGridsDivideByNoZero(t *testing.T) {
	t.Parallel()
	var all []scene
	grids := []struct {
		side int
		grid string
	}{
		{1, `"orthogonal"`}, {2, `"isometric"`}, {3, `"isometric"`}, {2, `"staggered"`}, {3, `"staggered" staggeraxis="x"`},
		{2, `"hexagonal" hexsidelength="2"`}, {3, `"hexagonal" hexsidelength="3" staggeraxis="x"`}, {2, `"oblique" skewx="3" skewy="1"`},
	}
	for i, g := range grids {
		all = append(all, scene{strconv.Itoa(i), 3, 3, g.side, g.side, "right-down", []sceneLayer{tiles(1, ""), tiles(0.5, `parallaxx="0"`)}})
	}
	dir := writeScenes(t, all)
	for i, g := range grids {
		reorient(t, dir, strconv.Itoa(i), g.grid)
	}
	check(t, shipped(compile(t, dir)), `screen = CreateObject("roScreen", true, 64, 64) : loader = Hs2dLevelLoader() : found = []
		for each id in loader.getLevels("scenes")
			level = loader.load("scenes", id) : centre = level.cellToWorld(1, 2) : cell = level.worldToCell(centre.x, centre.y)
			found.Push(10 * cell.column + cell.row)
			for each side in [0, 64]
				renderer = Hs2dLevelRenderer(level, side, side) : renderer.update(150) : renderer.draw(screen, 0, 0)
				renderer.drawSorted(screen, 0, 0, "0", []) : screen.SwapBuffers()
			end for
		end for`,
		`found`, `[12,12,12,12,12,12,12,12]`)
}
