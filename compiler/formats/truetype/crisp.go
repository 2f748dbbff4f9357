package truetype

import (
	"image"
	"math"
)

// A pixel font's outlines are squares. At the size that it was drawn for, or a multiple of it, they
// should cover whole pixels. But their corners were rounded to the font's units, and some fonts are
// set off by a part of a pixel. Either would blur every edge, so such glyphs are snapped to the grid.

// isPixelFont reports whether nearly all the glyphs are made of whole pixels at some scale.
func (f *face) isPixelFont(scale float64) bool {
	allowed := len(f.glyphs) / 5 // font editors add a few glyphs of their own
	for _, o := range f.glyphs {
		if !isMadeOfPixels(o.flatten(scale)) {
			allowed--
		}
		if allowed < 0 {
			return false
		}
	}
	return true
}

// isMadeOfPixels reports whether all the corners of some contours lie about whole pixels apart.
func isMadeOfPixels(contours [][]point) bool {
	const tolerance = 0.15
	for _, contour := range contours {
		for _, corner := range contour {
			apart := corner.Sub(contours[0][0])
			if max(math.Abs(apart.X-math.Round(apart.X)), math.Abs(apart.Y-math.Round(apart.Y))) > tolerance {
				return false
			}
		}
	}
	return true
}

// snapToPixels moves every corner to a whole pixel, and keeps the distances between them.
func snapToPixels(contours [][]point) {
	if contours == nil {
		return
	}
	// Rounding at 0.6 moves all the glyphs of a font the same way, even if they lie half a pixel off.
	first := contours[0][0]
	snapped := point{X: math.Floor(first.X + 0.4), Y: math.Floor(first.Y + 0.4)}
	for _, contour := range contours {
		for i, corner := range contour {
			contour[i] = snapped.Add(point{X: math.Round(corner.X - first.X), Y: math.Round(corner.Y - first.Y)})
		}
	}
}

// sharpen makes each pixel opaque or clear. A pixel is opaque if half of it is covered. A thin stroke
// may cover less than half of two neighbours, and then the one with more of it is kept.
func sharpen(coverage *image.Alpha) *image.Alpha {
	const half, thinnest = 128, 96
	sharp := image.NewAlpha(coverage.Rect)
	at := func(x, y int) int { return int(coverage.AlphaAt(x, y).A) }
	for y := range coverage.Rect.Dy() {
		for x := range coverage.Rect.Dx() {
			own := at(x, y)
			isPeak := func(before, after int) bool {
				return own > before && own >= after && own+max(before, after) >= thinnest
			}
			across, down := isPeak(at(x-1, y), at(x+1, y)), isPeak(at(x, y-1), at(x, y+1))
			nextToSolid := max(at(x-1, y), at(x+1, y), at(x, y-1), at(x, y+1)) >= 2*half-thinnest/2
			if own >= half || (across || down) && !nextToSolid {
				sharp.Pix[sharp.PixOffset(x, y)] = 255
			}
		}
	}
	return sharp
}
