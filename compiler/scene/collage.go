package scene

import (
	"image"
	"math"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/memo"
)

// A Collage is a picture that is painted from parts of an image, such as a stack of tiles in one cell.
type Collage struct {
	Source *Image  // nil if there are no pieces
	Pieces []Piece // the lowest first
}

// A Piece is a part of an image, laid over a box of a collage. It is scaled without smoothing.
type Piece struct {
	From    image.Rectangle
	Flip    pixels.Flip
	Opacity float64

	Corner, Size bundle.Point    // of the box
	Clip         image.Rectangle // the pixels that it paints; where they pass the box, the piece repeats
}

// Covered returns the pixels whose centres lie in the piece's box.
func (p *Piece) Covered() image.Rectangle {
	first := func(edge float64) int { return int(math.Ceil(edge - 0.5)) }
	return image.Rect(first(p.Corner.X), first(p.Corner.Y), first(p.Corner.X+p.Size.X), first(p.Corner.Y+p.Size.Y))
}

// Moved returns the piece as it lies when the collage's corner is at origin.
func (p Piece) Moved(origin image.Point) Piece {
	p.Corner = p.Corner.Sub(bundle.Point{X: float64(origin.X), Y: float64(origin.Y)})
	p.Clip = p.Clip.Sub(origin)
	return p
}

// Mirrored returns the piece as it lies in a collage of some size that is flipped left to right, or upside down, or both.
func (p Piece) Mirrored(flip pixels.Flip, size image.Point) Piece {
	if flip&pixels.Horizontal != 0 {
		p.Corner.X = float64(size.X) - p.Corner.X - p.Size.X
		p.Clip.Min.X, p.Clip.Max.X = size.X-p.Clip.Max.X, size.X-p.Clip.Min.X
	}
	if flip&pixels.Vertical != 0 {
		p.Corner.Y = float64(size.Y) - p.Corner.Y - p.Size.Y
		p.Clip.Min.Y, p.Clip.Max.Y = size.Y-p.Clip.Max.Y, size.Y-p.Clip.Min.Y
	}
	p.Flip ^= flip
	return p
}

// AppendTo adds all that tells the piece from another to a key.
func (p *Piece) AppendTo(key memo.Key) memo.Key {
	for _, r := range [...]image.Rectangle{p.From, p.Clip} {
		key = key.Number(r.Min.X).Number(r.Min.Y).Number(r.Max.X).Number(r.Max.Y)
	}
	for _, number := range [...]float64{p.Opacity, p.Corner.X, p.Corner.Y, p.Size.X, p.Size.Y} {
		key = key.Number(int(math.Round(number * 1e6)))
	}
	return key.Number(int(p.Flip))
}

// NewCollage returns an image that is painted from pieces of source. With no pieces it is blank, and counts as a part of the file at.
func NewCollage(size image.Point, source *Image, pieces []Piece, at diag.Pos) *Image {
	img := &Image{Header: pixels.Header{Size: size}, Collage: &Collage{Pieces: pieces}, NamedAt: at, At: at}
	key := memo.Key{}.Text("collage").Number(size.X).Number(size.Y)
	if len(pieces) > 0 {
		img.Collage.Source = source
		img.At, img.Lossy = source.At, source.Lossy
		key = key.Hash(source.Hash)
	}
	for i := range pieces {
		key = pieces[i].AppendTo(key)
	}
	img.Hash = key.Sum()
	return img
}
