// Package deflate compresses for size. It takes the cheapest path through all
// the matches that it finds, and starts a block wherever new codes pay for
// themselves. On tiles that is about an eighth smaller than what compress/flate makes.
package deflate

import "sync"

// Window is how far back a match can reach.
const Window = 32 << 10

// chunkBytes is how much is parsed at a time, which bounds memory.
const chunkBytes = 256 << 10

// A compressor holds the tables of one call, which cost more to make than a small file to compress.
type compressor struct {
	matcher
	parser
}

var compressors = sync.Pool{New: func() any { return new(compressor) }}

// Compress returns a whole stream.
func Compress(data []byte) []byte { return Part(nil, data, true) }

// Code is Compress for source code. It takes a sixth less time, for a stream that is 0.4% longer.
func Code(data []byte) []byte { return part(nil, data, true, longMatchInCode) }

// Part returns a part of a stream in which before comes just before data. It
// ends on a byte boundary, so that parts can be made side by side, and joined.
func Part(before, data []byte, last bool) []byte { return part(before, data, last, longMatch) }

func part(before, data []byte, last bool, longFrom int) []byte {
	c := compressors.Get().(*compressor)
	defer compressors.Put(c)
	var w bitWriter
	start := min(len(before), Window)
	if start > 0 {
		data = append(append(make([]byte, 0, start+len(data)), before[len(before)-start:]...), data...)
	}
	for done := false; !done; start += chunkBytes {
		from, end := max(0, start-Window), min(start+chunkBytes, len(data))
		done = end == len(data)
		c.find(data[from:end], start-from, longFrom)
		c.compress(&w, data[from:end], start-from, last && done)
	}
	if !last {
		w.write(0, 3) // an empty stored block
		return append(w.finish(), 0, 0, 0xff, 0xff)
	}
	return w.finish()
}

// compress writes data[start:], whose matches have been found.
func (c *compressor) compress(w *bitWriter, data []byte, start int, last bool) {
	// A rough parse shows where the data changes its nature, and what its symbols cost there.
	blocks := split(c.skim(&c.matcher, data[start:], guessCosts(data[start:])))
	at := start
	for i, b := range blocks {
		tokens := c.parse(&c.matcher, data, at, at+b.bytes, b.costs())
		*b = count(tokens)
		w.block(tokens, b, last && i == len(blocks)-1)
		at += b.bytes
	}
}
