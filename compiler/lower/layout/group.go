package layout

import (
	"image"
	"math"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/lower"
)

// groupByKinds decides which levels share an atlas. A kind weighs its share of a full atlas.
// Levels on different grids have no kind in common.
func (o Options) groupByKinds(levels []*lower.Level, halvings []int) [][]int {
	const full = 1 << 40
	var weights []int
	needs, loads := make([]need, len(levels)), map[image.Point]int{}
	for i, level := range levels {
		weight := full / max(1, min(level.Room, bundle.MaxKinds))
		needs[i] = need{items: make([]int, len(level.Kinds)), capacity: full}
		for j, kind := range level.Kinds {
			if missing := kind.Rank + 1 - len(weights); missing > 0 {
				weights = append(weights, make([]int, missing)...)
			}
			loads[level.Grid.CellSize()] += weight - weights[kind.Rank]
			needs[i].items[j] = kind.Rank
			weights[kind.Rank] = weight
		}
	}
	for i, level := range levels {
		if !o.Target.Packed {
			needs[i].capacity >>= halvings[i]
		} else if loads[level.Grid.CellSize()] > full {
			// The kinds need several atlases anyway. Atlases of our runtime share their pages, so more
			// of them cost little, and a small one's tables load sooner.
			needs[i].leastShared = 0.5
		}
	}
	return group(needs, weights)
}

// A need is the items that one level wants in its atlas.
type need struct {
	items       []int
	capacity    int     // the most weight that the atlas may hold
	leastShared float64 // it joins an atlas only if that has more than this part of its items
}

// group returns, for each atlas, the indexes of the needs that share it. A need that is too heavy by itself gets an atlas of its own.
func group(needs []need, weights []int) [][]int {
	neededBy := make([][]int32, len(weights))
	total := make([]int, len(needs))
	var waiting []int
	for set, need := range needs {
		for _, item := range need.items {
			neededBy[item] = append(neededBy[item], int32(set))
			total[set] += weights[item]
		}
		if len(need.items) > 0 {
			waiting = append(waiting, set)
		}
	}
	slices.SortStableFunc(waiting, func(a, b int) int { return total[b] - total[a] })

	var groups [][]int
	inGroup := make([]int, len(weights)) // the last group, from 1, that took each item
	shared := make([]int, len(needs))    // how much of each set the current group has
	for len(waiting) > 0 {
		clear(shared)
		var members []int
		for next, load, room := 0, 0, math.MaxInt; next >= 0; {
			set := waiting[next]
			room = min(room, needs[set].capacity)
			members = append(members, set)
			waiting = slices.Delete(waiting, next, next+1)
			for _, item := range needs[set].items {
				if inGroup[item] != len(groups)+1 {
					inGroup[item] = len(groups) + 1
					load += weights[item]
					for _, other := range neededBy[item] {
						shared[other] += weights[item]
					}
				}
			}
			// Next is the set of which the largest part is here already.
			next = -1
			best := 0.0
			for i, other := range waiting {
				part := float64(shared[other]) / float64(total[other])
				if part > max(best, needs[other].leastShared) && load+total[other]-shared[other] <= min(room, needs[other].capacity) {
					next, best = i, part
				}
			}
		}
		slices.Sort(members)
		groups = append(groups, members)
	}
	slices.SortFunc(groups, func(a, b []int) int { return a[0] - b[0] })
	return groups
}
