// Package rules holds compiled levels against the budgets and contracts
// of tilebake.json.
package rules

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// Input is a compiled project.
type Input struct {
	Root    string // the project's folder, which the config's globs start from
	Config  config.Config
	Bundles []*bundle.Bundle

	// Failed lists the maps that did not compile, so that what refers to them is
	// not reported as well.
	Failed []string

	// TextureBytes is the function of that name, with its results kept.
	TextureBytes func(*bundle.Level) int

	// Locate finds level.Layers[layer].Objects[object] in the level's source.
	// An index of -1 means the layer itself, or the map itself.
	Locate func(level *bundle.Level, layer, object int) diag.Pos
}

// Check reports every breach.
func Check(in Input) diag.List {
	return slices.Concat(checkTextures(in), checkArt(in), checkContracts(in), checkObjectIDs(in))
}

// Silence returns the list without the warnings that the config hides.
func Silence(list diag.List, cfg config.Config, root string) diag.List {
	return slices.DeleteFunc(slices.Clone(list), func(d diag.Diagnostic) bool {
		return d.Severity == diag.Warning && slices.ContainsFunc(cfg.Silence, func(s config.Silence) bool {
			return s.Code == d.Code && covers(s.Files, root, d.File)
		})
	})
}

// covers reports whether a file matches a list of globs; no globs cover all.
func covers(globs []string, root, file string) bool {
	return len(globs) == 0 || config.Match(globs, source.Relative(root, file))
}
