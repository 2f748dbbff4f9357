package pack

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"tilebake/compiler/pack/lossy"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// lossyRun is the most pixels that are offered to one palette. Neighbours in a
// tileset have colours in common, so a run keeps their order.
const lossyRun = 200 << 10

// A reduction gives Lossy bitmaps their new colours, by their hashes.
type reduction map[source.Hash]*pixels.Bitmap

// apply swaps the new colours in. Call it last: until then, a bitmap's place is looked up by its original hash.
func (r reduction) apply(pages ...*Page) {
	for _, page := range pages {
		for i, one := range page.content {
			if reduced := r[one.bitmap.Hash]; reduced != nil {
				page.content[i].bitmap = reduced
			}
		}
	}
}

// intoPages gives the bitmaps of each page, given the groups that are loaded together.
func (o Options) intoPages(bitmaps []*pixels.Bitmap, groups [][]int) ([][]*pixels.Bitmap, reduction) {
	paged := parallel.Map(groups, func(group []int) paging {
		p := o.byLossyPalette(pick(bitmaps, group))
		if len(p.exact) > 0 {
			p.pages = append(p.pages, byPalette(p.exact)...)
		}
		return p
	})
	all := join(paged)
	return all.pages, all.reduction()
}

// Reduce gives new colours to the Lossy bitmaps of a page that cannot be split.
func (o Options) Reduce(page *Page) {
	var bitmaps []*pixels.Bitmap
	seen := map[source.Hash]bool{}
	for _, one := range page.content {
		if one.bitmap.Lossy && !seen[one.bitmap.Hash] {
			seen[one.bitmap.Hash] = true
			bitmaps = append(bitmaps, one.bitmap)
		}
	}
	if bitmaps != nil {
		o.reduceRun(bitmaps).reduction().apply(page)
	}
}

// A paging says which bitmaps share a page with a lossy palette.
type paging struct {
	pages         [][]*pixels.Bitmap
	exact         []*pixels.Bitmap // those that are on none of these pages
	before, after []*pixels.Bitmap // those that are, with their old and their new colours
}

func join(parts []paging) (all paging) {
	for _, p := range parts {
		all = paging{append(all.pages, p.pages...), append(all.exact, p.exact...), append(all.before, p.before...), append(all.after, p.after...)}
	}
	return all
}

func (p paging) reduction() reduction {
	r := reduction{}
	for i, bitmap := range p.before {
		r[bitmap.Hash] = p.after[i]
	}
	return r
}

func (o Options) byLossyPalette(bitmaps []*pixels.Bitmap) paging {
	isLossy := func(b *pixels.Bitmap) bool { return b.Lossy }
	if !slices.ContainsFunc(bitmaps, isLossy) {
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

// reduceRun finds the palettes of some bitmaps. The cache holds bytes, so the result is written
// as each page's count of bitmaps, followed by the index and the pixels of each.
func (o Options) reduceRun(run []*pixels.Bitmap) (p paging) {
	key := memo.Key{}.Text("lossy pages")
	for _, bitmap := range run {
		key = key.Hash(bitmap.Hash)
	}
	data := o.Encoder.Convert(key, func() (data []byte) {
		for _, page := range lossy.Pages(run) {
			data = binary.LittleEndian.AppendUint32(data, uint32(len(page.Members)))
			for i, member := range page.Members {
				data = append(binary.LittleEndian.AppendUint32(data, uint32(member)), page.Bitmaps[i].Pix...)
			}
		}
		return data
	})
	stored := bytes.NewBuffer(data)
	p.exact = slices.Clone(run)
	for stored.Len() > 0 {
		first := len(p.before)
		for range binary.LittleEndian.Uint32(stored.Next(4)) {
			member := binary.LittleEndian.Uint32(stored.Next(4))
			p.before = append(p.before, run[member])
			p.after = append(p.after, withPixels(run[member], stored.Next(len(run[member].Pix))))
			p.exact[member] = nil
		}
		p.pages = append(p.pages, slices.Clone(p.before[first:]))
	}
	p.exact = slices.DeleteFunc(p.exact, func(b *pixels.Bitmap) bool { return b == nil })
	return p
}

// reduceWhole gives one palette to a picture, however many images it takes, so that they meet without a seam.
func (o Options) reduceWhole(bitmap *pixels.Bitmap) *pixels.Bitmap {
	if !bitmap.Lossy {
		return bitmap
	}
	return withPixels(bitmap, o.Encoder.Convert(memo.Key{}.Text("lossy image").Hash(bitmap.Hash), func() []byte { return lossy.Image(bitmap).Pix }))
}

func withPixels(like *pixels.Bitmap, pix []byte) *pixels.Bitmap {
	return pixels.NewBitmap(&image.NRGBA{Pix: pix, Stride: like.Stride, Rect: like.Rect})
}
