package encode

import (
	"encoding/binary"
	"image"
)

// PNG's colour types.
const (
	colourRGB     = 2
	colourIndexed = 3
	colourRGBA    = 6
)

// A format is the smallest kind of PNG that holds an image exactly.
type format struct {
	colourType, depth uint8
	palette           *palette
}

// chooseFormat needs a spare byte for each pixel, for as long as the format is used.
func chooseFormat(img *image.NRGBA, spare []byte) format {
	switch p := findPalette(img, spare); {
	case p != nil:
		depth := uint8(1)
		for len(p.colours) > 1<<depth {
			depth *= 2
		}
		return format{colourIndexed, depth, p}
	case img.Opaque():
		return format{colourRGB, 8, nil}
	}
	return format{colourRGBA, 8, nil}
}

func (f format) channels() int {
	switch f.colourType {
	case colourRGB:
		return 3
	case colourRGBA:
		return 4
	}
	return 1
}

// rowBytes counts the byte that names the row's filter.
func (f format) rowBytes(width int) int { return 1 + (width*f.channels()*int(f.depth)+7)/8 }

// scanlines writes rows, unfiltered, into lines.
func (f format) scanlines(lines []byte, img *image.NRGBA, top, bottom int) {
	width := img.Rect.Dx()
	stride := f.rowBytes(width)
	for y := top; y < bottom; y++ {
		src, dst := img.Pix[y*img.Stride:][:4*width], lines[(y-top)*stride+1:][:stride-1]
		switch f.colourType {
		case colourRGBA:
			copy(dst, src)
		case colourRGB:
			for x := range width {
				*(*[3]byte)(dst[3*x:]) = [3]byte(src[4*x:])
			}
		default:
			f.palette.pack(dst, f.palette.found[y*width:][:width], uint(f.depth))
		}
	}
}

// A palette is an image's colours, and which of them each pixel has.
type palette struct {
	colours []uint32   // as little-endian RGBA
	found   []uint8    // for each pixel, its colour in the order that they were found
	indexes [256]uint8 // in colours, of each of those
}

// findPalette returns nil for an image with more than 256 colours.
func findPalette(img *image.NRGBA, found []byte) *palette {
	const (
		slotBits    = 12
		goldenRatio = 0x9e3779b1 // spreads colours over the slots
	)
	var table [1 << slotBits]struct { // a hash table, as it is asked once per pixel
		colour  uint32
		number  uint8
		isTaken bool
	}
	p, pix := &palette{found: found}, img.Pix
	for i := range found {
		colour := binary.LittleEndian.Uint32(pix[4*i : 4*i+4])
		slot := colour * goldenRatio >> (32 - slotBits)
		for table[slot].isTaken && table[slot].colour != colour {
			slot = (slot + 1) % (1 << slotBits)
		}
		entry := &table[slot]
		if !entry.isTaken {
			if len(p.colours) == 256 {
				return nil
			}
			entry.colour, entry.number, entry.isTaken = colour, uint8(len(p.colours)), true
			p.colours = append(p.colours, colour)
		}
		found[i] = entry.number
	}
	// Opaque colours go last, since the file need not list their alphas there. Otherwise colours stay
	// in the order in which they appear: nearby rows then use nearby indexes, which deflate better.
	var sorted []uint32
	for _, opaque := range []bool{false, true} {
		for i, colour := range p.colours {
			if alpha := byte(colour >> 24); (alpha == 255) == opaque {
				p.indexes[i] = uint8(len(sorted))
				sorted = append(sorted, colour)
			}
		}
	}
	p.colours = sorted
	return p
}

// pack writes the indexes of a row's pixels.
func (p *palette) pack(dst, found []byte, depth uint) {
	if depth == 8 {
		for x, colour := range found[:len(dst)] {
			dst[x] = p.indexes[colour]
		}
		return
	}
	for x, colour := range found {
		at := uint(x) * depth
		dst[at/8] |= p.indexes[colour] << ((8 - depth - at%8) % 8)
	}
}

func (p *palette) chunks() (colours, alphas []byte) {
	if p == nil {
		return nil, nil
	}
	for _, c := range p.colours {
		colours = append(colours, byte(c), byte(c>>8), byte(c>>16))
		if alpha := byte(c >> 24); alpha < 255 {
			alphas = append(alphas, alpha)
		}
	}
	return colours, alphas
}
