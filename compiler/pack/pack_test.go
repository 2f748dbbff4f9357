package pack

import (
	"image"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"tilebake/compiler/config"
	"tilebake/compiler/pixels"
)

func TestGroupSharesOnlyWhatOverlapsAndFits(t *testing.T) {
	needs := [][]int{
		{0, 1, 2},
		{7},       // nothing in common with any other
		{2, 3},    // joins the first
		{},        // needs no sheet
		{3, 4, 5}, // would overfill it
		{0, 1},
	}
	got := group(needs, []int{1, 1, 1, 1, 1, 1, 1, 1}, func(int) int { return 4 })
	if diff := cmp.Diff([][]int{{0, 2, 5}, {1}, {4}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestSpritesNeverOverlapOrLeaveTheirSheet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := &packer{Options: Options{Atlas: config.Atlas{
			MaxSize: rapid.IntRange(70, 300).Draw(t, "size"), PowerOfTwo: rapid.Bool().Draw(t, "powerOfTwo"), Extrude: rapid.IntRange(0, 2).Draw(t, "extrude"),
		}}}
		var sprites []*pixels.Bitmap
		for range rapid.IntRange(1, 60).Draw(t, "count") {
			side := rapid.IntRange(1, 60)
			sprites = append(sprites, pixels.NewBitmap(pixels.New(image.Pt(side.Draw(t, "width"), side.Draw(t, "height")))))
		}
		art, placed := &artwork{}, 0
		p.addSheets(art, sprites)
		for _, s := range art.sheets {
			whole := image.Rect(0, 0, s.image.Width, s.image.Height)
			if max(whole.Dx(), whole.Dy()) > p.Atlas.MaxSize {
				t.Fatalf("a sheet is %v", whole)
			}
			var taken []image.Rectangle
			for _, piece := range s.pieces {
				r := piece.bitmap.Rect.Add(piece.at).Inset(-p.Atlas.Extrude)
				if !r.In(whole) {
					t.Fatalf("%v leaves %v", r, whole)
				}
				for _, other := range taken {
					if r.Overlaps(other) {
						t.Fatalf("%v overlaps %v", r, other)
					}
				}
				taken, placed = append(taken, r), placed+1
			}
		}
		if placed != len(sprites) {
			t.Fatalf("placed %d of %d sprites", placed, len(sprites))
		}
	})
}
