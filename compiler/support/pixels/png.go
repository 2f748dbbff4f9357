package pixels

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/flate"
)

// A Chunk is a whole one of a PNG's, from its length to its checksum.
type Chunk []byte

// Name is a chunk's type.
func (c Chunk) Name() string { return string(c[4:8]) }

// Data is a chunk's content.
func (c Chunk) Data() []byte { return c[8 : len(c)-4] }

func (c Chunk) isSound() bool {
	return crc32.ChecksumIEEE(c[4:len(c)-4]) == binary.BigEndian.Uint32(c[len(c)-4:])
}

// AppendChunk appends a chunk to a PNG.
func AppendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// isOptional reports whether a decoder may skip a chunk, which its name says by starting in lower case.
func isOptional(name []byte) bool { return name[0] >= 'a' }

// PictureChunks leaves out a PNG's notes. It returns nil for a file that it does not fully understand.
func PictureChunks(file []byte) (chunks []Chunk) {
	rest, isPNG := bytes.CutPrefix(file, []byte(PNGSignature))
	for isPNG && len(rest) >= 12 && int64(binary.BigEndian.Uint32(rest)) <= int64(len(rest)-12) {
		c := Chunk(rest[:12+binary.BigEndian.Uint32(rest)])
		rest = rest[len(c):]
		switch c.Name() {
		case "IHDR", "PLTE", "tRNS", "IDAT", "acTL", "fcTL", "fdAT", "IEND":
			if !c.isSound() {
				return nil
			}
			chunks = append(chunks, c)
			if c.Name() == "IEND" {
				return chunks
			}
		default:
			if !isOptional(c[4:]) {
				return nil
			}
		}
	}
	return nil
}

// Scanlines inflates a PNG's rows, which are still filtered.
func Scanlines(chunks []Chunk) io.Reader { return flate.NewReader(deflatedRows(chunks)) }

func deflatedRows(chunks []Chunk) *bytes.Reader {
	const zlibHeaderBytes = 2
	var parts [][]byte
	for _, c := range chunks {
		if c.Name() == "IDAT" {
			parts = append(parts, c.Data())
		}
	}
	stream := bytes.Join(parts, nil)
	return bytes.NewReader(stream[min(zlibHeaderBytes, len(stream)):])
}
