package readers

import (
	"path"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
)

// otherFonts refuses a file that the config names as a font and that no reader took.
// It passes over text, since a glob for descriptions may also match a licence.
var otherFonts = formats.Reader{Claim: formats.Each(func(p *formats.Project, name string) *formats.Claim {
	entry := p.FontFor(name)
	if entry == nil || !p.NamesByExtension(entry, name) || formats.HasExtension(name, ".txt", ".xml") {
		return nil
	}
	return formats.RefuseFont(diag.File(name), "tilebake does not read %s files as fonts", path.Ext(name))
})}
