// Package font holds a font's glyphs and kerning, whatever format they came from.
package font

import (
	"cmp"
	"image"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

// The limits of one font.
const (
	MaxGlyphs   = 1 << 16
	MaxKernings = 1 << 18
)

// StandIn is the id of the glyph that is drawn for a character that the font lacks.
const StandIn rune = -1

// A Font is what a reader fills with Add, and then finishes.
type Font struct {
	Size       int // in pixels to the em, if it was drawn from outlines
	LineHeight int
	Base       int            // from a line's top to its baseline
	Glyphs     map[rune]Glyph // a finished font always has a space and a StandIn
	Kernings   map[[2]rune]int
	area       int // of all the pictures that have been added
}

// A Glyph is a character's picture, trimmed.
type Glyph struct {
	Bitmap  *pixels.Bitmap // nil if nothing is drawn
	Offset  image.Point    // from the pen, which is at the line's top
	Advance int
}

// New returns a font with no glyphs.
func New(lineHeight, base int) *Font {
	return &Font{LineHeight: lineHeight, Base: base, Glyphs: map[rune]Glyph{}, Kernings: map[[2]rune]int{}}
}

// Add trims a character's picture and keeps it. It returns an error at a position if the font is then past a limit.
func (f *Font) Add(id rune, picture *image.NRGBA, offset image.Point, advance int, at diag.Pos) (problems diag.List) {
	glyph := Glyph{Advance: advance}
	if visible := pixels.Visible(picture, picture.Rect); !visible.Empty() {
		glyph.Bitmap = pixels.NewBitmap(pixels.Crop(picture, visible))
		glyph.Offset = offset.Add(visible.Min)
	}
	f.Glyphs[id] = glyph
	size := picture.Rect.Size()
	f.area += size.X * size.Y
	switch {
	case max(size.X, size.Y) > bundle.MaxImageSide:
		problems.Add(diag.OverLimit, at, "", "the glyph for %q is larger than the limit of %d pixels a side", id, bundle.MaxImageSide)
	case f.area > pixels.MaxPixels:
		problems.Add(diag.OverLimit, at, "", "the font's glyphs have more than the limit of %d pixels", pixels.MaxPixels)
	case len(f.Glyphs) > MaxGlyphs:
		problems.Add(diag.OverLimit, at, "", "the font has more than the limit of %d glyphs", MaxGlyphs)
	}
	return problems
}

// Finish applies the font's entry in the config, and adds the glyphs that any text may need.
// letterSpacing is the format's default for that key.
func (f *Font) Finish(entry config.Font, letterSpacing int) *Font {
	f.LineHeight = cmp.Or(entry.LineHeight, f.LineHeight)
	if entry.LetterSpacing != nil {
		letterSpacing = *entry.LetterSpacing
	}
	for id, glyph := range f.Glyphs {
		glyph.Advance += letterSpacing
		f.Glyphs[id] = glyph
	}
	f.complete()
	return f
}
