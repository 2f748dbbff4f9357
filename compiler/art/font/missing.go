package font

import (
	"image"
	"image/color"
	"unicode"

	"tilebake/compiler/support/pixels"
)

// complete adds the glyphs that any text may need.
func (f *Font) complete() {
	if _, ok := f.Glyphs[' ']; !ok {
		f.Glyphs[' '] = Glyph{Advance: max(f.LineHeight/3, 1)}
	}
	for id, spaces := range map[rune]int{'\u00a0': 1, '\t': 4} {
		if f.Glyphs[id].Advance == 0 {
			f.Glyphs[id] = Glyph{Advance: spaces * f.Glyphs[' '].Advance}
		}
	}
	// Some programs list these. A line feed ends a line, and Chr(0) is no character.
	for _, id := range []rune{0, '\n', '\r'} {
		delete(f.Glyphs, id)
	}
	for _, id := range []rune{StandIn, unicode.ReplacementChar, '?'} {
		if glyph := f.Glyphs[id]; glyph.Bitmap != nil {
			f.Glyphs[StandIn] = glyph
			return
		}
	}
	f.Glyphs[StandIn] = box(f.Base)
}

// box is an outline that stands on the baseline.
func box(base int) Glyph {
	height := min(max(base*3/4, 3), 256)
	outline := pixels.New(image.Pt(max(height*2/3, 3), height))
	inside := outline.Rect.Inset(max(height/16, 1))
	for y := range height {
		for x := range outline.Rect.Dx() {
			if !image.Pt(x, y).In(inside) {
				outline.SetNRGBA(x, y, color.NRGBA{255, 255, 255, 255})
			}
		}
	}
	return Glyph{Bitmap: pixels.NewBitmap(outline), Offset: image.Pt(1, max(base-height, 0)), Advance: outline.Rect.Dx() + 2}
}
