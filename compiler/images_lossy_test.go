package compiler_test

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/testkit/mapgen"
)

// grainy has thousands of colours that lie close together, and a clear corner.
func grainy(seed uint64) *image.NRGBA {
	random, picture := rand.New(rand.NewPCG(seed, 0)), image.NewNRGBA(image.Rect(0, 0, 64, 64))
	for i := 1; i < 64*64; i++ {
		picture.SetNRGBA(i%64, i/64, color.NRGBA{uint8(i%64 + random.IntN(9)), uint8(i/64 + random.IntN(9)), uint8(40*int(seed) + random.IntN(9)), 255})
	}
	return picture
}

// paintedGame has one image for each place that pixels can end up, and a twin of the tiles'.
func paintedGame(config string) files {
	tiles := func(firstGID int, name string) string { return tileset(firstGID, name, 64, 64, "") }
	game := files{
		"tilebake.json": `{"bundles": [{"name": "game", "path": "."}], ` + config + `}`,
		"map.tmx": strings.Replace(tmx(2, 1, "", tiles(1, "tiles"), tiles(2, "twin"), tiles(3, "object"), terrain("1 2"),
			objects(object(`id="1" gid="3" width="64" height="64"`)), imageLayer("back", "", "layer.png")), `tilewidth="4" tileheight="4"`, `tilewidth="64" tileheight="64"`, 1),
		"twin.png": mapgen.PNG(grainy(0)),
	}
	for seed, name := range []string{"tiles", "object", "layer", "asset", "sprite", "button.9"} {
		game[name+".png"] = mapgen.PNG(grainy(uint64(seed)))
	}
	return game
}

// changed lists the images of paintedGame whose pixels ship changed, and fails if one has changed by much.
func changed(b *build, game files) (names []string) {
	b.t.Helper()
	l, compiled := b.level("map"), b.Bundles[0]
	regions := map[string]bundle.Region{
		"tiles.png": l.kindAt(0, 0).Region, "twin.png": l.kindAt(1, 0).Region, "layer.png": l.layer("back").Picture.Parts[0].Region,
	}
	if o := l.object(0); o.Sprite != nil {
		regions["object.png"] = o.Sprite.Frames[0].Picture.Parts[0].Region
	} // which it is not for Hs2d
	for _, sheet := range compiled.Sheets {
		regions[sheet.Key] = sheet.Regions[0]
	}
	for _, font := range compiled.Fonts {
		a := slices.IndexFunc(font.Glyphs, func(g bundle.Glyph) bool { return g.Code == 'a' })
		regions[font.Key] = font.Regions[font.Glyphs[a].Picture]
	}
	for _, asset := range compiled.Assets {
		regions[asset.Key] = bundle.Region{Image: &bundle.Image{Data: asset.Data}, From: image.Rect(0, 0, 64, 64)}
	}
	for name, region := range regions {
		source, _ := pixels.Open([]byte(game[name]), diag.File(name))
		page, _ := pixels.Open(region.Image.Data, diag.File(name))
		loss := 0
		for i, sample := range pixels.Crop(page, region.From).Pix {
			difference := int(sample) - int(source.Pix[i])
			if loss += difference * difference; i%4 == 3 && difference != 0 {
				b.t.Fatalf("%s: an alpha changed", name)
			}
		}
		if loss > 0 {
			names = append(names, name)
		}
		if loss > 64*64*39 {
			b.t.Errorf("%s is below 37 dB", name)
		}
	}
	slices.Sort(names)
	return names
}

func TestOnlyTheImagesThatAreNamedLoseColours(t *testing.T) {
	const sprite, all = `"sprites": [{"files": ["sprite.png"], "frame": [64, 64]}]`, `{"files": ["**"], "lossy": true}`
	for config, want := range map[string]string{
		sprite:                               "",
		sprite + `, "images": [` + all + `]`: "asset.png layer.png object.png sprite.png tiles.png twin.png",
		sprite + `, "images": [{"files": ["twin.png", "sprite.png"], "lossy": true}]`:                                                      "sprite.png twin.png",
		sprite + `, "images": [` + all + `, {"files": ["t*s.png", "[as]*"], "lossy": false}]`:                                              "layer.png object.png twin.png",
		`"fonts": [{"files": ["sprite.png"], "characters": "a", "frame": [64, 64]}], "images": [{"files": ["sprite.png"], "lossy": true}]`: "sprite.png",
		`"runtime": "hs2d", "images": [` + all + `, {"files": ["twin.png"], "lossy": false}]`:                                              "asset.png layer.png sprite.png tiles.png",
	} {
		game := paintedGame(config)
		b := compile(t, folder(t, game))
		equal(t, config, strings.Join(changed(b, game), " "), want)
	}
}

func TestAnEntryThatNamesNoImageIsReported(t *testing.T) {
	b := compile(t, folder(t, paintedGame(`"images": [{"files": ["*.tmx", "tile.png", "tiles.png"], "lossy": true}]`)))
	equal(t, "warnings", strings.Count(listing(b.Diagnostics), "warning unmatched-files"), 2)
}

func TestEveryWayOfEncodingAgrees(t *testing.T) {
	game := paintedGame(`"sprites": [{"files": ["sprite.png"], "frame": [64, 64]}], "images": [{"files": ["[slt]*"], "lossy": true}]`)
	game["asset.png"] += "a note"
	o := options(folder(t, game))
	o.ShippedOnly = true
	quick := compiler.Compile(o)
	o.Encoding = encode.Tight
	tight := compiler.Compile(o)
	equal(t, "the asset in a build", string(quick.Bundles[0].Assets[0].Data), game["asset.png"])
	if data := tight.Bundles[0].Assets[0].Data; len(data) >= len(game["asset.png"]) || bytes.Contains(data, []byte("a note")) {
		t.Error("the asset was not recompressed")
	}
	equal(t, "changed", changed(&build{Result: tight, t: t}, game), changed(&build{Result: quick, t: t}, game))

	o.CacheDir = t.TempDir()
	for _, state := range []string{"a cold cache", "a warm cache"} {
		equal(t, state, filesOf(compiler.Compile(o).Files), filesOf(tight.Files))
	}
}

func TestLossMayBeAllowedForAnAsepriteFileThatATilesetDraws(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, files{
		"tilebake.json":  `{"images": [{"files": ["*.aseprite"], "lossy": true}]}`,
		"map.tmx":        replace(simple("1", sheet()), "sheet.png", "sheet.aseprite"),
		"sheet.aseprite": asepriteOf(art(4, 4, 1)),
	}))
	b.says()
}
