// Package memory estimates what a build holds. A stage reserves what its input will cost
// before it allocates, so that a small file that unfolds into gigabytes is refused.
package memory

import (
	"sync"

	"tilebake/compiler/diag"
)

// Limit leaves room, within 2 GB, for work in progress and for the collector.
const Limit = 1200_000_000

// About what one of each thing takes, in bytes, through every stage and output together.
const (
	Cell    = 18
	Element = 350 // an element of a parsed file
	Layer   = 1200
	Object  = 800 // an object or a collision shape
	Value   = 160 // a property's value, a point, a frame or a placed tile
	Marker  = 300
	Text    = 4 // a byte of text, counting each output that repeats it
	Pixel   = 5
	Bitmap  = 700 // a tile or a slice of one, not counting its pixels
)

// A Ledger is safe for concurrent use. Its zero value is empty, and a nil one allows anything.
type Ledger struct {
	mu      sync.Mutex
	total   int
	largest claim
}

type claim struct {
	file, what string
	bytes      int
}

// Reserve reports whether there is room. Once there is not, there never is again:
// the caller stops, and what it has made is of no use.
func (l *Ledger) Reserve(file, what string, bytes int) bool {
	if l == nil {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.total <= Limit && bytes > l.largest.bytes {
		l.largest = claim{file, what, bytes}
	}
	l.total = min(l.total+bytes, Limit+1)
	return l.total <= Limit
}

// Refusal returns the error of a build that has run out of room, or nil. That
// build's other problems depend on how far each core had come, so are not worth showing.
func (l *Ledger) Refusal() diag.List {
	if l.Reserve("", "", 0) {
		return nil
	}
	d := diag.New(diag.OverLimit, diag.File(l.largest.file), "", "the build needs more than the limit of %d MB of memory; the largest part is %d MB for this file's %s",
		Limit/1_000_000, l.largest.bytes/1_000_000, l.largest.what)
	return diag.List{d}
}
