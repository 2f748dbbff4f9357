package diag

// Problems of fonts.
const (
	BadFont      Code = "bad-font"
	GlyphCount   Code = "glyph-count"
	MissingGlyph Code = "missing-glyph"
)

var fontCodes = []Entry{
	{BadFont, Error, "A font is damaged, is in a form that tilebake does not read, or does not fit its image or its entry in tilebake.json.", "Export it again, or correct its entry; docs/fonts.md lists the keys."},
	{GlyphCount, Warning, "A BMFont has fewer glyphs or kerning pairs than it says.", "Export it again, or correct the count."},
	{MissingGlyph, Warning, "A TTF or OTF lacks a character that its entry asks for.", "Use a font that has the character, or the game will draw a stand-in."},
}
