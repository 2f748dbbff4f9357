package lower

import (
	"cmp"
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/lower/extract"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// A Kind is a bundle.Kind before it has a number and a cell.
type Kind struct {
	Key      source.Hash // equal for kinds that nothing can tell apart
	Rank     int         // its place among the bundle's kinds; tiles that lay together stay together
	Bitmap   *pixels.Bitmap
	Tile     *scene.Tile // the first tile that became this kind
	Flip     pixels.Flip // of that tile
	Degrees  int
	Box      image.Rectangle
	Shapes   []bundle.Object
	Frames   []Frame
	Overhang []Slice

	PictureOnly bool
}

// A Frame is a bundle.Frame before kinds are numbered.
type Frame struct {
	Kind       *Kind
	DurationMs int
}

// A Slice is a bundle.Slice before kinds are numbered.
type Slice struct {
	Cell image.Point
	Kind *Kind
}

func byRank(a, b *Kind) int { return a.Rank - b.Rank }

// A node is a placement on its way to being a kind.
type node struct {
	placement
	box    image.Rectangle
	result *extract.Result
	shapes []bundle.Object
	frames []*node
	key    source.Hash
	order  [3]int // what nodes are sorted by
	kind   *Kind
	tile   *Tile  // shared by the levels that use the node
	seenBy *Draft // the last level that listed the node
}

// kindSet makes the kinds of a bundle.
type kindSet struct {
	batch  *extract.Batch
	nodes  map[placement]*node
	list   []*node
	kinds  map[source.Hash]*Kind
	blanks map[image.Point]*pixels.Bitmap

	bySource bool // two source tiles are never one kind
}

// node returns a placement's node. For a new one, it asks the batch for the pixels of the tile and of its frames.
func (s *kindSet) node(p placement) *node {
	if n := s.nodes[p]; n != nil {
		return n
	}
	recipe := p.recipe()
	n := &node{placement: p, box: bounds(recipe.Size).Add(recipe.At), result: s.batch.Add(p.Tile.Image, recipe)}
	s.nodes[p] = n
	s.list = append(s.list, n)
	for _, frame := range n.Tile.Frames {
		p.Tile = frame.Tile
		n.frames = append(n.frames, s.node(p))
	}
	return n
}

// makeKinds runs once the pixels are extracted. rank orders the tilesets.
func (s *kindSet) makeKinds(rank map[*scene.Tileset]int) {
	s.kinds = make(map[source.Hash]*Kind, len(s.list))
	s.identify()
	for _, n := range s.list {
		n.order = [3]int{rank[n.Tile.Tileset], n.Tile.ID, n.way()}
	}
	slices.SortFunc(s.list, func(a, b *node) int {
		if c := slices.Compare(a.order[:], b.order[:]); c != 0 {
			return c
		}
		// For our runtime a key depends on where the project lies, so it is compared last. It decides only between Hs2d's tinted copies.
		return cmp.Or(rowByRow(a.cell, b.cell), rowByRow(a.size, b.size), cmp.Compare(a.key.Lo, b.key.Lo))
	})
	for _, n := range s.list {
		s.kind(n)
	}
}

func (s *kindSet) add(kind *Kind) *Kind {
	kind.Rank = len(s.kinds)
	s.kinds[kind.Key] = kind
	return kind
}

func (s *kindSet) kind(n *node) *Kind {
	n.kind = s.kinds[n.key]
	if n.kind != nil {
		return n.kind
	}
	kind := s.add(&Kind{Key: n.key, Box: n.box, Bitmap: s.bitmap(n, image.Point{}), Tile: n.Tile, Flip: n.Flip, Degrees: int(n.Degrees), Shapes: n.shapes})
	n.kind = kind
	for i, frame := range n.frames {
		kind.Frames = append(kind.Frames, Frame{s.kind(frame), n.Tile.Frames[i].DurationMs})
	}
	for _, cell := range n.overhang() {
		bitmaps := make([]*pixels.Bitmap, len(n.frames))
		for i, frame := range n.frames {
			bitmaps[i] = s.bitmap(frame, cell)
		}
		kind.Overhang = append(kind.Overhang, Slice{cell, s.picture(kind, s.bitmap(n, cell), bitmaps, nil)})
	}
	return kind
}

func rowByRow(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// overhang lists the other cells that the tile or any of its frames draws in.
func (n *node) overhang() (cells []image.Point) {
	for _, shown := range append([]*node{n}, n.frames...) {
		for _, part := range shown.result.Slices {
			if part.Cell != (image.Point{}) {
				cells = append(cells, part.Cell)
			}
		}
	}
	slices.SortFunc(cells, rowByRow)
	return slices.Compact(cells)
}

func (s *kindSet) bitmap(n *node, cell image.Point) *pixels.Bitmap {
	if i, ok := slices.BinarySearchFunc(n.result.Slices, cell, func(s extract.Slice, cell image.Point) int { return rowByRow(s.Cell, cell) }); ok {
		return n.result.Slices[i].Bitmap
	}
	if s.blanks[n.cell] == nil {
		s.blanks[n.cell] = pixels.NewBitmap(pixels.New(n.cell))
	}
	return s.blanks[n.cell]
}
