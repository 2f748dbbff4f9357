package pixels

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"image"

	"github.com/klauspost/compress/flate"

	"tilebake/internal/parallel"
)

// bandBytes is how much of an image is deflated at a time. It is fixed, so that
// the bytes do not depend on the number of cores.
const bandBytes = 512 << 10

// EncodePNG is lossless. Unlike image/png it finds exact palettes, leaves pixel
// art unfiltered, which deflates far better, and uses every core. small trades
// time for bytes.
func EncodePNG(img *image.NRGBA, small bool) []byte {
	format := chooseFormat(img)
	size := img.Rect.Size()
	rows := max(1, bandBytes/format.rowBytes(size.X))
	bands := make([]band, (size.Y+rows-1)/rows)
	parallel.For(len(bands), func(i int) {
		bands[i] = encodeBand(img, format, i*rows, min(size.Y, (i+1)*rows), small)
	})

	stream, checksum := []byte{0x78, 0x9c}, uint32(1)
	for _, b := range bands {
		stream = append(stream, b.deflated...)
		checksum = joinAdler(checksum, b.checksum, b.length)
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, format.depth, format.colourType, 0, 0, 0))
	if colours, alphas := format.palette.chunks(); colours != nil {
		if file = appendChunk(file, "PLTE", colours); len(alphas) > 0 {
			file = appendChunk(file, "tRNS", alphas)
		}
	}
	file = appendChunk(file, "IDAT", binary.BigEndian.AppendUint32(stream, checksum))
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// A band is some rows, deflated so that bands can be joined end to end.
type band struct {
	deflated []byte
	checksum uint32
	length   int
}

func encodeBand(img *image.NRGBA, format format, top, bottom int, small bool) band {
	scanlines := format.scanlines(img, top, bottom)
	level := 2
	if small {
		level = flate.BestCompression
	}
	if format.palette == nil {
		scanlines = chooseFilter(scanlines, format.rowBytes(img.Rect.Dx()), format.channels(), small)
	}
	return band{deflate(scanlines, level, bottom == img.Rect.Dy()), adler32.Checksum(scanlines), len(scanlines)}
}

// deflate cannot fail: the level is valid, and the writer is a buffer.
func deflate(data []byte, level int, last bool) []byte {
	var out bytes.Buffer
	w, _ := flate.NewWriter(&out, level)
	_, _ = w.Write(data)
	if last {
		_ = w.Close()
	} else {
		_ = w.Flush()
	}
	return out.Bytes()
}

// joinAdler returns the Adler-32 of two pieces, given the length of the second.
func joinAdler(first, second uint32, length int) uint32 {
	const modulus = 65521
	low := (uint64(first&0xffff) + modulus - 1) % modulus
	high := uint64(first>>16) + uint64(second>>16) + low*uint64(length)
	return uint32(high%modulus)<<16 | uint32((low+uint64(second&0xffff))%modulus)
}
