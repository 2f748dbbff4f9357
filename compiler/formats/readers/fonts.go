package readers

import (
	"tilebake/compiler/art/font"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
)

// fonts passes over other files, so that a glob may name a whole folder with its licence.
var fonts = formats.Reader{Claim: formats.Each(func(p *formats.Project, name string) *formats.Claim {
	entry := p.FontFor(name)
	var uses []string
	switch {
	case entry == nil:
		return nil
	case formats.HasExtension(name, ".fnt"), formats.HasExtension(name, ".xml", ".txt", ".font") && font.IsDescription(p.Files, name):
		uses = font.Uses(p.Files, name)
	case !formats.IsImageName(name):
		return nil
	}
	read := func(*formats.Build) (*font.Font, diag.List) { return font.Read(p.Files, name, *entry) }
	return &formats.Claim{Why: formats.WhyFont, Uses: uses, Parts: p.Pages(uses), Fonts: []formats.Font{{Read: read}}}
})}
