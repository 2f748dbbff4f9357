// Package assets reads, checks and converts the files that ship one by one. It comes before
// link, so that a file property gets the path that its file really ships under.
package assets

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/assets/sound"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/parallel"
)

// Prepare returns a bundle's assets, in the order of their entries.
func Prepare(files *source.Files, t *tree.Tree, entries []tree.Entry, encoder *encode.Encoder) ([]bundle.Asset, diag.List) {
	assets, problems := make([]bundle.Asset, len(entries)), make([]diag.List, len(entries))
	jobs := make([]sound.Job, len(entries))
	parallel.For(len(entries), func(i int) {
		entry := entries[i]
		file := files.Read(entry.Source)
		assets[i] = bundle.Asset{Key: entry.Key, Path: entry.Out, Source: entry.Source, Data: file.Data}
		jobs[i] = sound.Job{Asset: &assets[i], Conversion: entry.Conversion}
		problems[i] = file.Problems
		if file.Problems == nil {
			problems[i] = checkImage(entry.Source, file.Data, t.Config.Budgets)
		}
		if !problems[i].HasErrors() {
			assets[i].Data = shrinkPNG(assets[i], file, t.IsLossy(entry.Source), encoder)
		}
	})
	problems = append(problems, sound.Compile(jobs, sound.Options{Files: files, Root: t.Root, Conversions: encoder.Conversions}))
	return assets, slices.Concat(problems...)
}
