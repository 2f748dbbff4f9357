package report

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/internal/command/channel"
)

// A node is a box of the size map, as sizes.js reads it.
type node struct {
	Name     string
	Bytes    float64
	Size     string  // the bytes, in words
	Children []*node `json:",omitempty"` // largest first

	byName map[string]*node
}

// generated holds what is owed to no file of the user's.
const generated = "(made by tilebake)"

// sizeMaps groups the same bytes in each of the ways that the page offers.
func (p *page) sizeMaps(shares []share) map[string]*node {
	folder, level, tileset, entry := new(node), new(node), new(node), new(node)
	levelNames := map[*bundle.Level]string{}
	for _, card := range p.Levels {
		levelNames[card.Level] = card.Name
	}
	for _, s := range shares {
		place := []string{generated, s.Part, path.Base(s.Entry)}
		if s.File != "" {
			place = strings.SplitAfter(p.show(s.File), "/")
		}
		folder.add(s.Bytes, place...)
		entry.add(s.Bytes, strings.SplitAfter(s.Entry, "/")...)
		if s.Tileset != "" {
			tileset.add(s.Bytes, s.Tileset, place[len(place)-1])
		} else {
			tileset.add(s.Bytes, slices.Concat([]string{"(in no tileset)"}, place)...)
		}
		for _, user := range s.Levels {
			level.add(s.Bytes/float64(len(s.Levels)), levelNames[user], place[len(place)-1])
		}
		if s.Levels == nil {
			level.add(s.Bytes, slices.Concat([]string{"(in no level)"}, place)...)
		}
	}
	return map[string]*node{"folder": folder.finish(), "level": level.finish(), "tileset": tileset.finish(), "entry": entry.finish()}
}

func (n *node) add(bytes float64, names ...string) {
	n.Bytes += bytes
	if len(names) == 0 {
		return
	}
	if n.byName == nil {
		n.byName = map[string]*node{}
	}
	child := n.byName[names[0]]
	if child == nil {
		child = &node{Name: names[0]}
		n.byName[child.Name] = child
		n.Children = append(n.Children, child)
	}
	child.add(bytes, names[1:]...)
}

// finish sorts the tree, and joins a folder to the one thing in it, which saves a click.
func (n *node) finish() *node {
	for len(n.Children) == 1 && strings.HasSuffix(n.Name, "/") {
		n.Name += n.Children[0].Name
		n.Children = n.Children[0].Children
	}
	n.Bytes = math.Round(n.Bytes)
	n.Size = channel.Size(int(n.Bytes))
	for _, child := range n.Children {
		child.finish()
	}
	slices.SortFunc(n.Children, func(a, b *node) int { return cmp.Or(cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Name, b.Name)) })
	return n
}
