package simtests

import (
	"image"
	"testing"
)

// Level "all" has 384 kinds in its layer, and "one" gains them one by one.
func TestALayerMayHaveMoreKindsThanAByteHolds(t *testing.T) {
	t.Parallel()
	check(t, shipped(compile(t, flipsGame(t, 16, 16, `{}`))), `
		loader = Hs2dLevelLoader() : all = loader.loadData("flips", "all") : one = loader.loadData("flips", "one")
		for i = 383 to 0 step -1 : one.setTileKind(i mod 48, i \ 48, all.getTileKindAt(i mod 48, i \ 48)) : end for
		wrong = []
		for each level in [all, one]
			for i = 0 to 383
				source = level.getTileSource(level.getTileKinds()[i])
				if source.id <> i mod 24 or source.flipH <> (i >= 192) or level.getTileKindAt(i mod 48, i \ 48) <> level.getTileKinds()[i] then wrong.Push(i)
			end for
			for x = 0 to 47
				level.setTileKind(x, 0, -1)
				for each fall in [5, 50] ' among whole cells, and in a sweep
					body = { x: 16 * x + 4, y: 6, width: 8, height: 8 } : level.moveBox(body, 0, fall, "terrain")
					if body.y <> 8 or body.groundKind <> level.getTileKindAt(x, 1) then wrong.Push([x, fall])
				end for
			end for
		end for`,
		`wrong`, `[]`,
		`Pick([all.getSolidRects()[0], one.getSolidRects()[0]], "y width height")`, `[[16,768,112],[16,768,112]]`)
}

func TestAnIsometricLayerOfManyKindsLooksAsInTiled(t *testing.T) {
	t.Parallel()
	dir := flipsGame(t, 16, 16, `{}`)
	reorient(t, dir, "all", `"isometric"`)
	split := still("all", 0, 0, 0)
	split.Split = 1
	checkShots(t, compile(t, dir), image.Pt(460, 460), []shot{still("all", 0, 0, 0), split})
}
