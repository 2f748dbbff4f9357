package channel

import (
	"math"
	"slices"
	"strings"

	"tilebake/compiler/encode"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// Fits reports whether the zip is sure to be within budget, at the least cost:
// without compressing at all if that is enough to tell, and else quickly. If it
// takes a tight zip to tell, Zip with the same cache goes on from the work done here.
func (p *Package) Fits(budget int, cache *memo.Table) bool {
	room := budget - p.headerBytes()
	if sumOf(p.Entries, mostBytes) <= room {
		return true
	}
	size := func(entries []Entry, policy encode.Policy) int {
		return sumOf(parallel.Map(entries, func(e Entry) stored { return e.compress(policy, cache) }), func(s stored) int { return len(s.data) })
	}
	// An asset stands in for itself, and hardly shrinks: in a sample of pages it would mislead.
	pages, others := partition(p.Entries, func(_ int, e Entry) bool { return e.Deferred.MostBytes > len(e.Data) })
	bound := sumOf(pages, mostBytes)
	if room -= size(others, encode.Quick); bound <= room {
		return true
	}
	const leastShrinking = 4 // of all but photographs, from their bound
	if bound <= leastShrinking*room {
		return size(pages, encode.Quick) <= room
	}
	// Quick pages are waste unless they fit, and tight ones only if they do. So a tight
	// sample grows until it is clear which, and the smaller it is, the more it is doubted.
	const quickPercent = 130 // of the tight size
	// A few pages can hold most of the bytes, so the sample takes its share of each size.
	slices.SortStableFunc(pages, func(a, b Entry) int { return mostBytes(b) - mostBytes(a) })
	for _, step := range []struct{ oneIn, doubtPercent int }{{16, 200}, {4, 125}} {
		// Multiples of the golden ratio are evenly spread, yet keep step with no pattern of pages.
		sample, rest := partition(pages, func(i int, _ Entry) bool { return uint32(i)*0x9e3779b9 <= math.MaxUint32/uint32(step.oneIn) })
		sampled := size(sample, encode.Tight)
		likely := sampled * quickPercent / 100 * sumOf(rest, mostBytes) / max(1, sumOf(sample, mostBytes))
		if sampled+likely*step.doubtPercent/100 <= room {
			return sampled+size(rest, encode.Quick) <= room
		}
		if sampled+likely > room {
			break
		}
	}
	return false
}

func mostBytes(e Entry) int { return max(len(e.Data), e.Deferred.MostBytes) }

func partition(entries []Entry, picks func(int, Entry) bool) (picked, rest []Entry) {
	for i, entry := range entries {
		if picks(i, entry) {
			picked = append(picked, entry)
		} else {
			rest = append(rest, entry)
		}
	}
	return picked, rest
}

// headerBytes is at least what the zip adds to its entries' data.
func (p *Package) headerBytes() int {
	const lastRecord = 22
	folders := map[string]bool{}
	return lastRecord + sumOf(p.Entries, func(e Entry) int {
		headers, dir := entryHeaderBytes(e.Path), e.Path[:strings.LastIndex(e.Path, "/")+1]
		if !folders[dir] {
			folders[dir], headers = true, headers*(1+strings.Count(dir, "/"))
		}
		return headers
	})
}

func sumOf[T any](items []T, value func(T) int) (sum int) {
	for _, item := range items {
		sum += value(item)
	}
	return sum
}
