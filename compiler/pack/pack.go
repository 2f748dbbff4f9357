// Package pack puts bitmaps on as few pages as pays, for anything that needs
// pictures. It knows pixels, and nothing of what they stand for.
package pack

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"sync"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// Options say how to pack.
type Options struct {
	config.Atlas
	Prefix  string // of every page's path
	Encoder *encode.Encoder
}

// A Set is the pictures that are loaded together, such as one level's.
type Set struct {
	Shared  []*pixels.Bitmap // they may lie on pages with those of other sets
	Alone   []Alone
	Thrifty bool // it has no memory to spare for the pictures of others
}

// An Alone is a picture that gets an image of its own, or several if it is too large.
type Alone struct {
	Bitmap *pixels.Bitmap
	JPEG   []byte // a file of just these pixels, which is several times smaller than a PNG of them
}

// A Result is the pages of some sets, and says where their bitmaps went.
type Result struct {
	Pages         []*Page
	shared, alone map[source.Hash]*bundle.Picture
}

// Shared returns the picture of one of a set's Shared bitmaps, or of a blank one.
func (r *Result) Shared(bitmap *pixels.Bitmap) *bundle.Picture {
	if bitmap.Blank {
		return newPicture(bitmap)
	}
	return cmp.Or(r.shared[bitmap.Hash], r.alone[bitmap.Hash])
}

// Alone returns the picture of one of a set's Alone bitmaps.
func (r *Result) Alone(bitmap *pixels.Bitmap) *bundle.Picture { return r.alone[bitmap.Hash] }

type resultKey source.Hash

// keyOf covers all that the layout of some sets depends on.
func (o Options) keyOf(sets []Set) source.Hash {
	key := memo.Key{}.Text(o.Prefix)
	for _, set := range sets {
		key = key[:0].Hash(key.Sum()) // summed as it goes, since all the sets of a large game would take megabytes
		key = key.Number(len(set.Shared)).Number(len(set.Alone))
		if set.Thrifty {
			key = key.Number(-1)
		}
		for _, bitmap := range set.Shared {
			key = key.Hash(bitmap.Hash)
		}
		for _, alone := range set.Alone {
			key = key.Hash(alone.Bitmap.Hash).Number(len(alone.JPEG))
		}
	}
	return key.Sum()
}

// Pack lays sets out. While they stay the same, it returns the same result from the cache.
func (o Options) Pack(sets []Set, cache *memo.Table) *Result {
	return memo.Get(cache, resultKey(o.keyOf(sets)), func() *Result {
		p := newPacker(o)
		p.pack(sets)
		return &p.Result
	})
}

type packer struct {
	Options
	Result
}

func newPacker(o Options) *packer {
	return &packer{o, Result{shared: map[source.Hash]*bundle.Picture{}, alone: map[source.Hash]*bundle.Picture{}}}
}

func (p *packer) pack(sets []Set) {
	side := p.Side()
	var bitmaps []*pixels.Bitmap
	var items []int
	indexes := map[source.Hash]int{}
	for _, set := range sets {
		for _, alone := range set.Alone {
			p.addAlone(alone)
		}
		for _, bitmap := range set.Shared {
			size := bitmap.Rect.Inset(-p.Extrude).Size()
			if max(size.X, size.Y) > side || size.X*size.Y > side*side/8 {
				p.addAlone(Alone{Bitmap: bitmap})
			} else if _, known := indexes[bitmap.Hash]; !known {
				indexes[bitmap.Hash] = len(bitmaps)
				items = append(items, len(bitmaps))
				bitmaps = append(bitmaps, bitmap)
			}
		}
	}
	paged := p.intoPages(bitmaps, indexes, sets, [][]int{items})
	for _, page := range paged.pages {
		p.addShared(page)
	}
	paged.recolour(p.Pages...)
}

func (p *packer) addPage(name, extension string, size image.Point, content ...placed) *Page {
	img := &bundle.Image{Path: fmt.Sprintf("%s%s-%d.%s", p.Prefix, name, len(p.Pages), extension), Width: size.X, Height: size.Y}
	p.Pages = append(p.Pages, &Page{Image: img, content: content})
	return p.Pages[len(p.Pages)-1]
}

func newPicture(bitmap *pixels.Bitmap, parts ...bundle.Part) *bundle.Picture {
	return &bundle.Picture{Width: bitmap.Rect.Dx(), Height: bitmap.Rect.Dy(), Opaque: bitmap.Opaque, Parts: parts}
}

func (p *packer) addAlone(alone Alone) {
	if p.alone[alone.Bitmap.Hash] != nil {
		return
	}
	picture, side := newPicture(alone.Bitmap), p.MaxSize
	drawn := sync.OnceValue(func() *pixels.Bitmap { return p.reduceWhole(alone.Bitmap) })
	for y := 0; y < picture.Height; y += side {
		for x := 0; x < picture.Width; x += side {
			var page *Page
			size := image.Pt(min(side, picture.Width-x), min(side, picture.Height-y))
			if alone.JPEG != nil && size == alone.Bitmap.Rect.Size() {
				page = p.addPage("image", "jpg", size)
				page.Data = alone.JPEG
			} else {
				page = p.addPage("image", "png", size, placed{drawn(), image.Pt(-x, -y)})
			}
			picture.Parts = append(picture.Parts, bundle.Part{Region: bundle.Region{Image: page.Image, From: image.Rectangle{Max: size}}, At: image.Pt(x, y)})
		}
	}
	p.alone[alone.Bitmap.Hash] = picture
}

// addShared packs bitmaps, tallest first, on as many pages as they need.
func (p *packer) addShared(bitmaps []*pixels.Bitmap) {
	slices.SortStableFunc(bitmaps, func(a, b *pixels.Bitmap) int { return cmp.Or(b.Rect.Dy()-a.Rect.Dy(), b.Rect.Dx()-a.Rect.Dx()) })
	for len(bitmaps) > 0 {
		var layout skyline
		layout, bitmaps = p.bestSkyline(bitmaps)
		page := p.addPage("sprites", "png", layout.size, layout.content...)
		page.extrude = p.Extrude
		for i, placed := range page.content {
			p.shared[placed.bitmap.Hash] = newPicture(placed.bitmap, bundle.Part{Region: page.Region(i)})
		}
	}
}
