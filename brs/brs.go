// Package brs turns compiled bundles into what a Roku runs and reads: the
// BrightScript runtime, its generated tables and the packed levels.
package brs

import (
	"fmt"
	"slices"

	"tilebake/bundle"
	"tilebake/bundle/packed"
	"tilebake/internal/base/memo"
)

// Dir is where the runtime and its tables go in a channel.
const Dir = "source/tilebake"

// MistakePrefix starts each line in which the runtime tells the console of a mistake in a game's code.
const MistakePrefix = "tilebake: mistake: "

// Files returns all that the runtime reads, but for images and assets. Levels
// and atlases that cache has seen are not packed again.
func Files(bundles []*bundle.Bundle, cache *memo.Table) []bundle.File {
	var files []bundle.File
	var tables tables
	var directories []packed.Directory
	for _, b := range bundles {
		p := packed.Pack(b, cache)
		directory := packed.Directory{Name: b.Name, Levels: tables.add(p.Levels), Assets: tables.add(p.Assets)}
		if p.Art != nil {
			directory.Art = tables.add(p.Art)
		}
		for _, atlas := range p.Atlases {
			directory.Atlases = append(directory.Atlases, tables.add(atlas))
		}
		directories = append(directories, directory)
		files = append(files, p.Files...)
	}
	tables.add(packed.RootTable(directories))
	scripts := []bundle.File{script("level", optionalParts(bundles)...), script("renderer", part(bundles, "lines", hasLattice))}
	return slices.Concat(scripts, files, tables.files())
}

// optionalParts lists the sources that go into level.brs only for a game that has
// a use for them, and the stand-ins for those that it has not.
func optionalParts(bundles []*bundle.Bundle) (parts []string) {
	for _, p := range []struct {
		name   string
		needed func(*bundle.Bundle) bool
	}{
		{"art", func(b *bundle.Bundle) bool { return b.Art() != nil }},
		{"lattice", hasLattice},
		{"sprite", func(b *bundle.Bundle) bool { return b.Sheets != nil }},
		{"font", func(b *bundle.Bundle) bool { return b.Fonts != nil }},
		{"sound", func(b *bundle.Bundle) bool { return len(b.Sounds()) > 0 }},
		{"hosted", func(b *bundle.Bundle) bool { return b.Hosting != nil }},
	} {
		parts = append(parts, part(bundles, p.name, p.needed))
	}
	return parts
}

func part(bundles []*bundle.Bundle, name string, needed func(*bundle.Bundle) bool) string {
	if slices.ContainsFunc(bundles, needed) {
		return "runtime/" + name
	}
	return "runtime/without/" + name + ".brs"
}

func hasLattice(b *bundle.Bundle) bool {
	return slices.ContainsFunc(b.Levels, func(l *bundle.Level) bool { return l.Orientation != bundle.Orthogonal })
}

// TextureBytes is the most texture memory that a level and its renderer take,
// with a view of up to 1280×720.
func TextureBytes(level *bundle.Level) int {
	return level.ImageBytes() + packed.FlipBytes(level) + packed.PlanChunks(level).Bytes
}

func heading() []byte {
	return fmt.Appendf(nil, "' Written by tilebake, format %d. Do not edit: the next build replaces this file.\n", packed.Version)
}
