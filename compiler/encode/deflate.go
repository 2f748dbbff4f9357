package encode

import (
	"bytes"
	tight "compress/flate"
	"io"
	"sync"

	quick "github.com/klauspost/compress/flate"

	"tilebake/internal/base/deflate"
)

// Nothing here can fail: the levels are valid, and the output is a buffer.

// A writer is the flate.Writer of either library.
type writer interface {
	io.WriteCloser
	Flush() error
	Reset(io.Writer)
}

// Writers cost more to make than a small file costs to compress.
var (
	imageWriters = writers(quick.NewWriter, quick.BestSpeed)
	zipWriters   = writers(quick.NewWriter, 5)
	tightWriters = writers(tight.NewWriter, tight.DefaultCompression)
)

func writers[W writer](create func(io.Writer, int) (W, error), level int) *sync.Pool {
	return &sync.Pool{New: func() any {
		w, _ := create(nil, level)
		return w
	}}
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// deflateWith compresses a strip, which may refer back to the bytes before it.
// It ends on a byte boundary, and ends the stream only if this is the last strip.
func deflateWith(writers *sync.Pool, before, data []byte, last bool) []byte {
	w := writers.Get().(writer)
	defer writers.Put(w)
	out := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(out)
	out.Reset()
	w.Reset(out)
	if before != nil {
		_, _ = w.Write(before[max(0, len(before)-deflate.Window):])
		_ = w.Flush()
		out.Reset()
	}
	_, _ = w.Write(data)
	if last {
		_ = w.Close()
	} else {
		_ = w.Flush()
	}
	return bytes.Clone(out.Bytes())
}

// deflateTightly is for large pages with no palette. They have four times the bytes,
// of which deflate.Part would save a twentieth, in five times as long.
func deflateTightly(before, data []byte, last bool) []byte {
	return deflateWith(tightWriters, before, data, last)
}

// Deflate compresses a file for the zip. A tight result is never longer than a quick one.
func (p Policy) Deflate(data []byte) []byte {
	quickly := deflateWith(zipWriters, nil, data, true)
	if p == Quick {
		return quickly
	}
	// The slowest deflater gains next to nothing on music and images, and takes too long over a large text.
	const largeBytes = 1 << 20
	isCompressed := len(quickly) > len(data)-len(data)/32
	isLargeText := len(data) > largeBytes && len(quickly) < len(data)/2
	var tightly []byte
	if isCompressed || isLargeText {
		tightly = deflateTightly(nil, data, true)
	} else {
		tightly = deflate.Compress(data)
	}
	if len(tightly) > len(quickly) {
		return quickly
	}
	return tightly
}
