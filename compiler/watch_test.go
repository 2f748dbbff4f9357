package compiler_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tilebake/compiler"
	"tilebake/internal/testkit/mapgen"
)

// Every edit is made at once after a build, and many keep their file's size, so
// that nothing but content can tell the cache of them.
func TestACacheNeverChangesTheResult(t *testing.T) {
	t.Parallel()
	const shared = `<tileset firstgid="1" source="../set.tsx"/>`
	first := tmx(2, 1, "", properties("next:file=b.tmx", "tune:file=../tune.bin"), shared, terrain("1 2"),
		objects(object(`id="1" template="../foe.tx" y="4"`)), imageLayer("sky", "", "../wall.png"))
	foe := element("template", "", `<tileset firstgid="1" source="set.tsx"/>`, object(`gid="3" type="Foe"`))
	dir := folder(t, withArt(files{"levels/a.tmx": first, "levels/b.tmx": simple("3 4", shared), "set.tsx": sheet(), "foe.tx": foe, "tune.bin": "la"}))

	const remove = "\x00"
	cached := options(dir)
	cached.Cache = new(compiler.Cache)
	last := compiler.Compile(cached)
	for _, edit := range []struct{ name, content string }{
		{"levels/a.tmx", replace(first, "1,2", "2,1")},
		{"levels/a.tmx", replace(first, "1,2", "8,1")},
		{"sheet.png", artPNG(16, 8, 2)},
		{"sheet.png", artPNG(8, 16, 2)},
		{"wall.png", mapgen.PNG(lacy(art(7, 5, 3)))},
		{"set.tsx", sheet(solid(0, ":bool=true"))},
		{"set.tsx", sheet(solid(3, ":bool=true"))},
		{"foe.tx", replace(foe, `gid="3"`, `gid="5"`)},
		{"game.tiled-project", tiledProject},
		{"game.tiled-project", replace(tiledProject, `"hp": 5`, `"hp": 6`)},
		{"sounds/cry.bin", "waah"},
		{"tune.bin", "lo"},
		{"tune.bin", remove},
		{"levels/0.tmx", simple("6h 7", shared)},
		{"levels/b.tmx", remove},
		{"levels/a.tmx", first[:100]},
		{"levels/a.tmx", first},
		{"sheet.png", remove},
		{"Sheet.png", artPNG(16, 8, 3)},
		{"tilebake.json", `{"atlas": {"extrude": 1}}`},
		{"tilebake.json", `{"atlas": {"extrude": 1, "keep": [{"tileset": "*"}]}}`},
		{"tilebake.json", `{"bundles": [{"name": "other", "path": "."}]}`},
		{"tilebake.json", `{"runtime": "hs2d"}`},
		{"tilebake.json", remove},
	} {
		if edit.content == remove {
			must(0, os.Remove(filepath.Join(dir, edit.name)))
		} else {
			write(t, dir, files{edit.name: edit.content})
		}
		before := filesOf(last.Files)
		got, want := compiler.Compile(cached), attempt(t, dir)
		what := "after " + edit.name + " became " + strings.ToValidUTF8(edit.content[:min(len(edit.content), 40)], "")
		sameFiles(t, what, filesOf(got.Files), want.files())
		sameFiles(t, "the previous result, "+what, filesOf(last.Files), before)
		equal(t, "diagnostics "+what, got.Diagnostics, want.Diagnostics)
		equal(t, "inputs "+what, got.Inputs, want.Inputs)
		equal(t, "sources "+what, got.Sources, want.Sources)
		if maps.Equal(before, want.files()) {
			t.Errorf("nothing changed %s, so the step tests nothing", what)
		}
		last = got
	}
}

func TestACacheNoticesThatAnImageIsNoLongerASource(t *testing.T) {
	t.Parallel()
	const drawn = "asset-bundles/game/b.tmx"
	dir := folder(t, files{
		"manifest": "title=x\n", "images/p.png": artPNG(4, 4, 1),
		"asset-bundles/game/a.tmx": tmx(1, 1, "", properties("portrait:file=../../images/p.png")),
		drawn:                      tmx(1, 1, "", imageLayer("sky", "", "../../images/p.png")),
	})
	cached := options(dir)
	cached.Cache = new(compiler.Cache)
	compiler.Compile(cached)
	write(t, dir, files{drawn: tmx(1, 1, "")})
	equal(t, "the property", compiler.Compile(cached).Bundles[0].Levels[0].Properties.Text("portrait"), "pkg:/images/p.png")
}

// Not parallel, as it measures the whole heap.
func TestACacheForgetsOldSaves(t *testing.T) {
	dir := folder(t, withArt(nil))
	cached := options(dir)
	cached.Cache = new(compiler.Cache)
	heapAfter := func(saves int) int {
		for i := range saves {
			write(t, dir, oneMap(simple("1 2", sheet())+"<!--"+strings.Repeat("x", 1<<20+100*saves+i)+"-->"))
			compiler.Compile(cached)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	if before, after := heapAfter(3), heapAfter(20); after > before+5<<20 {
		t.Errorf("20 saves of a 1 MiB map took the heap from %d to %d bytes", before, after)
	}
	runtime.KeepAlive(cached.Cache)
}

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
