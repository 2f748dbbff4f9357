package font

import (
	"image"
	"slices"

	"golang.org/x/text/unicode/norm"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

// describeImage finds the glyphs of a grid or a strip. It clears a strip's marker in img.
func describeImage(at diag.Pos, img *image.NRGBA, entry config.Font) (*Description, diag.List) {
	var problems diag.List
	characters := []rune(norm.NFC.String(entry.Characters))
	if len(characters) > maxGlyphs {
		problems.Add(diag.OverLimit, entry.At, "", "the font has more than the limit of %d glyphs", maxGlyphs)
		return nil, problems
	}
	var cells []image.Rectangle
	if entry.Frame != nil {
		cells = gridCells(img.Rect.Size(), entry, len(characters))
		if len(cells) < len(characters) {
			problems.Add(diag.BadFont, at, "", "the image is %d×%d, which holds %d cells of %d×%d, but its entry has %d characters",
				img.Rect.Dx(), img.Rect.Dy(), len(cells), entry.Frame[0], entry.Frame[1], len(characters))
		}
	} else if cells = stripCells(img); len(cells) < len(characters) {
		problems.Add(diag.BadFont, at, "", `the colour of the top-left pixel parts this strip into %d glyphs, but its entry has %d characters; a grid needs "frame"`, len(cells), len(characters))
	} else if len(cells) > len(characters) {
		problems.Add(diag.GlyphCount, at, "", "the strip has %d glyphs, but its entry has only %d characters", len(cells), len(characters))
	}
	if problems.HasErrors() {
		return nil, problems
	}
	d := newDescription()
	d.LineHeight, d.Base = cells[0].Dy(), cells[0].Dy()
	for i, c := range slices.Backward(characters) { // a space often stands for each unused cell too, so the first wins
		if max(cells[i].Dx(), cells[i].Dy()) > bundle.MaxImageSide {
			problems.Add(diag.OverLimit, at, "", "the glyph for %q is larger than the limit of %d pixels a side", c, bundle.MaxImageSide)
			return nil, problems
		}
		d.Glyphs[c] = Place{Rect: cells[i], Advance: cells[i].Dx(), at: at}
	}
	return d, problems
}

// gridCells returns up to count cells, row by row.
func gridCells(size image.Point, entry config.Font, count int) (cells []image.Rectangle) {
	width, height := entry.Frame[0], entry.Frame[1]
	for y := entry.Margin; y+height <= size.Y; y += height + entry.Spacing {
		for x := entry.Margin; x+width <= size.X && len(cells) < count; x += width + entry.Spacing {
			cells = append(cells, image.Rect(x, y, x+width, y+height))
		}
	}
	return cells
}

// stripCells reads a strip as LÖVE does: the top-left pixel has the marker's colour,
// the top row tells where glyphs lie, and that colour is clear within them.
func stripCells(strip *image.NRGBA) (cells []image.Rectangle) {
	marker := strip.NRGBAAt(0, 0)
	for x := 0; x < strip.Rect.Dx(); x++ {
		start := x
		for x < strip.Rect.Dx() && strip.NRGBAAt(x, 0) != marker {
			x++
		}
		if x > start {
			cells = append(cells, image.Rect(start, 0, x, strip.Rect.Dy()))
		}
	}
	pixels.KeyOut(strip, marker)
	return cells
}
