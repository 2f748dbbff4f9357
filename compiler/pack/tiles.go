package pack

import (
	"fmt"
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// Tiles are on pages of equal cells, each stored one way up.
type Tiles struct {
	Pages   []*Page
	Regions map[source.Hash]bundle.Region // of each tile
}

type tilesKey source.Hash

// Tiles lays tiles out in pages, by their colours and by the sets that have them as Shared bitmaps.
// Tiles that lie together in the list tend to stay together. While the tiles and sets stay
// the same, it returns the same result from the cache.
func (o Options) Tiles(tiles []*pixels.Bitmap, sets []Set, cache *memo.Table) *Tiles {
	key := o.keyOf(append([]Set{{Shared: tiles}}, sets...))
	return memo.Get(cache, tilesKey(key), func() *Tiles { return o.layOutTiles(pixels.Distinct(tiles), sets) })
}

func (o Options) layOutTiles(tiles []*pixels.Bitmap, sets []Set) *Tiles {
	copies, originals := findOriginals(tiles), make(map[source.Hash]int, len(tiles))
	for i, tile := range tiles {
		originals[tile.Hash] = copies[i].original
	}
	result := &Tiles{Regions: make(map[source.Hash]bundle.Region, len(tiles))}
	paged := o.intoPages(tiles, originals, sets, originalsBySize(tiles, copies))
	for _, bitmaps := range paged.pages {
		cells := o.Cells(bitmaps[0].Rect.Size())
		for part := range slices.Chunk(bitmaps, min(cells.X*cells.Y, bundle.MaxPageTiles)) {
			page, _ := o.Grid(fmt.Sprint("page-", len(result.Pages)), part)
			result.Pages = append(result.Pages, page)
			for i, bitmap := range part {
				result.Regions[bitmap.Hash] = page.Region(i)
			}
		}
	}
	paged.recolour(result.Pages...)
	for i, c := range copies {
		region := result.Regions[tiles[c.original].Hash]
		region.Flip = c.flip
		result.Regions[tiles[i].Hash] = region
	}
	return result
}

func originalsBySize(tiles []*pixels.Bitmap, copies []copyOf) (lists [][]int) {
	bySize := map[image.Point]int{}
	for i, c := range copies {
		if c.original != i {
			continue
		}
		size := tiles[i].Rect.Size()
		if _, known := bySize[size]; !known {
			bySize[size] = len(lists)
			lists = append(lists, nil)
		}
		lists[bySize[size]] = append(lists[bySize[size]], i)
	}
	return lists
}
