package simtests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tilebake/brs"
	"tilebake/bundle"
)

// churn plays random scrolls, tile changes and visibility changes, and compares
// the cached picture with the tile-by-tile one after each.
func churn(t *testing.T, files []bundle.File, sub string, levels []string, supply int) []string {
	t.Helper()
	frames := size(10, 70)
	app := startScript(t, files, sub, node{"levels": levels, "frames": frames, "seed": 1 + supply, "supply": supply, "width": 420, "height": 280})
	for _, id := range levels {
		// The engine rounds a translucent pixel's opacity one way for a tile, and another for a chunk.
		allowed := 0
		if id == "tinted" {
			allowed = 2
		}
		for i := 1; i <= frames; i++ {
			pix, worst := app.Frame(fmt.Sprintf("%s %d", id, i)).Pix, 0
			for j, plain := range pix[len(pix)/2:] {
				worst = max(worst, int(plain)-int(pix[j]), int(pix[j])-int(plain))
			}
			if worst > allowed {
				t.Fatalf("frame %d of %s differs by %d/255", i, id, worst)
			}
		}
	}
	return output(t, app)
}

func TestCachedPictureEqualsTileByTile(t *testing.T) {
	var levels []string
	for _, s := range scenes() {
		levels = append(levels, s.name)
	}
	churn(t, shipped(compile(t, writeScenes(t, scenes()))), "ShowCachedAndPlain", levels, 0)
}

func TestDrawingGoesOnWithoutChunkBitmaps(t *testing.T) {
	files := shipped(compile(t, writeScenes(t, scenes(), "stacked")))
	for i, file := range files {
		if file.Path == brs.Dir+"/renderer.brs" {
			files[i].Data = []byte(strings.ReplaceAll(string(file.Data), `CreateObject("roBitmap", `, `ScarceBitmap(`))
		}
	}
	for _, supply := range []int{0, 7} {
		if !slices.Contains(churn(t, files, "ShowWithScarceBitmaps", []string{"stacked"}, supply), "refused") {
			t.Errorf("the renderer never wanted more than %d bitmaps", supply)
		}
	}
}
