package pixels

import "sync"

var scratches = sync.Pool{New: func() any { return new([]byte) }}

// Scratch lends some zeroed bytes until release is called. Fresh memory for
// each page would cost more, in page faults and collections, than drawing it does.
func Scratch(length int) (bytes []byte, release func()) {
	held := scratches.Get().(*[]byte)
	if cap(*held) < length {
		*held = make([]byte, length)
	} else {
		clear((*held)[:length])
	}
	return (*held)[:length], func() { scratches.Put(held) }
}
