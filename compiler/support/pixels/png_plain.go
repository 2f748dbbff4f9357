package pixels

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
)

// Nearly all tilesets and frames are plain PNGs: RGB or RGBA, of 8 bits, and not interlaced.
// This file reads those twice as fast as image/png does, and small ones faster still.

// plainHeader returns a plain PNG's size and its bytes to a pixel, or 0 bytes for any other file.
func plainHeader(file []byte) (size image.Point, pixelBytes int) {
	const (
		start       = PNGSignature + "\x00\x00\x00\x0dIHDR"
		headerBytes = 25
	)
	if len(file) < len(PNGSignature)+headerBytes || !bytes.HasPrefix(file, []byte(start)) {
		return size, 0
	}
	header := Chunk(file[len(PNGSignature):][:headerBytes])
	fields := header.Data()
	size = image.Pt(int(int32(binary.BigEndian.Uint32(fields))), int(int32(binary.BigEndian.Uint32(fields[4:]))))
	switch kind := string(fields[8:]); {
	case size.X <= 0 || size.Y <= 0 || size.X > MaxPixels/size.Y || !header.isSound():
	case kind == "\x08\x02\x00\x00\x00":
		return size, 3
	case kind == "\x08\x06\x00\x00\x00":
		return size, 4
	}
	return size, 0
}

// An inflater costs more to make than a small image costs to decode.
var inflaters = sync.Pool{New: func() any { return flate.NewReader(nil) }}

// decodePlain returns nil for a file that is not a plain PNG, and for a damaged one.
func decodePlain(spare, file []byte) *image.NRGBA {
	size, pixelBytes := plainHeader(file)
	if pixelBytes == 0 {
		return nil
	}
	chunks := PictureChunks(file)
	if chunks == nil || slices.ContainsFunc(chunks, func(c Chunk) bool { return c.Name() == "tRNS" }) {
		return nil
	}
	rows := inflaters.Get().(io.ReadCloser)
	defer inflaters.Put(rows)
	_ = rows.(flate.Resetter).Reset(deflatedRows(chunks), nil) // which never fails

	img := over(spare, size)
	line, above := make([]byte, 1+pixelBytes*size.X), make([]byte, img.Stride)
	for y := range size.Y {
		if _, err := io.ReadFull(rows, line); err != nil || line[0] > FilterPaeth {
			return nil
		}
		row, filtered := img.Pix[y*img.Stride:][:img.Stride], line[1:]
		if pixelBytes == 3 {
			filtered = widen(row, filtered)
		}
		unfilter(line[0], row, filtered, above)
		above = row
	}
	if n, err := rows.Read(line); n > 0 || !errors.Is(err, io.EOF) {
		return nil
	}
	for at := 3; at < len(img.Pix) && pixelBytes == 3; at += 4 {
		img.Pix[at] = 255
	}
	return img
}

// widen spreads pixels of three bytes over a row with four to each, which it returns.
func widen(row, narrow []byte) []byte {
	for x := range len(row) / 4 {
		*(*[3]byte)(row[4*x:]) = [3]byte(narrow[3*x:])
	}
	return row
}
