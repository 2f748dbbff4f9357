package font

import (
	"maps"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/support/pixels"
)

// Model returns the font without its Art, and the pictures that its glyphs count in.
func (f *Font) Model() (model *bundle.Font, pictures []*pixels.Bitmap) {
	kernings := map[rune][]bundle.Kerning{}
	for pair, amount := range f.Kernings {
		if _, ok := f.Glyphs[pair[1]]; ok && amount != 0 {
			kernings[pair[0]] = append(kernings[pair[0]], bundle.Kerning{Next: pair[1], Amount: amount})
		}
	}
	model = &bundle.Font{Size: f.Size, LineHeight: f.LineHeight, Base: f.Base}
	for _, code := range slices.Sorted(maps.Keys(f.Glyphs)) {
		glyph, picture := f.Glyphs[code], -1
		if glyph.Bitmap != nil {
			picture = len(pictures)
			pictures = append(pictures, glyph.Bitmap)
		}
		slices.SortFunc(kernings[code], func(a, b bundle.Kerning) int { return int(a.Next - b.Next) })
		model.Glyphs = append(model.Glyphs, bundle.Glyph{Code: code, Picture: picture, Offset: glyph.Offset, Advance: glyph.Advance, Kernings: kernings[code]})
	}
	return model, pictures
}
