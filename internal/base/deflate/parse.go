package deflate

import "slices"

// A parser finds the cheapest tokens for some bytes.
type parser struct {
	toEnd  []uint32 // what it costs to go on from each position
	steps  []token  // and the first token on that way
	tokens []token
}

// parse returns tokens for data[from:to], which are valid until it is called again.
func (p *parser) parse(m *matcher, data []byte, from, to int, costs *costs) []token {
	n := to - from
	p.toEnd = slices.Grow(p.toEnd[:0], n+1)[:n+1]
	p.steps = slices.Grow(p.steps[:0], n)[:n]
	ends, steps := m.ends[from-m.start:to-m.start+1], p.steps
	var next token // the step from the position after this one
	p.toEnd[n] = 0
	for i := n - 1; i >= 0; i-- {
		ahead := p.toEnd[i : min(i+maxMatch, n)+1]
		literal := data[from+i]
		best, step := ahead[1]+costs.symbols[literal], token{1, uint16(literal)}
		// The search skipped most of each run, so try starting the next position's match one byte sooner.
		if there := from + i - int(next.value) - 1; next.length > 1 && there >= 0 && data[there] == literal {
			next.length = min(next.length+1, maxMatch)
			if cost := ahead[next.length] + costs.lengths[next.length] + costs.symbols[distanceSymbol(next.value)]; cost < best {
				best, step = cost, next
			}
		}
		length := minMatch
		for _, match := range m.matches[ends[i]:ends[i+1]] {
			longest, distance := min(int(match.length), len(ahead)-1), costs.symbols[distanceSymbol(match.value)]
			// To cut a long match much shorter seldom pays.
			for length = max(length, longest-5); length <= longest; length++ {
				if cost := ahead[length] + costs.lengths[length] + distance; cost < best {
					best, step = cost, token{uint16(length), match.value}
				}
			}
		}
		ahead[0], steps[i], next = best, step, step
	}
	p.tokens = p.tokens[:0]
	for i := 0; i < n; i += int(steps[i].length) {
		p.tokens = append(p.tokens, steps[i])
	}
	return p.tokens
}

// skim is a rough parse, which takes the longest match wherever that is cheaper than its literals.
func (p *parser) skim(m *matcher, data []byte, costs *costs) []token {
	p.tokens = p.tokens[:0]
	for i := 0; i < len(data); i += int(p.tokens[len(p.tokens)-1].length) {
		step := token{1, uint16(data[i])}
		if m.ends[i] < m.ends[i+1] {
			match := m.matches[m.ends[i+1]-1]
			saving := -int(costs.lengths[match.length] + costs.symbols[distanceSymbol(match.value)])
			for _, literal := range data[i:][:min(match.length, 16)] {
				saving += int(costs.symbols[literal])
			}
			if saving > 0 {
				step = match
			}
		}
		p.tokens = append(p.tokens, step)
	}
	return p.tokens
}
