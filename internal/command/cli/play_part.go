package cli

import (
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/command/scope"
)

// viewPartOfProject makes play show a folder, sheet or font of a project in the level viewer.
// Only the project's config says which files are sheets and fonts, so the whole project is compiled.
func (p *packager) viewPartOfProject() {
	part := p.options.Path
	if p.isZip(part) || tree.IsMap(source.New(p.fs, nil), part) {
		return
	}
	finder := scope.NewFinder(p.fs, p.dir)
	finder.Add(part)
	if len(finder.Scopes) == 1 && finder.Scopes[0].Path != part && finder.Scopes[0].Parts[0] == part {
		p.options.Path = finder.Scopes[0].Path
		p.settings.Shown = finder.Scopes[0].Users
	}
}
