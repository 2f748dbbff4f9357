package deflate

import "math/bits"

// Deflate's two alphabets, end to end: literals, the end of a block, lengths, and then distances.
const (
	endOfBlock    = 256
	firstDistance = 288
	symbolCount   = firstDistance + 30
)

func lengthSymbol(length uint16) int {
	if length == maxMatch {
		return 285
	}
	n := uint(length - minMatch)
	extra := max(bits.Len(n), 3) - 3
	return 257 + 4*extra + int(n>>extra)
}

func distanceSymbol(value uint16) int {
	extra := max(bits.Len16(value), 2) - 2
	return firstDistance + 2*extra + int(value>>extra)
}

// extraBits is the number of bits that follow a symbol.
func extraBits(symbol int) int {
	switch {
	case symbol >= firstDistance:
		return max((symbol-firstDistance)/2-1, 0)
	case symbol >= 285:
		return 0
	}
	return max((symbol-261)/4, 0)
}

// bit is the unit of costs. They are integers, so that all processors agree on them.
const bit = 64

// log2 is in costs, and within a hundredth of a bit.
func log2(n uint32) uint32 {
	whole := bits.Len32(n) - 1
	part := n << (31 - whole) >> 23 & 255
	return uint32(whole)*bit + (part+part*(256-part)*89>>16)*bit/256
}

// A tally counts the symbols of a run of tokens.
type tally struct {
	counts [symbolCount]uint32
	bytes  int
}

func count(tokens []token) (t tally) {
	for _, k := range tokens {
		t.bytes += int(k.length)
		if k.length == 1 {
			t.counts[k.value]++
		} else {
			t.counts[lengthSymbol(k.length)]++
			t.counts[distanceSymbol(k.value)]++
		}
	}
	return t
}

// alphabets splits a table of all symbols into the literals and lengths, and the distances.
func alphabets[T any](all *[symbolCount]T) [2][]T {
	return [2][]T{all[:firstDistance], all[firstDistance:]}
}

func total(counts []uint32) (sum uint32) {
	for _, n := range counts {
		sum += n
	}
	return sum
}

// costs include the extra bits.
type costs struct {
	symbols [symbolCount]uint32
	lengths [maxMatch + 1]uint32
}

func (t *tally) costs() *costs {
	c, symbol := new(costs), 0
	for _, counts := range alphabets(&t.counts) {
		all := log2(2*total(counts) + uint32(len(counts))/4)
		for _, n := range counts {
			c.symbols[symbol] = max(all-log2(max(2*n, 1)), bit) + uint32(extraBits(symbol))*bit
			symbol++
		}
	}
	for length := uint16(minMatch); length <= maxMatch; length++ {
		c.lengths[length] = c.symbols[lengthSymbol(length)]
	}
	return c
}

// guessCosts estimates costs from how often each byte occurs. It skips bytes that repeat the one before, which matches will cover.
func guessCosts(data []byte) *costs {
	var t tally
	for i := 1; i < len(data); i++ {
		if data[i] != data[i-1] {
			t.counts[data[i]]++
		}
	}
	literals := total(t.counts[:])
	for symbol := endOfBlock + 1; symbol < firstDistance; symbol++ {
		t.counts[symbol] = literals / uint32(16+16*(symbol-endOfBlock))
	}
	return t.costs()
}
