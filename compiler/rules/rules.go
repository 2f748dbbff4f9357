// Package rules checks compiled levels against the budgets and contracts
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

	// BundleDirs are the folders that the Bundles were compiled from.
	BundleDirs []string

	// Failed lists the maps that did not compile, so that what refers to them is
	// not reported as well.
	Failed []string

	// TextureBytes gives what this package's TextureBytes does, and may cache it.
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
	index := config.NewIndex(cfg.Silence, func(s config.Silence) []string { return orEverything(s.Files) })
	return slices.DeleteFunc(slices.Clone(list), func(d diag.Diagnostic) bool {
		hides := func(entry int) bool { return cfg.Silence[entry].Code == d.Code }
		return d.Severity == diag.Warning && slices.ContainsFunc(index.Files(source.Relative(root, d.File)), hides)
	})
}

// orEverything makes an entry with no globs cover every file.
func orEverything(globs []string) []string {
	if len(globs) == 0 {
		return []string{"**"}
	}
	return globs
}
