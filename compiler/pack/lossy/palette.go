package lossy

import (
	"cmp"
	"slices"
)

// All sums here are of integers, since floats round differently from one processor to the next.

// moments are the weighted sums that give a set of entries its mean.
type moments struct {
	weight int64
	sums   [4]int64
}

func (m *moments) add(e *entry) {
	m.weight += e.weight
	for c := range m.sums {
		m.sums[c] += e.weight * int64(e.point[c])
	}
}

func (m *moments) mean() (p point) {
	for c, sum := range m.sums {
		p[c] = int32((sum + m.weight/2) / m.weight)
	}
	return p
}

// A cluster is the entries that one colour of the palette stands for.
type cluster struct {
	entries  []*entry
	mean     point
	loss     int64 // weighted
	farthest point // the entry that adds most to the loss
}

func newCluster(entries []*entry) cluster {
	var m moments
	for _, e := range entries {
		m.add(e)
	}
	c, most := cluster{entries: entries, mean: m.mean()}, int64(0)
	for _, e := range entries {
		loss := e.weight * int64(e.distance(&c.mean))
		c.loss += loss
		if loss > most {
			most, c.farthest = loss, e.point
		}
	}
	return c
}

// axis estimates the direction in which a cluster is widest, by two rounds of power iteration.
func (c *cluster) axis() (axis [4]int64) {
	for i := range axis {
		axis[i] = int64(c.farthest[i] - c.mean[i])
	}
	for range 2 {
		var next [4]int64
		for _, e := range c.entries {
			along := e.weight * c.along(e, &axis)
			for i := range next {
				next[i] += along * int64(e.point[i]-c.mean[i])
			}
		}
		scale := max(slices.Max(next[:]), -slices.Min(next[:]))/64 + 1
		for i := range axis {
			axis[i] = next[i] / scale
		}
	}
	return axis
}

func (c *cluster) along(e *entry, axis *[4]int64) int64 {
	return int64(e.point[0]-c.mean[0])*axis[0] + int64(e.point[1]-c.mean[1])*axis[1] +
		int64(e.point[2]-c.mean[2])*axis[2] + int64(e.point[3]-c.mean[3])*axis[3]
}

// split cuts a cluster of several colours through its mean.
func (c *cluster) split() (cluster, cluster) {
	axis := c.axis()
	n := partition(c.entries, func(e *entry) bool { return c.along(e, &axis) > 0 })
	if n == 0 || n == len(c.entries) { // rounding put the mean to one side of every entry
		n = partition(c.entries, func(e *entry) bool { return e.point == c.farthest })
	}
	return newCluster(c.entries[:n]), newCluster(c.entries[n:])
}

func partition(entries []*entry, first func(*entry) bool) (n int) {
	for i, e := range entries {
		if first(e) {
			entries[i], entries[n] = entries[n], e
			n++
		}
	}
	return n
}

// grow splits the worst clusters until the loss is within budget, and returns their means.
func (h *histogram) grow(palette []point, budget int64, room int) []point {
	members := make([][]*entry, len(palette))
	for i := range h.entries {
		n := h.entries[i].nearest
		members[n] = append(members[n], &h.entries[i])
	}
	var clusters []cluster
	for _, entries := range members {
		if len(entries) > 0 {
			clusters = append(clusters, newCluster(entries))
		}
	}
	for len(clusters) < room {
		worst, loss := 0, int64(0)
		for i := range clusters {
			loss += clusters[i].loss
			if clusters[i].loss > clusters[worst].loss {
				worst = i
			}
		}
		if loss <= budget {
			break
		}
		a, b := clusters[worst].split()
		clusters[worst] = a
		clusters = append(clusters, b)
	}
	palette = palette[:0]
	for i, c := range clusters {
		palette = append(palette, c.mean)
		for _, e := range c.entries {
			e.nearest = int32(i)
		}
	}
	return palette
}

// refine is a step of k-means: each entry goes to its nearest colour, and each colour to the mean of its entries.
func (h *histogram) refine(palette []point) {
	type ranked struct {
		point
		sum, index int32
	}
	sorted, ranks := make([]ranked, len(palette)), make([]int, len(palette))
	for i := range palette {
		sorted[i] = ranked{palette[i], palette[i].sum(), int32(i)}
	}
	slices.SortFunc(sorted, func(a, b ranked) int { return cmp.Or(int(a.sum-b.sum), int(a.index-b.index)) })
	for rank, r := range sorted {
		ranks[r.index] = rank
	}
	totals := make([]moments, len(palette))
	for i := range h.entries {
		e := &h.entries[i]
		from, sum, best := ranks[e.nearest], e.sum(), e.distance(&palette[e.nearest])
		// Colours whose sums differ by d are at least d²/4 apart, which ends the search each way.
		for _, step := range [...]int{1, -1} {
			for j := from + step; uint(j) < uint(len(sorted)); j += step {
				r := &sorted[j]
				if d := (r.sum - sum) * int32(step); d > 0 && d*d >= 4*best {
					break
				}
				if distance := e.distance(&r.point); distance < best {
					best, e.nearest = distance, r.index
				}
			}
		}
		totals[e.nearest].add(e)
	}
	for i := range totals {
		if totals[i].weight > 0 {
			palette[i] = totals[i].mean()
		}
	}
}
