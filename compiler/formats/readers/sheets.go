package readers

import (
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/formats"
)

// sheets passes over other files, so that a glob may name a whole folder with its notes.
var sheets = formats.Reader{Claim: formats.Each(func(p *formats.Project, name string) *formats.Claim {
	entry := p.SpritesFor(name)
	if entry == nil || !formats.HasPixels(name) && !formats.HasExtension(name, ".json") {
		return nil
	}
	uses := sheet.Uses(p.Files, name)
	read := func(*formats.Build) *sheet.Sheet { return sheet.Read(p.Files, name, *entry) }
	return &formats.Claim{Why: formats.WhySheet, Uses: uses, Parts: p.Pages(uses), Sheets: []formats.Sheet{{Read: read}}}
})}
