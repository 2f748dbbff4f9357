package imagefont

import (
	"image"
	"image/color/palette"
	"image/gif"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/internal/testkit/fonttest"
)

var paint = fonttest.Paint

func drawn(content string, entry config.Font) fonttest.Case {
	return fonttest.Case{Reader: Reader, Name: "a.png", Files: fonttest.Files{"a.png": content}, Entry: entry}
}

func TestGridsAndStrips(t *testing.T) {
	grid := config.Font{Characters: "ae\u0301ba", Frame: []int{2, 1}, Margin: 1, Spacing: 1}
	drawn(paint("|||||| |#.|.r |||||| |bb|##"), grid).Expect(t, map[rune]string{'a': "(0,0) 2 #", 'é': "(1,0) 2 r", 'b': "(0,0) 2 bb"})

	for _, background := range []string{".", "k"} { // with an unused cell and an edge
		art := strings.ReplaceAll("#..r...", ".", background)
		drawn(paint(art), config.Font{Characters: "ab", Frame: []int{2, 1}}).Expect(t, nil)
	}

	strip, art := config.Font{Characters: " ab"}, paint("|..||#|.rr |..||+||r.")
	if font := drawn(art, strip).Expect(t, map[rune]string{' ': "(0,0) 3", 'a': "(0,0) 2 # +", 'b': "(1,0) 4 rr r."}); font.LineHeight != 2 {
		t.Errorf("the line is %d high", font.LineHeight)
	}
	strip.LetterSpacing, strip.LineHeight = new(0), 5
	if font := drawn(art, strip).Expect(t, map[rune]string{'a': "(0,0) 1 # +"}); font.LineHeight != 5 {
		t.Errorf("the line is %d high", font.LineHeight)
	}
}

func TestAnImageThatDoesNotFitItsEntryIsAnError(t *testing.T) {
	for _, c := range []struct {
		content string
		entry   config.Font
		want    string
	}{
		{paint("#"), config.Font{}, `0 bad-font this is an image, so its entry needs "characters"`},
		{paint("|#|#|"), config.Font{Characters: "abc"}, "0 bad-font the colour of the top-left pixel divides this strip into 2 glyphs"},
		{paint("|#|#|"), config.Font{Characters: "a"}, "0 bad-font the strip has 2 glyphs"},
		{paint("#.#.#..."), config.Font{Characters: "ab", Frame: []int{2, 1}}, "0 bad-font the image is 8×1, which holds 4 cells of 2×1, of which the first 3 are used"},
		{paint("#k#k#kkk"), config.Font{Characters: "ab", Frame: []int{2, 1}}, "0 bad-font the image is 8×1, which holds 4 cells of 2×1, of which the first 3 are used"},
		{paint("#..#..r."), config.Font{Characters: "ab", Frame: []int{3, 1}}, "0 bad-font the image is 8×1, which holds 2 cells of 3×1 and leaves a painted edge"},
		{paint("#.#. #.#. .r.r"), config.Font{Characters: "ab", Frame: []int{2, 2}}, "0 bad-font the image is 4×3, which holds 2 cells of 2×2 and leaves a painted edge"},
		{paint("#.#..."), config.Font{Characters: " ab", Frame: []int{2, 1}}, "0 bad-font the cell for the space is painted and the cell for 'b' is empty"},
		{paint("#####"), config.Font{Characters: "abc", Frame: []int{2, 1}}, "0 bad-font the image is 5×1, which holds 2 cells"},
	} {
		drawn(c.content, c.entry).ExpectProblem(t, c.want)
	}
}

func TestAnAnimationIsNoFont(t *testing.T) {
	frame := image.NewPaletted(image.Rect(0, 0, 2, 1), palette.Plan9)
	var file strings.Builder
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame, frame}, Delay: []int{1, 1}}); err != nil {
		t.Fatal(err)
	}
	drawn(file.String(), config.Font{Characters: "a", Frame: []int{2, 1}}).ExpectProblem(t, "0 bad-font this image has several frames")
}

func FuzzRead(f *testing.F) {
	f.Add(paint("|#|#|"), "ab", 0)
	f.Add(paint("#.#."), "ab", 2)
	f.Fuzz(func(t *testing.T, content, characters string, side int) {
		entry := config.Font{Characters: characters}
		if side > 0 && side <= bundle.MaxImageSide && characters != "" {
			entry.Frame = []int{side, 1}
		}
		drawn(content, entry).ExpectFontOrError(t)
	})
}
