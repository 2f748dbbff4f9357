package deflate

import "slices"

// estimate is what two tallies would cost as one block, less their extra bits.
func estimate(a, b *tally) (cost int) {
	const header, perSymbol, perGap = 70 * bit, 3 * bit, 5 * bit // to describe its codes
	others := alphabets(&b.counts)
	for alphabet, counts := range alphabets(&a.counts) {
		var sum, before uint32
		for i, n := range counts {
			n += others[alphabet][i]
			if n > 0 {
				cost += perSymbol - int(n*log2(n))
				sum += n
				if before == 0 {
					cost += perGap
				}
			}
			before = n
		}
		cost += int(sum * log2(max(sum, 1)))
	}
	return header + cost
}

const runTokens = 256

// split cuts tokens into short runs, and joins neighbours for as long as that saves bits.
func split(tokens []token) []*tally {
	type run struct {
		*tally
		cost, joined int // the cost of this run alone, and joined to the next
	}
	var runs []run
	var nothing tally
	for from := 0; from == 0 || from < len(tokens); from += runTokens {
		t := count(tokens[from:min(from+runTokens, len(tokens))])
		runs = append(runs, run{tally: &t, cost: estimate(&t, &nothing)})
	}
	price := func(i int) {
		if i >= 0 && i+1 < len(runs) {
			runs[i].joined = estimate(runs[i].tally, runs[i+1].tally)
		}
	}
	for i := range runs {
		price(i)
	}
	for {
		best, most := -1, 0
		for i := range len(runs) - 1 {
			if saving := runs[i].cost + runs[i+1].cost - runs[i].joined; saving > most {
				best, most = i, saving
			}
		}
		if best < 0 {
			break
		}
		r, next := &runs[best], runs[best+1]
		for symbol, n := range &next.counts {
			r.counts[symbol] += n
		}
		r.bytes += next.bytes
		r.cost = r.joined
		runs = slices.Delete(runs, best+1, best+2)
		price(best - 1)
		price(best)
	}
	blocks := make([]*tally, len(runs))
	for i, r := range runs {
		blocks[i] = r.tally
	}
	return blocks
}
