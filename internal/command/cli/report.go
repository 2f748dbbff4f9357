package cli

import (
	"fmt"
	"io/fs"
	"path"

	"github.com/urfave/cli/v2"

	"tilebake/compiler"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/message"
	"tilebake/internal/command/report"
)

func (s *session) reportCommand() *cli.Command {
	return &cli.Command{
		Name:      "report",
		Usage:     "write one HTML page that shows where the bytes go, and all levels, art and sounds",
		ArgsUsage: "[PATH]",
		Description: "PATH is a project, a folder of maps, or one map. A project that fails check gets\n" +
			"a report too, which says why; the exit status is then 1.\n\n" +
			examples("tilebake report", "tilebake report maps/ -o maps.html"),
		Flags:  []cli.Flag{outputFlag("write to `FILE` (default: build/report.html in the project)")},
		Action: s.packaging((*packager).writeReport),
	}
}

func (p *packager) writeReport(c *cli.Context) error {
	if p.isZip(p.options.Path) {
		return usagef(c, "a report is made from a project, not from its zip")
	}
	target, named := p.outputFile(c, path.Join(p.buildFolder(p.options.Path), "report.html"))
	// The compiler's reader opens only regular files, and /dev/stdout would hang.
	if old := source.New(p.fs, nil).Glance(target); !named && len(old) > 0 && !report.IsOurs(old) {
		return p.diagnose(diag.List{diag.New(diag.FileInTheWay, diag.File(target), "", "tilebake did not write this page, and replaces it only if -o names it")})
	}
	p.settings.AsCheck = true
	z := p.pack()
	z.Diagnostics = append(z.Diagnostics, p.checkOutputs(z)...).Sorted()
	failure := p.diagnose(z.Diagnostics)
	if _, err := fs.Stat(p.fs, p.options.Path); err != nil {
		return failure // there is no project to report on
	}
	page, err := report.HTML(z, func() *compiler.Result {
		options := p.options
		options.Quality = &config.Quality{Sounds: z.Result.Config.Sounds}
		options.Runtime = z.Result.Config.Runtime
		options.Encoding = encode.Quick
		return p.compile(options)
	})
	if err != nil {
		return err
	}
	if err := save(z, target, page); err != nil {
		return err
	}
	shown, failed := report.Levels(z.Result)
	levels := message.Count(shown, "level")
	if failed != nil {
		levels += fmt.Sprintf(" (and %d that failed)", len(failed))
	}
	p.resultf("Wrote %s: %s, %s", p.show(target), levels, channel.Size(len(page)))
	return failure
}
