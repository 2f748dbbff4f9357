package deflate

import (
	"bytes"
	"encoding/binary"
	"slices"
)

type bitWriter struct {
	out     []byte
	pending uint64
	bits    int
}

// write takes the lowest n bits of a value, up to 32.
func (w *bitWriter) write(value uint64, n int) {
	w.pending |= value & (1<<n - 1) << w.bits
	w.bits += n
	if w.bits >= 32 {
		w.out = binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))
		w.pending, w.bits = w.pending>>32, w.bits-32
	}
}

func (w *bitWriter) finish() []byte {
	return binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))[:len(w.out)+(w.bits+7)/8]
}

// block writes tokens with codes of their own, or with the fixed ones if that is shorter.
func (w *bitWriter) block(tokens []token, t *tally, last bool) {
	t.counts[endOfBlock] = 1
	var lengths [symbolCount]uint8
	for i, counts := range alphabets(&t.counts) {
		fitLengths(alphabets(&lengths)[i], counts, 15)
	}
	if last {
		w.write(1, 1)
	} else {
		w.write(0, 1)
	}
	before := *w
	w.write(2, 2)
	w.describe(&lengths)
	fixed, saving := fixedLengths(), 8*(len(before.out)-len(w.out))+before.bits+2-w.bits
	for symbol, n := range t.counts {
		saving += int(n) * (int(fixed[symbol]) - int(lengths[symbol]))
	}
	if saving <= 0 {
		*w = before
		lengths = fixed
		w.write(1, 2)
	}

	var codes [symbolCount]uint16
	for i, part := range alphabets(&lengths) {
		assignCodes(alphabets(&codes)[i], part)
	}
	put := func(symbol int, extra uint16) {
		w.write(uint64(codes[symbol])|uint64(extra)<<lengths[symbol], int(lengths[symbol])+extraBits(symbol))
	}
	for _, k := range tokens {
		if k.length == 1 {
			w.write(uint64(codes[k.value]), int(lengths[k.value]))
		} else {
			put(lengthSymbol(k.length), k.length-minMatch)
			put(distanceSymbol(k.value), k.value)
		}
	}
	put(endOfBlock, 0)
}

func fixedLengths() (lengths [symbolCount]uint8) {
	at := 0
	for _, run := range [...]struct{ end, length int }{{144, 8}, {256, 9}, {280, 7}, {firstDistance, 8}, {symbolCount, 5}} {
		for ; at < run.end; at++ {
			lengths[at] = uint8(run.length)
		}
	}
	return lengths
}

// describe writes the lengths of a block's codes, as runs that have codes of their own.
func (w *bitWriter) describe(all *[symbolCount]uint8) {
	literals, distances := bytes.TrimRight(all[:firstDistance], "\x00"), bytes.TrimRight(all[firstDistance:], "\x00")
	type item struct{ symbol, extra, extraBits int }
	var items []item
	var counts [19]uint32
	list := slices.Concat(literals, distances)
	for at := 0; at < len(list); {
		run := 1
		for at+run < len(list) && list[at+run] == list[at] && run < 138 {
			run++
		}
		next := item{symbol: int(list[at])}
		switch {
		case list[at] == 0 && run >= 11:
			next = item{18, run - 11, 7}
		case list[at] == 0 && run >= 3:
			next = item{17, run - 3, 3}
		case at > 0 && list[at-1] == list[at] && run >= 3:
			run = min(run, 6)
			next = item{16, run - 3, 2}
		default:
			run = 1
		}
		counts[next.symbol]++
		items = append(items, next)
		at += run
	}
	var lengths [19]uint8
	var codes [19]uint16
	fitLengths(lengths[:], counts[:], 7)
	assignCodes(codes[:], lengths[:])
	order := []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	for len(order) > 4 && lengths[order[len(order)-1]] == 0 {
		order = order[:len(order)-1]
	}
	w.write(uint64(len(literals)-257), 5)
	w.write(uint64(len(distances)-1), 5)
	w.write(uint64(len(order)-4), 4)
	for _, symbol := range order {
		w.write(uint64(lengths[symbol]), 3)
	}
	for _, i := range items {
		w.write(uint64(codes[i.symbol]), int(lengths[i.symbol]))
		w.write(uint64(i.extra), i.extraBits)
	}
}
