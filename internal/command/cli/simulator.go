package cli

import (
	"io/fs"
	"path"

	"github.com/urfave/cli/v2"

	"tilebake/bundle"
	"tilebake/internal/command/disk"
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

// hostedFiles returns what a zip may download. For a zip that the user gave,
// those are the files that package wrote beside it.
func (p *packager) hostedFiles(z *packed) (files []*bundle.HostedFile) {
	if z.result != nil {
		return z.hosted()
	}
	dir := path.Join(path.Dir(p.options.Path), bundle.HostedDir)
	names, _ := fs.ReadDir(p.fs, dir) // most zips have no such folder
	for _, name := range names {
		if data, err := fs.ReadFile(p.fs, path.Join(dir, name.Name())); err == nil {
			files = append(files, &bundle.HostedFile{Name: name.Name(), Data: data})
		}
	}
	return files
}

func (z *packed) simulatorOptions(hosted []*bundle.HostedFile) simulator.Options {
	options := simulator.NewOptions(hosted)
	options.Sources = z.sources
	if z.result != nil {
		options.TextureBudget = z.result.Config.Budgets.TextureBytes
	}
	return options
}
