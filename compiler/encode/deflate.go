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

// Writers cost more to make than a small file costs to compress.
var imageWriters, zipWriters = writers(quick.BestSpeed), writers(5)

var tightWriters = sync.Pool{New: func() any {
	w, _ := tight.NewWriter(nil, tight.DefaultCompression)
	return w
}}

func writers(level int) *sync.Pool {
	return &sync.Pool{New: func() any {
		w, _ := quick.NewWriter(nil, level)
		return w
	}}
}

func deflateQuickly(data []byte, last bool) []byte { return deflateWith(imageWriters, data, last) }

func deflateWith(writers *sync.Pool, data []byte, last bool) []byte {
	w := writers.Get().(*quick.Writer)
	defer writers.Put(w)
	var out bytes.Buffer
	w.Reset(&out)
	write(w, data, last)
	return out.Bytes()
}

// deflateTightly is for large pages with no palette. They have four times the bytes,
// of which deflate.Part would save a twentieth, in five times as long.
func deflateTightly(before, data []byte, last bool) []byte {
	var out bytes.Buffer
	w := tightWriters.Get().(*tight.Writer)
	defer tightWriters.Put(w)
	w.Reset(&out)
	write(w, before[max(0, len(before)-deflate.Window):], false)
	out.Reset()
	write(w, data, last)
	return out.Bytes()
}

// Deflate compresses a file for the zip. A tight result is never longer than a quick one.
func (p Policy) Deflate(data []byte) []byte {
	quickly := deflateWith(zipWriters, data, true)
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

// write ends on a byte boundary, and ends the stream only if this is the last strip.
func write(w interface {
	io.WriteCloser
	Flush() error
}, data []byte, last bool,
) {
	_, _ = w.Write(data)
	if last {
		_ = w.Close()
	} else {
		_ = w.Flush()
	}
}
