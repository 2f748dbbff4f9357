package imagefont

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"unicode"

	"tilebake/compiler/config"
	"tilebake/compiler/support/pixels"
)

// A grid is an image that is divided into equal cells, which count row by row.
type grid struct {
	img           *image.NRGBA
	first         image.Rectangle // cell
	step          image.Point     // from one cell to the next
	columns, rows int
	background    map[color.NRGBA]bool // the first cell's colours, one of which is an opaque image's background
}

func newGrid(img *image.NRGBA, entry config.Font) grid {
	size := image.Pt(entry.Frame[0], entry.Frame[1])
	g := grid{img: img, background: map[color.NRGBA]bool{}}
	g.first = image.Rectangle{Max: size}.Add(image.Pt(entry.Margin, entry.Margin))
	g.step = size.Add(image.Pt(entry.Spacing, entry.Spacing))
	g.columns = max(img.Rect.Dx()-entry.Margin+entry.Spacing, 0) / g.step.X
	g.rows = max(img.Rect.Dy()-entry.Margin+entry.Spacing, 0) / g.step.Y
	for y := g.first.Min.Y; y < g.first.Max.Y; y++ {
		for x := g.first.Min.X; x < g.first.Max.X; x++ {
			g.background[img.NRGBAAt(x, y)] = true
		}
	}
	return g
}

func (g grid) cell(index int) image.Rectangle {
	return g.first.Add(image.Pt(index%g.columns*g.step.X, index/g.columns*g.step.Y))
}

// isPainted reports whether a part of the image holds more than background.
func (g grid) isPainted(part image.Rectangle) bool {
	part = part.Intersect(g.img.Rect)
	if pixels.Visible(g.img, part).Empty() {
		return false
	}
	flat := g.img.NRGBAAt(part.Min.X, part.Min.Y)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if g.img.NRGBAAt(x, y) != flat {
				return true
			}
		}
	}
	return !g.background[flat]
}

// fitGrid returns a cell for each character, or says how the entry differs from the image.
func fitGrid(img *image.NRGBA, entry config.Font, characters []rune) ([]image.Rectangle, error) {
	g := newGrid(img, entry)
	size, count := img.Rect.Size(), g.columns*g.rows
	holds := fmt.Sprintf("the image is %d×%d, which holds %d cells of %d×%d", size.X, size.Y, count, entry.Frame[0], entry.Frame[1])
	if count < len(characters) {
		return nil, fmt.Errorf("%s, but its entry has %d characters", holds, len(characters))
	}
	// The margin and the spacing may hold guide lines, and may follow the last cell too.
	end := g.cell(count - 1).Inset(-max(entry.Margin, entry.Spacing)).Max
	if g.isPainted(image.Rect(end.X, 0, max(end.X, size.X), size.Y)) || g.isPainted(image.Rect(0, end.Y, size.X, max(end.Y, size.Y))) {
		return nil, fmt.Errorf(`%s and leaves a painted edge over; correct "frame", "margin" or "spacing"`, holds)
	}
	for i := count - 1; i >= len(characters); i-- {
		if g.isPainted(g.cell(i)) {
			return nil, fmt.Errorf("%s, of which the first %d are used, but its entry has only %d characters; %s", holds, i+1, len(characters), howToSkip)
		}
	}
	cells := make([]image.Rectangle, len(characters))
	for i := range cells {
		cells[i] = g.cell(i)
	}
	space, last := slices.Index(characters, ' '), len(characters)-1
	if space >= 0 && g.isPainted(cells[space]) && !unicode.IsSpace(characters[last]) && !g.isPainted(cells[last]) {
		return nil, fmt.Errorf("the cell for the space is painted and the cell for %q is empty, so the characters do not line up with the image", characters[last])
	}
	return cells, nil
}
