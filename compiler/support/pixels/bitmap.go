// Package pixels decodes and transforms images. Pixels stay NRGBA
// throughout, since premultiplying loses colour at low alpha.
package pixels

import (
	"encoding/binary"
	"image"
	"image/color"

	"github.com/zeebo/xxh3"
)

// A Bitmap is a read-only image with its corner at 0, 0. Bitmaps that look the
// same have the same Hash.
type Bitmap struct {
	*image.NRGBA
	Hash        xxh3.Uint128
	AnyWayUp    uint64 // a weaker hash, which no flip changes
	Opaque      bool   // every pixel is
	Blank       bool
	Translucent bool // some pixel is neither opaque nor clear
	Lossy       bool // its colours may be changed when it is packed
}

// NewBitmap takes img over, and clears the colour under zero alpha.
func NewBitmap(img *image.NRGBA) *Bitmap {
	var opaque, empty int
	for pix := img.Pix; len(pix) >= 4; pix = pix[4:] {
		switch pix[3] {
		case 255:
			opaque++
		case 0:
			empty++
			binary.LittleEndian.PutUint32(pix, 0)
		}
	}
	all := len(img.Pix) / 4
	return &Bitmap{
		NRGBA: img, Hash: xxh3.Hash128Seed(img.Pix, uint64(img.Rect.Dx())), AnyWayUp: sumAnyWayUp(img),
		Opaque: opaque == all, Blank: empty == all, Translucent: opaque+empty < all,
	}
}

// sumAnyWayUp is a hash that no flip changes: a pixel counts by its colour and its
// distance from the middle. It takes every second row and column, from both ends.
func sumAnyWayUp(img *image.NRGBA) (sum uint64) {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	mix := func(row []byte, x int) uint64 {
		colour := uint64(binary.LittleEndian.Uint32(row[4*x:]))
		return colour * (colour + 0x9e3779b97f4a7c15)
	}
	for y := 0; 2*y < height; y += 2 {
		top, bottom := img.Pix[y*img.Stride:], img.Pix[(height-1-y)*img.Stride:]
		for x := 0; 2*x < width; x += 2 {
			sum += (mix(top, x) + mix(top, width-1-x) + mix(bottom, x) + mix(bottom, width-1-x)) * uint64(x*x+y*y+1)
		}
	}
	return sum
}

// AllowingLoss returns a Lossy copy of the bitmap, if loss is allowed. The copy has another
// Hash, so that it is never stored in place of the same pixels from an exact image.
func (b *Bitmap) AllowingLoss(allowed bool) *Bitmap {
	if !allowed || b.Lossy || b.Blank {
		return b
	}
	marked := *b
	marked.Lossy = true
	marked.Hash.Hi = ^b.Hash.Hi
	return &marked
}

// Distinct keeps the first of the bitmaps that have each Hash.
func Distinct(bitmaps []*Bitmap) (distinct []*Bitmap) {
	seen := make(map[xxh3.Uint128]bool, len(bitmaps))
	for _, bitmap := range bitmaps {
		if !seen[bitmap.Hash] {
			seen[bitmap.Hash] = true
			distinct = append(distinct, bitmap)
		}
	}
	return distinct
}

// New returns a clear image.
func New(size image.Point) *image.NRGBA { return image.NewNRGBA(image.Rectangle{Max: size}) }

// Crop copies a rectangle, which is clear where it lies outside src. It runs once
// per tile, where imaging.Crop's goroutines would cost more than the copy.
func Crop(src *image.NRGBA, r image.Rectangle) *image.NRGBA {
	dst := New(r.Size())
	Paste(dst, r.Min.Mul(-1), src)
	return dst
}

// Paste copies src into dst with its corner at the given point, without blending.
func Paste(dst *image.NRGBA, at image.Point, src *image.NRGBA) {
	r := src.Rect.Add(at).Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		from := src.PixOffset(r.Min.X-at.X, y-at.Y)
		copy(dst.Pix[dst.PixOffset(r.Min.X, y):], src.Pix[from:from+4*r.Dx()])
	}
}

// Repeat fills an image of some size with copies of src.
func Repeat(src *image.NRGBA, size image.Point) *image.NRGBA {
	dst := New(size)
	for y := 0; y < size.Y; y += src.Rect.Dy() {
		for x := 0; x < size.X; x += src.Rect.Dx() {
			Paste(dst, image.Pt(x, y), src)
		}
	}
	return dst
}

// Extrude repeats the edge pixels of a rectangle of img outwards.
func Extrude(img *image.NRGBA, r image.Rectangle, width int) {
	outer := r.Inset(-width).Intersect(img.Rect)
	for y := outer.Min.Y; y < outer.Max.Y && width > 0; y++ {
		for x := outer.Min.X; x < outer.Max.X; x++ {
			img.SetNRGBA(x, y, img.NRGBAAt(min(max(x, r.Min.X), r.Max.X-1), min(max(y, r.Min.Y), r.Max.Y-1)))
		}
	}
}

// KeyOut makes the pixels of one opaque colour clear.
func KeyOut(img *image.NRGBA, key color.NRGBA) {
	for pix := img.Pix; len(pix) >= 4 && key.A != 0; pix = pix[4:] {
		if [4]byte(pix) == [4]byte{key.R, key.G, key.B, 255} {
			pix[3] = 0
		}
	}
}
