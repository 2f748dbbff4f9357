package compiler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tilebake/compiler"
)

// regions has two pairs of levels. Each pair has 1,500 tiles of its own, and all have ten in common.
func regions() files {
	game := files{"sheet.png": artPNG(1024, 1024, 1), "a.tsx": tileset(1, "sheet", 16, 16, "")}
	for i := range 4 {
		game[fmt.Sprint(i, ".tmx")] = placing(counting(1, 10) + counting(i/2*2000+11+i%2, i/2*2000+1510))
	}
	return game
}

func placing(cells string) string {
	return replace(replace(simple(cells, `<tileset firstgid="1" source="a.tsx"/>`), `tilewidth="4"`, `tilewidth="16"`), `tileheight="4"`, `tileheight="16"`)
}

func storedPixels(l level) (total int) {
	for _, page := range l.Images() {
		total += page.Width * page.Height
	}
	return total
}

func TestALevelLoadsLittleThatItDoesNotDraw(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, regions()))
	for _, l := range b.levels() {
		if loaded, own := storedPixels(l), len(l.Kinds)*16*16; loaded > own+own/10 {
			t.Errorf("level %s loads %d pixels to draw %d", l.ID, loaded, own)
		}
	}
	if !slices.Equal(b.levels()[0].Images(), b.levels()[1].Images()) {
		t.Error("two levels that are almost the same have different pages")
	}
}

func TestRearrangingTilesChangesOnlyLevelData(t *testing.T) {
	t.Parallel()
	shipped := func(game files) files {
		settings := options(folder(t, game))
		settings.ShippedOnly = true
		return filesOf(compiler.Compile(settings).Files)
	}
	before := shipped(regions())
	for name, data := range shipped(merge(regions(), files{"0.tmx": placing(counting(700, 1510) + "5 5 5 5 " + counting(1, 699))})) {
		if strings.HasSuffix(name, ".png") && data != before[name] {
			t.Errorf("%s changed", name)
		}
		if strings.Contains(name, "/tiles-") {
			t.Errorf("%s ships, though only prepared JSON names it", name)
		}
	}
}

func TestATileIsStoredOneWayUp(t *testing.T) {
	t.Parallel()
	l := compileMap(t, simple("1 1h 1v 1hv 1d 1hd 1vd 1hvd", sheet())).paintsLikeTiled().drawsLikeTiled()
	equal(t, "kinds, and stored pixels", []int{len(l.Kinds), storedPixels(l)}, []int{8, grid * grid})
}
