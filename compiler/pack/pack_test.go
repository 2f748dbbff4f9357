package pack

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"tilebake/compiler/config"
	"tilebake/compiler/support/pixels"
)

func TestSpritesNeverOverlapOrLeaveTheirPage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPacker(Options{Atlas: config.Atlas{
			MaxSize: rapid.IntRange(70, 300).Draw(t, "size"), PowerOfTwo: rapid.Bool().Draw(t, "powerOfTwo"), Extrude: rapid.IntRange(0, 2).Draw(t, "extrude"),
		}})
		var sprites []*pixels.Bitmap
		for range rapid.IntRange(1, 60).Draw(t, "count") {
			side := rapid.IntRange(1, 60)
			sprites = append(sprites, pixels.NewBitmap(pixels.New(image.Pt(side.Draw(t, "width"), side.Draw(t, "height")))))
		}
		placed := 0
		p.addShared(sprites)
		for _, s := range p.Pages {
			whole := image.Rect(0, 0, s.Width, s.Height)
			if max(whole.Dx(), whole.Dy()) > p.MaxSize {
				t.Fatalf("a page is %v", whole)
			}
			var taken []image.Rectangle
			for _, one := range s.content {
				r := one.bitmap.Rect.Add(one.at).Inset(-p.Extrude)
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
