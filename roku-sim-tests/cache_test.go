package simtests

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"tilebake/bundle"
)

// churn plays random scrolls, tile changes and visibility changes, and compares
// the cached picture with the tile-by-tile one after each.
func churn(t *testing.T, files []bundle.File, sub string, levels []string, supply int) []string {
	t.Helper()
	return churnFor(t, files, sub, levels, supply, size(6, 36))
}

func churnFor(t *testing.T, files []bundle.File, sub string, levels []string, supply, frames int) []string {
	t.Helper()
	app := startScript(t, files, sub, node{"levels": levels, "frames": frames, "seed": 1 + supply, "supply": supply, "width": 420, "height": 280})
	for _, id := range levels {
		// The engine rounds a translucent pixel's opacity one way for a tile, and another for a chunk.
		allowed := 0
		if id == "tinted" {
			allowed = 2
		}
		for i := 1; i <= frames; i++ {
			if worst := halvesDiffer(app.Frame(fmt.Sprintf("%s %d", id, i))); worst > allowed {
				t.Fatalf("frame %d of %s differs by %d/255", i, id, worst)
			}
		}
	}
	return output(t, app)
}

// halvesDiffer returns the largest difference between the top and the bottom of a frame.
func halvesDiffer(frame *image.NRGBA) (worst int) {
	for i, lower := range frame.Pix[len(frame.Pix)/2:] {
		worst = max(worst, int(lower)-int(frame.Pix[i]), int(frame.Pix[i])-int(lower))
	}
	return worst
}

func TestCachedPictureEqualsTileByTile(t *testing.T) {
	t.Parallel()
	var levels []string
	for _, s := range scenes() {
		levels = append(levels, s.name)
	}
	churn(t, shipped(compile(t, writeScenes(t, scenes()))), "ShowCachedAndPlain", levels, 0)
}

// The first level has no tall tile of its own, and takes those of the second from their shared atlas.
func TestTilesOfAnotherLevelMayHangFurtherOut(t *testing.T) {
	t.Parallel()
	files := shipped(compile(t, writeScenes(t, []scene{
		{"low", 4, 3, 16, 16, "right-down", []sceneLayer{tiles(1, "")}},
		{"high", 20, 20, 16, 16, "right-down", []sceneLayer{{"layer", 1, 2 * sheetTiles, ""}}},
	})))
	check(t, files, `level = Hs2dLevelLoader().load("scenes", "low")
		a = CreateObject("roBitmap", {width: 99, height: 99}) : cached = Hs2dLevelRenderer(level, 99, 99) : cached.draw(a, -9, -50)
		b = CreateObject("roBitmap", {width: 99, height: 99}) : plain = Hs2dLevelRenderer(level, 99, 99) : plain.setCaching(false)
		before = a.GetByteArray(0, 0, 99, 50).ToHexString() : placed = level.setTileKind(0, 0, level.findKindInTileset("tall", 0), "0")
		cached.draw(a, -9, -50) : plain.draw(b, -9, -50)`,
		`[placed, a.GetByteArray(0, 0, 99, 50).ToHexString() <> before, a.GetByteArray(0, 0, 99, 99).ToHexString() = b.GetByteArray(0, 0, 99, 99).ToHexString()]`, `[true,true,true]`)
}

func TestDrawingGoesOnWithoutChunkBitmaps(t *testing.T) {
	t.Parallel()
	files := shipped(compile(t, writeScenes(t, scenes(), "stacked")))
	files = rewrite(files, "renderer.brs", `Hs2dNewBitmap(`, `ScarceBitmap(`)
	for _, supply := range []int{0, 7} {
		if !slices.Contains(churn(t, files, "ShowWithScarceBitmaps", []string{"stacked"}, supply), "refused") {
			t.Errorf("the renderer never wanted more than %d bitmaps", supply)
		}
	}
}
