package compiler_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/testkit/mapgen"
)

// These are inputs that other Tiled tools are known to have misread.
func TestPitfallsOfCells(t *testing.T) {
	runAll(t, map[string]func(*testing.T){
		"09 the hexagonal rotation bit": func(t *testing.T) {
			l := compileMap(t, simple("268435458 268435458h", sheet())).drawsLikeTiled()
			equal(t, "the tile", l.cell(l.kindAt(0, 0)), sheetTile(1))
		},
		"10 all eight flips": func(t *testing.T) {
			l, plain := compileMap(t, simple("1 1h 1v 1hv 1d 1dh 1dv 1dhv", sheet())).drawsLikeTiled(), sheetTile(0)
			equal(t, "a turn to the right", l.cell(l.kindAt(5, 0)), imaging.Rotate270(plain))
		},
		"11 turned tiles that are not square": func(t *testing.T) {
			l := compileMap(t, simple("0 0 0 / 0 0 0 / 11d 0 0", tall())).drawsLikeTiled()
			l.looksLike(stamp{0, 6, imaging.Transpose(crop(lacy(art(12, 10, 2)), 0, 0, 6, 10))})
		},
		"12 a flipped animation": func(t *testing.T) {
			l := compileMap(t, simple("1hd", sheet(tile(0, animation(0, 100, 5, 100))))).drawsLikeTiled(150)
			equal(t, "the second frame", l.cell(&l.Atlas.Kinds[l.kindAt(0, 0).Frames[1].Kind]), imaging.Rotate270(sheetTile(5)))
		},
		"13 frames that are not placed": func(t *testing.T) {
			l := compileMap(t, simple("1", sheet(tile(0, animation(0, 100, 6, 100, 7, 100))))).drawsLikeTiled(150, 250)
			equal(t, "kinds", len(l.Atlas.Kinds), 3)
		},
		"14 a blank frame": func(t *testing.T) {
			blinking := imaging.Paste(art(8, 4, 1), imaging.New(4, 4, color.Transparent), image.Pt(4, 0))
			l := compileMap(t, simple("1", sheet(tile(0, animation(0, 100, 1, 250)))), files{"sheet.png": mapgen.PNG(blinking)}).drawsLikeTiled(300, 400)
			prepared := l.hs2d()
			equal(t, "its duration", prepared.tile(prepared.kinds("terrain")[0]).Animation[1].Duration, 250)
		},
		"19 a negative chunk": func(t *testing.T) {
			l := compileMap(t, tmx(9, 9, `infinite="1"`, sheet(), chunked("terrain", chunk(0, -16, "0 0 0 / 0 0 1"), chunk(0, 0, "0 0 0 2")),
				objects(object(`x="9" y="-59"`)))).drawsLikeTiled()
			equal(t, "origin and size", []int{l.Origin.X, l.Origin.Y, l.Width, l.Height}, []int{8, -60, 2, 16})
			equal(t, "the object", box(l.object(0)), [4]float64{1, 1})
		},
		"23 large tiles": func(t *testing.T) {
			l := compileMap(t, simple("0 0 / 0 0 / 11 0", tall())).drawsLikeTiled()
			l.looksLike(stamp{0, 2, crop(lacy(art(12, 10, 2)), 0, 0, 6, 10)})
			equal(t, "solidity", l.hs2d().solidity("terrain"), "../../#.")
		},
		"32 every encoding": func(t *testing.T) {
			source, cells := simple("1 2h", sheet()), []uint32{1, 2 | mapgen.FlipH}
			encoded := func(data string) string { return replace(source, `<data encoding="csv">1,2147483650`, data) }
			want := compileMap(t, source).files()
			sameFiles(t, "tile elements", compileMap(t, encoded(`<data><tile gid="1"/><tile gid="2147483650"/>`)).files(), want)
			for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
				data := fmt.Sprintf("<data encoding=\"base64\" compression=%q>\n  %s\n", compression, mapgen.Base64(cells, compression))
				sameFiles(t, "base64 "+compression, compileMap(t, encoded(data)).files(), want)
			}
			attempt(t, folder(t, withArt(files{"map.tmx": encoded(`<data encoding="base64" compression="lzma">` + mapgen.Base64(cells, ""))}))).says(diag.BadCellData)
		},
	})
}

// These are inputs that other Tiled tools are known to have misread.
func TestPitfallsOfLayers(t *testing.T) {
	runAll(t, map[string]func(*testing.T){
		"20 an image layer with no image": func(t *testing.T) {
			l := compileMap(t, tmx(1, 1, "", `<imagelayer name="sky"/>`, imageLayer("sea", "", ""))).drawsLikeTiled()
			equal(t, "pictures", []*bundle.Picture{l.layer("sky").Picture, l.layer("sea").Picture}, []*bundle.Picture{nil, nil})
			l.says()
		},
		"21 layers of one name": func(t *testing.T) {
			l := compileMap(t, tmx(3, 1, "", sheet(), layer("a", "", "1 0 0"), element("group", `name="a"`, layer("a", "", "2 2 0"), layer("a#2", "", "0 0 3"), layer("A", "", "0 4 0")))).drawsLikeTiled()
			var charts []string
			for _, layer := range l.hs2d().Layers {
				charts = append(charts, l.hs2d().solidity(layer.Name))
			}
			equal(t, "layers", charts, []string{"#..", "##.", "..#", ".#."})
			equal(t, "the names that were free", []string{l.Layers[0].Name, l.Layers[2].Name, l.Layers[3].Name}, []string{"a", "a#2", "A"})
		},
		"22 nested groups": func(t *testing.T) {
			const attrs = `opacity="0.5" tintcolor="#ff8000" parallaxx="0.5" parallaxy="2" offsetx="1" offsety="-2"`
			l := compileMap(t, tmx(2, 1, "", sheet(), element("group", attrs, element("group", attrs, layer("terrain", `offsetx="3"`, "1 2"))),
				element("group", `visible="0"`, layer("hidden", "", "3 4")))).drawsLikeTiled()
			got := l.hs2d().layer("terrain")
			equal(t, "opacity, parallax, offset", []float64{*got.Opacity, *got.ParallaxX, *got.ParallaxY, got.OffsetX, got.OffsetY}, []float64{0.25, 0.25, 4, 5, -4})
			equal(t, "tint", l.layer("terrain").Tint, color.NRGBA{255, 64, 0, 255})
			equal(t, "the hidden group's child is visible", l.layer("hidden").Visible, false)
		},
		"25 an isometric map, for Hs2d": func(t *testing.T) {
			for _, orientation := range []string{"isometric", "staggered", "hexagonal", "oblique"} {
				b := attempt(t, folder(t, merge(withArt(oneMap(replace(simple("1", sheet()), "orthogonal", orientation))), withConfig(`{"runtime": "hs2d"}`))))
				b.says(diag.NotOrthogonal)
				equal(t, "messages", len(b.Diagnostics), 1)
			}
		},
		"29 tints of six and eight digits": func(t *testing.T) {
			l := compileMap(t, tmx(1, 1, "", sheet(), layer("six", `tintcolor="#112233"`, "1"), layer("eight", `tintcolor="#80112233"`, "1")),
				files{"sheet.png": mapgen.PNG(lacy(art(4, 4, 5)))}).drawsLikeTiled() // Tiled 1.8.2 cannot fade a wholly opaque tile
			equal(t, "tints", []color.NRGBA{l.layer("six").Tint, l.layer("eight").Tint}, []color.NRGBA{{0x11, 0x22, 0x33, 255}, {0x11, 0x22, 0x33, 0x80}})
		},
	})
}

func TestParallaxOriginWarnsWhereTheEditorDiffers(t *testing.T) {
	t.Parallel()
	far := element("group", `name="back" parallaxx="0.5"`, layer("hills", `parallaxx="0.5"`, "1"))
	for attrs, warns := range map[string]bool{
		`tiledversion="1.11.0" parallaxoriginx="100"`: true,
		`parallaxoriginx="100"`:                       true,
		`tiledversion="1.10.2" parallaxoriginx="100"`: false,
		`tiledversion="1.11.0" parallaxoriginy="100"`: false, // nothing has parallax that way
		`tiledversion="1.11.0"`:                       false,
	} {
		l := compileMap(t, tmx(1, 1, attrs, sheet(), far))
		if !warns {
			l.says()
			continue
		}
		l.says(diag.ParallaxOrigin)
		equal(t, listing(l.Diagnostics), strings.Contains(listing(l.Diagnostics), `"hills" 150, 0 pixels`), true)
	}
}
