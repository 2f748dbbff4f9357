package simtests

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"tilebake/brs"
	"tilebake/bundle"
)

// checkMistakes runs each statement twice. After each come the words of the one mistake that it must print, or "".
func checkMistakes(t *testing.T, files []bundle.File, setup string, pairs ...string) {
	t.Helper()
	main := "sub Main()\n" + setup + "\n"
	for pair := range slices.Chunk(pairs, 2) {
		main += pair[0] + "\n" + pair[0] + "\nprint \"next\"\n"
	}
	printed := strings.Split(strings.Join(start(t, files, main+"end sub\n").Wait(), "\n"), "next")
	if 2*len(printed) <= len(pairs) {
		t.Fatalf("the channel stopped early: %s", printed)
	}
	for i := 0; i < len(pairs); i += 2 {
		got, want := printed[i/2], pairs[i+1]
		if strings.Count(got, brs.MistakePrefix) != cmp.Compare(want, "") || !strings.Contains(got, want) {
			t.Errorf("%s\nprinted %q, want %q", pairs[i], got, want)
		}
	}
}

func TestAWrongNameInALevelIsPrintedOnce(t *testing.T) {
	t.Parallel()
	checkMistakes(t, shipped(compile(t, myGame(t))), loadLevel1+`
		screen = CreateObject("roScreen", true, 160, 96) : renderer = Hs2dLevelRenderer(level, 160, 96)`,
		`level.getLayer("none") : level.findKind("none") : level.findObject(99) : level.findTileset("none")`, ``,
		`level.setTileKind(-1, 0, -1) : renderer.drawSprite(screen, -1, 0, 0)`, ``,
		`loader.load("my-gam", "levels/level-1")`, `no bundle "my-gam"`,
		`loader.load("my-game", "level-1")`, `no level "level-1"`,
		`loader.getAssetPath("my-game", "jump.wav")`, `no asset "jump.wav"`,
		`loader.loadSprite("my-game", "hero.png")`, `no sprite sheet "hero.png"`,
		`loader.loadFont("my-game", "font.png")`, `no font "font.png"`,
		`level.isSolidTile(0, 0, "a")`, `no layer "a"`,
		`level.getTileAt(0, 0, "objects")`, `not a tile layer`,
		`level.setLayerVisible("b", false)`, `no layer "b"`,
		`level.setTileKind(0, 0, level.findKind("crat"))`, `the tile that was looked up`,
		`renderer.drawSprite(screen, 9999, 0, 0)`, `kind 9999`,
		`renderer.drawLayers(screen, 0, 0, "c")`, `no layer "c"`,
		`renderer.drawLayers(screen, 0, 0, invalid, "d")`, `no layer "d"`,
		`renderer.drawLayers(screen, 0, 0, "foreground", "terrain")`, `to a layer below it`,
		`renderer.drawSorted(screen, 0, 0, "e", [])`, `no layer "e"`,
		`Hs2dLevelRenderer(loader.loadData("my-game", "levels/level-2"))`, `has no bitmaps`)
}

func TestAWrongNameInASheetIsPrintedOnce(t *testing.T) {
	t.Parallel()
	checkMistakes(t, shipped(compile(t, spriteGame(t))), loadSprites,
		`if knight.hasClip("rnu") or knight.hasClip("count") or not knight.hasClip("run") then knight.play("hasClip is wrong")`, ``,
		`knight.play("rnu")`, `no clip "rnu"`,
		`knight.setFrame("key")`, `no frame is named "key"`,
		`knight.addClip("a", [6])`, `no such frame`,
		`knight.addClip("a", [])`, `a clip needs`,
		`knight.addClip("a", [0], 0)`, `ms must be`,
		`loader.loadSprite("my-game", "knight")`, `no sprite sheet "knight"`)
}
