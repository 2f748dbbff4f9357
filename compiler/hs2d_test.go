package compiler_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"tilebake/compiler/diag"
	"tilebake/internal/testkit/oracle"
)

func forHs2d() files { return withConfig(`{"runtime": "hs2d"}`) }

func TestTheModelRejectsWhatHs2dRejects(t *testing.T) {
	t.Parallel()
	good := tmj(jsonSheet(`"tilecount": 8,`), jsonTerrain("[1, 8]"))
	if _, err := loadHs2d([]byte(good), ""); err != nil {
		t.Fatal(err)
	}
	for _, edit := range [][2]string{
		{`{"o`, `{"type": "tileset", "o`}, {"orthogonal", "isometric"}, {`{"o`, `{"infinite": true, "o`}, {`"width": 2`, `"width": 2.5`},
		{`"tileheight": 4`, `"tileheight": 0`}, {`"layers"`, `"others"`}, {"[1, 8]", "[1]"}, {"[1, 8]", `"AQAAAA=="`}, {"[1, 8]", "[1, 268435457]"},
		{`"data"`, `"encoding": "csv", "data"`}, {`"data"`, `"chunks": [], "data"`}, {`"tilesets": [`, `"tilesets": [{"image": "a.png"}, `},
	} {
		if _, err := loadHs2d([]byte(replace(good, edit[0], edit[1])), ""); err == nil {
			t.Errorf("accepted %s", edit[1])
		}
	}
}

func TestForHs2dOpacityAndTintAreInThePixels(t *testing.T) {
	t.Parallel()
	l := compileMap(t, tmx(4, 4, "", sheet(tile(0, animation(0, 100, 5, 100), properties("solid:bool=true"))), tall(),
		imageLayer("sky", `opacity="0.5" tintcolor="#40ff80" offsetx="2"`, "wall.png"), terrain("1 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 2 1"),
		element("group", `opacity="0.8" offsety="1"`, layer("mist", `opacity="0.5"`, "1 1h 0 0 / 0 0 0 0 / 11 0 0 0 / 0 0 0 0"),
			layer("dusk", `tintcolor="#ff8040"`, "0 0 0 1 / 0 0 0 0 / 0 0 12v 0 / 0 0 0 0"))), forHs2d()).drawsLikeTiled(150)
	for _, ms := range []int{0, 150} {
		samePicture(t, "as Hs2d draws it", l.hs2d().draw(l.area(), ms), picture(t, l.sourcePath(), oracle.View{Area: l.area(), TimeMs: ms}))
	}
	equal(t, "solidity of the faded tiles", l.hs2d().solidity("mist"), "##../..../..../....")
	l.matchesSchemas()
	for _, file := range l.Files {
		equal(t, file.Path+" is shipped", file.Shipped, file.Path == l.Path+".json" || strings.HasSuffix(file.Path, ".png"))
	}
}

func TestForHs2dRandomMaps(t *testing.T) {
	t.Parallel()
	for seed := range seedCount() / 4 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := newRandomMap(seed)
			l := compile(t, folder(t, merge(r.Images, r.XML("map"), forHs2d()))).level("map")
			area := image.Rect(0, 0, l.Width*l.TileWidth, l.Height*l.TileHeight) // where its camera can go
			samePicture(t, "as Hs2d draws it", l.hs2d().draw(area, 130), picture(t, l.sourcePath(), oracle.View{Area: area.Add(l.Origin), TimeMs: 130}))
			r.checkCells(l)
		})
	}
}

func TestForHs2dObjects(t *testing.T) {
	t.Parallel()
	with := func(content ...string) level {
		return compileMap(t, tmx(4, 4, "", sheet(element("tile", `id="0" type="Coin"`, properties("worth:int=5"))), objects(content...)), forHs2d())
	}
	plain := with(object(`id="4" name="exit" class="Door" x="1" y="2" width="3" height="4"`, properties("to=cave")), object(`x="5" y="6"`, "<point/>"))
	plain.says()
	equal(t, "objects", plain.hs2d().objects(), []hs2dObject{{"4", "exit", "Door", 1, 2, 3, 4, values{"to": "cave"}}, {ID: "1", X: 5, Y: 6}})

	coin := with(object(`id="1" gid="1" x="8" y="12"`))
	coin.says(diag.Hs2dLoss)
	equal(t, "a tile object", coin.hs2d().objects(), []hs2dObject{{"1", "", "Coin", 8, 8, 4, 4, values{"worth": 5.0}}})

	for _, lost := range []string{
		object(`width="2" height="2" rotation="10"`), object("", `<polygon points="0,0 1,1 0,1"/>`), object("", `<polyline points="0,0 1,1"/>`),
		object(`width="2" height="2"`, "<ellipse/>"), object("", "<text>Hi</text>"),
	} {
		with(lost).says(diag.Hs2dLoss)
	}
}

func TestForHs2dAPropertyCannotNameAWorld(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, merge(worldGame("{}"), files{"tilebake.json": `{"runtime": "hs2d"}`})))
	b.says(diag.BrokenLink)
	equal(t, "the property", b.level("door").Properties.Text("to"), "land.world")
}
