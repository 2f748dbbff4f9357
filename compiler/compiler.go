// Package compiler turns a tree of maps, sprites, fonts and sounds into the files of a
// Roku channel. Options and a file system go in; files and diagnostics come
// out, in memory. The same input gives the same bytes on any machine.
package compiler

import (
	"io/fs"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/tree"
)

// Options say what to compile. Paths are paths in FS.
type Options struct {
	// FS holds the project and all that its maps refer to, so it is usually the
	// whole disk: os.DirFS("/").
	FS   fs.FS
	Path string // a project, a folder of maps, or one map

	// Outputs are the files and folders that the caller is about to write. What
	// earlier runs wrote is known by its record, and is never read as input.
	Outputs []string

	Runtime     string // overrides the config's, if set
	HostedURL   string // overrides that of each bundle that has one, if set; ends with a slash
	Encoding    encode.Policy
	Quality     *config.Quality // replaces the config's entries for images and sounds, if set
	ShippedOnly bool            // make only the files that go into a channel zip
	Cache       *Cache          // keeps work for the next call; may be nil
	CacheDir    string          // a folder of the system that keeps slow work for later runs; none if empty
}

// A Result is the outcome of Compile.
type Result struct {
	Root     string // the project's folder
	Config   config.Config
	CacheDir string // as in Options, for those who go on to compress the files
	tree.Choices

	Bundles     []*bundle.Bundle // those levels that compiled, even if others did not
	Files       []bundle.File    // sorted by path; none if there is an error
	Partial     []bundle.File    // if there is an error, the files that could still be made; check them, but never write them
	Diagnostics diag.List        // sorted

	BundleDirs []string            // the folders whose files were compiled or shipped as assets
	Roles      []tree.File         // what each file in them is taken for, and why; sorted by path
	Sources    []string            // the files that something is compiled from, except those that "ship" names; sorted
	Uses       map[string][]string // for each level's map, the files that it refers to, directly or not
	ArtUses    map[string][]string // likewise, for each sprite sheet and font
	Inputs     []string            // every file and folder that was read or looked for; sorted
}

// Compile runs the whole pipeline.
func Compile(options Options) *Result {
	warm := options.Cache != nil && options.Cache.memory != nil
	b := newBuild(options)
	defer b.conversions.Trim()
	if !b.tree.Problems.HasErrors() || len(b.tree.Bundles) > 0 {
		b.compile()
	}
	result := b.result()
	if b.memory.Refusal() != nil {
		// A build that ran out of memory leaves unfinished results, which must not be reused.
		// If earlier builds had used up some of that memory, this one may fit by itself.
		*b.Cache = Cache{}
		if warm {
			return Compile(options)
		}
	}
	return result
}
