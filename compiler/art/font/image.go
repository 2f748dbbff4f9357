package font

import (
	"fmt"
	"image"
	"slices"

	"golang.org/x/text/unicode/norm"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

const howToSkip = "to leave one out, repeat an earlier character in its place"

// describeImage finds the glyphs of a grid or a strip. It clears a strip's marker in img.
func describeImage(at diag.Pos, img *image.NRGBA, entry config.Font) (*Description, diag.List) {
	var problems diag.List
	characters := []rune(norm.NFC.String(entry.Characters))
	if len(characters) > maxGlyphs {
		problems.Add(diag.OverLimit, entry.At, "", "the font has more than the limit of %d glyphs", maxGlyphs)
		return nil, problems
	}
	var cells []image.Rectangle
	var err error
	if entry.Frame != nil {
		cells, err = fitGrid(img, entry, characters)
	} else if cells = stripCells(img); len(cells) < len(characters) {
		err = fmt.Errorf(`the colour of the top-left pixel divides this strip into %d glyphs, but its entry has %d characters; a grid needs "frame"`, len(cells), len(characters))
	} else if len(cells) > len(characters) {
		err = fmt.Errorf("the strip has %d glyphs, but its entry has only %d characters; %s", len(cells), len(characters), howToSkip)
	}
	if err != nil {
		problems.Add(diag.BadFont, at, "", "%v", err)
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
