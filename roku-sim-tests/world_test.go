package simtests

import (
	"testing"

	"tilebake/bundle"
)

func TestWorlds(t *testing.T) {
	t.Parallel()
	dir := myGame(t)
	writeFiles(t, dir, bundle.File{Path: "levels/count.world", Data: []byte(`{"patterns": [{"regexp": "level(-\\d)().tmx", "multiplierX": 500}],
		"properties": [{"name": "start", "type": "file", "value": "level-2.tmx"}]}`)})
	check(t, change(shipped(compile(t, dir)), "renderer.brs", drop), `loader = Hs2dLevelLoader() : world = loader.loadWorld("my-game", "overworld") : into = [1]`,
		`world.levels`, `[{"depth":0,"height":80,"id":"levels/level-1","width":128,"x":0,"y":0},{"depth":0,"height":48,"id":"levels/level-2","width":48,"x":128,"y":-16}]`,
		`Pick([world.getLevelAt(0, 0), world.getLevelAt(127.9, 79.9), world.getLevelAt(128, 0), world.getLevelAt(175, -16)], "x")`, `[[0],[0],[128],[128]]`,
		`[world.getLevelAt(-0.1, 0), world.getLevelAt(0, 80), world.getLevelAt(176, 0), world.getLevelAt(1000000, -1000000)]`, `[null,null,null,null]`,
		`Pick(world.getLevelsIn({x: 120, y: 0, width: 9, height: 1}), "x")`, `[[0],[128]]`,
		`[Pick(world.getLevelsIn({x: 120, y: 0, width: 8, height: 1}, into), "x"), into.Count(), world.getLevelsIn({x: 0, y: -9, width: 9, height: 9})]`, `[[[0]],1,[]]`,
		`[Pick(loader.loadWorld("my-game", "levels/count").levels, "x"), loader.loadWorld("my-game", "levels/count").properties]`, `[[[-500],[-1000]],{"start":"levels/level-2"}]`,
		`[loader.loadWorld("my-game", "count"), Left(loader.error, 52)]`, `[null,"bundle "my-game" has no world "count"; ids look like"]`)
}

// Two maps of 4×4 cells lie edge to edge, so their boxes overlap.
func TestAWorldOfSlantedLevelsGoesByTheirCells(t *testing.T) {
	t.Parallel()
	for grid, corner := range map[string]string{
		`"isometric"`: `"x": 32, "y": 32`,
		`"staggered" staggeraxis="y" staggerindex="odd"`:                    `"x": 64, "y": 0`,
		`"hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="even"`: `"x": 0, "y": 64`,
	} {
		const cells = "#### #### #### ####"
		dir := writeCourses(t, "courses", []course{sketch("a", cells, ""), sketch("b", cells, "")})
		reorient(t, dir, "a", grid)
		reorient(t, dir, "b", grid)
		writeFiles(t, dir, bundle.File{Path: "land.world", Data: []byte(`{"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", ` + corner + `}]}`)})
		check(t, shipped(compile(t, dir)), `loader = Hs2dLevelLoader() : world = loader.loadWorld("courses", "land") : wrong = []
			for each entry in world.levels
				level = loader.loadData("courses", entry.id)
				for i = 0 to 15
					centre = level.cellToWorld(i mod 4, i \ 4)
					for each point in level.cellOutline
						found = world.getLevelAt(entry.x + centre.x + 0.9 * point.x, entry.y + centre.y + 0.9 * point.y)
						if found?.id <> entry.id then wrong.Push([entry.id, i])
					end for
				end for
			end for`,
			`[wrong, world.getLevelAt(0.5, 0.5), world.levels[0].Count()]`, `[[],null,6]`)
	}
}
