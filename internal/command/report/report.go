// Package report makes one self-contained HTML page about a compiled project.
package report

import (
	"path"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/channel"
)

// page is what the templates read.
type page struct {
	*channel.Package
	Title     string
	Problems  []*problemRow
	Levels    []levelCard
	Failed    []string    // the maps that are not among the Levels
	ByTexture []levelCard // heaviest first, as are the rest
	Hosted    []*bundle.Bundle
	Downloads []levelCard
	Sheets    []artCard
	Fonts     []artCard
	Sounds    []soundCard
	Lossy     []comparison
	Pages     []pageCard

	Media media
	Data  string // what the scripts need besides, packed
}

// HTML makes the page. Its paths start from the project's folder, so that it
// gives away nothing of the machine that made it.
// exact compiles again, with no loss. It is called only if some art is lossy.
func HTML(in *channel.Package, exact func() *compiler.Result) ([]byte, error) {
	p := &page{Package: in, Title: path.Base(in.Result.Root), Problems: problemRows(in.Diagnostics)}
	p.Media = media{Files: []string{""}, numbers: map[string]int{}}
	p.Hosted = slices.DeleteFunc(slices.Clone(in.Result.Bundles), func(b *bundle.Bundle) bool { return b.Hosting == nil })
	_, p.Failed = Levels(in.Result)

	pieces := bundle.Pieces(in.Result.Bundles)
	p.addPages(pieces)
	kinds := p.addLevels()
	p.addArt()
	p.addSounds()
	zipped, hosted := p.zipShares(pieces), p.hostedShares(pieces)
	p.addComparisons(slices.Concat(zipped, hosted), exact)

	data := struct {
		Kinds [][][]blit // by atlas and kind
		Names [][]string // of each level's objects
		Sizes []map[string]*node
	}{Kinds: kinds, Sizes: []map[string]*node{p.sizeMaps(zipped), p.sizeMaps(hosted)}}
	for _, card := range p.Levels {
		data.Names = append(data.Names, card.names)
	}
	p.Data = pack(data)
	return p.render()
}

// Levels counts the levels that a report shows, and lists the maps that failed to compile.
func Levels(result *compiler.Result) (shown int, failed []string) {
	compiled := map[string]bool{}
	for _, b := range result.Bundles {
		for _, level := range b.Levels {
			shown++
			compiled[level.Source] = true
		}
	}
	for name := range result.Uses {
		if !compiled[name] {
			failed = append(failed, source.Relative(result.Root, name))
		}
	}
	slices.Sort(failed)
	return shown, failed
}

func (p *page) show(file string) string { return source.Relative(p.Result.Root, file) }

// inBundle puts a bundle's name before a key, where there are several.
func (p *page) inBundle(b *bundle.Bundle, key string) string {
	if len(p.Result.Bundles) > 1 {
		return b.Name + ": " + key
	}
	return key
}

// heaviestFirst sorts in place, and returns the items.
func heaviestFirst[T any](items []T, weight func(T) int) []T {
	slices.SortStableFunc(items, func(a, b T) int { return weight(b) - weight(a) })
	return items
}
