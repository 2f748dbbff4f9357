package compiler_test

import (
	"fmt"
	"strings"
	"testing"

	"tilebake/compiler"
	"tilebake/compiler/diag"
)

func worldGame(world string) files {
	return withArt(files{
		"land.world": world, "m_0_0.tmx": simple("1 2", sheet()), "m_-1_2.tmx": simple("1 / 2", sheet()), "m_3_3.txt": "", "deep/m_5_5.tmx": tmx(1, 1, ""),
		"endless.tmx": tmx(9, 9, `infinite="1"`, sheet(), chunked("terrain", chunk(-16, 32, "0 1 2"))),
		"door.tmx":    tmx(1, 1, "", properties("to:file=land.world")),
	})
}

func (b *build) placed() (places []string) {
	for _, level := range b.Bundles[0].Worlds[0].Levels {
		places = append(places, fmt.Sprint(level.ID, " ", level.Box))
	}
	return places
}

func TestAWorldPlacesLevelsAsTiledDoes(t *testing.T) {
	t.Parallel()
	const world = `{"type": "world", "maps": [
		{"fileName": "deep/m_5_5.tmx", "x": -7, "y": 9, "width": 999, "height": 999}, {"fileName": "endless.tmx", "x": 1000}, {"fileName": "./m_0_0.tmx", "y": 50}],
		"patterns": [{"regexp": "m_(-?\\d+)_(-?\\d+)", "multiplierX": 100, "multiplierY": -10, "offsetX": 3, "offsetY": 1}]}`
	for name, text := range map[string]string{"clean": world, "from Notepad": "\ufeff" + strings.ReplaceAll(world, "\n", "\r\n")} {
		b := compile(t, folder(t, worldGame(text)))
		b.says()
		equal(t, name, b.placed(), []string{"deep/m_5_5 (-7,9)-(-3,13)", "endless (940,128)-(948,132)", "m_0_0 (0,50)-(8,54)", "m_-1_2 (-97,-19)-(-93,-11)"})
		equal(t, "the file property", b.level("door").Properties.Text("to"), "land")
		equal(t, "the file that would ship", b.files()["asset-bundles/game/land.world"], "")
	}
}

func TestAWorldsFaultsAreNamed(t *testing.T) {
	t.Parallel()
	for world, want := range map[string]diag.Code{
		`{"maps": [{"fileName": "gone.tmx"}]}`:                            diag.BrokenLink,
		`{"maps": [{"fileName": "m_3_3.txt"}]}`:                           diag.BrokenLink,
		`{"maps": [{"fileName": "M_0_0.tmx"}]}`:                           diag.LetterCase,
		`{"maps": [{"x": 1}]}`:                                            diag.BadValue,
		`{"maps": [{"fileName": "m_0_0.tmx", "x": 1e12}]}`:                diag.BadValue,
		`{"maps": [{"fileName": "m_0_0.tmx"`:                              diag.BadSyntax,
		`[]`:                                                              diag.WrongFileType,
		`{"patterns": [{"regexp": "z(.)(.)"}]}`:                           diag.BrokenLink,
		`{"patterns": [{"regexp": "m_(.)"}]}`:                             diag.BadValue,
		`{"patterns": [{"regexp": "(?!x)(.)(.)"}]}`:                       diag.BadValue,
		`{"patterns": [{"regexp": "(.)(.)", "multiplierX": 0}]}`:          diag.BadValue,
		`{"patterns": [{"regexp": "(1)_(2)", "multiplierY": 200000000}]}`: diag.OverLimit,
		`{"patterns": [{}` + strings.Repeat(", {}", 100) + `]}`:           diag.OverLimit,
	} {
		t.Run(world[:min(len(world), 70)], func(t *testing.T) { attempt(t, folder(t, worldGame(world))).says(want) })
	}
}

func TestAWorldFollowsEditsWhileWatching(t *testing.T) {
	t.Parallel()
	dir := folder(t, worldGame(`{"patterns": [{"regexp": "m_(0)_(.)", "multiplierY": 100}]}`))
	watching := options(dir)
	watching.Cache = new(compiler.Cache)
	for _, edit := range []files{{}, {"m_0_0.tmx": simple("1 2 3", sheet())}, {"m_0_1.tmx": simple("1", sheet())}, {"land.world": `{"maps": [{"fileName": "door.tmx"}]}`}, {"more.world": "{}"}} {
		write(t, dir, edit)
		sameFiles(t, fmt.Sprint("after ", edit), filesOf(compiler.Compile(watching).Files), compile(t, dir).files())
	}
}
