package truetype

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"sort"

	"tilebake/compiler/art/font"
)

// Package sfnt can only be asked for one pair at a time, which is too slow for thousands of
// characters, and it misses the pairs of many fonts. So this file reads the tables itself.
// The layouts are those of the OpenType specification's chapters on GPOS and kern.

// maxKerningSteps bounds the work, since a table can name the same pairs many times over.
const maxKerningSteps = 1 << 25

var errTooManyKernings = fmt.Errorf("%w of %d kerning pairs for these characters", errLimit, font.MaxKernings)

// pairs holds how far the pen moves between two glyphs.
type pairs map[[2]int]int

// A kerner collects the pairs of some glyphs.
type kerner struct {
	glyphs []int // sorted
	wanted map[int][]rune
	steps  int
}

// kernings returns the pairs of characters that are kerned, given the characters of each glyph.
func (f *file) kernings(byGlyph map[int][]rune) (map[[2]rune]int, error) {
	k := kerner{glyphs: slices.Sorted(maps.Keys(byGlyph)), wanted: byGlyph}
	found := k.readGPOS(f.tables["GPOS"])
	if found == nil {
		found = k.readKern(f.tables["kern"])
	}
	kernings := map[[2]rune]int{}
	for pair, amount := range found {
		for _, first := range byGlyph[pair[0]] {
			for _, second := range byGlyph[pair[1]] {
				kernings[[2]rune{first, second}] = amount
			}
			if len(kernings) > font.MaxKernings {
				return nil, errTooManyKernings
			}
		}
	}
	if !k.spend(0) {
		return nil, errTooManyKernings
	}
	return kernings, nil
}

// spend counts some work, and reports whether to go on.
func (k *kerner) spend(steps int) bool {
	k.steps += steps
	return k.steps <= maxKerningSteps
}

func (k *kerner) records(list table, size int) []table {
	if !k.spend(1 + list.u16(0)) {
		return nil
	}
	return list.records(size)
}

func (k *kerner) add(to pairs, first, second, amount int) {
	if amount != 0 && k.wanted[first] != nil && k.wanted[second] != nil {
		to[[2]int{first, second}] += amount
	}
	if len(to) > font.MaxKernings {
		k.spend(maxKerningSteps)
	}
}

// readKern reads the older table, which is just lists of pairs.
func (k *kerner) readKern(kern table) pairs {
	const headerBytes, pairBytes = 14, 6
	const horizontalList = 0x0001 // any other kind of subtable does not space a line of text
	found := pairs{}
	subtable := kern.from(4)
	for range kern.u16(2) {
		length := subtable.u16(2)
		if subtable.u16(4) == horizontalList {
			length = headerBytes + pairBytes*subtable.u16(6) // the stated length overflows in a long list
			for pair := range slices.Chunk(subtable.first(length).from(headerBytes), pairBytes) {
				k.add(found, pair.u16(0), pair.u16(2), pair.i16(4))
			}
		}
		subtable = subtable.from(length)
	}
	return found
}

// readGPOS returns nil if the table has no kerning. Each script has its own list of lookups, whose
// amounts add up. Where several scripts kern the same pair, the amount is the Latin script's.
func (k *kerner) readGPOS(gpos table) (found pairs) {
	scripts, features := gpos.follow(4), gpos.follow(6)
	byScript := map[string][]int{}
	for _, script := range k.records(scripts, 6) {
		byScript[string(script.first(4))] = k.kerningLookups(scripts.from(script.u16(4)), features)
	}
	var done [][]int
	for _, name := range append([]string{"latn"}, slices.Sorted(maps.Keys(byScript))...) {
		lookups := byScript[name]
		if lookups == nil || !k.spend(len(done)) || slices.ContainsFunc(done, func(other []int) bool { return slices.Equal(other, lookups) }) {
			continue
		}
		done = append(done, lookups)
		own := pairs{}
		for _, number := range lookups {
			k.readLookup(gpos.follow(8).follow(2+2*number), own)
		}
		k.spend(len(found))
		maps.Copy(own, found)
		found = own
	}
	return found
}

// kerningLookups returns the numbers of the lookups that a script's default language uses for kerning.
func (k *kerner) kerningLookups(script, features table) (lookups []int) {
	if script.u16(0) == 0 {
		return nil
	}
	for _, number := range k.records(script.follow(0).from(4), 2) {
		if feature := features.from(2 + 6*number.u16(0)); string(feature.first(4)) == "kern" {
			for _, lookup := range k.records(features.from(feature.u16(4)).from(2), 2) {
				lookups = append(lookups, lookup.u16(0))
			}
		}
	}
	slices.Sort(lookups)
	return slices.Compact(lookups)
}

// readLookup adds the pairs of one lookup. Of its subtables, only the first that has a pair counts.
func (k *kerner) readLookup(lookup table, to pairs) {
	const pairAdjustment, extension = 2, 9
	var subtables []table
	for _, offset := range k.records(lookup.from(4), 2) {
		kind, subtable := lookup.u16(0), lookup.from(offset.u16(0))
		if kind == extension {
			kind, subtable = subtable.u16(2), subtable.from(subtable.u32(4))
		}
		if kind == pairAdjustment {
			subtables = append(subtables, subtable)
		}
	}
	for _, first := range k.glyphs {
		if !k.spend(1 + len(subtables)) {
			return
		}
		k.readPairsOf(first, subtables, to)
	}
}

func (k *kerner) readPairsOf(first int, subtables []table, to pairs) {
	const byGlyph, byClass = 1, 2
	listed := map[int]bool{}
	for _, subtable := range subtables {
		index, covered := coverageIndex(subtable.follow(2), first)
		values := valueFormats{subtable.u16(4), subtable.u16(6)}
		switch format := subtable.u16(0); {
		case covered && format == byGlyph:
			for _, pair := range k.records(subtable.follow(10+2*index), 2+values.size()) {
				if second := pair.u16(0); !listed[second] && k.wanted[second] != nil {
					listed[second] = true
					k.add(to, first, second, values.amount(pair.from(2)))
				}
			}
		case covered && format == byClass && k.spend(len(k.glyphs)):
			row := subtable.from(16 + classOf(subtable.follow(8), first)*subtable.u16(14)*values.size())
			for _, second := range k.glyphs {
				if !listed[second] {
					k.add(to, first, second, values.amount(row.from(classOf(subtable.follow(10), second)*values.size())))
				}
			}
			return // a table of classes has a value for every second glyph
		}
	}
}

// valueFormats says which numbers a pair's record has for its first and its second glyph, a bit for each.
type valueFormats struct{ first, second int }

const (
	xPlacement = 1 << 0
	xAdvance   = 1 << 2
)

func recordBytes(format int) int { return 2 * bits.OnesCount(uint(format)) }

func (v valueFormats) size() int { return recordBytes(v.first) + recordBytes(v.second) }

// amount is how far a record moves the second glyph from the first.
func (v valueFormats) amount(record table) int {
	field := func(record table, format, bit int) int {
		if format&bit == 0 {
			return 0
		}
		return record.i16(recordBytes(format & (bit - 1)))
	}
	return field(record, v.first, xAdvance) + field(record.from(recordBytes(v.first)), v.second, xPlacement)
}

// coverageIndex returns a glyph's place in a coverage table, which is a sorted list of glyphs or of ranges.
func coverageIndex(coverage table, glyph int) (index int, covered bool) {
	if coverage.u16(0) == 1 {
		return sort.Find(coverage.u16(2), func(i int) int { return glyph - coverage.u16(4+2*i) })
	}
	start, firstIndex, covered := findRange(coverage, glyph)
	return firstIndex + glyph - start, covered
}

// classOf reads a class table, which is an array from some glyph on, or a list of ranges. Any other glyph has class 0.
func classOf(classes table, glyph int) int {
	if classes.u16(0) == 1 {
		return classes.from(6).first(2 * classes.u16(4)).u16(2 * int(uint16(glyph-classes.u16(2))))
	}
	_, class, _ := findRange(classes, glyph)
	return class
}

// findRange searches a sorted list of ranges, each of which is a first glyph, a last glyph and a value.
func findRange(t table, glyph int) (start, value int, found bool) {
	i := sort.Search(t.u16(2), func(i int) bool { return t.u16(4+6*i+2) >= glyph })
	if record := t.from(4 + 6*i); i < t.u16(2) && record.u16(0) <= glyph {
		return record.u16(0), record.u16(4), true
	}
	return 0, 0, false
}
