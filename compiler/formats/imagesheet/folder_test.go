package imagesheet_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"strings"
	"testing"

	"tilebake/compiler/art/sheet"
	. "tilebake/internal/testkit/sheettest"
)

func names(s Sheet) (all []string) {
	for _, frame := range s.Frames {
		all = append(all, frame.Name)
	}
	return all
}

func TestFramesAreInNaturalOrderAndSubfoldersAreClips(t *testing.T) {
	s := Files{
		"hero/run/10.png": PNG("a"), "hero/run/2.png": PNG(".b/.."), "hero/run fast/01.png.png": PNG("c"), "hero/attack/up/1.PNG": PNG("d"),
		"hero/Walk (10).png": PNG("e"), "hero/Walk (9).png": PNG("f"), "hero/idle_0.png": PNG("g"), "hero/icon.png": PNG("h"), "hero/7.png": PNG("i"),
		"hero/notes.txt": "", "heroine/0.png": PNG("j"),
	}.MustRead(t, "hero", `"pivot": [1, 1], "clips": {"run": {"ms": 50, "loop": false}, "own": {"frames": ["icon.png"]}}`)
	Same(t, []string{"7.png", "attack/up/1.PNG", "icon.png", "idle_0.png", "run/2.png", "run/10.png", "run fast/01.png.png", "Walk (9).png", "Walk (10).png"}, names(s))
	Same(t, []string{"i", "d", "h", "g", ".b/..", "a", "c", "f", "e"}, s.Spell())
	Same(t, map[string]string{
		"attack/up": "1@100...", "idle": "3@100...", "run": "4@50 5@50", "run fast": "6@100...", "Walk": "7@100 8@100...", "own": "2@100...",
	}, s.SpellClips())
}

func TestAnImageOfSeveralFramesIsAClip(t *testing.T) {
	s := Files{"hero/Idle.png": PNG("ab"), "hero/Run.png": PNG("cde")}.MustRead(t, "hero", `"frame": [1, 1]`)
	Same(t, []string{"Idle.png", "", "Run.png", "", ""}, names(s))
	Same(t, map[string]string{"Idle": "0@100 1@100...", "Run": "2@100 3@100 4@100..."}, s.SpellClips())

	var file bytes.Buffer
	dot := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.White})
	_ = gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{dot, dot}, Delay: []int{3, 4}})
	Same(t, map[string]string{"blink": "0@30 1@40..."}, Files{"hero/blink.gif": file.String()}.MustRead(t, "hero", "").SpellClips())
}

func TestProblems(t *testing.T) {
	dot := PNG("a")
	Files{"hero/0.png": dot, "hero/1.png": ""}.ExpectProblem(t, "hero", "", "0 bad-image cannot read")
	Files{"hero/0.png": dot, "hero/1.png": dot[:len(dot)-20]}.ExpectProblem(t, "hero", "", "0 bad-image cannot read")
	Files{"hero/0.png": PNG(strings.Repeat("a", 2049))}.ExpectProblem(t, "hero", "", `0 over-limit frame "0.png" is 2049×1`)
	Files{"hero/0.png": dot}.ExpectProblem(t, "hero", `"frame": [2, 2]`, "0 bad-sheet 0.png is 1×1")
	many := Files{}
	for i := range sheet.MaxFrames + 1 {
		many[fmt.Sprintf("hero/%d.png", i)] = dot
	}
	many.ExpectProblem(t, "hero", "", "0 over-limit 16384")
}
