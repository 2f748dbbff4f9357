package compiler_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/bundle"
	"tilebake/bundle/index"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/testkit/asegen"
	"tilebake/internal/testkit/oracle"
	"tilebake/schemas/schematest"
)

func asepriteOf(picture *image.NRGBA) string {
	size := picture.Rect.Size()
	return string(asegen.File{Width: size.X, Height: size.Y, Frames: []asegen.Frame{
		{Chunks: [][]byte{asegen.Layer{}.Chunk(), asegen.Tags(asegen.Tag{Name: "idle", To: 1}), asegen.Cel{}.Image(picture)}},
		{Chunks: [][]byte{asegen.Cel{}.Image(art(size.X, size.Y, 99))}},
	}}.Bytes())
}

func sheetGame() files {
	return merge(withConfig(`{"sprites": [{"files": ["cast"]}, {"files": ["cast/grid*.png"], "frame": [4, 4], "clips": {"go": {"frames": [0, 3]}}}]}`), files{
		"map.tmx":              tmx(1, 1, "", properties("hero:file=cast/Héro 1.aseprite")),
		"cast/Héro 1.aseprite": asepriteOf(art(5, 7, 1)),
		"cast/grid.png":        artPNG(8, 8, 2),
		"cast/grid-copy.png":   artPNG(8, 8, 2),
		"cast/items.json":      `{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}}}, "meta": {"image": "items.png"}}`,
		"cast/items.png":       artPNG(4, 4, 3),
		"cast/tiles.tsx":       `<tileset name="t" tilewidth="4" tileheight="4"><image source="../tiles.png"/></tileset>`,
		"tiles.png":            artPNG(12, 4, 4),
		"cast/notes.txt":       "Drawn in May.",
	})
}

func TestSheetsAreCompiledAndTheirSourcesStayBehind(t *testing.T) {
	b := compile(t, folder(t, sheetGame()))
	b.says()
	roles := map[string]string{}
	for _, file := range b.Roles {
		roles[path.Base(file.Path)] = string(file.Role)
	}
	for name, want := range map[string]string{"grid.png": "sprite-sheet", "items.png": "source", "tiles.png": "source", "tiles.tsx": "sprite-sheet", "notes.txt": "asset"} {
		equal(t, name, roles[name], want)
	}
	equal(t, "the file property", b.level("map").Properties.Text("hero"), "cast/Héro 1.aseprite")

	text := []byte(b.files()["asset-bundles/game.json"])
	if err := schematest.Validator(t, "index.schema.json")(text); err != nil {
		t.Error(err)
	}
	var listed index.Index
	equal(t, "reading the index", json.Unmarshal(text, &listed), nil)
	var sheets []string
	for _, s := range listed.Sprites {
		sheets = append(sheets, fmt.Sprint(s.Key, " ", s.Frames, s.Clips, s.TextureBytes))
	}
	equal(t, "sheets", sheets, []string{
		"cast/Héro 1.aseprite 2 [idle] 8192", "cast/grid-copy.png 4 [go] 8192", "cast/grid.png 4 [go] 8192", "cast/items.json 1 [] 8192", "cast/tiles.tsx 3 [] 8192",
	})
	equal(t, "pages, of which the copy has none of its own", len(listed.Images), 4)
	equal(t, "assets", len(listed.Assets), 1)
}

func TestOnlyAGameWithSheetsShipsTheirCode(t *testing.T) {
	has := func(game files) bool {
		return strings.Contains(compile(t, folder(t, game)).files()["source/tilebake/level.brs"], "Hs2dUpdateSprite")
	}
	equal(t, "with, without", []bool{has(sheetGame()), has(oneMap(tmx(1, 1, "")))}, []bool{true, false})
}

func TestSheetsAreHeldToTheConfig(t *testing.T) {
	for config, want := range map[string][]diag.Code{
		`"sprites": [{"files": ["a.png"]}], "budgets": {"textureBytes": 16384}`: nil,
		`"sprites": [{"files": ["a.png"]}], "budgets": {"textureBytes": 16383}`: {diag.TextureBudget},
		`"sprites": [{"files": ["a.png"]}], "budgets": {"imageSize": 39}`:       {diag.ImageBudget},
		`"sprites": [{"files": ["a.png"]}], "runtime": "hs2d"`:                  {diag.BadConfig},
		`"sprites": [{"files": ["a.png", "b.png"]}]`:                            {diag.UnmatchedFiles},
		`"sprites": [{"files": ["a.png"], "clips": {"c": {"frames": [1]}}}]`:    {diag.BadClip},

		`"sprites": [{"files": ["a.png"], "frame": [20, 8]}], "budgets": {"imageSize": 20}`: nil,
	} {
		t.Run(config, func(t *testing.T) {
			attempt(t, folder(t, merge(withConfig("{"+config+"}"), files{"a.png": artPNG(40, 8, 1)}))).says(want...)
		})
	}
}

func TestASheetMayBeLargerThanABitmap(t *testing.T) {
	game := merge(withConfig(`{"sprites": [{"files": ["a.png"], "frame": [700, 8]}]}`), files{"a.png": artPNG(2800, 8, 1)})
	b := compile(t, folder(t, game))
	b.says()
	equal(t, "frames", len(b.Bundles[0].Sheets[0].Frames), 4)
}

func TestATilesetsFramesHaveTheirTilesIDs(t *testing.T) {
	b := compile(t, folder(t, merge(withConfig(`{"sprites": [{"files": ["c.tsx"]}]}`), files{
		"c.tsx": `<tileset name="c" tilewidth="5" tileheight="4"><tile id="1"><image source="a.png"/></tile>
			<tile id="3"><image source="b.png"/><animation><frame tileid="3" duration="7"/><frame tileid="1" duration="8"/></animation></tile></tileset>`,
		"a.png": artPNG(4, 4, 1), "b.png": artPNG(5, 4, 2),
	})))
	b.says()
	s := b.Bundles[0].Sheets[0]
	var widths []int
	for _, frame := range s.Frames {
		widths = append(widths, s.Regions[frame.Picture].From.Dx())
	}
	equal(t, "the pictures' widths, with one clear pixel for a deleted tile", widths, []int{1, 4, 1, 5})
	equal(t, "the animation", s.Clips[1].Steps, []bundle.Step{{Frame: 3, Ms: 7}, {Frame: 1, Ms: 8}})
}

func TestThePagesOfOneSheetArePackedOnce(t *testing.T) {
	game := withConfig(`{"sprites": [{"files": ["*.json"]}]}`)
	for i, name := range []string{"a", "b", "c"} {
		game[name+".png"] = artPNG(4, 4, i)
		game[name+".json"] = `{"frames": {"` + name + `": {"frame": {"w": 4, "h": 4}}}, "meta": {"related_multi_packs": ["a.json", "b.json", "c.json"]}}`
	}
	b := compile(t, folder(t, game))
	b.says()
	for _, s := range b.Bundles[0].Sheets {
		equal(t, "the first of 3 frames", fmt.Sprint(s.Frames[0].Name, ".json", len(s.Frames)), s.Key+"3")
		equal(t, s.Key+" has the very same page", s.Pages[0] == b.Bundles[0].Sheets[0].Pages[0], true)
	}
}

func TestWatchingFollowsASheetsFiles(t *testing.T) {
	dir := folder(t, sheetGame())
	watching := options(dir)
	watching.Cache = new(compiler.Cache)
	last := compiler.Compile(watching)
	for _, edit := range []files{
		{"cast/items.png": artPNG(4, 4, 5)},
		{"tiles.png": artPNG(16, 4, 6)},
		{"cast/items.json": replace(sheetGame()["cast/items.json"], `"w": 3`, `"w": 2`)},
		{"tilebake.json": replace(sheetGame()["tilebake.json"], "[0, 3]", "[1]")},
	} {
		write(t, dir, edit)
		next := compiler.Compile(watching)
		name := slices.Collect(maps.Keys(edit))[0]
		sameFiles(t, "after "+name, filesOf(next.Files), compile(t, dir).files())
		equal(t, name+" changes nothing", maps.Equal(filesOf(next.Files), filesOf(last.Files)), false)
		equal(t, "another sheet is reused after "+name, next.Bundles[0].Sheets[0] == last.Bundles[0].Sheets[0], name != "tilebake.json")
		last = next
	}
}

func TestAnAsepriteFileIsAnImageOfAMap(t *testing.T) {
	source := tmx(2, 1, "", imageLayer("sky", "", "sky.png"), sheet(), terrain("1 2"))
	plain := files{"map.tmx": source, "sheet.png": artPNG(16, 8, 1), "sky.png": artPNG(9, 5, 2)}
	drawn := files{"map.tmx": strings.ReplaceAll(source, ".png", ".aseprite"), "sheet.aseprite": asepriteOf(art(16, 8, 1)), "sky.aseprite": asepriteOf(art(9, 5, 2))}
	images := func(game files) files {
		all := compile(t, folder(t, game)).files()
		maps.DeleteFunc(all, func(name, _ string) bool { return path.Ext(name) != ".png" })
		return all
	}
	equal(t, "there are images", len(images(plain)) >= 2, true)
	sameFiles(t, "images", images(drawn), images(plain))

	at := options(folder(t, drawn))
	wantCodes(t, compiler.PrepLevel(compiler.PrepOptions{FS: at.FS, Map: at.Path + "/map.tmx"}).Diagnostics, diag.Hs2dLoss)
}

func TestASheetOfAnotherBundleIsPointedOut(t *testing.T) {
	b := compile(t, folder(t, merge(withConfig(`{"sprites": [{"files": ["**/*.png"]}]}`), files{
		"asset-bundles/cast/bat.png": artPNG(4, 4, 1),
		"asset-bundles/cave/map.tmx": tmx(1, 1, "", properties("foe:file=../cast/bat.png")),
	})))
	b.says(diag.BrokenLink)
	equal(t, "the key", b.level("map").Properties.Text("foe"), "bat.png")
}

func TestHawkthornesCharactersShrinkWithoutLoss(t *testing.T) {
	game := withConfig(`{"sprites": [{"files": ["*.png"], "frame": [48, 48]}]}`)
	sourceBytes, sourcePixels, bytes, stored := 0, 0, 0, 0
	for _, name := range must(filepath.Glob(oracle.Corpus(t, oracle.Hawkthorne, "src/images/characters/*/base.png"))) {
		game[filepath.Base(filepath.Dir(name))+".png"] = string(must(os.ReadFile(name)))
	}
	decode := func(data []byte) *image.NRGBA {
		return imaging.Clone(must(png.Decode(strings.NewReader(string(data)))))
	}
	tight := options(folder(t, game))
	tight.Encoding = encode.Tight
	sheets := compiler.Compile(tight).Bundles[0].Sheets
	equal(t, "sheets", len(sheets), 20)
	for _, s := range sheets {
		source, pages := decode([]byte(game[s.Key])), map[*bundle.Image]*image.NRGBA{}
		for _, page := range s.Pages {
			pages[page], bytes, stored = decode(page.Data), bytes+len(page.Data), stored+page.Width*page.Height
		}
		again := pixels.New(source.Rect.Size())
		for i, frame := range s.Frames {
			region := s.Regions[frame.Picture]
			picture := pixels.Crop(pages[region.Image], region.From)
			if frame.Mirrored {
				picture = imaging.FlipH(picture)
			}
			pixels.Paste(again, image.Pt(i%12*48, i/12*48).Add(frame.Offset), picture)
		}
		equal(t, s.Key+" is whole", pixels.NewBitmap(again).Hash, pixels.NewBitmap(source).Hash)
		sourceBytes, sourcePixels = sourceBytes+len(game[s.Key]), sourcePixels+len(source.Pix)/4
	}
	if 10*bytes > 7*sourceBytes || 10*stored > 4*sourcePixels {
		t.Errorf("%d of %d bytes, and %d of %d pixels", bytes, sourceBytes, stored, sourcePixels)
	}
}
