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

// A Need is the tiles that are loaded together, such as one level's.
type Need struct {
	Tiles   []int // indexes
	Thrifty bool  // it has no memory to spare for the tiles of others
}

// Tiles are on pages of equal cells, each stored one way up.
type Tiles struct {
	Pages   []*Page
	Regions []bundle.Region // of each tile
}

type tilesKey source.Hash

// Tiles lays tiles out in pages, by what needs them and by their colours. Tiles that
// lie together in the list tend to stay together. While the tiles and needs stay
// the same, it returns the same result from the cache.
func (o Options) Tiles(tiles []*pixels.Bitmap, needs []Need, cache *memo.Table) *Tiles {
	key := memo.Key{}.Text(o.Prefix).Number(len(tiles))
	for _, tile := range tiles {
		key = key.Hash(tile.Hash)
	}
	thrifty := newUserSet(len(needs))
	for i, need := range needs {
		key = key.Number(len(need.Tiles))
		if need.Thrifty {
			key = key.Number(-1)
			thrifty.add(i)
		}
		for _, tile := range need.Tiles {
			key = key.Number(tile)
		}
	}
	return memo.Get(cache, tilesKey(key.Sum()), func() *Tiles {
		copies, users := findOriginals(tiles), newUserSets(len(tiles), len(needs))
		for i, need := range needs {
			for _, tile := range need.Tiles {
				users[copies[tile].original].add(i)
			}
		}
		var groups [][]int
		for _, originals := range originalsBySize(tiles, copies) {
			groups = append(groups, clusters(tiles, originals, users, thrifty)...)
		}
		result, regions := new(Tiles), make(map[source.Hash]bundle.Region, len(tiles))
		paged := o.intoPages(tiles, groups)
		for _, bitmaps := range paged.pages {
			cells := o.Cells(bitmaps[0].Rect.Size())
			for part := range slices.Chunk(bitmaps, min(cells.X*cells.Y, bundle.MaxPageTiles)) {
				page, _ := o.Grid(fmt.Sprint("page-", len(result.Pages)), part)
				result.Pages = append(result.Pages, page)
				for i, bitmap := range part {
					regions[bitmap.Hash] = page.Region(i)
				}
			}
		}
		paged.recolour(result.Pages...)
		for _, c := range copies {
			region := regions[tiles[c.original].Hash]
			region.Flip = c.flip
			result.Regions = append(result.Regions, region)
		}
		return result
	})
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
