package encode

import (
	"encoding/binary"
	"hash/adler32"
	"io"
	"slices"

	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/deflate"
)

// IsStillPNG reports whether a file is a PNG with nothing but one picture in it.
func IsStillPNG(file []byte) bool {
	chunks := pixels.PictureChunks(file)
	return chunks != nil && !slices.ContainsFunc(chunks, func(c pixels.Chunk) bool { return c.Name() == "acTL" })
}

// Recompress returns the smallest PNG that it can with the same samples, even
// those under clear pixels, and no notes. A file that it cannot read or shrink
// comes back as it is.
func Recompress(file []byte) []byte {
	chunks := pixels.PictureChunks(file)
	header, err := pixels.ReadHeader(file)
	if chunks == nil || err != nil || header.Size.X*header.Size.Y > header.MaxPixels() {
		return file
	}
	img, err := pixels.Decode(file, header)
	if err != nil {
		return file
	}
	best := slices.Concat(slices.Concat([]pixels.Chunk{pixels.Chunk(pixels.PNGSignature)}, chunks)...)
	size := len(best)
	try := func(candidate []byte) {
		if len(candidate) < len(best) {
			best = candidate
		}
	}
	if !header.Deep && IsStillPNG(file) {
		format := chooseFormat(img, make([]byte, len(img.Pix)/4))
		try(format.encode(img, thoroughly))
		if format.depth < 8 { // packed pixels repeat only where they line up
			format.depth = 8
			try(format.encode(img, thoroughly))
		}
	}
	// If that gained little, the file's own format and filters may be the better ones.
	if len(best) > size-size/16 {
		try(deflateAgain(chunks))
	}
	return best
}

// deflateAgain keeps a PNG's scanlines as they are. The file has been decoded, so they are sound.
func deflateAgain(chunks []pixels.Chunk) []byte {
	scanlines, _ := io.ReadAll(pixels.Scanlines(chunks))
	stream := binary.BigEndian.AppendUint32(append([]byte(zlibHeader), deflate.Compress(scanlines)...), adler32.Checksum(scanlines))
	file := []byte(pixels.PNGSignature)
	for _, c := range chunks {
		if c.Name() != "IDAT" {
			file = append(file, c...)
		} else if stream != nil {
			file = pixels.AppendChunk(file, "IDAT", stream)
			stream = nil
		}
	}
	return file
}
