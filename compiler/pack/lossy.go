package pack

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"tilebake/compiler/pack/lossy"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// lossyRun is the most pixels that are offered to one palette. Neighbours in a
// tileset have colours in common, so a run keeps their order.
const lossyRun = 200 << 10

// A paging says which bitmaps share a page.
type paging struct {
	pages   [][]*pixels.Bitmap
	exact   []*pixels.Bitmap               // those that are on no page yet, and keep their colours
	reduced map[source.Hash]*pixels.Bitmap // the new colours of the lossy ones, by their original hashes
}

func join(parts []paging) paging {
	all := paging{reduced: map[source.Hash]*pixels.Bitmap{}}
	for _, p := range parts {
		all.pages = append(all.pages, p.pages...)
		all.exact = append(all.exact, p.exact...)
		maps.Copy(all.reduced, p.reduced)
	}
	return all
}

// recolour swaps the new colours in. Call it last: until then, a bitmap's place is looked up by its original hash.
func (p paging) recolour(pages ...*Page) {
	for _, page := range pages {
		for i, one := range page.content {
			page.content[i].bitmap = cmp.Or(p.reduced[one.bitmap.Hash], one.bitmap)
		}
	}
}

// intoPages gives the bitmaps of each page. indexes says which of the bitmaps stands for each of the sets'
// Shared ones, if any does. Bitmaps share a page only if they are in the same one of some lists of indexes.
func (o Options) intoPages(bitmaps []*pixels.Bitmap, indexes map[source.Hash]int, sets []Set, lists [][]int) paging {
	users, thrifty := newUserSets(len(bitmaps), len(sets)), newUserSet(len(sets))
	for i, set := range sets {
		if set.Thrifty {
			thrifty.add(i)
		}
		for _, bitmap := range set.Shared {
			if index, ok := indexes[bitmap.Hash]; ok {
				users[index].add(i)
			}
		}
	}
	var groups [][]int // of the bitmaps that are loaded together
	for _, items := range lists {
		groups = append(groups, clusters(bitmaps, items, users, thrifty)...)
	}
	return join(parallel.Map(groups, func(group []int) paging {
		p := o.byLossyPalette(pick(bitmaps, group))
		if len(p.exact) > 0 {
			p.pages = append(p.pages, byPalette(p.exact)...)
			p.exact = nil
		}
		return p
	}))
}

// Reduce gives new colours to the Lossy bitmaps of a page that cannot be split.
func (o Options) Reduce(page *Page) {
	bitmaps := slices.DeleteFunc(page.bitmaps(), func(b *pixels.Bitmap) bool { return !b.Lossy })
	if len(bitmaps) > 0 {
		o.reduceRun(pixels.Distinct(bitmaps)).recolour(page)
	}
}

func (o Options) byLossyPalette(bitmaps []*pixels.Bitmap) paging {
	if !slices.ContainsFunc(bitmaps, func(b *pixels.Bitmap) bool { return b.Lossy }) {
		return paging{exact: bitmaps}
	}
	var exact, offered []*pixels.Bitmap
	area := 0
	for _, bitmap := range bitmaps {
		if bitmap.Lossy || bitmap.Blank {
			offered = append(offered, bitmap)
			area += len(bitmap.Pix) / 4
		} else {
			exact = append(exact, bitmap)
		}
	}
	runs := slices.Collect(slices.Chunk(offered, (len(offered)-1)/(area/lossyRun+1)+1))
	return join(append(parallel.Map(runs, o.reduceRun), paging{exact: exact}))
}

type runKey source.Hash

// reduceRun finds the palettes of some bitmaps.
func (o Options) reduceRun(run []*pixels.Bitmap) paging {
	key := memo.Key{}.Text("lossy pages")
	for _, bitmap := range run {
		key = key.Hash(bitmap.Hash)
	}
	pages := memo.Get(o.Encoder.Content, runKey(key.Sum()), func() []lossy.Page {
		return diskcache.Value(o.Encoder.Conversions, key, func() ([]lossy.Page, bool) { return lossy.Pages(run), true })
	})
	p := paging{exact: slices.Clone(run), reduced: map[source.Hash]*pixels.Bitmap{}}
	for _, page := range pages {
		for i, member := range page.Members {
			p.reduced[run[member].Hash] = page.Bitmaps[i]
			p.exact[member] = nil
		}
		p.pages = append(p.pages, pick(run, page.Members))
	}
	p.exact = slices.DeleteFunc(p.exact, func(b *pixels.Bitmap) bool { return b == nil })
	return p
}

// reduceWhole gives one palette to a picture, however many images it takes, so that they meet without a seam.
func (o Options) reduceWhole(bitmap *pixels.Bitmap) *pixels.Bitmap {
	if !bitmap.Lossy {
		return bitmap
	}
	pix := o.Encoder.Convert(memo.Key{}.Text("lossy image").Hash(bitmap.Hash), func() []byte { return lossy.Image(bitmap).Pix })
	return pixels.NewBitmap(&image.NRGBA{Pix: pix, Stride: bitmap.Stride, Rect: bitmap.Rect})
}
