package compiler

import (
	"io/fs"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/prep"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// PrepOptions say which map to prepare. Paths are paths in FS.
type PrepOptions struct {
	FS     fs.FS
	Map    string
	Output string // where the JSON will be written; if empty, image paths stay relative to the map, as with hst
	Pretty bool
}

// A PrepResult is the outcome of PrepLevel.
type PrepResult struct {
	Files       []bundle.File // an atlas if one is needed, then the JSON; none if there is an error
	Diagnostics diag.List     // sorted
	Inputs      []string      // every file and folder that was read or looked for; sorted
}

// PrepLevel stands in for Hosanna's "hst game:prep-level". It changes only what
// Hs2d's loader would reject.
func PrepLevel(options PrepOptions) *PrepResult {
	files := source.New(options.FS, new(memo.Table))
	files.Memory = new(memory.Ledger)
	job := prep.Job{Files: files, Map: options.Map, Output: options.Output, Pretty: options.Pretty}
	output, problems := job.Run()
	if refusal := files.Memory.Refusal(); refusal != nil {
		output = nil
		problems = refusal
	}
	return &PrepResult{Files: output, Diagnostics: problems.Sorted(), Inputs: files.Touched()}
}
