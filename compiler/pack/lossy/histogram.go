package lossy

import (
	"encoding/binary"
	"math/bits"

	"tilebake/compiler/support/pixels"
)

// An entry is one of the source's distinct colours.
type entry struct {
	point
	weight  int64
	nearest int32 // in the palette
}

// A histogram holds the visible colours of some bitmaps.
type histogram struct {
	entries []entry
	tiles   []tile
	visible int64
	loss    int64 // the summed squared error of all the tiles
	clear   bool  // the palette needs a place for transparent pixels
}

// A tile is one bitmap, as the entries of its pixels.
type tile struct {
	opaque  bool
	width   int
	entries []int32 // -1 where it is clear
	visible int64
	loss    int64 // its summed squared error
}

func newHistogram(bitmaps []*pixels.Bitmap) *histogram {
	h := new(histogram)
	table := make([]slot, 1<<12)
	for _, bitmap := range bitmaps {
		t := tile{opaque: bitmap.Opaque, width: bitmap.Rect.Dx(), entries: make([]int32, len(bitmap.Pix)/4)}
		for i := range t.entries {
			rgba := binary.LittleEndian.Uint32(bitmap.Pix[4*i:])
			if rgba == 0 {
				t.entries[i] = -1
				h.clear = true
				continue
			}
			s := find(table, rgba)
			if s.rgba == 0 {
				*s = slot{rgba, int32(len(h.entries))}
				h.entries = append(h.entries, entry{point: newPoint(bitmap.Pix[4*i:])})
			}
			t.entries[i] = s.entry
			t.visible++
			if 2*len(h.entries) > len(table) {
				table = enlarge(table)
			}
		}
		h.tiles = append(h.tiles, t)
		h.visible += t.visible
	}
	return h
}

// A slot is a place in a hash table of colours. Go's map is too slow for a look-up on every pixel.
type slot struct {
	rgba  uint32 // 0 while it is free
	entry int32
}

func find(table []slot, rgba uint32) *slot {
	const goldenRatio = 0x9e3779b1 // scatters colours that are alike
	mask := uint32(len(table) - 1)
	i := rgba * goldenRatio >> bits.LeadingZeros32(mask)
	for table[i].rgba != rgba && table[i].rgba != 0 {
		i = (i + 1) & mask
	}
	return &table[i]
}

func enlarge(table []slot) []slot {
	larger := make([]slot, 4*len(table))
	for _, s := range table {
		if s.rgba != 0 {
			*find(larger, s.rgba) = s
		}
	}
	return larger
}

// weigh adds a tile's pixels to their entries' weights, by how much an error would show. Texture hides
// an error. In a gradient it makes bands, and in a flat colour a seam against the next page's tiles.
func (h *histogram) weigh(t *tile) {
	const textured, smooth, flat = 1, 2, 16 // weights
	const gentle = 12                       // the largest squared step between the neighbours in a gradient
	for row := 0; row < len(t.entries); row += t.width {
		for x, i := range t.entries[row : row+t.width] {
			if i < 0 {
				continue
			}
			e, weight := &h.entries[i], int64(textured)
			if x >= 2 && row >= 2*t.width {
				weight = flat
				for _, back := range [...]int{1, t.width, 2, 2 * t.width} {
					if other := t.entries[row+x-back]; other == i {
						continue
					} else if other < 0 || e.distance(&h.entries[other].point) > gentle {
						weight = textured
						break
					}
					weight = smooth
				}
			}
			e.weight += weight
		}
	}
}

func (h *histogram) measure(palette []point) {
	losses := make([]int32, len(h.entries))
	for i := range h.entries {
		losses[i] = h.entries[i].distance(&palette[h.entries[i].nearest])
	}
	h.loss = 0
	for n := range h.tiles {
		var loss int64
		for _, i := range h.tiles[n].entries {
			if i >= 0 {
				loss += int64(losses[i])
			}
		}
		h.tiles[n].loss = loss
		h.loss += loss
	}
}

// paint redraws a tile in a palette's colours, if there is one.
func (h *histogram) paint(t *tile, palette []point, source *pixels.Bitmap) *pixels.Bitmap {
	if palette == nil {
		return source
	}
	img := pixels.New(source.Rect.Size())
	for at, i := range t.entries {
		if i >= 0 {
			*(*[4]byte)(img.Pix[4*at:]) = palette[h.entries[i].nearest].rgba()
		}
	}
	return pixels.NewBitmap(img)
}

// favour adds weight to a tile's colours, so that the next palette serves it better.
func (h *histogram) favour(t *tile, times int64) {
	for _, i := range t.entries {
		if i >= 0 {
			h.entries[i].weight += times
		}
	}
}
