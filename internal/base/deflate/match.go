package deflate

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	minMatch = 3
	maxMatch = 258
)

// These trade time for size.
const (
	maxDepth        = 24 // how many nodes one search may visit
	longMatch       = 64 // inside a match this long, only the last positions are searched
	longMatchInCode = 32
)

// A token is a match, or else a literal, whose length is 1.
type token struct {
	length uint16
	value  uint16 // the literal, or the distance less 1
}

// A matcher finds matches in binary trees, one for each hash of four bytes.
// Unlike chains, those stay quick on an image of few colours. Positions count from 1.
type matcher struct {
	roots    [1 << 15]int32
	latest   [1 << 14]int32 // by a hash of three bytes
	children [2 * Window]int32

	start   int     // the position from which they are listed
	matches []token // for each position, from the shortest to the longest
	ends    []int32 // position i has matches[ends[i]:ends[i+1]]
}

// find lists the matches of each position of data[start:]. A match of longFrom bytes counts as long.
func (m *matcher) find(data []byte, start, longFrom int) {
	clear(m.roots[:])
	clear(m.latest[:])
	m.matches = slices.Grow(m.matches[:0], 2*len(data))
	m.ends = append(slices.Grow(m.ends[:0], len(data)-start+1), 0)
	m.start = start
	var long token // what is left of a long match
	for at := range data {
		first := len(m.matches)
		// Positions inside a long match are neither searched nor added to a tree, which already has the earlier copy.
		if int(long.length) > longFrom/4 {
			// A match that is longer than deflate allows goes on at the same distance, which is the cheapest in a run.
			if end := at + maxMatch - 1; long.length < maxMatch || end >= len(data) || data[end] != data[end-int(long.value)-1] {
				long.length--
			}
			m.matches = append(m.matches, long)
		} else if at+4 <= len(data) {
			m.insert(data, at)
			if len(m.matches) > first && int(m.matches[len(m.matches)-1].length) >= longFrom {
				long = m.matches[len(m.matches)-1]
			}
		}
		if at < start {
			m.matches = m.matches[:0]
		} else {
			m.ends = append(m.ends, int32(len(m.matches)))
		}
	}
}

// insert makes a position the root of its tree, and notes the matches that it passes.
func (m *matcher) insert(data []byte, at int) {
	here := data[at:min(at+maxMatch, len(data))]
	word, position, oldest := binary.LittleEndian.Uint32(here), int32(at+1), int32(max(0, at+1-Window))
	best := minMatch

	latest := &m.latest[word<<8*0x9e3779b1>>18]
	if *latest > oldest && (binary.LittleEndian.Uint32(data[*latest-1:])^word)<<8 == 0 {
		m.matches = append(m.matches, token{minMatch, uint16(position - *latest - 1)})
	}
	*latest = position

	root := &m.roots[word*0x9e3779b1>>17]
	node := *root
	*root = position
	less, more := &m.children[2*(uint32(position)%Window)], &m.children[2*(uint32(position)%Window)+1]
	lessLength, moreLength := 0, 0 // what is known to match on each side
	for depth := maxDepth; node > oldest && depth > 0; depth-- {
		there, slot := data[node-1:], 2*(uint32(node)%Window)
		length := matchLength(here, there, min(lessLength, moreLength))
		if length > best {
			best = length
			m.matches = append(m.matches, token{uint16(length), uint16(position - node - 1)})
		}
		switch {
		case length == len(here):
			*less, *more = m.children[slot], m.children[slot+1]
			return
		case there[length] < here[length]:
			*less, lessLength = node, length
			less = &m.children[slot+1]
			node = *less
		default:
			*more, moreLength = node, length
			more = &m.children[slot]
			node = *more
		}
	}
	*less, *more = 0, 0
}

// matchLength compares from n on. b is at least as long as a.
func matchLength(a, b []byte, n int) int {
	for ; n+8 <= len(a); n += 8 {
		if differing := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differing != 0 {
			return n + bits.TrailingZeros64(differing)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
