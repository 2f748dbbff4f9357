package pixels

import (
	"image"

	"github.com/zeebo/xxh3"
)

// Visible returns the smallest rectangle that holds all that can be seen in a part of img.
func Visible(img *image.NRGBA, part image.Rectangle) (visible image.Rectangle) {
	part = part.Intersect(img.Rect)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := img.Pix[img.PixOffset(part.Min.X, y):][:4*part.Dx()]
		first, last := 3, len(row)-1
		for first < len(row) && row[first] == 0 {
			first += 4
		}
		for last > first && row[last] == 0 {
			last -= 4
		}
		if first <= last {
			visible = visible.Union(image.Rect(part.Min.X+first/4, y, part.Min.X+last/4+1, y+1))
		}
	}
	return visible
}

// MirroredHash is the Hash that the bitmap would have, flipped from left to right.
func (b *Bitmap) MirroredHash() xxh3.Uint128 {
	mirrored, release := Scratch(len(b.Pix))
	defer release()
	return xxh3.Hash128Seed(Horizontal.applyOver(mirrored, b.NRGBA).Pix, uint64(b.Rect.Dx()))
}
