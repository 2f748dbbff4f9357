package readers

import (
	"path"
	"slices"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
)

// otherFonts refuses a file that the config names as a font and that no reader took.
var otherFonts = formats.Each(func(p *formats.Project, name string) *formats.Claim {
	at := diag.File(name)
	for _, entry := range p.FontEntries(name) {
		named := p.NamesByExtension(entry.Files, name)
		switch {
		case formats.IsOutlineFontName(name) && (named || !matchesBitmapFonts(p, entry)):
			return formats.RefuseFont(at, `this is a TTF or OTF, so its entry needs "sizes", such as [16, 32]`)
		case formats.HasExtension(name, ".fnt"):
			return formats.RefuseFont(at, `this is a BMFont, so it needs an entry that has neither "characters" nor "sizes"`)
		case !named || formats.IsOutlineFontName(name):
		case formats.HasPixels(name):
			return formats.RefuseFont(at, `this is an image, so it needs an entry that has "characters" and no "sizes"`)
		case !formats.HasExtension(name, ".txt", ".xml", ".json") || formats.NamesExactly(entry, name): // a glob for descriptions may match a licence
			return formats.RefuseFont(at, "tilebake cannot read this %s file as the font that its entry describes; it reads TTF, OTF, BMFont and images", path.Ext(name))
		}
	}
	return nil
})

// matchesBitmapFonts reports whether an entry has any images. A TTF in the same folder is then only what they were made from.
func matchesBitmapFonts(p *formats.Project, entry *config.Font) bool {
	return slices.ContainsFunc(p.Names, func(name string) bool { return formats.IsImageName(name) && p.Matches(entry.Files, name) })
}
