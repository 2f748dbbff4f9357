package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"tilebake/compiler"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/fit"
	"tilebake/internal/command/message"
	"tilebake/internal/command/output"
)

func (s *session) fitCommand() *cli.Command {
	return &cli.Command{
		Name:      "fit",
		Usage:     "find the settings that bring the zip within its budget with the least harm",
		ArgsUsage: "[PATH]",
		Description: "It lowers the quality of sounds and images as little as it can, and prints the\n" +
			"entries for tilebake.json. The exit status is 1 if the game cannot fit.\n\n" +
			examples("tilebake fit", "tilebake fit my-game --write"),
		Flags:  []cli.Flag{&cli.BoolFlag{Name: "write", Usage: "put the entries into tilebake.json"}},
		Action: s.packaging((*packager).fit),
	}
}

func (p *packager) fit(c *cli.Context) error {
	if p.isZip(p.options.Path) {
		return usagef(c, "fit needs a project, not its zip")
	}
	p.options.Cache = new(compiler.Cache) // so that each try repeats only what its settings change
	now := p.pack()
	if err := p.diagnose(now.Diagnostics.Only(diag.Error)); err != nil {
		return err
	}
	if now.Excess() <= 0 {
		p.resultf("The zip fits already: %s.", exactSize(now))
		return nil
	}
	p.resultf("The zip is %s.", exactSize(now))

	name := source.New(p.fs, nil).Find(now.Result.Root, config.FileName).Path
	read := func() []byte { return source.New(p.fs, nil).Glance(name) }
	before := read()
	plan := fit.Search(now, before, func(quality *config.Quality) *channel.Package {
		p.options.Quality = quality
		return p.pack()
	})
	if err := cmp.Or(c.Err(), p.diagnose(newProblems(now.Diagnostics, plan.Diagnostics))); err != nil {
		return err
	}
	if plan.Excess() > 0 {
		p.sayWhatToHost(plan)
		return errReported
	}
	p.sayPlan(plan)
	switch {
	case !c.Bool("write"):
		p.resultf("To put them into %s, run this again with --write.", p.show(name))
		return nil
	case !bytes.Equal(read(), before):
		return fmt.Errorf("%s changed while fit was running, so it was not written", p.show(name))
	}
	if err := output.WriteFile(name, plan.AddTo(before), nil); err != nil {
		return err
	}
	p.resultf("Wrote them into %s.", p.show(name))
	return nil
}

// newProblems lists what a plan's entries cause, such as a path in the game's code that no longer ships.
func newProblems(before, after diag.List) diag.List {
	return slices.DeleteFunc(slices.Clone(after), func(d diag.Diagnostic) bool {
		same := func(old diag.Diagnostic) bool { return old.Code == d.Code && old.Message == d.Message }
		return d.Code == diag.PackageOverBudget || slices.ContainsFunc(before, same)
	})
}

func exactSize(z *channel.Package) string {
	return fmt.Sprintf("%s (%d bytes)", sizeAgainstBudget(z), len(z.Data))
}

func (s *session) sayPlan(plan fit.Plan) {
	s.resultf("With these entries it is %s:", exactSize(plan.Package))
	for line := range strings.SplitSeq("\n"+string(plan.AddTo(nil)), "\n") {
		s.resultf("%s", line)
	}
	if plan.NowMusic != nil {
		s.resultf("This makes music of %s, such as %s. loader.loadSound plays music, but roAudioResource does not.",
			message.Count(len(plan.NowMusic), "long WAV"), s.show(plan.NowMusic[0]))
	}
}

func (s *session) sayWhatToHost(plan fit.Plan) {
	s.resultf("It cannot fit. At the lowest quality that fit allows, it is %s over (%d bytes in all).", channel.Size(plan.Excess()), len(plan.Data))
	if settings := plan.Result.Config; len(settings.Sounds)+len(settings.Images)+len(settings.Ship) > len(plan.Sounds)+len(plan.Images) {
		s.resultf(`fit does not override your entries under "sounds", "images" and "ship". Remove one to let it choose.`)
	}
	for _, folder := range plan.FoldersToHost() {
		advice := "list it as a bundle of its own, with a url"
		switch {
		case !folder.InBundle:
			advice = "move its files into a bundle, where fit can shrink them"
		case !plan.Result.Config.Target().Packed:
			advice = "do with less of it, since this runtime cannot host a bundle"
		case folder.IsBundle:
			advice = "give this bundle a url"
		}
		s.resultf("%10s  %s/: %s", channel.Size(folder.Bytes), folder.Path, advice)
	}
}
