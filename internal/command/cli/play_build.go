package cli

import (
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/command/message"
	"tilebake/internal/command/play"
)

// playable returns what the page should run, if anything. A game needs all of
// its files, but the viewer can show those that compiled.
func (p *packager) playable(z *packed) *packed {
	if !z.problems.HasErrors() {
		return z
	}
	if z.pkg == nil || !z.pkg.Viewer {
		return nil
	}
	partial := *z
	if !z.result.Config.Target().Packed {
		partial.pkg, partial.result = assemble(p.options, compileForViewer(p.options), p.settings)
	}
	if partial.pkg.Diagnostics.HasErrors() || len(partial.pkg.ViewerEntries) == 0 {
		return nil
	}
	partial.Archive = *partial.pkg.Zip(p.options.Encoding, &p.deflated)
	return &partial
}

func (z *packed) channel(hosted []*bundle.HostedFile) play.Channel {
	shown := play.Channel{Zip: z.Data, Options: z.simulatorOptions(hosted)}
	if z.pkg != nil {
		shown.Entries = z.pkg.ViewerEntries
	}
	return shown
}

func (s *session) pageProblems(problems diag.List) play.Problems {
	text := func(list diag.List) string {
		var out strings.Builder
		_ = message.Text(&out, list, s.show) // writing to memory cannot fail
		return out.String()
	}
	warnings := problems.Only(diag.Warning)
	return play.Problems{Errors: text(problems.Only(diag.Error)), Warnings: text(warnings), Summary: message.Summary(warnings)}
}
