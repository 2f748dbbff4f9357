package pack

import (
	"math"
	"slices"
)

// group decides which levels share a sheet. Each level needs a set of items, of
// some weight each, and gives the most that its sheet may hold. Levels share only if
// they have items in common, since a shared sheet costs each of them all of its
// texture memory. A level that is too heavy by itself gets a group of its own.
func group(needs [][]int, weights []int, capacity func(level int) int) [][]int {
	neededBy := make([][]int32, len(weights))
	total := make([]int, len(needs))
	var waiting []int
	for level, items := range needs {
		for _, item := range items {
			neededBy[item] = append(neededBy[item], int32(level))
			total[level] += weights[item]
		}
		if len(items) > 0 {
			waiting = append(waiting, level)
		}
	}
	slices.SortStableFunc(waiting, func(a, b int) int { return total[b] - total[a] })

	var groups [][]int
	inGroup := make([]int, len(weights)) // the last group, from 1, that took each item
	shared := make([]int, len(needs))    // how much of each level the current group has
	for len(waiting) > 0 {
		clear(shared)
		var members []int
		for next, load, room := 0, 0, math.MaxInt; next >= 0; {
			level := waiting[next]
			room = min(room, capacity(level))
			members, waiting = append(members, level), slices.Delete(waiting, next, next+1)
			for _, item := range needs[level] {
				if inGroup[item] != len(groups)+1 {
					inGroup[item], load = len(groups)+1, load+weights[item]
					for _, other := range neededBy[item] {
						shared[other] += weights[item]
					}
				}
			}
			// Next is the level of which the largest part is here already.
			next = -1
			best := 0.0
			for i, other := range waiting {
				if part := float64(shared[other]) / float64(total[other]); part > best && load+total[other]-shared[other] <= min(room, capacity(other)) {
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
