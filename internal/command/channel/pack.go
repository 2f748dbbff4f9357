package channel

import (
	"slices"

	"tilebake/compiler"
	"tilebake/compiler/config"
	"tilebake/compiler/encode"
	"tilebake/compiler/rules"
	"tilebake/internal/base/memo"
)

// Pack compiles a project and zips it, even if it has errors, so that one run also tells of its size.
// The package's diagnostics and inputs include the compiler's. The cache may be nil.
func Pack(options compiler.Options, settings Settings, cache *memo.Table) *Package {
	built := compiler.Compile(options)
	settings.LevelsOnly = options.Path != built.Root || settings.Shown != nil
	p := Assemble(options.FS, built, settings)
	if p.Viewer && !built.Config.Target().Packed && !built.Diagnostics.HasErrors() {
		p = Assemble(options.FS, compiler.Compile(ForViewer(options)), settings)
	}
	p.Zip(options.Encoding, cache)

	problems := slices.Concat(p.Result.Diagnostics, p.Diagnostics)
	if settings.AsCheck {
		problems = append(problems, built.Diagnostics...) // the viewer's runtime may have other budgets
	}
	if options.Encoding == encode.Tight && p.Excess() > 0 {
		problems = append(problems, p.overBudget())
	}
	p.hideSecrets(problems)
	p.Diagnostics = rules.Silence(problems.Sorted(), built.Config, built.Root)
	p.Inputs = append(p.Inputs, p.Result.Inputs...)
	return p
}

// ForViewer chooses tilebake's runtime, which the level viewer needs even in a project for Hs2d.
func ForViewer(options compiler.Options) compiler.Options {
	options.Runtime = config.RuntimeTilebake
	options.Cache = nil
	return options
}
