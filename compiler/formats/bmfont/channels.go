package bmfont

import (
	"image"
	"math"
	"math/bits"
)

// coverage returns how to read a glyph's opacity from a pixel of its page, or nil
// if the page is a plain picture. Such a glyph is white, for the game to tint.
func (d *description) coverage(place place, pageIsGrey bool) func(pixel []uint8) uint8 {
	switch {
	case d.distanceRange > 0:
		return func(p []uint8) uint8 {
			distance := min(max(min(p[0], p[1]), min(max(p[0], p[1]), p[2])), p[3]) // the median of the colours; a field of one channel has it in alpha
			return uint8(min(max(math.Round(float64((float64(distance)-127.5)*d.distanceRange)+127.5), 0), 255))
		}
	case d.packed && place.channel < 16 && bits.OnesCount(uint(place.channel)) == 1:
		channel := [4]int{2, 1, 0, 3}[bits.TrailingZeros(uint(place.channel))] // BMFont counts blue, green, red, alpha
		return func(p []uint8) uint8 { return p[channel] }
	case pageIsGrey:
		return func(p []uint8) uint8 { return p[0] }
	}
	return nil
}

func whiten(glyph *image.NRGBA, coverage func(pixel []uint8) uint8) {
	for pix := glyph.Pix; len(pix) >= 4; pix = pix[4:] {
		copy(pix, []uint8{255, 255, 255, coverage(pix)})
	}
}

// isGrey reports whether a page is what BMFont writes at 8 bits a pixel.
func isGrey(page *image.NRGBA) bool {
	for pix := page.Pix; len(pix) >= 4; pix = pix[4:] {
		if pix[3] != 255 || pix[0] != pix[1] || pix[0] != pix[2] {
			return false
		}
	}
	return true
}
