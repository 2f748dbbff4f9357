package cli

import (
	"io/fs"
	"path"

	"github.com/urfave/cli/v2"

	"tilebake/bundle"
	"tilebake/compiler/formats/readers"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/disk"
	"tilebake/internal/command/scope"
	"tilebake/internal/command/simulator"
)

const engineHelp = "The first time, npm fetches " + simulator.EnginePackage + " into your cache. Only play and run need Node.js.\n\n"

func engineFlag() cli.Flag {
	return &cli.StringFlag{Name: "engine", Usage: "use the brs-engine package in `DIR`, and not npm", TakesFile: true}
}

func (s *session) findEngine(c *cli.Context) (string, error) {
	if typed := c.String("engine"); typed != "" {
		dir := disk.OSPath(s.path(typed))
		return dir, simulator.CheckEngine(dir)
	}
	return simulator.CachedEngine(c.Context, func() { s.notef("Fetching %s with npm, this once.", simulator.EnginePackage) })
}

// offer has a site serve what a zip may download, and returns the options to run the zip with.
func (p *packager) offer(site *simulator.Site, z *channel.Package) simulator.Options {
	hosted := z.HostedFiles
	if z.Result == nil {
		hosted = p.hostedBesideZip()
	}
	site.Hosted.Set(hosted)
	options := simulator.NewOptions(hosted)
	options.Sources = p.sourcesOf(z)
	if z.Result != nil {
		options.TextureBudget = z.Result.Config.Budgets.TextureBytes
	}
	return options
}

// hostedBesideZip returns the files that package wrote beside a zip that the user gave.
func (p *packager) hostedBesideZip() (files []*bundle.HostedFile) {
	dir := path.Join(path.Dir(p.options.Path), bundle.HostedDir)
	names, _ := fs.ReadDir(p.fs, dir) // most zips have no such folder
	for _, name := range names {
		if data, err := fs.ReadFile(p.fs, path.Join(dir, name.Name())); err == nil {
			files = append(files, &bundle.HostedFile{Name: name.Name(), Data: data})
		}
	}
	return files
}

// viewPartOfProject makes play and run show a folder, sheet or font of a project in the level viewer.
// Only the project's config says which files are sheets and fonts, so the whole project is compiled.
func (p *packager) viewPartOfProject() {
	part := p.options.Path
	if p.isZip(part) || readers.IsMap(source.New(p.fs, nil), part) {
		return
	}
	finder := scope.NewFinder(p.fs, p.dir)
	finder.Add(part)
	if len(finder.Scopes) == 1 && finder.Scopes[0].Path != part && finder.Scopes[0].Parts[0] == part {
		p.options.Path = finder.Scopes[0].Path
		p.settings.Shown = finder.Scopes[0].Users
	}
}
