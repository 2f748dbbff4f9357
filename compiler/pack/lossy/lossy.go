// Package lossy gives images palettes of at most 256 colours, without dithering.
// Clear pixels stay clear, opaque ones opaque, and the others translucent.
package lossy

import (
	"image"
	"slices"

	"tilebake/compiler/support/pixels"
)

// Qualities, as the squared error of a visible pixel, summed over its channels.
const (
	aim   = 17  // 40.6 dB: a palette grows until it is this good
	good  = 19  // 40.1 dB: a page that is worse is split
	fair  = 39  // 37 dB: a tile that is worse gets more say in the palette
	floor = 195 // 30 dB: a tile that is worse stays exact
)

// smallestPage is the number of visible pixels below which a page is not worth a palette of its own.
const smallestPage = 6000

// A Page is some bitmaps that have at most 255 visible colours between them.
type Page struct {
	Members []int            // their indexes, ascending
	Bitmaps []*pixels.Bitmap // what each has become
}

// Pages reduces the colours of bitmaps that are meant for one page. If one palette would not do, it
// splits them into several pages. A bitmap that would look too poor is on none of them, and stays exact.
func Pages(bitmaps []*pixels.Bitmap) []Page { return pagesOf(bitmaps, 0, len(bitmaps)) }

func pagesOf(bitmaps []*pixels.Bitmap, from, to int) (pages []Page) {
	h := newHistogram(bitmaps[from:to])
	h.clear = true // the gaps between a page's bitmaps are transparent
	palette := h.choosePalette()
	if parts := min(h.parts(), to-from); parts > 1 {
		for i := range parts {
			pages = append(pages, pagesOf(bitmaps, from+i*(to-from)/parts, from+(i+1)*(to-from)/parts)...)
		}
		return pages
	}
	var page Page
	for i, t := range h.tiles {
		if painted := h.paint(&t, palette, bitmaps[from+i]); !belowFloor(bitmaps[from+i], painted) {
			page.Members = append(page.Members, from+i)
			page.Bitmaps = append(page.Bitmaps, painted)
		}
	}
	if page.Members == nil {
		return nil
	}
	return []Page{page}
}

// parts is the number of pages that the tiles need. It errs on the low side.
func (h *histogram) parts() int {
	// One opaque tile may be the ground and fill the screen, so each is judged by itself.
	if h.loss <= h.visible*good && !slices.ContainsFunc(h.tiles, func(t tile) bool { return t.opaque && t.loss > t.visible*fair }) {
		return 1
	}
	return int(min(2+h.loss/(h.visible*good)/2, h.visible/smallestPage))
}

// Image reduces the colours of an image that cannot be split. It returns the
// image itself if that has few enough already, or must stay exact.
func Image(bitmap *pixels.Bitmap) *pixels.Bitmap {
	const side = 32 // so that a small detail has as much say as a tile would
	var blocks []*pixels.Bitmap
	var corners []image.Point
	for y := 0; y < bitmap.Rect.Dy(); y += side {
		for x := 0; x < bitmap.Rect.Dx(); x += side {
			block := pixels.Crop(bitmap.NRGBA, image.Rect(x, y, x+side, y+side).Intersect(bitmap.Rect))
			blocks = append(blocks, &pixels.Bitmap{NRGBA: block})
			corners = append(corners, image.Pt(x, y))
		}
	}
	h := newHistogram(blocks)
	palette := h.choosePalette()
	if palette == nil {
		return bitmap
	}
	img := pixels.New(bitmap.Rect.Size())
	for i, t := range h.tiles {
		pixels.Paste(img, corners[i], h.paint(&t, palette, blocks[i]).NRGBA)
	}
	if painted := pixels.NewBitmap(img); !belowFloor(bitmap, painted) {
		return painted
	}
	return bitmap
}

// belowFloor reports whether a bitmap has lost too much, either as it shows or as its colours are stored.
func belowFloor(source, painted *pixels.Bitmap) bool {
	if source == painted {
		return false
	}
	l := Measure(source, painted)
	return l.Squares > l.Visible*floor || float64(l.stored*3/4) > l.Visible*floor
}

// choosePalette sets each entry's nearest colour, and each tile's loss. It returns nil if no colour need change.
func (h *histogram) choosePalette() []point {
	room := 256
	if h.clear {
		room--
	}
	if len(h.entries) <= room {
		return nil
	}
	for i := range h.tiles {
		h.weigh(&h.tiles[i])
	}
	for i := range h.entries {
		h.entries[i].nearest = h.entries[i].point[3] / opaque
	}
	// The first palette is a little short, which leaves colours for the tiles that it serves worst.
	palette := make([]point, 2)
	for round, colours := range []int{room * 3 / 4, room * 15 / 16, room} {
		budget := h.visible * aim
		if round == 0 {
			budget += budget / 4
		}
		for i := range h.tiles {
			t := &h.tiles[i]
			bound := t.visible * fair
			if t.opaque { // its page is split if it stays worse than fair, so aim below that
				bound -= bound / 4
			}
			if t.loss > bound {
				h.favour(t, min(t.loss/bound, 8))
			}
		}
		palette = h.grow(palette, budget, colours)
		h.refine(palette)
		if round > 0 {
			h.refine(palette)
		}
		h.measure(palette)
	}
	return palette
}
