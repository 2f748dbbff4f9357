package compiler

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/formats/tiled/link"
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
	tree    *tree.Tree
	setting source.Hash
	linker  *link.Linker
	results *memo.Table
}

// scan reads the project, and drops whatever may be out of date.
func (c *Cache) scan(options Options) {
	c.content.Sweep()
	if c.files != nil {
		if slices.ContainsFunc(c.files.Refresh(options.FS), func(file string) bool { _, isMap := c.tree.Uses[file]; return !isMap }) {
			c.files = nil
		}
	}
	if c.files == nil {
		c.files, c.linker = source.New(options.FS, &c.content), nil
		c.memory = cmp.Or(c.memory, new(memory.Ledger))
		c.files.Memory = c.memory
	}
	c.tree = tree.Scan(c.files, options.Path, options.Outputs)
}

// link makes the linker, unless the last one would give the same answers.
func (c *Cache) link(options Options, prepared []*bundle.Bundle) {
	// A map can make an asset a source by starting to use it.
	setting := xxh3.New()
	_, _ = fmt.Fprintf(setting, "%q %q %v %q %q %q %q %q", options.Path, options.Runtime, options.Encoding,
		c.tree.Repository, c.tree.Projects, c.tree.Channel, c.tree.Sources, c.tree.UsingBundles())
	for _, folder := range c.tree.Bundles {
		for _, entry := range slices.Concat(folder.Levels, folder.Assets) {
			_, _ = setting.WriteString(entry.Source + "\x00")
		}
	}
	if c.linker == nil || c.setting != setting.Sum128() {
		c.setting, c.results = setting.Sum128(), new(memo.Table)
		c.linker = link.New(c.files, link.Options{Repository: c.tree.Repository, Projects: c.tree.Projects, Keep: c.tree.Config.Atlas.Keep, Amend: c.tree.Config.Tiles, IsLossy: c.tree.IsLossy, Target: c.tree.Targets(prepared)})
	}
	c.results.Sweep()
}
