package pack

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"tilebake/compiler/support/pixels"
)

const (
	paletteSize  = 256
	openPalettes = 64 // how many are being filled at once: one for each bit of a uint64
	slotBits     = 10
	goldenRatio  = 0x9e3779b1 // spreads colours over the slots of a hash table
)

// leastDetail is the survey.detail below which a palette saves fewer bytes than its own file costs.
const leastDetail = 1500

// A palettePage is bitmaps, by index, that have few colours between them.
type palettePage struct {
	members         []int
	colours, detail int
}

// byPalette splits bitmaps that are loaded together into those of each page, in
// their order. Each page has an exact palette, but for one that takes the rest.
func byPalette(bitmaps []*pixels.Bitmap) (pages [][]*pixels.Bitmap) {
	if fitPalette(bitmaps) {
		return [][]*pixels.Bitmap{bitmaps}
	}
	var open []palettePage
	var rest []int
	pagesWith := map[uint32]uint64{} // a bit for each open page that has the colour
	flush := func() {
		for _, page := range open {
			if page.detail < leastDetail {
				rest = append(rest, page.members...)
			} else {
				pages = append(pages, pick(bitmaps, page.members))
			}
		}
		open = nil
		clear(pagesWith)
	}
	var s survey
	for i, bitmap := range bitmaps {
		// A bitmap that is rich in colours would fill a palette that many plainer ones could share.
		s = survey{colours: s.colours[:0]}
		if !s.add(bitmap) || len(s.colours) > max(paletteSize/4, s.detail/8) {
			rest = append(rest, i)
			continue
		}
		var has [openPalettes]int
		for _, colour := range s.colours {
			for with := pagesWith[colour]; with != 0; with &= with - 1 {
				has[bits.TrailingZeros64(with)]++
			}
		}
		best := -1
		for j, page := range open {
			if page.colours+len(s.colours)-has[j] < paletteSize && (best < 0 || has[j] > has[best]) {
				best = j
			}
		}
		if best < 0 {
			if len(open) == openPalettes {
				flush()
			}
			best = len(open)
			open = append(open, palettePage{})
			has[best] = 0
		}
		page := &open[best]
		page.members = append(page.members, i)
		page.colours += len(s.colours) - has[best]
		page.detail += s.detail
		if has[best] < len(s.colours) {
			for _, colour := range s.colours {
				pagesWith[colour] |= 1 << best
			}
		}
	}
	flush()
	if rest != nil {
		slices.Sort(rest)
		pages = append(pages, pick(bitmaps, rest))
	}
	return pages
}

func pick[T any](all []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = all[index]
	}
	return picked
}

// fitPalette reports whether some bitmaps have few enough colours between them.
func fitPalette(bitmaps []*pixels.Bitmap) bool {
	var s survey
	return !slices.ContainsFunc(bitmaps, func(bitmap *pixels.Bitmap) bool { return !s.add(bitmap) })
}

// A survey is the visible colours of some bitmaps. One entry of a palette is kept for clear.
type survey struct {
	colours []uint32
	detail  int                   // pixels that differ from the one before and the one above: those that deflate pays for
	seen    [1 << slotBits]uint32 // a hash table
}

// add reports whether the colours still fit a palette.
func (s *survey) add(bitmap *pixels.Bitmap) bool {
	pix, last, detail := bitmap.Pix, uint32(0), s.detail
	for at := 0; at+4 <= len(pix); at += 4 {
		colour := binary.LittleEndian.Uint32(pix[at : at+4])
		above := last
		if at >= bitmap.Stride {
			above = binary.LittleEndian.Uint32(pix[at-bitmap.Stride:])
		}
		detail += int(min(colour^last, colour^above, 1)) // a branch here would often be mispredicted
		last = colour
		slot := colour * goldenRatio >> (32 - slotBits)
		for s.seen[slot] != colour && s.seen[slot] != 0 {
			slot = (slot + 1) % (1 << slotBits)
		}
		if s.seen[slot] != colour {
			s.seen[slot] = colour
			s.colours = append(s.colours, colour)
			if len(s.colours) == paletteSize {
				return false
			}
		}
	}
	s.detail = detail
	return true
}
