package page

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"testing"
	"testing/fstest"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

func TestAnImageIsFoundAndHeldToItsSize(t *testing.T) {
	type widths map[string]int
	described := image.Pt(4, 1)
	for _, test := range []struct {
		ref    Ref
		images widths
		want   string
	}{
		{Ref{File: "a.png", Size: described, Only: true}, widths{"a.png": 4, "hero.png": 4}, "art/a.png []"},
		{Ref{File: "a.png", Size: described, Only: true}, widths{"a.png": 8, "hero.png": 4}, "art/a.png [bad-sheet]"},
		{Ref{File: "a.png"}, widths{"a.png": 8}, "art/a.png []"},
		{Ref{File: `C:\work\a.png`, Size: described}, widths{"a.png": 4}, "art/a.png []"},
		{Ref{File: "out/a.png", Size: described, Only: true}, widths{"a.png": 8, "hero.png": 4}, "art/hero.png []"},
		{Ref{File: "out/a.png", Size: described, Only: true}, widths{"a.png": 8}, "art/a.png [bad-sheet]"},
		{Ref{File: "a.tga", Only: true}, widths{"hero.png": 8}, "art/hero.png []"},
		{Ref{File: "a.png", Size: described}, widths{"hero.png": 4}, "art/a.png [missing-file]"},
		{Ref{File: "a_1.png", Size: described}, widths{"hero_0.png": 4, "hero_1.png": 4}, "art/hero_1.png []"},
		{Ref{File: "A.png"}, widths{"a.png": 4}, "art/a.png [letter-case]"},
		{Ref{Only: true}, widths{"hero.png": 4}, "art/hero.png []"},
		{Ref{Only: true}, widths{"a.png": 4}, "art/hero.png [missing-file]"},
	} {
		disk := fstest.MapFS{}
		for name, width := range test.images {
			var data bytes.Buffer
			_ = png.Encode(&data, pixels.New(image.Pt(width, 1)))
			disk["art/"+name] = &fstest.MapFile{Data: data.Bytes()}
		}
		files := source.New(disk, new(memo.Table))
		test.ref.At = diag.File("art/hero.json")
		test.ref.Misfit = diag.BadSheet
		name, _ := test.ref.Find(files)
		img, problems := test.ref.Open(files)
		var codes []diag.Code
		for _, problem := range problems {
			codes = append(codes, problem.Code)
		}
		if got := fmt.Sprint(name, " ", codes); got != test.want || (img == nil) != problems.HasErrors() {
			t.Errorf("%q among %v: got %s, want %s", test.ref.File, test.images, got, test.want)
		}
	}
}
