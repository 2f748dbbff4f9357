package compiler_test

import (
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"tilebake/compiler"
	"tilebake/compiler/encode"
	"tilebake/internal/testkit/oracle"
)

func TestOneTileOnTwoGridsGivesTheSameBytesInAnyFolder(t *testing.T) {
	t.Parallel()
	small := simple("1", `<tileset firstgid="1" source="set.tsx"/>`)
	game := withArt(files{"set.tsx": sheet(), "small.tmx": small, "large.tmx": oriented(small, `orientation="orthogonal" tilewidth="8" tileheight="8"`)})
	want := compile(t, folder(t, game)).files()
	for range 12 {
		sameFiles(t, "in another folder", compile(t, folder(t, game)).files(), want)
	}
}

func TestTheSameBytesWhereverTheProjectLies(t *testing.T) {
	t.Parallel()
	game := merge(randomGame(3), files{"tilebake.json": `{"bundles": [{"name": "game", "path": "."}]}`})
	renamed := filepath.Join(t.TempDir(), "deep", "a clone")
	write(t, renamed, game)
	b := compile(t, renamed)
	sameFiles(t, "in a renamed clone", b.files(), compile(t, folder(t, game)).files())
	equal(t, "has the index", slices.Contains(slices.Collect(maps.Keys(b.files())), "asset-bundles/game.json"), true)
}

func TestSameBytesOnOneCoreAndOnEight(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name, path := range map[string]func(*testing.T) string{
		"generated": func(t *testing.T) string { return folder(t, randomGame(12)) },
		"tuxemon":   func(t *testing.T) string { return oracle.Corpus(t, oracle.Tuxemon) },
		"fossgis":   func(t *testing.T) string { return oracle.Corpus(t, oracle.FOSSGIS) },
		"manaworld": func(t *testing.T) string { return oracle.Corpus(t, oracle.ManaWorld) },
	} {
		t.Run(name, func(t *testing.T) {
			settings := options(path(t))
			for _, settings.Encoding = range []encode.Policy{encode.Quick, encode.Tight} {
				runtime.GOMAXPROCS(1)
				one := compiler.Compile(settings)
				runtime.GOMAXPROCS(8)
				eight := compiler.Compile(settings)
				if len(one.Files) == 0 {
					t.Fatal(listing(one.Diagnostics))
				}
				sameFiles(t, "on eight cores", filesOf(eight.Files), filesOf(one.Files))
				equal(t, "diagnostics", eight.Diagnostics, one.Diagnostics)
			}
		})
	}
}
