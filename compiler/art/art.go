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
	var content memo.Key
	var set pack.Set
	side, distinct := o.MaxSize, map[source.Hash]*pixels.Bitmap{}
	for _, bitmap := range bitmaps {
		if distinct[bitmap.Hash] == nil {
			visible := *bitmap
			visible.Blank = false // or it would get no region
			kept := visible.AllowingLoss(o.Lossy)
			distinct[bitmap.Hash], set.Shared, content = kept, append(set.Shared, kept), content.Hash(kept.Hash)
			side = max(side, bitmap.Rect.Dx(), bitmap.Rect.Dy())
		}
	}
	options := pack.Options{Atlas: config.Atlas{MaxSize: side}, Encoder: o.Encoder, Prefix: fmt.Sprintf("%s%012x-", o.Prefix, content.Sum().Lo>>16)}
	packed := options.Pack([]pack.Set{set}, new(memo.Table))
	options.Encode(packed.Pages)

	art := bundle.Art{Key: key, Source: from}
	for _, page := range packed.Pages {
		art.Pages = append(art.Pages, page.Image)
	}
	for _, bitmap := range bitmaps {
		art.Regions = append(art.Regions, packed.Shared(distinct[bitmap.Hash]).Parts[0].Region)
	}
	return art
}
