package sheet

import (
	"image"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

// AddGrid cuts a canvas into the frames that the entry gives, or else takes it as one
// frame. img may be just the part of the canvas in which something can be seen.
func (b *Builder) AddGrid(img *image.NRGBA, whole image.Point, ms int) {
	if b.Failed() {
		return
	}
	margin, spacing := b.Entry.Margin, b.Entry.Spacing
	size := whole
	if b.Entry.Frame != nil {
		size = image.Pt(b.Entry.Frame[0], b.Entry.Frame[1])
	}
	pitch := size.Add(image.Pt(spacing, spacing))
	columns, rows := max(0, whole.X-margin+spacing)/pitch.X, max(0, whole.Y-margin+spacing)/pitch.Y
	if columns*rows == 0 {
		b.Fail(diag.BadSheet, "the image is %d×%d, too small for one frame of %d×%d", whole.X, whole.Y, size.X, size.Y)
	}
	if !b.Within("frames", len(b.Frames)+columns*rows, MaxFrames) {
		return
	}
	for i := range columns * rows {
		corner := image.Pt(margin+i%columns*pitch.X, margin+i/columns*pitch.Y)
		b.Cut(b.AddFrame("", size, ms), img, image.Rectangle{Max: size}.Add(corner))
	}

	// Margins and spacing may well be painted, with guide lines or repeated edges.
	beyond := max(margin, spacing)
	end := image.Pt(margin+columns*pitch.X-spacing+beyond, margin+rows*pitch.Y-spacing+beyond)
	right, below := image.Rectangle{image.Pt(end.X, 0), whole}, image.Rectangle{image.Pt(0, end.Y), whole}
	if lost := pixels.Visible(img, right).Union(pixels.Visible(img, below)); !lost.Empty() && !b.isOffGrid {
		b.isOffGrid = true
		b.Fail(diag.OffGrid, "the image is %d×%d, and has pixels beyond its %d×%d frames of %d×%d", whole.X, whole.Y, columns, rows, size.X, size.Y)
	}
}
