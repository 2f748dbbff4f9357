package sheet

import (
	"image"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

// A store finds the picture that some pixels repeat.
type store struct {
	byHash map[xxh3.Uint128]int
	pixels int
}

// cut gives a frame what can be seen in a part of img, whose corner lies at some point of the frame.
func (r *reader) cut(number int, img *image.NRGBA, part image.Rectangle, at image.Point) {
	visible := pixels.Visible(img, part)
	if r.failed() {
		return
	}
	if visible.Empty() { // the device then needs no test for a blank frame
		img, part, at, visible = pixels.New(image.Point{}), image.Rectangle{}, image.Point{}, image.Rect(0, 0, 1, 1)
	}
	if size := visible.Size(); max(size.X, size.Y) > bundle.MaxImageSide {
		r.fail(diag.OverLimit, "frame %d is %d×%d once trimmed, and a Roku draws at most %d×%[4]d at once", number, size.X, size.Y, bundle.MaxImageSide)
		return
	}
	frame, bitmap := &r.Frames[number], pixels.NewBitmap(pixels.Crop(img, visible))
	frame.Offset = at.Add(visible.Min.Sub(part.Min))
	var known bool
	if frame.Picture, known = r.stored.byHash[bitmap.Hash]; known {
		return
	}
	if frame.Picture, frame.Mirrored = r.stored.byHash[bitmap.MirroredHash()]; frame.Mirrored {
		return
	}
	if r.stored.byHash == nil {
		r.stored.byHash = map[xxh3.Uint128]int{}
	}
	frame.Picture, r.stored.byHash[bitmap.Hash] = len(r.Pictures), len(r.Pictures)
	r.Pictures = append(r.Pictures, bitmap)
	r.stored.pixels += visible.Dx() * visible.Dy()
	r.within("pixels in the trimmed frames", r.stored.pixels, MaxStoredPixels)
}
