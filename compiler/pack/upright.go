package pack

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/parallel"
)

// A copyOf says that a bitmap is another, flipped.
type copyOf struct {
	original int
	flip     bundle.Flip
}

// A bitmap is compared with at most this many earlier ones that have the same AnyWayUp.
const lookalikes = 16

// findOriginals gives, for each of some distinct bitmaps, the first that is the same one way up or another.
func findOriginals(bitmaps []*pixels.Bitmap) []copyOf {
	copies := make([]copyOf, len(bitmaps))
	bySum := make(map[uint64][]int, len(bitmaps))
	for i, bitmap := range bitmaps {
		bySum[bitmap.AnyWayUp] = append(bySum[bitmap.AnyWayUp], i)
	}
	parallel.For(len(bitmaps), func(first int) {
		family := bySum[bitmaps[first].AnyWayUp]
		if family[0] != first {
			return
		}
		var originals []int
		for _, i := range family {
			copies[i] = match(bitmaps, i, originals[max(0, len(originals)-lookalikes):])
			if copies[i].original == i {
				originals = append(originals, i)
			}
		}
	})
	return copies
}

func match(bitmaps []*pixels.Bitmap, i int, similar []int) copyOf {
	for _, original := range slices.Backward(similar) {
		for flip := range bundle.Flips {
			if shows(bitmaps[i], bitmaps[original], flip) {
				return copyOf{original, flip}
			}
		}
	}
	return copyOf{original: i}
}

// shows reports whether a bitmap is an original, flipped so. Only a square is turned on its side.
func shows(bitmap, original *pixels.Bitmap, flip bundle.Flip) bool {
	size := bitmap.Rect.Size()
	if size != original.Rect.Size() || bitmap.Lossy != original.Lossy || flip.Turns()%2 == 1 && size.X != size.Y {
		return false
	}
	for y := range size.Y {
		from, next := flip.Source(0, y, size), flip.Source(1, y, size)
		at := original.PixOffset(from.X, from.Y)
		step := original.PixOffset(next.X, next.Y) - at
		for row := bitmap.Pix[y*bitmap.Stride:][:4*size.X]; len(row) >= 4; row, at = row[4:], at+step {
			if [4]byte(row) != [4]byte(original.Pix[at:]) {
				return false
			}
		}
	}
	return true
}
