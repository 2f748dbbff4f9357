package deflate

import (
	"math/bits"
	"slices"
)

// fitLengths sets the lengths of Huffman codes of at most limit bits. There are
// always two codes or more, as not every inflater takes fewer.
func fitLengths(lengths []uint8, counts []uint32, limit uint8) {
	const symbolBits = 9
	leaves := make([]uint32, 0, len(counts)) // a count, and then a symbol
	for symbol, n := range counts {
		if n > 0 {
			leaves = append(leaves, n<<symbolBits|uint32(symbol))
		}
	}
	for symbol := 0; len(leaves) < 2; symbol++ {
		if counts[symbol] == 0 {
			leaves = append(leaves, uint32(symbol))
		}
	}
	slices.Sort(leaves)
	n := len(leaves)
	weights, parents, depths := make([]uint32, 2*n-1), make([]int, 2*n-1), make([]uint8, 2*n-1)
	// If a code comes out too long, raise the counts of the rarest symbols and build the tree again.
	for least := uint32(1); least == 1 || slices.Max(depths) > limit; least *= 2 {
		for i, leaf := range leaves {
			weights[i] = max(leaf>>symbolBits, least)
		}
		for leaf, inner, node := 0, n, n; node < len(weights); node++ {
			weights[node] = 0
			for range 2 {
				lightest := &inner
				if leaf < n && (inner == node || weights[leaf] <= weights[inner]) {
					lightest = &leaf
				}
				weights[node] += weights[*lightest]
				parents[*lightest] = node
				*lightest++
			}
		}
		for node := len(weights) - 2; node >= 0; node-- {
			depths[node] = depths[parents[node]] + 1
		}
	}
	for i, leaf := range leaves {
		lengths[leaf&(1<<symbolBits-1)] = depths[i]
	}
}

// assignCodes gives the canonical codes, reversed as they are written.
func assignCodes(codes []uint16, lengths []uint8) {
	var next [17]uint16
	for _, length := range lengths {
		next[length+1]++
	}
	next[1] = 0
	for length := 2; length < len(next); length++ {
		next[length] = (next[length] + next[length-1]) << 1
	}
	for symbol, length := range lengths {
		codes[symbol] = bits.Reverse16(next[length]) >> (16 - length)
		next[length]++
	}
}
