package lossy

import (
	"math"

	"tilebake/compiler/support/pixels"
)

// A Loss is how far some pixels lie from their source.
type Loss struct {
	Squares float64 // the sum of the squared errors, with colours multiplied by their alpha
	Visible float64 // pixels
	stored  int64   // Squares, with colours as they are
}

// Measure compares two bitmaps of one size.
func Measure(before, after *pixels.Bitmap) Loss {
	var shown, stored, visible int64
	for at := 0; at < len(before.Pix); at += 4 {
		a, b := before.Pix[at:at+4], after.Pix[at:at+4]
		for c := range 3 {
			multiplied, plain := int64(a[c])*int64(a[3])-int64(b[c])*int64(b[3]), int64(a[c])-int64(b[c])
			shown += multiplied * multiplied
			stored += plain * plain
		}
		alpha := int64(a[3]) - int64(b[3])
		shown += alpha * alpha * 255 * 255
		stored += alpha * alpha
		visible += int64(min(a[3], 1))
	}
	return Loss{float64(shown) / (255 * 255), float64(visible), stored}
}

// Plus is the loss of both together.
func (l Loss) Plus(other Loss) Loss {
	return Loss{l.Squares + other.Squares, l.Visible + other.Visible, l.stored + other.stored}
}

// Decibels is the peak signal-to-noise ratio.
func (l Loss) Decibels() float64 { return 10 * math.Log10(3*255*255*l.Visible/l.Squares) }
