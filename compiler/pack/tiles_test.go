package pack

import (
	"image"
	"image/color"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tilebake/compiler/support/pixels"
)

func TestTilesArePagedByTheirColours(t *testing.T) {
	// noise has 48 colours, of which no two pixels side by side have the same.
	noise := func(family, seed int) *pixels.Bitmap {
		img := pixels.New(image.Pt(32, 32))
		for i := range 32 * 32 {
			img.SetNRGBA(i%32, i/32, color.NRGBA{uint8((i*5 + seed) % 48), uint8(family), 0, 255})
		}
		return pixels.NewBitmap(img)
	}
	var bitmaps []*pixels.Bitmap
	for i := range 40 {
		bitmaps = append(bitmaps, noise(i%10, i/10))
	}
	bitmaps = append(bitmaps, noise(10, 0)) // not worth a page of its own, but it must lie somewhere

	var sizes []int
	for _, page := range byPalette(bitmaps) {
		var s survey
		for _, bitmap := range page {
			if !s.add(bitmap) {
				t.Fatal("a page has no palette")
			}
		}
		sizes = append(sizes, len(page))
	}
	if diff := cmp.Diff([]int{20, 20, 1}, sizes); diff != "" {
		t.Error(diff)
	}
}
