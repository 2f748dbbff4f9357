package pack

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"tilebake/compiler/support/pixels"
)

// Joining two pages makes some sets decode pixels that they do not need. These say how many such pixels one page less is worth.
const (
	worthInPackage = 128 << 10 // for the zip, which saves the page's headers and palette, and compresses better
	worthToOpen    = 8 << 10   // for each set that opens one file less
)

const (
	nearby      = 3       // how many of the clusters before it one is compared with at first
	comparisons = 100_000 // about how many words of userSets each of the later, wider rounds compares
)

// A userSet has a bit for each set that needs something.
type userSet []uint64

func newUserSet(sets int) userSet { return make(userSet, sets/64+1) }

func newUserSets(count, sets int) []userSet {
	words := len(newUserSet(sets))
	return slices.Collect(slices.Chunk(make(userSet, count*words), words))
}

func (u userSet) add(set int) { u[set/64] |= 1 << (set % 64) }

// A cluster is items that are loaded together.
type cluster struct {
	items  []int
	users  userSet
	pixels int
}

// clusters groups some bitmaps, by index, by the sets that use them. Items that the same sets use go
// together, and then neighbours are joined, cheapest first, while that is worth
// the pixels that it wastes. A thrifty set never gets an item that it does not use.
func clusters(bitmaps []*pixels.Bitmap, items []int, users []userSet, thrifty userSet) [][]int {
	var all []*cluster
	byUsers := map[string]*cluster{}
	var key []byte
	for _, item := range items {
		key = key[:0]
		for _, word := range users[item] {
			key = binary.LittleEndian.AppendUint64(key, word)
		}
		c := byUsers[string(key)]
		if c == nil {
			c = &cluster{users: slices.Clone(users[item])}
			byUsers[string(key)] = c
			all = append(all, c)
		}
		c.items = append(c.items, item)
		c.pixels += len(bitmaps[item].Pix) / 4
	}
	// Neighbours in a tileset deflate best together, so they have the first chance.
	for share := 1.0 / 256; share <= 1; share *= 2 {
		all = joinNeighbours(all, nearby, share, thrifty)
	}
	for _, share := range []float64{0.5, 1} {
		all = joinNeighbours(all, max(nearby, comparisons/(1+len(all)*len(thrifty))), share, thrifty)
	}
	groups := make([][]int, len(all))
	for i, c := range all {
		slices.Sort(c.items)
		groups[i] = c.items
	}
	return groups
}

// joinNeighbours joins each cluster to the best of a window of those before it, if that
// wastes at most some share of what it is worth.
func joinNeighbours(all []*cluster, window int, share float64, thrifty userSet) []*cluster {
	kept := all[:0]
	for _, c := range all {
		var best *cluster
		least := share
		for _, other := range kept[max(0, len(kept)-window):] {
			if cost, ok := c.costOfJoining(other, thrifty); ok && cost <= least {
				best, least = other, cost
			}
		}
		if best == nil {
			kept = append(kept, c)
			continue
		}
		best.items = append(best.items, c.items...)
		best.pixels += c.pixels
		for i, word := range c.users {
			best.users[i] |= word
		}
	}
	return kept
}

// costOfJoining is the waste, as a share of the worth.
func (c *cluster) costOfJoining(other *cluster, thrifty userSet) (float64, bool) {
	waste, worth := 0, worthInPackage
	for i, mine := range c.users {
		theirs := other.users[i]
		if (mine^theirs)&thrifty[i] != 0 {
			return 0, false
		}
		waste += c.pixels*bits.OnesCount64(theirs&^mine) + other.pixels*bits.OnesCount64(mine&^theirs)
		worth += worthToOpen * bits.OnesCount64(mine&theirs)
	}
	return float64(waste) / float64(worth), true
}
