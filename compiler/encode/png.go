package encode

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"image"

	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/deflate"
	"tilebake/internal/base/parallel"
)

// stripBytes is how much of an image is deflated at a time. It is fixed, so that
// the bytes do not depend on the number of cores.
const stripBytes = 256 << 10

// PNG is lossless. Unlike image/png it finds exact palettes, leaves pixel
// art unfiltered, which deflates far better, and uses every core.
func (p Policy) PNG(img *image.NRGBA) []byte {
	const smallBytes = 160 << 10 // up to this size, even an image with no palette is worth the slowest deflater
	spare, release := pixels.Scratch(len(img.Pix) / 4)
	defer release()
	format, filters := chooseFormat(img, spare), []byte{pixels.FilterSub, pixels.FilterPaeth}
	switch {
	case p == Quick:
		return format.encode(img, effort{})
	case format.palette == nil && len(img.Pix) > smallBytes:
		return format.encode(img, effort{deflateTightly, filters})
	}
	return format.encode(img, effort{deflate.Part, filters})
}

// An effort says how to compress an image's strips. Its zero value is the quickest.
type effort struct {
	deflate func(before, data []byte, last bool) []byte
	filters []byte // to try
}

var thoroughly = effort{deflate.Part, []byte{pixels.FilterSub, pixels.FilterUp, pixels.FilterAverage, pixels.FilterPaeth}}

const zlibHeader = "\x78\x9c"

// Drawn is a quick PNG with no palette, of an image that is never held whole:
// draw is given a few clear rows of it at a time.
func Drawn(size image.Point, draw func(rows *image.NRGBA)) []byte {
	f := format{colourType: colourRGBA, depth: 8}
	return f.write(size, effort{}, func(lines []byte, top, bottom int) {
		draw(&image.NRGBA{Pix: lines[1:], Stride: f.rowBytes(size.X), Rect: image.Rect(0, top, size.X, bottom)})
	})
}

func (f format) encode(img *image.NRGBA, e effort) []byte {
	return f.write(img.Rect.Size(), e, func(lines []byte, top, bottom int) { f.scanlines(lines, img, top, bottom) })
}

// write makes the file. It has fill put some unfiltered rows into lines that are zeroed.
func (f format) write(size image.Point, e effort, fill func(lines []byte, top, bottom int)) []byte {
	tight := e.deflate != nil
	stride := f.rowBytes(size.X)
	rows := max(1, stripBytes/stride)
	strips := make([]strip, (size.Y+rows-1)/rows)
	parallel.For(len(strips), func(i int) {
		top, bottom := i*rows, min(size.Y, (i+1)*rows)
		lines, release := pixels.Scratch(stride * (bottom - top))
		defer release()
		fill(lines, top, bottom)
		if e.filters != nil && f.palette == nil {
			lines = chooseFilter(lines, stride, f.channels(), e.filters)
		}
		strips[i] = strip{length: len(lines), checksum: adler32.Checksum(lines)}
		if tight {
			strips[i].scanlines = bytes.Clone(lines)
		} else {
			strips[i].deflated = deflateWith(imageWriters, nil, lines, i == len(strips)-1)
		}
	})
	if tight {
		parallel.For(len(strips), func(i int) {
			var before []byte
			if i > 0 {
				before = strips[i-1].scanlines
			}
			strips[i].deflated = e.deflate(before, strips[i].scanlines, i == len(strips)-1)
		})
	}

	stream, checksum := [][]byte{[]byte(zlibHeader)}, uint32(1)
	for _, b := range strips {
		stream = append(stream, b.deflated)
		checksum = joinAdler(checksum, b.checksum, b.length)
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	file := pixels.AppendChunk([]byte(pixels.PNGSignature), "IHDR", append(header, f.depth, f.colourType, 0, 0, 0))
	colours, alphas := f.palette.chunks()
	if colours != nil {
		file = pixels.AppendChunk(file, "PLTE", colours)
	}
	if alphas != nil {
		file = pixels.AppendChunk(file, "tRNS", alphas)
	}
	file = pixels.AppendChunk(file, "IDAT", bytes.Join(append(stream, binary.BigEndian.AppendUint32(nil, checksum)), nil))
	return pixels.AppendChunk(file, "IEND", nil)
}

// A strip is some rows, deflated so that strips can be joined end to end.
type strip struct {
	scanlines []byte
	deflated  []byte
	checksum  uint32
	length    int
}

// joinAdler returns the Adler-32 of two runs of bytes, given the length of the second.
func joinAdler(first, second uint32, length int) uint32 {
	const modulus = 65521
	low := (uint64(uint16(first)) + modulus - 1) % modulus
	high := uint64(first>>16) + uint64(second>>16) + low*uint64(length)
	return uint32(high%modulus)<<16 | uint32((low+uint64(uint16(second)))%modulus)
}
