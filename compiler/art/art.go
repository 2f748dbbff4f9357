// Package art gives a sprite sheet or a font pages of its own, so that loading
// it decodes nothing else.
package art

import (
	"fmt"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/encode"
	"tilebake/compiler/pack"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// Options say how to pack art.
type Options struct {
	Prefix  string // of every page's path
	MaxSize int    // of a page, unless a picture is larger: one is never split
	Encoder *encode.Encoder
	Lossy   bool
}

// Pack returns art with a region for each bitmap; equal bitmaps share one. Pages
// are named for their content, so art with just the same pictures shares them.
func (o Options) Pack(key, from string, bitmaps []*pixels.Bitmap) bundle.Art {
	var distinct []*pixels.Bitmap
	var content memo.Key
	places := map[source.Hash]int{}
	for _, bitmap := range bitmaps {
		if _, known := places[bitmap.Hash]; !known {
			places[bitmap.Hash] = len(distinct)
			visible := *bitmap
			visible.Blank = false // or it would get no region
			kept := visible.AllowingLoss(o.Lossy)
			distinct = append(distinct, kept)
			content = content.Hash(kept.Hash)
		}
	}
	sum := content.Sum()
	packed := memo.Get(o.Encoder.Content, pagesKey{sum, o.Prefix, o.MaxSize, o.Encoder.Policy}, func() bundle.Art { return o.pack(distinct, sum) })
	art := bundle.Art{Key: key, Source: from, Pages: packed.Pages}
	for _, bitmap := range bitmaps {
		art.Regions = append(art.Regions, packed.Regions[places[bitmap.Hash]])
	}
	return art
}

type pagesKey struct {
	content source.Hash
	prefix  string
	maxSize int
	policy  encode.Policy
}

func (o Options) pack(distinct []*pixels.Bitmap, content source.Hash) (art bundle.Art) {
	const nameBits = 48
	side := o.MaxSize
	for _, bitmap := range distinct {
		side = max(side, bitmap.Rect.Dx(), bitmap.Rect.Dy())
	}
	options := pack.Options{Atlas: config.Atlas{MaxSize: side}, Encoder: o.Encoder, Prefix: fmt.Sprintf("%s%012x-", o.Prefix, content.Lo>>(64-nameBits))}
	packed := options.Pack([]pack.Set{{Shared: distinct}}, new(memo.Table))
	options.Encode(packed.Pages)
	for _, page := range packed.Pages {
		art.Pages = append(art.Pages, page.Image)
	}
	for _, bitmap := range distinct {
		art.Regions = append(art.Regions, packed.Shared(bitmap).Parts[0].Region)
	}
	return art
}
