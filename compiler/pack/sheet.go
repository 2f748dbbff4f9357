package pack

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/pixels"
	"tilebake/internal/memo"
)

// A sheet is an image that is laid out, but not yet drawn.
type sheet struct {
	image   *bundle.Image
	pieces  []piece
	extrude int
}

type piece struct {
	bitmap *pixels.Bitmap
	at     image.Point
}

type sheetKey struct {
	layout xxh3.Uint128
	small  bool
}

// encode draws and compresses the sheet, unless an earlier build did.
func (s *sheet) encode(cache *memo.Table, small bool) []byte {
	layout := make([]byte, 0, 32*(len(s.pieces)+1))
	add := func(numbers ...uint64) {
		for _, n := range numbers {
			layout = binary.LittleEndian.AppendUint64(layout, n)
		}
	}
	add(uint64(s.image.Width), uint64(s.image.Height), uint64(s.extrude))
	for _, p := range s.pieces {
		add(p.bitmap.Hash.Hi, p.bitmap.Hash.Lo, uint64(p.at.X), uint64(p.at.Y))
	}
	return memo.Get(cache, sheetKey{xxh3.Hash128(layout), small}, func() []byte {
		img := pixels.New(image.Pt(s.image.Width, s.image.Height))
		for _, p := range s.pieces {
			pixels.Paste(img, p.at, p.bitmap.NRGBA)
			pixels.Extrude(img, p.bitmap.Rect.Add(p.at), s.extrude)
		}
		return pixels.EncodePNG(img, small)
	})
}

// padded is the side of a sheet whose content has the given length.
func (p *packer) padded(length int) int {
	if p.Atlas.PowerOfTwo {
		return 1 << bits.Len(uint(length-1))
	}
	return length
}
