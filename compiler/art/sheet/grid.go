package sheet

import (
	"image"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

// readGrid takes an image with no frame size as one frame.
func (r *reader) readGrid() {
	img := r.open(r.path)
	if img == nil {
		return
	}
	whole, margin, spacing := img.Rect.Size(), r.entry.Margin, r.entry.Spacing
	size := whole
	if r.entry.Frame != nil {
		size = image.Pt(r.entry.Frame[0], r.entry.Frame[1])
	}
	pitch := size.Add(image.Pt(spacing, spacing))
	columns, rows := max(0, whole.X-margin+spacing)/pitch.X, max(0, whole.Y-margin+spacing)/pitch.Y
	if columns*rows == 0 {
		r.fail(diag.BadSheet, "the image is %d×%d, too small for one frame of %d×%d", whole.X, whole.Y, size.X, size.Y)
	}
	if !r.within("frames", columns*rows, MaxFrames) {
		return
	}
	for i := range columns * rows {
		corner := image.Pt(margin+i%columns*pitch.X, margin+i/columns*pitch.Y)
		r.cut(r.addFrame("", size, 0), img, image.Rectangle{Max: size}.Add(corner), image.Point{})
	}

	// Margins and spacing may well be painted, with guide lines or repeated edges.
	beyond := max(margin, spacing)
	end := image.Pt(margin+columns*pitch.X-spacing+beyond, margin+rows*pitch.Y-spacing+beyond)
	right, below := image.Rectangle{image.Pt(end.X, 0), whole}, image.Rectangle{image.Pt(0, end.Y), whole}
	if lost := pixels.Visible(img, right).Union(pixels.Visible(img, below)); !lost.Empty() {
		r.fail(diag.OffGrid, "the image is %d×%d, and has pixels beyond its %d×%d frames of %d×%d", whole.X, whole.Y, columns, rows, size.X, size.Y)
	}
}
