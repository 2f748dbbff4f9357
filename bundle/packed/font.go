package packed

import (
	"slices"
	"strconv"

	"tilebake/bundle"
)

type glyphRow struct {
	Code, Advance      int
	Page, PageX, PageY int
	X, Y               int // from the pen
	Width, Height      int // 0 if nothing is drawn
	Kerning            any // amounts, by the code of the character that follows
}

// commonGlyphs is how many the device makes when it loads a font. The rest stay text until they are used.
const commonGlyphs = 256

// fontSections lists each key's first font under "font", and each size of a TTF or OTF under a name such as "16-pixel font".
func fontSections(b *bundle.Bundle) []section {
	all := []section{{name: "font"}}
	for i, font := range b.Fonts {
		thing := keyed{&font.Art, func() object { return fontMembers(font) }}
		if i == 0 || b.Fonts[i-1].Key != font.Key {
			all[0].things = append(all[0].things, thing)
		}
		if font.Size == 0 {
			continue
		}
		name := strconv.Itoa(font.Size) + "-pixel font"
		if known := slices.IndexFunc(all, func(s section) bool { return s.name == name }); known >= 0 {
			all[known].things = append(all[known].things, thing)
		} else {
			all = append(all, section{name, []keyed{thing}})
		}
	}
	return all
}

func fontMembers(font *bundle.Font) object {
	glyphs := each(font.Glyphs, func(glyph bundle.Glyph) glyphRow { return newGlyphRow(font, glyph) })
	common := min(len(glyphs), commonGlyphs)
	return object{
		{"lineHeight", font.LineHeight},
		{"base", font.Base},
		{"glyphs", glyphs[:common]},
		{"rareGlyphs", string(encode(glyphs[common:]))},
	}
}

func newGlyphRow(font *bundle.Font, glyph bundle.Glyph) glyphRow {
	row := glyphRow{Code: int(glyph.Code), Advance: glyph.Advance, X: glyph.Offset.X, Y: glyph.Offset.Y}
	if glyph.Picture >= 0 {
		region := font.Regions[glyph.Picture]
		row.Page, row.PageX, row.PageY = slices.Index(font.Pages, region.Image), region.From.Min.X, region.From.Min.Y
		row.Width, row.Height = region.From.Dx(), region.From.Dy()
	}
	if glyph.Kernings != nil {
		row.Kerning = object(each(glyph.Kernings, func(k bundle.Kerning) member { return member{strconv.Itoa(int(k.Next)), k.Amount} }))
	}
	return row
}
