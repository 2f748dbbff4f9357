package sheet

import (
	"image"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats/animated"
	"tilebake/compiler/support/pixels"
)

// readImage reads a still image, or each frame of an animated one.
func (r *reader) readImage(data []byte) {
	header, problems := pixels.Check(data, diag.File(r.path))
	if problems != nil {
		r.Problems.Extend(problems)
		return
	}
	frames, err := animated.Split(data, header, MaxFrames)
	if err == nil && r.within("frames", len(frames), MaxFrames) && r.spend(image.Pt(header.Size.X*len(frames), header.Size.Y)) {
		err = animated.Draw(frames, header.Size, func(canvas *image.NRGBA, ms int) { r.addGrid(canvas, header.Size, ms) })
	}
	if err != nil {
		r.fail(diag.BadImage, "cannot read the image: %v", err)
	}
}

// addGrid cuts a canvas into the frames that the entry gives, or else takes it as one
// frame. img may be just the part of the canvas in which something can be seen.
func (r *reader) addGrid(img *image.NRGBA, whole image.Point, ms int) {
	if r.failed() {
		return
	}
	margin, spacing := r.entry.Margin, r.entry.Spacing
	size := whole
	if r.entry.Frame != nil {
		size = image.Pt(r.entry.Frame[0], r.entry.Frame[1])
	}
	pitch := size.Add(image.Pt(spacing, spacing))
	columns, rows := max(0, whole.X-margin+spacing)/pitch.X, max(0, whole.Y-margin+spacing)/pitch.Y
	if columns*rows == 0 {
		r.fail(diag.BadSheet, "the image is %d×%d, too small for one frame of %d×%d", whole.X, whole.Y, size.X, size.Y)
	}
	if !r.within("frames", len(r.Frames)+columns*rows, MaxFrames) {
		return
	}
	for i := range columns * rows {
		corner := image.Pt(margin+i%columns*pitch.X, margin+i/columns*pitch.Y)
		r.cut(r.addFrame("", size, ms), img, image.Rectangle{Max: size}.Add(corner), image.Point{})
	}

	// Margins and spacing may well be painted, with guide lines or repeated edges.
	beyond := max(margin, spacing)
	end := image.Pt(margin+columns*pitch.X-spacing+beyond, margin+rows*pitch.Y-spacing+beyond)
	right, below := image.Rectangle{image.Pt(end.X, 0), whole}, image.Rectangle{image.Pt(0, end.Y), whole}
	if lost := pixels.Visible(img, right).Union(pixels.Visible(img, below)); !lost.Empty() && !r.offGrid {
		r.offGrid = true
		r.fail(diag.OffGrid, "the image is %d×%d, and has pixels beyond its %d×%d frames of %d×%d", whole.X, whole.Y, columns, rows, size.X, size.Y)
	}
}
