package pack

import (
	"image"
	"math/bits"

	"tilebake/bundle"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// A Page is an image that is laid out. It has no data until Encode draws it.
type Page struct {
	*bundle.Image
	content []placed
	extrude int
}

type placed struct {
	bitmap *pixels.Bitmap
	at     image.Point
}

// Region says where the page's i-th bitmap lies.
func (p *Page) Region(i int) bundle.Region {
	return bundle.Region{Image: p.Image, From: p.content[i].bitmap.Rect.Add(p.content[i].at)}
}

// Encode draws and compresses pages.
func (o Options) Encode(pages []*Page) {
	parallel.For(len(pages), func(i int) {
		page := pages[i]
		if page.content == nil {
			return // it ships as it came
		}
		layout := memo.Key{}.Text("page").Number(page.Width).Number(page.Height).Number(page.extrude)
		for _, p := range page.content {
			layout = layout.Hash(p.bitmap.Hash).Number(p.at.X).Number(p.at.Y)
		}
		data := o.Encoder.File(layout, page.TextureBytes(), page.encode)
		if page.Data == nil { // a page that is kept from an earlier build has it, and may be being read
			page.Data = data
		}
	})
}

// A page with this many pixels is drawn and compressed a strip at a time, to save memory.
const largePage = 1 << 18

func (p *Page) encode(policy encode.Policy) []byte {
	size := image.Pt(p.Width, p.Height)
	if policy == encode.Quick && p.extrude == 0 && size.X*size.Y >= largePage && !fitPalette(p.bitmaps()) {
		return encode.Drawn(size, p.draw)
	}
	pix, release := pixels.Scratch(4 * size.X * size.Y)
	defer release()
	img := &image.NRGBA{Pix: pix, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	p.draw(img)
	return policy.PNG(img)
}

func (p *Page) bitmaps() []*pixels.Bitmap {
	bitmaps := make([]*pixels.Bitmap, len(p.content))
	for i, one := range p.content {
		bitmaps[i] = one.bitmap
	}
	return bitmaps
}

// draw fills some rows of the page.
func (p *Page) draw(img *image.NRGBA) {
	for _, one := range p.content {
		if one.at.Y < img.Rect.Max.Y && one.at.Y+one.bitmap.Rect.Max.Y > img.Rect.Min.Y {
			pixels.Paste(img, one.at, one.bitmap.NRGBA)
			pixels.Extrude(img, one.bitmap.Rect.Add(one.at), p.extrude)
		}
	}
}

// Grid lays bitmaps of one size out in rows, as a tileset's image has them. A
// narrow page compresses best, as deflate then sees a tile's earlier rows, so it
// is widened only to waste less texture memory.
func (o Options) Grid(name string, bitmaps []*pixels.Bitmap) (page *Page, columns int) {
	cell, count := bitmaps[0].Rect.Size(), len(bitmaps)
	pitch, most := bitmaps[0].Rect.Inset(-o.Extrude).Size(), o.Cells(cell)
	page = &Page{Image: &bundle.Image{Path: o.Prefix + name + ".png"}, extrude: o.Extrude}
	for c, best := (count+most.Y-1)/most.Y, 0; c <= min(most.X, count); c++ {
		width, height := o.padded(c*pitch.X), o.padded((count+c-1)/c*pitch.Y)
		if cost := bundle.TextureBytes(width, height); best == 0 || cost < best-best/8 {
			page.Width, page.Height, best = width, height, cost
		}
	}
	// Tiled counts the columns that the image has room for, with half the spacing as margin.
	columns = (page.Width + o.Extrude) / pitch.X
	for i, bitmap := range bitmaps {
		page.content = append(page.content, placed{bitmap, image.Pt(i%columns*pitch.X+o.Extrude, i/columns*pitch.Y+o.Extrude)})
	}
	return page, columns
}

// padded is the side of a page whose content has the given length.
func (o Options) padded(length int) int {
	if o.PowerOfTwo {
		return 1 << bits.Len(uint(length-1))
	}
	return length
}
