package compiler

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/amend"
	"tilebake/compiler/config"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/memo"
)

// A Cache lets successive calls of Compile share what has not changed. Its zero
// value is empty. It serves one project, one call at a time.
//
// Parsed files, extracted pixels and compressed images are kept by content, so they
// are always safe to reuse. All that depends on how files refer to each other is
// kept only while nothing but maps change.
type Cache struct {
	content memo.Table
	memory  *memory.Ledger // of all that has been made, whether or not it is still kept

	files   *source.Files
	quality *config.Quality // of the last call
	tree    *tree.Tree
	setting source.Hash // of all that results depend on, apart from the maps' content
	reading *formats.Build
	results *memo.Table // drafts, levels and their stored forms
}

// scan reads the project, and drops whatever may be out of date.
func (c *Cache) scan(options Options) {
	c.content.Sweep()
	if c.quality != options.Quality {
		c.quality = options.Quality
		c.files = nil
	}
	isNoMap := func(file string) bool {
		_, isMap := c.tree.Uses[file]
		return !isMap
	}
	if c.files != nil && slices.ContainsFunc(c.files.Refresh(options.FS), isNoMap) {
		c.files = nil
	}
	if c.files == nil {
		c.files = source.New(options.FS, &c.content)
		c.reading = nil
		c.memory = cmp.Or(c.memory, new(memory.Ledger))
		c.files.Memory = c.memory
	}
	c.tree = tree.ScanWith(c.files, options.Path, options.Outputs, options.Quality)
}

// startReading drops what the readers have made, unless they would make the same again.
func (c *Cache) startReading(options Options, prepared []*bundle.Bundle) {
	// Even an edit to a map can change the files' roles: an image stops shipping once a map uses it.
	setting := xxh3.New()
	_, _ = fmt.Fprintf(setting, "%q %q %v %q %q %q %q", options.Path, options.Runtime, options.Encoding,
		c.tree.Repository, c.tree.Channel, c.tree.Sources, c.tree.UsingBundles())
	for _, folder := range c.tree.Bundles {
		for _, level := range folder.Levels {
			_, _ = setting.WriteString(level.Source + "\x00")
		}
		for _, asset := range folder.Assets {
			_, _ = setting.WriteString(asset.Source + "\x00")
		}
	}
	if c.reading == nil || c.setting != setting.Sum128() {
		c.setting = setting.Sum128()
		c.results = new(memo.Table)
		c.reading = &formats.Build{Project: c.tree.Project, Shared: new(memo.Table), Watching: options.Cache != nil, IsLossy: c.tree.IsLossy, Target: c.tree.Targets(prepared)}
		c.reading.Amender = amend.New(&c.tree.Config, c.memory, c.results)
	}
	c.results.Sweep()
}
