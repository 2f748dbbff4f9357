// Package font reads bitmap fonts, and cuts their glyphs from their images.
package font

import (
	"image"

	"tilebake/compiler/diag"
)

// The limits of one font.
const (
	maxFileBytes = 16 << 20
	maxGlyphs    = 1 << 16
	maxKernings  = 1 << 18
	maxPages     = 256
	maxMetric    = 1 << 14 // any position, size, offset or advance
)

// A Description says where a font's glyphs lie, and how they are spaced.
type Description struct {
	LineHeight, Base int
	Pages            map[int]Page
	PageSize         image.Point // as the description states it, or 0, 0
	Glyphs           map[rune]Place
	Kernings         map[[2]rune]int

	// What the pixels of a page mean, where they are not just a picture.
	packed        bool    // each glyph lies in one channel
	alphaIsGlyph  bool    // so a page with no alpha holds it as grey
	distanceRange float64 // of a distance field, in pixels
}

// A Page is an image that a description names.
type Page struct {
	File string
	At   diag.Pos
}

// A Place is a glyph in a description.
type Place struct {
	Page    int
	Rect    image.Rectangle
	Offset  image.Point // from the pen, which is at the line's top
	Advance int
	channel int
	at      diag.Pos
}

// StandIn is the id of the glyph that is drawn for a character that the font lacks, as in BMFont.
const StandIn rune = -1

func newDescription() *Description {
	return &Description{Pages: map[int]Page{}, Glyphs: map[rune]Place{}, Kernings: map[[2]rune]int{}}
}
