package sheet

import (
	"cmp"
	"image"
	"slices"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

// AddGrid cuts a canvas into the frames that the entry gives, or else takes it as one frame. The
// first frame gets the name. img may be just the part of the canvas in which something can be seen.
func (b *Builder) AddGrid(name string, img *image.NRGBA, canvas image.Point, ms int) {
	if b.Entry.Frame == nil {
		if b.Within("frames", len(b.Frames)+1, MaxFrames) {
			b.Cut(b.AddFrame(name, canvas, ms), img, image.Rectangle{Max: canvas})
		}
		return
	}
	subject := cmp.Or(name, "the image")
	size, margin, spacing := image.Pt(b.Entry.Frame[0], b.Entry.Frame[1]), b.Entry.Margin, b.Entry.Spacing
	pitch := size.Add(image.Pt(spacing, spacing))
	columns, rows := max(0, canvas.X-margin+spacing)/pitch.X, max(0, canvas.Y-margin+spacing)/pitch.Y
	if columns*rows == 0 && !b.Failed() {
		b.Fail(diag.BadSheet, "%s is %d×%d, too small for one frame of %d×%d", subject, canvas.X, canvas.Y, size.X, size.Y)
	}
	if !b.Within("frames", len(b.Frames)+columns*rows, MaxFrames) {
		return
	}
	for row := range rows {
		b.GridRows = append(b.GridRows, Span(len(b.Frames), columns))
		for column := range columns {
			corner := image.Pt(margin+column*pitch.X, margin+row*pitch.Y)
			b.Cut(b.AddFrame(name, size, ms), img, image.Rectangle{Max: size}.Add(corner))
			name = ""
		}
	}

	// Margins and spacing may well be painted, with guide lines or repeated edges.
	beyond := max(margin, spacing)
	end := image.Pt(margin+columns*pitch.X-spacing+beyond, margin+rows*pitch.Y-spacing+beyond)
	right, below := image.Rectangle{image.Pt(end.X, 0), canvas}, image.Rectangle{image.Pt(0, end.Y), canvas}
	if pixels.Visible(img, right).Union(pixels.Visible(img, below)).Empty() {
		return
	}
	warning := diag.New(diag.OffGrid, diag.File(b.Path), "", "%s is %d×%d, and has pixels beyond its %d×%d frames of %d×%d", subject, canvas.X, canvas.Y, columns, rows, size.X, size.Y)
	if !slices.Contains(b.Problems, warning) { // each frame of an animation may have them
		b.Problems.Extend(diag.List{warning})
	}
}
