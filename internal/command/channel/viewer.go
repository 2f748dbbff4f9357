package channel

import (
	"slices"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/compiler/diag"
)

// addViewer makes the level viewer the app.
func (p *Package) addViewer() {
	p.Viewer = true
	bundles := p.Result.Bundles
	if p.settings.Shown != nil {
		bundles = onlyFrom(bundles, p.settings.Shown(p.Result))
	}
	p.ViewerEntries = brs.ViewerEntries(bundles)
	if p.settings.Shown != nil && len(p.ViewerEntries) == 0 && !p.failed() {
		d := diag.New(diag.NoLevels, diag.File(p.Result.Root), "", "no level, sheet or font of this project comes from that path")
		d.Fix = `To see an image as a sheet or a font, name it under "sprites" or "fonts" in tilebake.json.`
		p.Diagnostics = append(p.Diagnostics, d)
	}
	for _, file := range brs.Viewer(bundles) {
		p.Entries = append(p.Entries, Entry{Path: file.Path, Data: file.Data, Part: "level viewer"})
	}
}

// onlyFrom returns copies of bundles that have only the levels, sheets and fonts that come from some files.
func onlyFrom(bundles []*bundle.Bundle, sources []string) (copies []*bundle.Bundle) {
	other := func(source string) bool { return !slices.Contains(sources, source) }
	for _, b := range bundles {
		copies = append(copies, &bundle.Bundle{
			Name:   b.Name,
			Levels: slices.DeleteFunc(slices.Clone(b.Levels), func(level *bundle.Level) bool { return other(level.Source) }),
			Sheets: slices.DeleteFunc(slices.Clone(b.Sheets), func(sheet *bundle.Sheet) bool { return other(sheet.Source) }),
			Fonts:  slices.DeleteFunc(slices.Clone(b.Fonts), func(font *bundle.Font) bool { return other(font.Source) }),
		})
	}
	return copies
}
