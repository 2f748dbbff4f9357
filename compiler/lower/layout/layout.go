// Package layout decides which levels share an atlas, numbers their kinds, has
// their pixels packed into pages, and then finishes the levels.
package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/lower"
	"tilebake/compiler/pack"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// Options say how to lay levels out.
type Options struct {
	Pack        pack.Options
	Target      bundle.Target
	ShippedOnly bool // skips drawing the atlas images that only prepared JSON names

	OverBudget func(*bundle.Level) bool // reports whether a level takes too much texture memory; may be nil

	Results *memo.Table // for results that hold while only maps change
}

// Each time that a level is over its budget, the room in the atlas that it may share is halved.
// After maxHalvings, a level for Hs2d has an atlas to itself.
const maxHalvings = 10

// Into fills a bundle's levels, atlases and images. Levels that cannot be packed are left out.
func (o Options) Into(b *bundle.Bundle, levels []*lower.Level) (problems diag.List) {
	levels = slices.DeleteFunc(slices.Clone(levels), func(level *lower.Level) bool { return !o.fits(level, &problems) })
	// Sharing saves bytes in the package, but must not cost a level its budget.
	halvings, most := make([]int, len(levels)), maxHalvings
	if o.Target.Packed {
		most = 1 // one is enough here: the level then gets pages that hold only its own tiles
	}
	var shipped, unshipped []*pack.Page
	for again := true; again; {
		shipped, unshipped = o.layOut(b, levels, halvings)
		if o.OverBudget == nil {
			break
		}
		again = false
		for i, isOver := range parallel.Map(b.Levels, o.OverBudget) {
			if halvings[i] < most && isOver {
				halvings[i]++
				again = true
			}
		}
	}
	if o.ShippedOnly {
		unshipped = nil
	}
	o.Pack.Encode(slices.Concat(unshipped, shipped))
	for _, page := range shipped {
		b.Images = append(b.Images, page.Image)
	}
	return problems
}

func (o Options) layOut(b *bundle.Bundle, levels []*lower.Level, halvings []int) (shipped, unshipped []*pack.Page) {
	b.Atlases = nil
	b.Levels = make([]*bundle.Level, len(levels))
	var pages *pack.Tiles   // which all the atlases of our runtime share
	var images []*pack.Page // of the atlases
	tileSets, pictureSets := make([]pack.Set, len(levels)), make([]pack.Set, len(levels))
	for i, level := range levels {
		tileSets[i] = pack.Set{Shared: bitmapsOf(level.Kinds), Thrifty: halvings[i] > 0}
		pictureSets[i] = pack.Set{Shared: level.Pictures.Shared, Alone: level.Pictures.Alone, Thrifty: halvings[i] > 0}
	}
	if o.Target.Packed { // only the kinds that a level needs count, so that rearranging them changes no page
		pages = o.Pack.Tiles(bitmapsOf(kindsOf(levels)), tileSets, o.Results)
	}
	atlases := make([]*atlas, len(levels))
	groups := o.groupByKinds(levels, halvings)
	shared := make([]*atlas, len(groups))
	parallel.For(len(groups), func(i int) { shared[i] = o.atlasFor(levels, groups[i], i, pages) })
	for i, a := range shared {
		b.Atlases = append(b.Atlases, a.Atlas)
		if a.image != nil {
			images = append(images, a.image)
		}
		for _, level := range groups[i] {
			atlases[level] = a
		}
	}
	pictures := o.Pack.Pack(pictureSets, o.Results)
	parallel.For(len(levels), func(i int) {
		b.Levels[i] = memo.Get(o.Results, levelKey{levels[i].Draft, atlases[i], pictures}, func() *bundle.Level {
			a := cmp.Or(atlases[i], new(atlas))
			return levels[i].Finish(a.Atlas, a, pictures)
		})
	})
	if o.Target.Packed {
		return slices.Concat(pages.Pages, pictures.Pages), images
	}
	return slices.Concat(images, pictures.Pages), nil
}

func bitmapsOf(kinds []*lower.Kind) []*pixels.Bitmap {
	bitmaps := make([]*pixels.Bitmap, len(kinds))
	for i, kind := range kinds {
		bitmaps[i] = kind.Bitmap
	}
	return bitmaps
}

type levelKey struct {
	draft    *lower.Draft
	atlas    *atlas
	pictures *pack.Result
}

func (o Options) fits(level *lower.Level, problems *diag.List) bool {
	switch room, side := level.Room, o.Pack.Side(); {
	case len(level.Kinds) <= room:
		return true
	case room == 0:
		problems.Add(diag.AtlasOverflow, level.Draft.At, "", "a cell of %d×%d does not fit an atlas of %d×%d", level.Grid.TileWidth, level.Grid.TileHeight, side, side)
	case !o.Target.Packed:
		problems.Add(diag.AtlasOverflow, level.Draft.At, "", "the level needs %d tiles, and Hs2d's one atlas of %d×%d holds %d; the most come from %s",
			len(level.Kinds), side, side, room, contributors(level))
	case len(level.Kinds) > bundle.MaxKinds:
		problems.Add(diag.AtlasOverflow, level.Draft.At, "", "the level needs %d tiles, and the runtime takes %d; the most come from %s",
			len(level.Kinds), bundle.MaxKinds, contributors(level))
	default:
		return true
	}
	return false
}

// An atlasKey is all that an atlas depends on.
type atlasKey struct {
	fingerprint source.Hash
	name        string
	pages       *pack.Tiles
	hasImage    bool
}

// atlasFor lays out an atlas. If it comes out as in the last build, it returns
// that build's, so that the levels that have not changed need no more work.
func (o Options) atlasFor(all []*lower.Level, members []int, number int, pages *pack.Tiles) *atlas {
	levels := make([]*lower.Level, len(members))
	for i, member := range members {
		levels[i] = all[member]
	}
	name, kinds := fmt.Sprint("tiles-", number), kindsOf(levels)
	a := newAtlas(levels, kinds, name, o.Pack, pages)
	return memo.Get(o.Results, atlasKey{a.fingerprint(kinds), o.Pack.Prefix + name, pages, a.image != nil}, func() *atlas {
		if !o.Target.Packed { // Hs2d draws from the atlas's own image
			o.Pack.Reduce(a.image)
		}
		return a
	})
}

// kindsOf lists the kinds that some levels need, by rank.
func kindsOf(levels []*lower.Level) []*lower.Kind {
	ranks := 0
	for _, level := range levels {
		if len(level.Kinds) > 0 {
			ranks = max(ranks, level.Kinds[len(level.Kinds)-1].Rank+1)
		}
	}
	byRank := make([]*lower.Kind, ranks)
	for _, level := range levels {
		for _, kind := range level.Kinds {
			byRank[kind.Rank] = kind
		}
	}
	return slices.DeleteFunc(byRank, func(kind *lower.Kind) bool { return kind == nil })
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
