package bundle

import "image"

// A Font is a bitmap font. A TTF or OTF gives one for each size, with the same key and in the config's order.
type Font struct {
	Art
	Size       int // in pixels to the em; 0 unless it was drawn from a TTF or OTF
	LineHeight int
	Base       int     // from a line's top to its baseline
	Glyphs     []Glyph // sorted by Code, so the stand-in is first
}

// A Glyph is how one character is drawn.
type Glyph struct {
	Code     rune        // -1 for the stand-in, which is drawn for any character that the font lacks
	Picture  int         // an index into the font's Regions, or -1 if nothing is drawn
	Offset   image.Point // from the pen, which is at the line's top
	Advance  int
	Kernings []Kerning // sorted by Next
}

// A Kerning moves the pen before a character that follows.
type Kerning struct {
	Next   rune
	Amount int
}
