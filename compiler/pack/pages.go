package pack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tilebake/compiler/lower"
)

// clusterLayers spreads the kinds of a level that is too large for one page. A
// kind has one cell, so layers with kinds in common go on a page together if
// they fit. If not, each layer's remaining kinds stay together if they fit.
func clusterLayers(level *lower.Level, room int) [][]*lower.Kind {
	var pages [][]*lower.Kind
	pageOf := map[*lower.Kind]int{}
	place := func(kinds []*lower.Kind) {
		held := make([]int, len(pages))
		rest := slices.DeleteFunc(slices.Clone(kinds), func(kind *lower.Kind) bool {
			page, placed := pageOf[kind]
			if placed {
				held[page]++
			}
			return placed
		})
		for run := range slices.Chunk(rest, room) {
			best := -1
			for page := range held {
				if len(pages[page])+len(run) <= room && (best < 0 || held[page] > held[best]) {
					best = page
				}
			}
			if best < 0 {
				best, pages = len(pages), append(pages, nil)
			}
			pages[best] = append(pages[best], run...)
			for _, kind := range run {
				pageOf[kind] = best
			}
		}
	}

	layers := level.KindsByLayer()
	slices.SortStableFunc(layers, func(a, b []*lower.Kind) int { return len(b) - len(a) })
	needs := make([][]int, len(layers))
	for i, kinds := range layers {
		for _, kind := range kinds {
			index, _ := slices.BinarySearchFunc(level.Kinds, kind, lower.ByRank)
			needs[i] = append(needs[i], index)
		}
	}
	for _, cluster := range group(needs, slices.Repeat([]int{1}, len(level.Kinds)), func(int) int { return room }) {
		var kinds []*lower.Kind
		for _, layer := range cluster {
			kinds = append(kinds, layers[layer]...)
		}
		slices.SortFunc(kinds, lower.ByRank)
		place(slices.Compact(kinds))
	}
	for _, kind := range level.Kinds { // those that no layer places
		place([]*lower.Kind{kind})
	}
	return pages
}

// contributors names the tilesets from which a level needs the most cells.
func contributors(level *lower.Level) string {
	counts := map[string]int{}
	for _, kind := range level.Kinds {
		counts[kind.Tile.Tileset.String()]++
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	names = names[:min(len(names), 3)]
	for i, name := range names {
		names[i] = fmt.Sprintf("%s (%d)", name, counts[name])
	}
	return strings.Join(names, ", ")
}
