package compiler

import (
	"cmp"
	"slices"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/internal/base/memo"
)

// emit writes the compiled bundles in their stored forms.
func (b *build) emit() {
	for _, compiled := range b.bundles {
		if compiled.URL != "" {
			b.host(compiled)
		}
	}
	if b.target.Packed && (b.ShippedOnly || !b.problems.HasErrors()) {
		results := b.results
		if !b.watching { // so that each level's record is freed before prepared JSON is made
			results = new(memo.Table)
		}
		runtime := brs.Files(b.bundles, results)
		b.output = append(b.output, runtime...)
		if !b.ShippedOnly {
			b.output = append(b.output, brs.Declarations(runtime)...)
		}
	}
	for _, compiled := range b.bundles {
		if compiled.URL != "" {
			continue
		}
		for _, img := range slices.Concat(compiled.Images, compiled.ArtPages()) {
			b.output = append(b.output, bundle.File{Path: img.Path, Data: img.Data, Shipped: true})
		}
		for _, asset := range compiled.Assets {
			b.output = append(b.output, bundle.File{Path: asset.Path, Data: asset.Data, Shipped: true})
		}
		b.emitPrepared(compiled)
	}
	slices.SortFunc(b.output, func(a, b bundle.File) int { return cmp.Compare(a.Path, b.Path) })
}
