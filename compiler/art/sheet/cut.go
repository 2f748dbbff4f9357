package sheet

import (
	"image"
	"strconv"
	"sync"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

// A Trimmed is what can be seen in a part of an image.
type Trimmed struct {
	bitmap       *pixels.Bitmap // nil if it is too large to draw
	size, offset image.Point
	mirroredHash func() xxh3.Uint128
}

// trim copies what can be seen in a part of img, whose corner lies at some point of its frame.
func trim(img *image.NRGBA, part image.Rectangle, at image.Point) Trimmed {
	visible := pixels.Visible(img, part)
	made := Trimmed{size: visible.Size(), offset: at.Add(visible.Min.Sub(part.Min))}
	switch {
	case visible.Empty(): // one clear pixel, so that the device needs no test for a blank frame
		made = Trimmed{bitmap: pixels.NewBitmap(pixels.New(image.Pt(1, 1))), size: image.Pt(1, 1)}
	case max(made.size.X, made.size.Y) > bundle.MaxImageSide:
		return made
	default:
		made.bitmap = pixels.NewBitmap(pixels.Crop(img, visible))
	}
	made.mirroredHash = sync.OnceValue(made.bitmap.MirroredHash)
	return made
}

// Trim copies what can be seen in an image. It is most of the work of adding a frame, and may run on any core.
func Trim(img *image.NRGBA) Trimmed {
	picture := trim(img, img.Rect, image.Point{})
	if picture.bitmap != nil {
		picture.mirroredHash() // which is kept
	}
	return picture
}

// AddTrimmed adds a frame that shows a picture.
func (b *Builder) AddTrimmed(name string, size image.Point, picture Trimmed) {
	if b.Within("frames", len(b.Frames)+1, MaxFrames) {
		b.setPicture(b.AddFrame(name, size, 0), picture)
	}
}

// Cut gives a frame what can be seen in a part of img.
func (b *Builder) Cut(number int, img *image.NRGBA, part image.Rectangle) {
	b.setPicture(number, trim(img, part, image.Point{}))
}

// setPicture stores a frame's pixels, unless they or their mirror image are stored already.
func (b *Builder) setPicture(number int, picture Trimmed) {
	if b.Failed() {
		return
	}
	if picture.bitmap == nil {
		label := strconv.Itoa(number)
		if name := b.Frames[number].Name; name != "" {
			label = strconv.Quote(name)
		}
		b.Fail(diag.OverLimit, "frame %s is %d×%d once trimmed, and a Roku draws at most %d×%[4]d at once", label, picture.size.X, picture.size.Y, bundle.MaxImageSide)
		return
	}
	frame := &b.Frames[number]
	frame.Offset = picture.offset
	index, known := b.pictures[picture.bitmap.Hash]
	if !known {
		index, frame.Mirrored = b.pictures[picture.mirroredHash()]
	}
	if !known && !frame.Mirrored {
		index = len(b.Pictures)
		b.pictures[picture.bitmap.Hash] = index
		b.Pictures = append(b.Pictures, picture.bitmap)
		b.storedPixels += picture.size.X * picture.size.Y
		b.Within("pixels in the trimmed frames", b.storedPixels, MaxStoredPixels)
	}
	frame.Picture = index
}
