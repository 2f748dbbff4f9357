package compiler_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/bits"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/disintegration/imaging"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/rules"
	"tilebake/internal/testkit/mapgen"
)

func withConfig(json string) files { return files{"tilebake.json": json} }

func TestWhichTilesShareAKind(t *testing.T) {
	t.Parallel()
	flat := files{"sheet.png": mapgen.PNG(imaging.New(32, 4, color.White))}
	source := simple("1 2 2hd 3 4 5 6 7 8 2", sheet(
		tile(2, properties("a=1")), tile(3, properties("a=1")), tile(4, properties("a:int=1")),
		tile(5, objects(object(`width="1" height="1"`))), tile(6, animation(0, 100, 2, 100)), `<tile id="7" type="Ice"/>`))
	for runtime, want := range map[string][]int{"hs2d": {0, 0, 0, 3, 3, 5, 6, 7, 8, 0}, "tilebake": {0, 1, 2, 3, 4, 5, 6, 7, 8, 1}} {
		l := compileMap(t, source, flat, withConfig(`{"runtime": "`+runtime+`"}`))
		first := map[int32]int{}
		var got []int
		for x, kind := range l.layer("terrain").Cells {
			if _, seen := first[kind]; !seen {
				first[kind] = x
			}
			got = append(got, first[kind])
		}
		equal(t, "the first cell of each cell's kind, for "+runtime, got, want)
	}
}

func TestEqualTilesKeepTheirOwnTilesetsProperties(t *testing.T) {
	t.Parallel()
	l := compileMap(t, simple("1 11", sheet(properties("step=grass")), tileset(11, "twin", 4, 4, "", properties("step=snow"))), files{"twin.png": artPNG(16, 8, 1)})
	for x, want := range []string{"grass", "snow"} {
		equal(t, "step", l.Atlas.Tilesets[l.kindAt(x, 0).Tileset].Properties.Text("step"), want)
	}
}

func TestWhichTilesAreKept(t *testing.T) {
	t.Parallel()
	source := simple("1", sheet(tile(2, properties("name=door"), animation(3, 100)), tile(4, properties("other=1"))))
	for config, want := range map[string][]int{
		`{}`: {0, 2, 3},
		`{"atlas": {"keep": [{"tileset": "sh*", "tiles": [5, 7]}]}}`: {0, 2, 3, 5, 7},
		`{"atlas": {"keep": [{"tileset": "sheet"}]}}`:                {0, 1, 2, 3, 4, 5, 6, 7},
	} {
		l := compileMap(t, source, withConfig(config))
		l.says()
		var got []int
		for _, kept := range l.Atlas.Tilesets[0].Tiles {
			got = append(got, kept.ID)
			if kind := &l.Atlas.Kinds[kept.Kind]; kind.Frames == nil {
				equal(t, fmt.Sprint("tile ", kept.ID), l.cell(kind), sheetTile(kept.ID))
			}
		}
		equal(t, config, got, want)
	}
}

// counting is a row of the gids first to last.
func counting(first, last int) string {
	var row strings.Builder
	for gid := first; gid <= last; gid++ {
		fmt.Fprint(&row, gid, " ")
	}
	return row.String()
}

// plenty has 144 tiles. An atlas of 32 pixels a side holds 64.
func plenty() files { return files{"sheet.png": artPNG(48, 48, 1)} }

func TestAtlasSizes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		tiles, maxSize, extrude int
		powerOfTwo              bool
	}{{64, 32, 0, false}, {25, 32, 1, false}, {37, 2048, 0, true}, {25, 50, 1, true}, {1, 32, 3, true}} {
		l := compileMap(t, simple(counting(1, c.tiles), sheet()), plenty(),
			withConfig(fmt.Sprintf(`{"atlas": {"maxSize": %d, "extrude": %d, "powerOfTwo": %v}}`, c.maxSize, c.extrude, c.powerOfTwo))).drawsLikeTiled().paintsLikeTiled()
		page := l.Atlas.Image
		size := decode(string(page.Data)).Rect.Max
		if len(l.Atlas.Pages) != 1 || size.X != page.Width || size.Y != page.Height || max(size.X, size.Y) > c.maxSize ||
			c.powerOfTwo && bits.OnesCount(uint(size.X*size.Y)) != 1 {
			t.Errorf("%+v: %d pages, the first of %v", c, len(l.Atlas.Pages), size)
		}
	}
}

func TestLevelsShareAtlasesThatFit(t *testing.T) {
	t.Parallel()
	const shared = `<tileset firstgid="1" source="a.tsx"/>`
	b := compile(t, folder(t, merge(plenty(), withConfig(`{"atlas": {"maxSize": 32}}`), files{
		"a.tsx": sheet(), "a.tmx": simple(counting(1, 50), shared), "b.tmx": simple(counting(81, 130), shared),
		"c.tmx": simple(counting(5, 55), shared), "d.tmx": simple(counting(85, 135), shared),
		"e.tmx": replace(simple("1 2", shared), `tilewidth="4"`, `tilewidth="5"`),
	})))
	equal(t, "atlases", len(b.Bundles[0].Atlases), 3)
	for _, l := range b.levels() {
		l.drawsLikeTiled().paintsLikeTiled()
	}
}

func TestALevelTooLargeForOneAtlas(t *testing.T) {
	t.Parallel()
	source := tmx(40, 1, "", sheet(tile(0, animation(0, 100, 130, 100))),
		layer("a", "", counting(1, 40)), layer("b", "", counting(41, 80)), layer("c", "", counting(11, 40)+counting(81, 90)))
	l := compileMap(t, source, plenty(), withConfig(`{"atlas": {"maxSize": 32}}`)).paintsLikeTiled(150)
	l.says(diag.NoPreparedJSON)
	equal(t, "pages", len(l.Atlas.Pages), 2)
	equal(t, "the prepared JSON", l.files()[l.Path+".json"], "")
	l.matchesSchemas()

	compileMap(t, simple(counting(1, 144), sheet()), plenty(), withConfig(`{"atlas": {"maxSize": 32, "extrude": 1}}`)).paintsLikeTiled()

	refused := attempt(t, folder(t, merge(plenty(), withConfig(`{"runtime": "hs2d", "atlas": {"maxSize": 32}}`), files{"map.tmx": source})))
	refused.says(diag.AtlasOverflow)
	equal(t, "names the largest contributor", strings.Contains(listing(refused.Diagnostics), `"sheet"`), true)
}

func TestTightCompressionKeepsThePixels(t *testing.T) {
	t.Parallel()
	settings := options(folder(t, randomGame(12)))
	quick := filesOf(compiler.Compile(settings).Files)
	settings.Encoding = encode.Tight
	images := 0
	for name, small := range filesOf(compiler.Compile(settings).Files) {
		if strings.HasSuffix(name, ".png") {
			equal(t, name, decode(small), decode(quick[name]))
			images++
		}
	}
	equal(t, "there are images", images > 0, true)
}

func TestSharingNeverBreaksALevelsBudget(t *testing.T) {
	t.Parallel()
	const shared = `<tileset firstgid="1" source="a.tsx"/>`
	game := files{"sheet.png": artPNG(256, 256, 1), "a.tsx": sheet()}
	for i := range 8 {
		game[fmt.Sprint(i, ".tmx")] = simple(counting(1, 150)+counting(200*i+201, 200*i+300), shared)
	}
	for _, runtime := range []string{"hs2d", "tilebake"} {
		unbounded := compile(t, folder(t, merge(game, withConfig(`{"runtime": "`+runtime+`"}`))))
		first := unbounded.levels()[0]
		shared := first.ImageBytes()
		budget := rules.TextureBytes(first.Level, unbounded.Config.Target()) - shared/4
		for _, l := range compile(t, folder(t, merge(game, withConfig(fmt.Sprintf(`{"runtime": %q, "budgets": {"textureBytes": %d}}`, runtime, budget))))).levels() {
			if l.paintsLikeTiled().ImageBytes() > shared-shared/4 {
				t.Errorf("level %s takes %d bytes for %s, of the %d that sharing would", l.ID, l.ImageBytes(), runtime, shared)
			}
		}
	}
}

func TestCheckWarnsOfEachLevelWithNoPreparedJSON(t *testing.T) {
	var dot bytes.Buffer
	if err := png.Encode(&dot, image.NewGray(image.Rect(0, 0, 2049, 1))); err != nil {
		t.Fatal(err)
	}
	disk := fstest.MapFS{"game/wide.png": {Data: dot.Bytes()}, "game/a.tmx": {Data: []byte(
		`<map orientation="orthogonal" width="5000" height="1" tilewidth="8192" tileheight="8">` +
			`<imagelayer repeatx="1"><image source="wide.png"/></imagelayer></map>`)}}
	for _, shippedOnly := range []bool{false, true} {
		got := compiler.Compile(compiler.Options{FS: disk, Path: "game", ShippedOnly: shippedOnly}).Diagnostics
		if len(got) != 1 || got[0].Code != diag.NoPreparedJSON || !strings.Contains(got[0].Message, "too many layers") {
			t.Error(shippedOnly, got)
		}
	}
}
