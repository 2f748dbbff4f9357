package compiler_test

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/compiler/diag"
	"tilebake/internal/testkit/oracle"
)

const crowded = "11 12h 0 11d / 1 11v 12 2 / 12hd 3 11 12vd / 0 11 4 11"

func TestPictures(t *testing.T) {
	t.Parallel()
	inOrder := func(order string) string {
		return tmx(4, 4, `renderorder="`+order+`"`, sheet(), tall(), terrain(crowded))
	}
	for name, source := range map[string]string{
		"right-down": inOrder("right-down"), "right-up": inOrder("right-up"), "left-down": inOrder("left-down"), "left-up": inOrder("left-up"),

		"no layers":            tmx(2, 2, ""),
		"only empty cells":     simple("0 0", sheet()),
		"empty infinite map":   tmx(2, 2, `infinite="1"`, sheet(), chunked("terrain")),
		"smaller layer":        tmx(3, 3, "", sheet(), terrain("1 2 / 3 4")),
		"larger layer":         tmx(2, 1, "", sheet(), terrain("1 2 3 / 4 5 6")),
		"layer with x and y":   tmx(3, 3, "", sheet(), layer("terrain", `x="1" y="-1"`, "1 2 / 3 4")),
		"fractional offsets":   tmx(2, 2, "", sheet(), layer("a", `offsetx="0.5" offsety="-1.5"`, "1 2 / 3 0"), layer("b", `offsetx="-2.3" offsety="0.7"`, "0 0 / 0 5")),
		"small tiles":          simple("1 2d 3h / 4v 5hvd 6", tileset(1, "sheet", 3, 2, "")),
		"tile offset":          simple("1 2d 0 / 0 3h 4 / 5 0 6", sheet(`<tileoffset x="-3" y="5"/>`)),
		"tile far from owner":  simple("0 0 0 0 / 0 0 0 0 / 1 0 0 0", sheet(`<tileoffset x="9" y="-8"/>`)),
		"animated overhang":    simple(crowded, sheet(), tall(tile(0, animation(0, 70, 1, 200, 0, 30)))),
		"frame that holds":     simple("1 2", sheet(tile(0, animation(1, 50, 2, 0, 3, 50)))),
		"frames that animate":  simple("1 2 3", sheet(tile(0, animation(1, 100, 2, 100)), tile(1, animation(3, 60, 0, 60)))),
		"frames in properties": simple("1", sheet(tile(0, properties("animation-frame0=2", "animation-delay0=10", "animation-frame1=3", "animation-delay1=20")))),
		"frame of half the size": simple("0 0 0 0 / 21 0 0 0", collection("",
			tile(0, `<image source="sheet.png"/>`, animation(0, 100, 1, 100)), tile(1, `<image source="half.png"/>`))),

		"overhang of an infinite map":   tmx(1, 1, `infinite="1"`, sheet(), tall(`<tileoffset x="-2" y="3"/>`), chunked("terrain", chunk(-4, -4, crowded), chunk(4, 0, "0 1"))),
		"overhang beside an offset":     tmx(2, 2, "", sheet(), tall(), layer("terrain", `offsetx="-3" offsety="5"`, "11 0 / 0 12")),
		"translucent overhang":          tmx(4, 4, "", sheet(), tall(), layer("terrain", `opacity="0.6"`, crowded)),
		"a tint that Tiled cannot read": tmx(1, 1, "", sheet(), layer("terrain", `tintcolor="123456"`, "1")),
		"repeating image":               tmx(5, 4, "", imageLayer("sky", `repeatx="1" offsetx="3" offsety="2"`, "wall.png"), imageLayer("rain", `repeaty="1" offsetx="0" offsety="-1"`, "tall.png")),
		"image placed by x and y":       tmx(4, 3, "", imageLayer("sky", `x="3" y="2"`, "wall.png")),
		"image in an infinite map":      tmx(1, 1, `infinite="1"`, sheet(), imageLayer("sky", `offsetx="-9" repeatx="1"`, "wall.png"), chunked("terrain", chunk(-4, -2, "0 1 0 0 0 0 / 0 0 0 0 0 0 / 0 0 0 0 0 2"))),
		"image with a key colour":       tmx(2, 2, "", element("imagelayer", `name="sky"`, `<image source="wall.png" trans="0d1178"/>`)),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			compileMap(t, source, files{"half.png": artPNG(8, 4, 4)}).drawsLikeTiled(110, 290).paintsLikeTiled(110, 290).survivesRecompiling(110)
		})
	}
}

func TestTileObjectPictures(t *testing.T) {
	t.Parallel()
	overlapping := object(gid("11")+` x="6" y="16"`) + object(gid("12")+` x="8" y="12"`) + object(gid("1")+` x="9" y="12"`)
	for name, source := range map[string]string{
		"top down":  objects(overlapping),
		"by index":  element("objectgroup", `name="things" draworder="index"`, overlapping),
		"flipped":   objects(object(gid("11h")+` x="0" y="10"`), object(gid("11v")+` x="7" y="10"`), object(gid("11hv")+` x="14" y="10"`)),
		"scaled":    objects(object(gid("2h") + ` x="1" y="20" width="8" height="12"`)),
		"turned":    objects(object(gid("11h")+` x="1" y="2" rotation="90"`), object(gid("1")+` x="20" y="20" width="8" height="4" rotation="270"`)),
		"animated":  objects(object(gid("3v") + ` x="2" y="9"`)),
		"hidden":    objects(object(gid("1")+` x="2" y="9" visible="0"`), object(gid("2")+` x="9" y="9"`)),
		"in groups": element("group", `offsetx="3" opacity="0.5"`, element("objectgroup", `name="things" offsety="-2"`, overlapping)),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			compileMap(t, tmx(6, 6, "", sheet(tile(2, animation(4, 100, 5, 100))), tall(`<tileoffset x="1" y="-2"/>`), source)).paintsLikeTiled(150)
		})
	}
}

// A stamp is part of a picture that is worked out by hand.
type stamp struct {
	x, y    int
	picture image.Image
}

func stamped(area image.Rectangle, stamps ...stamp) image.Image {
	canvas := backdrop(area)
	for _, s := range stamps {
		draw.Draw(canvas, s.picture.Bounds().Add(image.Pt(s.x, s.y)), s.picture, image.Point{}, draw.Over)
	}
	return canvas
}

// looksLike compares the prepared JSON with a picture that is worked out by hand.
func (l level) looksLike(stamps ...stamp) {
	l.t.Helper()
	l.hs2d()
	got := picture(l.t, l.preparedPath(), oracle.View{})
	samePicture(l.t, "the expected picture, against the prepared JSON", stamped(got.Rect, stamps...), got)
}

func crop(picture image.Image, x, y, width, height int) *image.NRGBA {
	return imaging.Crop(picture, image.Rect(x, y, x+width, y+height))
}

func enlarge(picture *image.NRGBA, x, y int) *image.NRGBA {
	return imaging.Resize(picture, x*picture.Rect.Dx(), y*picture.Rect.Dy(), imaging.NearestNeighbor)
}

// Tiled 1.8.2 cannot draw these, so their pixels follow Tiled's documentation.
func TestFeaturesNewerThanTheRasterizer(t *testing.T) {
	t.Parallel()
	sheetArt, wall := art(16, 8, 1), art(7, 5, 3)
	sliver := crop(sheetArt, 2, 0, 2, 1) // tile 1, when tiles are 2×1
	for name, c := range map[string]struct {
		source string
		want   []stamp
	}{
		"sub-rectangles": {
			simple("0 0 0 / 21 0 22h", collection("", `<tile id="0" x="1" y="2" width="5" height="3"><image source="wall.png"/></tile>`,
				`<tile id="1" x="4" y="0" width="3" height="5"><image source="wall.png"/></tile>`)),
			[]stamp{{0, 5, crop(wall, 1, 2, 5, 3)}, {8, 3, imaging.FlipH(crop(wall, 4, 0, 3, 5))}},
		},
		"stretched to the grid": {
			simple("2 2h", tileset(1, "sheet", 2, 1, `tilerendersize="grid"`)),
			[]stamp{{0, 0, enlarge(sliver, 2, 4)}, {4, 0, enlarge(imaging.FlipH(sliver), 2, 4)}},
		},
		"fitted to the grid, and centred": {
			simple("2 2d", tileset(1, "sheet", 2, 1, `tilerendersize="grid" fillmode="preserve-aspect-fit"`)),
			[]stamp{{0, 1, enlarge(sliver, 2, 2)}, {5, 0, enlarge(imaging.Transpose(sliver), 2, 2)}},
		},
		"the offset is scaled with the tile": {
			simple("2 0 / 0 0", tileset(1, "sheet", 2, 1, `tilerendersize="grid"`, `<tileoffset x="1" y="1"/>`)),
			[]stamp{{2, 4, enlarge(sliver, 2, 4)}},
		},
		"shrunk to the grid": {
			simple("21", collection(`tilerendersize="grid"`, tile(0, `<image source="double.png"/>`))),
			[]stamp{{0, 0, art(4, 4, 5)}},
		},
		"an embedded image": {
			simple("21", collection("", tile(0, `<image format="png"><data encoding="base64">`+base64.StdEncoding.EncodeToString([]byte(artPNG(4, 4, 6)))+`</data></image>`))),
			[]stamp{{0, 0, art(4, 4, 6)}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := compileMap(t, c.source, files{"double.png": encoded(enlarge(art(4, 4, 5), 2, 2), imaging.PNG)})
			l.says()
			l.looksLike(c.want...)
		})
	}
	t.Run("a tile object that keeps its aspect", func(t *testing.T) {
		l := compileMap(t, tmx(4, 3, "", tileset(1, "sheet", 4, 4, `fillmode="preserve-aspect-fit"`), objects(object(`gid="1" x="0" y="8" width="16" height="8"`))))
		want := stamped(l.area(), stamp{4, 0, enlarge(crop(sheetArt, 0, 0, 4, 4), 2, 2)})
		equal(t, "pixels", l.paint(l.area(), 0), want)
	})
	t.Run("an object's opacity", func(t *testing.T) {
		equal(t, "opacity", compileMap(t, tmx(1, 1, "", sheet(), objects(object(`gid="1" y="4" opacity="0.25"`)))).object(0).Opacity, 0.25)
	})
	t.Run("a blend mode", func(t *testing.T) {
		compileMap(t, tmx(1, 1, "", sheet(), layer("terrain", `mode="multiply"`, "1"))).drawsLikeTiled().says(diag.BlendMode)
		compileMap(t, tmx(1, 1, "", sheet(), layer("terrain", `mode="normal"`, "1"))).says()
	})
}

func TestMapSettings(t *testing.T) {
	t.Parallel()
	l := compileMap(t, tmx(1, 1, `infinite="1" class="Cave" backgroundcolor="#80102030" parallaxoriginx="10" parallaxoriginy="-6"`, sheet(),
		chunked("terrain", chunk(-4, 4, "0 0 0 0 / 0 1 0 2")), element("layer", `name="secrets" visible="0"`, element("data", `encoding="csv"`, chunk(-4, 4, "3")))))
	equal(t, "class", l.Class, "Cave")
	equal(t, "background", l.Background, color.NRGBA{0x10, 0x20, 0x30, 0x80})
	equal(t, "origin", l.Origin, image.Pt(-16, 16))
	equal(t, "parallax origin, moved with the level", []float64{l.ParallaxOrigin.X, l.ParallaxOrigin.Y}, []float64{26, -22})
	prepared := l.hs2d()
	equal(t, "the recorded origin", prepared.Properties.flat(), values{"tilebake:originX": -16.0, "tilebake:originY": 16.0})
	equal(t, "the hidden layer is visible", *prepared.layer("secrets").Visible, false)
	equal(t, "the hidden layer's data", prepared.solidity("secrets"), "#.../....")
}

// The prepared JSON of an infinite map must scroll as its source does.
func TestParallaxSurvivesCropping(t *testing.T) {
	t.Parallel()
	l := compileMap(t, tmx(1, 1, `infinite="1" parallaxoriginx="6" backgroundcolor="#203040"`, sheet(),
		element("group", `parallaxx="0.5"`, imageLayer("sky", `parallaxy="0" repeatx="1"`, "wall.png"), chunked("far", chunk(-4, -2, "1 2 / 3 4"))),
		chunked("near", chunk(0, 0, "5 6"))))
	camera := image.Rect(-22, -14, 18, 18)
	samePicture(t, "through a camera", picture(t, l.preparedPath(), oracle.View{Area: camera.Sub(l.Origin), Screen: true}),
		picture(t, l.sourcePath(), oracle.View{Area: camera, Screen: true}))
}

// Tiled breaks ties by which way it is drawing, so each flip and turn is a case.
func TestHalfPixels(t *testing.T) {
	placed := func(turns ...int) string {
		var all []string
		for i, flips := range []string{"", "h", "v", "hv"} {
			for _, turn := range turns {
				all = append(all, object(gid("11"+flips)+fmt.Sprintf(` x="%d.5" y="%d.5" rotation="%d"`, 12+24*i, 12+24*turn, 90*turn)))
			}
		}
		return objects(all...)
	}
	compileMap(t, tmx(24, 24, "", tall(), placed(0, 1, 2, 3))).paintsLikeTiled()
	thin := element("tileset", `firstgid="11" name="thin" tilewidth="4" tileheight="4" columns="0"`, tile(0, `<image source="thin.png"/>`))
	for _, art := range []string{artPNG(1, 4, 1), artPNG(4, 1, 1), artPNG(1, 1, 1)} {
		compileMap(t, tmx(24, 24, "", thin, placed(0, 2)), files{"thin.png": art}).paintsLikeTiled()
	}
}

func TestFramesShrunkToHalfSize(t *testing.T) {
	tiles := collection("", tile(0, `<image source="small.png"/>`, animation(1, 100)), tile(1, `<image source="large.png"/>`))
	for _, flips := range []string{"", "h", "v", "hv", "d", "dh", "dv", "dhv"} {
		t.Run(flips, func(t *testing.T) {
			t.Parallel()
			compileMap(t, simple("0 0 / 21"+flips+" 0", tiles), files{"small.png": artPNG(6, 4, 1), "large.png": artPNG(12, 8, 2)}).drawsLikeTiled()
		})
	}
}
