package compiler_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"path"
	"testing"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/internal/testkit/mapgen"
)

// These tests are for the places where two features meet.

const hostedGame = `{"bundles": [{"name": "game", "path": ".", "url": "https://example.com/"}]}`

func TestWatchingFollowsAChangeOfOrientation(t *testing.T) {
	t.Parallel()
	flat := simple("1 2", sheet())
	iso := replace(flat, "orthogonal", "isometric")
	dir := folder(t, withArt(nil))
	watching := options(dir)
	watching.Cache = new(compiler.Cache)
	for i, source := range []string{iso, flat, iso} {
		write(t, dir, oneMap(source))
		sameFiles(t, fmt.Sprint("save ", i), filesOf(compiler.Compile(watching).Files), compile(t, dir).files())
	}
}

func TestOneTileOnTwoGridsGivesTheSameBytesInAnyFolder(t *testing.T) {
	t.Parallel()
	small := simple("1", `<tileset firstgid="1" source="set.tsx"/>`)
	game := withArt(files{"set.tsx": sheet(), "small.tmx": small, "large.tmx": oriented(small, `orientation="orthogonal" tilewidth="8" tileheight="8"`)})
	want := compile(t, folder(t, game)).files()
	for range 12 {
		sameFiles(t, "in another folder", compile(t, folder(t, game)).files(), want)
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

func TestForHs2dAPropertyCannotNameAWorld(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, merge(worldGame("{}"), files{"tilebake.json": `{"runtime": "hs2d"}`})))
	b.says(diag.BrokenLink)
	equal(t, "the property", b.level("door").Properties.Text("to"), "land.world")
}

func TestAHostedBundleDrawsNoAtlasForPreparedJSON(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, withArt(files{"tilebake.json": hostedGame, "map.tmx": simple("1 2", sheet())})))
	equal(t, "the atlas's bytes", len(b.level("map").Atlas.Image.Data), 0)
}

func TestALevelsImagesCountTowardsItsDownload(t *testing.T) {
	t.Parallel()
	game, layers := files{"tilebake.json": hostedGame}, ""
	for i := range 2 {
		noise, name := image.NewNRGBA(image.Rect(0, 0, 2048, 1600)), fmt.Sprint(i, ".png")
		_, _ = rand.NewChaCha8([32]byte{byte(i)}).Read(noise.Pix)
		game[name], layers = string(encode.Quick.PNG(noise)), layers+imageLayer(name, "", name)
	}
	shipped := options(folder(t, merge(game, oneMap(tmx(1, 1, "", layers)))))
	shipped.ShippedOnly = true
	wantCodes(t, compiler.Compile(shipped).Diagnostics, diag.OverLimit)
}

func TestEachMapHearsOfADoubtfulPropertyInTheTilesetThatItEmbeds(t *testing.T) {
	t.Parallel()
	source := simple("1", sheet(tile(0, properties("Solid:bool=true"))))
	var warned []string
	for _, d := range compile(t, folder(t, withArt(files{"a.tmx": source, "b.tmx": source}))).Diagnostics {
		warned = append(warned, path.Base(d.File))
	}
	equal(t, "the maps with a warning", warned, []string{"a.tmx", "b.tmx"})
}

func TestAnAssetOverItsBudgetIsRefusedWithoutBeingCompressed(t *testing.T) {
	t.Parallel()
	wide := mapgen.PNG(image.NewNRGBA(image.Rect(0, 0, 4096, 64)))
	tight := options(folder(t, files{"map.tmx": tmx(1, 1, ""), "wide.png": wide}))
	tight.Encoding = encode.Tight
	result := compiler.Compile(tight)
	wantCodes(t, result.Diagnostics, diag.ImageBudget)
	equal(t, "its bytes", len(result.Bundles[0].Assets[0].Data), len(wide))
}
