package compiler_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"tilebake/compiler"
	"tilebake/compiler/encode"
	"tilebake/examples"
)

func TestAStaleOrDamagedDiskCacheChangesNoResult(t *testing.T) {
	t.Parallel()
	const art = "asset-bundles/game/art/"
	grid := func(settings string) string {
		return `{"sprites": [{"files": ["**/*.aseprite"]}, {"files": ["**/grid.png"], ` + settings + `},
			{"folders": ["**/bat"]}, {"files": ["**/rat.png"], "layout": "rat.atlas"}], "fonts": [{"files": ["**/a.fnt"]}]}`
	}
	dir := folder(t, files{
		"tilebake.json":       grid(`"frame": [4, 4], "pivot": [0, 0]`),
		art + "hero.aseprite": string(must(fs.ReadFile(examples.Platformer, art+"hero.aseprite"))),
		art + "grid.png":      artPNG(8, 8, 1),
		art + "page.png":      artPNG(8, 8, 2),
		art + "bat/fly/0.png": artPNG(4, 4, 5),
		art + "rat.png":       artPNG(4, 4, 6),
		"rat.atlas":           "any.png\ncreep\nbounds:0,0,1,1",
		art + "a.fnt":         "common lineHeight=4\npage id=0 file=\"page.png\"\nchar id=65 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=4",
	})
	plain := options(dir)
	cached := plain
	cached.CacheDir = t.TempDir()
	entries := func() []string { return must(filepath.Glob(filepath.Join(cached.CacheDir, "*", "*"))) }
	agree := func(what string) {
		want := compiler.Compile(plain)
		for range 2 { // the first may fill the cache
			got := compiler.Compile(cached)
			sameFiles(t, what, filesOf(got.Files), filesOf(want.Files))
			equal(t, "diagnostics, "+what, got.Diagnostics, want.Diagnostics)
			equal(t, "inputs, "+what, got.Inputs, want.Inputs)
			equal(t, "sheets, "+what, got.Bundles[0].Sheets, want.Bundles[0].Sheets)
			equal(t, "fonts, "+what, got.Bundles[0].Fonts, want.Bundles[0].Fonts)
		}
	}
	agree("an empty cache")
	if len(entries()) < 5 {
		t.Fatal("the sheets and the font were not kept")
	}
	for _, entry := range entries() {
		data := must(os.ReadFile(entry))
		data[len(data)/2]++
		must(0, os.WriteFile(entry, data, 0o666))
	}
	agree("a damaged cache")

	for _, step := range []struct {
		what  string
		edits files
	}{
		{"repainted images", files{art + "grid.png": artPNG(8, 8, 3), art + "page.png": artPNG(8, 8, 4)}},
		{"a new frame and a new layout", files{art + "bat/hang/0.png": artPNG(4, 4, 5), "rat.atlas": "any.png\ncreep\nbounds:1,1,2,2"}},
		{"settings that give a warning", files{"tilebake.json": grid(`"frame": [3, 3]`)}},
		{"a damaged image", files{art + "page.png": "text"}},
		{"a mended image", files{art + "page.png": artPNG(8, 8, 2)}},
	} {
		write(t, dir, step.edits)
		agree(step.what)
	}
	plain.Encoding, cached.Encoding = encode.Tight, encode.Tight
	agree("tight compression")
}
