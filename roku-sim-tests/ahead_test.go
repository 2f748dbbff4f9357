package simtests

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler"
)

// compileSea makes a level that is half waves, whose frames last 100 ms. Other tiles lie over some, and some of those animate too.
func compileSea(t *testing.T) *compiler.Result {
	dir := writeScenes(t, []scene{{"sea", 60, 40, 16, 16, "right-down", []sceneLayer{{"layer", 1, 2, ""}, tiles(0.15, "")}}})
	tmx, err := os.ReadFile(filepath.Join(dir, "sea.tmx"))
	must(t, err)
	unflipped := regexp.MustCompile(`\b2147483650\b`).ReplaceAllLiteral(tmx, []byte("2"))
	writeFiles(t, dir, bundle.File{Path: "sea.tmx", Data: unflipped})
	return compile(t, dir)
}

func TestASeaIsPaintedAheadAndLooksTheSame(t *testing.T) {
	t.Parallel()
	result := compileSea(t)
	churnFor(t, shipped(result), "ShowCachedAndPlain", []string{"sea"}, 0, size(40, 120))
	scarce := rewrite(shipped(result), "renderer.brs", `Hs2dNewBitmap(`, `ScarceBitmap(`)
	churnFor(t, scarce, "ShowWithScarceBitmaps", []string{"sea"}, 10, size(20, 60))
	checkRules(t, result, []string{"sea"}, 14)
}

func TestASeasDrawsAreSpreadOverItsFrames(t *testing.T) {
	t.Parallel()
	files := spied(shipped(compileSea(t)))
	const worst = `renderer = Hs2dLevelRenderer(Hs2dLevelLoader().load("scenes", "sea"), 512, 512) : CountDraws(renderer, 0) : worst = 0
		for frame = 1 to 30 : worst = Hs2dMax(worst, CountDraws(renderer, 16)) : end for`
	check(t, files, worst, `worst < 220`, `true`)
	check(t, rewrite(files, "renderer.brs", "aheadCalls <= 32", "aheadCalls <= 9999"), worst, `worst > 500`, `true`)
}
