package aseprite

import (
	"cmp"
	"image"
	"image/color"
	"math"
)

// The flags of the header.
const (
	layersHaveOpacity = 1 << iota
	groupsAreComposed // each is drawn by itself, and then blended as a layer is
)

// The chunks that bear on pictures, clips and boxes.
const (
	chunkOldPalette    = 0x0004
	chunkSixBitPalette = 0x0011
	chunkLayer         = 0x2004
	chunkCel           = 0x2005
	chunkTags          = 0x2018
	chunkPalette       = 0x2019
	chunkOldSlices     = 0x2021
	chunkSlice         = 0x2022
	chunkTileset       = 0x2023
)

type parser struct {
	*File
	chosen        []string
	palette       *[256]color.NRGBA
	hasNewPalette bool            // the old palette chunks then only repeat it
	cels          map[[2]int]*cel // by frame and layer
	topLayers     int
	lastDrawn     map[*layer]int // for each group, one more than the last frame in which it had a cel
	tilesetPixels int64
	drawnPixels   int64
}

// Parse reads a file's structure. If some layers or groups are chosen, it will be drawn with
// those in place of the visible ones. Its error is an *Error.
func Parse(data []byte, chosen ...string) (*File, error) {
	var failure *Error
	c := &cursor{data: data, end: len(data), err: &failure}
	p := parser{chosen: chosen, File: &File{tilesets: map[int]*tileset{}}, palette: new([256]color.NRGBA), cels: map[[2]int]*cel{}, lastDrawn: map[*layer]int{}}
	frames, ms := p.header(c)
	for i := 0; i < frames && c.ok(); i++ {
		p.frame(c.part(), ms)
	}
	if failure != nil {
		return nil, failure
	}
	return p.File, nil
}

func (p *parser) header(c *cursor) (frames, ms int) {
	size, ok := Size(c.data)
	p.Size = size
	if !ok {
		c.fail("this is not an Aseprite file")
	}
	c.bytes(6)
	frames = c.word()
	c.size()
	p.pixelBytes = c.word() / 8
	p.flags = c.dword()
	ms = c.word()
	c.bytes(8)
	p.transparent = c.byte()
	c.bytes(headerBytes - 29)
	if frames == 0 || area(p.Size) == 0 {
		c.fail("the sprite has no frames or no size")
	}
	c.within("pixels on the canvas", area(p.Size), MaxImagePixels)
	return frames, ms
}

func (p *parser) frame(c *cursor, defaultMs int) {
	if c.word() != frameMagic {
		c.fail("frame %d is damaged", len(p.Frames))
	}
	chunks, ms := c.word(), c.word()
	c.bytes(2)
	if more := c.dword(); chunks == math.MaxUint16 { // the older field is full
		chunks = max(chunks, more)
	}
	p.Frames = append(p.Frames, Frame{Ms: cmp.Or(ms, defaultMs)})
	if len(p.Frames) > 1 {
		p.palette = new(*p.palette)
	}
	for i := 0; i < chunks && c.ok(); i++ {
		p.chunk(c.part())
	}
	p.Frames[len(p.Frames)-1].palette = p.palette
	p.drawnPixels += area(p.bounds(len(p.Frames) - 1).Size())
	c.within("pixels drawn in all the frames", p.drawnPixels, MaxDrawnPixels)
}

func (p *parser) chunk(c *cursor) {
	switch kind := c.word(); kind {
	case chunkOldPalette, chunkSixBitPalette:
		if !p.hasNewPalette {
			p.oldPalette(c, kind == chunkSixBitPalette)
		}
	case chunkPalette:
		p.newPalette(c)
	case chunkLayer:
		p.layer(c)
	case chunkCel:
		p.cel(c)
	case chunkTileset:
		p.tileset(c)
	case chunkTags:
		p.tags(c)
	case chunkSlice:
		p.slice(c)
	case chunkOldSlices:
		count := c.dword()
		for c.bytes(8); count > 0 && c.ok(); count-- {
			p.slice(c)
		}
	}
}

func (p *parser) oldPalette(c *cursor, sixBits bool) {
	sample := c.byte
	if sixBits {
		sample = func() byte { v := c.byte(); return v<<2 | v>>4 }
	}
	first := 0
	for packets := c.word(); packets > 0 && c.ok(); packets-- {
		first += int(c.byte())
		for i := range cmp.Or(int(c.byte()), 256) {
			p.setColor(first+i, color.NRGBA{sample(), sample(), sample(), 255})
		}
	}
}

func (p *parser) newPalette(c *cursor) {
	const hasName = 1
	p.hasNewPalette = true
	c.dword()
	first, last := c.dword(), c.dword()
	c.bytes(8)
	for i := first; i <= last && c.ok(); i++ {
		flags := c.word()
		p.setColor(i, color.NRGBA{c.byte(), c.byte(), c.byte(), c.byte()})
		if flags&hasName != 0 {
			c.text()
		}
	}
}

// setColor drops entries past the 256th. An RGBA sprite may have them, but no pixel refers to them.
func (p *parser) setColor(index int, value color.NRGBA) {
	if uint(index) < uint(len(p.palette)) {
		p.palette[index] = value
	}
}

func (p *parser) tags(c *cursor) {
	count := c.word()
	for c.bytes(8); count > 0 && c.ok(); count-- {
		tag := Tag{From: c.word(), To: c.word(), Direction: Direction(c.byte()), Repeat: c.word()}
		c.bytes(10)
		tag.Name = c.text()
		if tag.Direction > PingPongReverse {
			tag.Direction = Forward // as the editor takes it
		}
		p.Tags = append(p.Tags, tag)
	}
}

func (p *parser) slice(c *cursor) {
	const ninePatch, hasPivot = 1, 2
	count, flags := c.dword(), c.dword()
	c.dword()
	slice := Slice{Name: c.text()}
	for ; count > 0 && c.ok(); count-- {
		key := SliceKey{Frame: c.dword()}
		key.Bounds.Min = image.Pt(c.long(), c.long())
		key.Bounds.Max = key.Bounds.Min.Add(image.Pt(c.long(), c.long()))
		if flags&ninePatch != 0 {
			c.bytes(16)
		}
		if flags&hasPivot != 0 {
			key.Pivot = &image.Point{c.long(), c.long()}
		}
		slice.Keys = append(slice.Keys, key)
	}
	p.Slices = append(p.Slices, slice)
}
