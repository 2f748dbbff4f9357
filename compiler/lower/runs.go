package lower

import "encoding/binary"

// runs are a layer's cells, as pairs of a value and how often it repeats. Watch mode keeps
// every draft, and this takes a tenth of the memory of plain cells.
type runs []byte

func newRuns(cells []int32) (r runs) {
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && cells[n] == cells[0] {
			n++
		}
		r = binary.AppendUvarint(binary.AppendUvarint(r, uint64(cells[0]+1)), uint64(n))
		cells = cells[n:]
	}
	return r
}

// expand returns the cells as kinds. kinds[0] is for an empty cell, and kinds[v+1] for the value v.
func (r runs) expand(kinds []int32, count int) []int32 {
	cells := make([]int32, count)
	next := func() uint64 {
		value, n := binary.Uvarint(r)
		r = r[n:]
		return value
	}
	for rest := cells; len(rest) > 0; {
		kind, n := kinds[next()], next()
		for i := range rest[:n] {
			rest[i] = kind
		}
		rest = rest[n:]
	}
	return cells
}
