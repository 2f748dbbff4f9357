package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"

	"github.com/urfave/cli/v2"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/message"
	"tilebake/internal/command/output"
)

const zipName = "channel.zip"

func (s *session) packageCommand() *cli.Command {
	return &cli.Command{
		Name:      "package",
		Usage:     "compile, and write the channel's zip",
		ArgsUsage: "[PATH]",
		Description: "PATH is a project, bsc's staging folder, a folder of maps, or one map. With no\n" +
			"manifest, the app is a viewer of the levels. Bundles that have a url go into\n" +
			"hosted/, beside the zip.\n\n" +
			examples("tilebake package", "tilebake package -o game.zip --build-version 42 --bs-const DEBUG=false", "tilebake package out/staging"),
		Flags:  append([]cli.Flag{outputFlag("write to `FILE` (default: build/channel.zip in the project)")}, manifestFlags()...),
		Action: s.packaging((*packager).writePackage),
	}
}

func (p *packager) writePackage(c *cli.Context) error {
	target, named := p.outputFile(c, path.Join(p.buildFolder(p.options.Path), zipName))
	if !named {
		if err := p.diagnose(p.foreignZip(target)); err != nil {
			return err
		}
	}
	z := p.pack()
	hostedDir := path.Join(path.Dir(target), bundle.HostedDir)
	if err := p.diagnose(append(z.Diagnostics, z.OldSecrets(hostedDir)...)); err != nil {
		return err
	}
	added, obstacles, err := output.Add(hostedDir, z.HostedFiles) // first, so that no zip is ever without its files
	if err := cmp.Or(err, p.diagnose(obstacles)); err != nil {
		return err
	}
	if err := save(z, target, z.Data); err != nil {
		return err
	}
	p.noteIfEmpty(z.Result)
	if z.Viewer && p.options.Path != z.Result.Root {
		p.notef("This is one map, so the app is the level viewer.")
	} else if z.Viewer {
		p.notef("There is no manifest, so the app is the level viewer.")
	}
	p.resultf("Wrote %s: %s", p.show(target), sizeAgainstBudget(z))
	for _, part := range z.Largest() {
		p.resultf("%10s  %s (%s)", channel.Size(part.Bytes), part.Name, message.Count(part.Files, "file"))
	}
	p.describeHosted(hostedDir, added, z)
	return nil
}

// foreignZip reports a file that package would not replace unless -o named it.
func (s *session) foreignZip(name string) (problems diag.List) {
	if s.isFolder(name) {
		problems.Add(diag.FileInTheWay, diag.File(name), "", "this is a folder, and tilebake needs to write the zip here")
	} else if old, err := fs.ReadFile(s.fs, name); err == nil && !channel.IsOurZip(old) {
		problems.Add(diag.FileInTheWay, diag.File(name), "", "tilebake did not write this zip, and replaces it only if -o names it")
	}
	return problems
}

func sizeAgainstBudget(z *channel.Package) string {
	bytes, budget := len(z.Data), z.Result.Config.Budgets.PackageBytes
	return fmt.Sprintf("%s, %d%% of the %s allowed", channel.Size(bytes), (100*bytes+budget-1)/max(budget, 1), channel.Size(budget))
}
