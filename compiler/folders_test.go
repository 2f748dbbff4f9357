package compiler_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"tilebake/compiler"
	"tilebake/compiler/diag"
)

// sheetsAndAssets lists each sheet with its number of frames, and then each asset.
func sheetsAndAssets(result *compiler.Result) (all []string) {
	for _, b := range result.Bundles {
		for _, s := range b.Sheets {
			all = append(all, fmt.Sprint(b.Name, ":", s.Key, " ", len(s.Frames)))
		}
		for _, asset := range b.Assets {
			all = append(all, b.Name+":"+asset.Key)
		}
	}
	return all
}

func folderGame(entries string) files {
	game := withConfig(`{"sprites": [` + entries + `]}`)
	for i, name := range []string{"hero/run/0.png", "hero/run/1.png", "hero/face.png", "foes/bat/0.png", "foes/rat/big/0.png", "foes/logo.png"} {
		game["asset-bundles/game/"+name] = artPNG(4, 4, i)
	}
	game["asset-bundles/game/hero/notes.txt"] = "Drawn in May."
	return game
}

func TestWhichFoldersAreSheets(t *testing.T) {
	for entries, want := range map[string]string{
		`{"folders": ["**/{hero,run}", "**/foes/*"]}`: "foes/bat 1, foes/rat 1, hero 3, foes/logo.png, hero/notes.txt",
		`{"folders": ["**/*"]}`:                       "foes 3, hero 3, hero/notes.txt",

		`{"files": ["**/*.png"]}, {"folders": ["**/hero", "**/foes/*"]}`:             "foes/bat 1, foes/logo.png 1, foes/rat 1, hero 3, hero/notes.txt",
		`{"folders": ["**/*"]}, {"files": ["**/face.png"]}, {"folders": ["**/big"]}`: "foes 3, foes/rat/big 1, hero 3, hero/face.png 1, hero/notes.txt",
	} {
		b := compile(t, folder(t, folderGame(entries)))
		b.says()
		equal(t, entries, strings.ReplaceAll(strings.Join(sheetsAndAssets(b.Result), ", "), "game:", ""), want)
	}
	for _, glob := range []string{"**/heroes", "**/face.png"} {
		attempt(t, folder(t, folderGame(`{"folders": ["`+glob+`"]}`))).says(diag.UnmatchedFiles)
	}
}

func TestAFolderGlobTakesDescriptionsAndLeavesNotes(t *testing.T) {
	game := merge(withConfig(`{"sprites": [{"files": ["cast"]}, {"files": ["guards"], "layout": "guards/guard.xml"}]}`), files{
		"cast/a.xml": `<TextureAtlas imagePath="sheet.png"><SubTexture width="1" height="1"/><SubTexture width="2" height="2"/></TextureAtlas>`,
		"cast/a.png": artPNG(4, 4, 1), "cast/b.png": artPNG(4, 4, 2),
		"cast/b.txt": "b.png\nb\nbounds:0,0,1,1", "cast/notes.txt": "Drawn in May.", "cast/levels.xml": "<levels/>",

		"guards/guard.xml": `<TextureAtlas imagePath="red.png"><SubTexture width="1" height="1"/><SubTexture width="2" height="2"/></TextureAtlas>`,
		"guards/red.png":   artPNG(4, 4, 3), "guards/blue.png": artPNG(4, 4, 4),
	})
	b := compile(t, folder(t, game))
	b.says()
	equal(t, "sheets and assets", sheetsAndAssets(b.Result),
		[]string{"game:cast/a.xml 2", "game:cast/b.txt 1", "game:guards/blue.png 2", "game:guards/red.png 2", "game:cast/levels.xml", "game:cast/notes.txt"})

	attempt(t, folder(t, merge(game, files{"cast/a.xml": `<?xml version="1.0"?>`}))).says(diag.BadSheet)
	attempt(t, folder(t, merge(game, files{"cast/c.plist": `<plist><key>frames</key></plist>`}))).says(diag.UnknownSheetFormat)
}

func TestWatchingFollowsFoldersAndLayouts(t *testing.T) {
	layout := "logo.png\na\nbounds:0,0,1,1"
	dir := folder(t, merge(folderGame(`{"folders": ["**/hero"]}, {"files": ["**/logo.png"], "layout": "art/logo.atlas"}`), files{"art/logo.atlas": layout}))
	watching := options(dir)
	watching.Cache = new(compiler.Cache)
	last := compiler.Compile(watching)
	for _, edit := range []files{
		{"asset-bundles/game/hero/run/1.png": artPNG(4, 4, 50)},
		{"asset-bundles/game/hero/jump/0.png": artPNG(4, 4, 51)},
		{"art/logo.atlas": layout + "\nb\nbounds:1,1,2,2"},
	} {
		write(t, dir, edit)
		next := compiler.Compile(watching)
		name := slices.Collect(maps.Keys(edit))[0]
		sameFiles(t, "after "+name, filesOf(next.Files), compile(t, dir).files())
		equal(t, name+" changes nothing", maps.Equal(filesOf(next.Files), filesOf(last.Files)), false)
		last = next
	}
}
