package packed

import (
	"bytes"
	"cmp"
	"slices"

	"tilebake/bundle"
)

// maxRules bounds the passes that a device makes over a text.
const maxRules = 160

// A pair is two ASCII characters in one number.
type pair uint16

func pairOf(first, second byte) pair { return pair(first)<<7 | pair(second) }
func (p pair) first() byte           { return byte(p >> 7) }
func (p pair) second() byte          { return byte(p & 127) }

// squeeze appends ASCII text in byte-pair encoding: rules, a tab, the rest, and a
// tab. A rule is a character and the two that it stands for. A Roku cannot
// inflate, but undoes this with one native Replace a rule, and no loop over the text.
func squeeze(out, text []byte) []byte {
	text = slices.Clone(text)
	var rules []byte
	for len(text) > 1 {
		var symbols [1 << 14]byte // by the pair that each stands for
		more := chooseRules(text, maxRules-len(rules)/3)
		if more == nil {
			break
		}
		for rule := range slices.Chunk(more, 3) {
			symbols[pairOf(rule[1], rule[2])] = rule[0]
		}
		rules = append(more, rules...) // the last made is the first undone
		shorter := text[:0]
		for i := 0; i < len(text); i++ {
			c := text[i]
			if i+1 < len(text) && symbols[pairOf(c, text[i+1])] != 0 {
				c = symbols[pairOf(c, text[i+1])]
				i++
			}
			shorter = append(shorter, c)
		}
		text = shorter
	}
	return slices.Concat(out, rules, []byte("\t"), text, []byte("\t"))
}

// Unsqueeze returns the first text of a hosted file, as the device reads it. It gives up
// on any other file once the text is longer than a device could hold.
func Unsqueeze(data []byte) []byte {
	rules, rest, _ := bytes.Cut(data, []byte("\t"))
	text, _, _ := bytes.Cut(rest, []byte("\t"))
	for ; len(rules) >= 3 && len(rules) <= 3*maxRules && len(text) < bundle.CacheBytes; rules = rules[3:] {
		text = bytes.ReplaceAll(text, rules[:1], rules[1:3])
	}
	return text
}

// chooseRules gives unused characters to the commonest pairs that cannot overlap, so that one pass applies them all.
func chooseRules(text []byte, most int) (rules []byte) {
	var counts [1 << 14]int32
	var pairs []pair
	used := [128]bool{0: true, '\t': true, '\n': true, '\r': true, '$': true}
	used[text[0]] = true
	worthwhile := int32(6 + len(text)/2000) // a rule costs three bytes and a pass
	for i := 1; i < len(text); i++ {
		p := pairOf(text[i-1], text[i])
		used[text[i]] = true
		counts[p]++
		// brs-engine reads "$" in a replacement as JavaScript does.
		if counts[p] == worthwhile && p.first() != '$' && p.second() != '$' {
			pairs = append(pairs, p)
		}
	}
	slices.SortFunc(pairs, func(a, b pair) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	var starts, ends [128]bool
	for _, p := range pairs {
		symbol := slices.Index(used[:], false)
		if symbol < 0 || len(rules) == 3*most || 2*counts[p] < counts[pairs[0]] {
			break
		}
		if !ends[p.first()] && !starts[p.second()] {
			used[symbol] = true
			starts[p.first()] = true
			ends[p.second()] = true
			rules = append(rules, byte(symbol), p.first(), p.second())
		}
	}
	return rules
}
