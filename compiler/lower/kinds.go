package lower

import (
	"cmp"
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/link"
	"tilebake/compiler/pixels"
	"tilebake/compiler/source"
)

// A Kind is a bundle.Kind before it has a number and a cell.
type Kind struct {
	Key      source.Hash // equal for kinds that nothing can tell apart
	Rank     int         // its place among the bundle's kinds; tiles that lay together stay together
	Bitmap   *pixels.Bitmap
	Tile     *link.Tile // the first tile that became this kind
	Shapes   []bundle.Object
	Frames   []Frame
	Overhang []Slice
	TintedAs *Kind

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

// A node is a variant on its way to being a kind.
type node struct {
	variant
	cut    *cut
	shapes []bundle.Object
	frames []*node
	key    source.Hash
	kind   *Kind
	seenBy *Draft
}

// kindSet makes the kinds of a bundle.
type kindSet struct {
	cutter *cutter
	nodes  map[variant]*node
	list   []*node
	kinds  map[source.Hash]*Kind
	blanks map[image.Point]*pixels.Bitmap
}

// node returns a variant's node, having ordered its pixels and its frames'.
func (s *kindSet) node(v variant) *node {
	n := s.nodes[v]
	if n != nil {
		return n
	}
	n = &node{variant: v, cut: s.cutter.order(v.tile.Image, v.look())}
	s.nodes[v], s.list = n, append(s.list, n)
	for _, frame := range n.tile.Frames {
		v.tile = n.tile.Tileset.Tile(frame.TileID)
		n.frames = append(n.frames, s.node(v))
	}
	return n
}

// makeKinds runs once the pixels are cut. rank orders the tilesets.
func (s *kindSet) makeKinds(rank map[*link.Tileset]int) {
	s.identify()
	type ranked struct {
		tileset, id int
		*node
	}
	order := make([]ranked, len(s.list))
	for i, n := range s.list {
		order[i] = ranked{rank[n.tile.Tileset], n.tile.ID, n}
	}
	slices.SortFunc(order, func(a, b ranked) int {
		if c := cmp.Or(a.tileset-b.tileset, a.id-b.id, int(a.flip)-int(b.flip)); c != 0 {
			return c
		}
		return cmp.Compare(a.key.Lo, b.key.Lo)
	})
	for _, n := range order {
		s.kind(n.node)
	}
}

func (s *kindSet) add(kind *Kind) *Kind {
	kind.Rank = len(s.kinds)
	s.kinds[kind.Key] = kind
	return kind
}

func (s *kindSet) kind(n *node) *Kind {
	if n.kind == nil {
		n.kind = s.kinds[n.key]
	}
	if n.kind != nil {
		return n.kind
	}
	kind := s.add(&Kind{Key: n.key, Bitmap: s.bitmap(n, image.Point{}), Tile: n.tile, Shapes: n.shapes})
	n.kind = kind
	for i, frame := range n.frames {
		kind.Frames = append(kind.Frames, Frame{s.kind(frame), n.tile.Frames[i].DurationMs})
	}
	for _, cell := range n.overhang() {
		frames := kind.Frames
		bitmaps := make([]*pixels.Bitmap, len(frames))
		for i, frame := range n.frames {
			bitmaps[i] = s.bitmap(frame, cell)
		}
		kind.Overhang = append(kind.Overhang, Slice{cell, s.picture(n.tile, s.bitmap(n, cell), frames, bitmaps)})
	}
	return kind
}

func rowByRow(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// overhang lists the other cells that the tile or any of its frames draws in.
func (n *node) overhang() (cells []image.Point) {
	for _, shown := range append([]*node{n}, n.frames...) {
		for _, part := range shown.cut.slices {
			if part.cell != (image.Point{}) {
				cells = append(cells, part.cell)
			}
		}
	}
	slices.SortFunc(cells, rowByRow)
	return slices.Compact(cells)
}

func (s *kindSet) bitmap(n *node, cell image.Point) *pixels.Bitmap {
	if i, ok := slices.BinarySearchFunc(n.cut.slices, cell, func(s slice, cell image.Point) int { return rowByRow(s.cell, cell) }); ok {
		return n.cut.slices[i].bitmap
	}
	if s.blanks[n.grid] == nil {
		s.blanks[n.grid] = pixels.NewBitmap(pixels.New(n.grid))
	}
	return s.blanks[n.grid]
}

// picture returns a kind that is only drawn: one bitmap, animated through others
// with the timing of frames.
func (s *kindSet) picture(tile *link.Tile, own *pixels.Bitmap, frames []Frame, bitmaps []*pixels.Bitmap) *Kind {
	if !slices.ContainsFunc(bitmaps, func(b *pixels.Bitmap) bool { return b.Hash != own.Hash }) {
		frames = nil
	}
	key := keyer{}.text("picture").hash(own.Hash)
	for i, frame := range frames {
		key = key.hash(bitmaps[i].Hash).number(frame.DurationMs)
	}
	if kind := s.kinds[key.sum()]; kind != nil {
		return kind
	}
	kind := s.add(&Kind{Key: key.sum(), Bitmap: own, Tile: tile, PictureOnly: true})
	for i, frame := range frames {
		if frame.Kind = kind; bitmaps[i].Hash != own.Hash {
			frame.Kind = s.picture(tile, bitmaps[i], nil, nil)
		}
		kind.Frames = append(kind.Frames, frame)
	}
	return kind
}

// addStandIns prepares a kind and its slices for a tinted layer.
func (s *kindSet) addStandIns(kind *Kind) {
	for _, part := range kind.Overhang {
		s.addStandIns(part.Kind)
	}
	if kind.TintedAs != nil || !kind.Bitmap.Translucent &&
		!slices.ContainsFunc(kind.Frames, func(f Frame) bool { return f.Kind.Bitmap.Translucent }) {
		return
	}
	lightened := func(k *Kind) *pixels.Bitmap {
		img := pixels.Crop(k.Bitmap.NRGBA, k.Bitmap.Rect)
		pixels.Lighten.Apply(img)
		return pixels.NewBitmap(img)
	}
	bitmaps := make([]*pixels.Bitmap, len(kind.Frames))
	for i, frame := range kind.Frames {
		bitmaps[i] = lightened(frame.Kind)
	}
	kind.TintedAs = s.picture(kind.Tile, lightened(kind), kind.Frames, bitmaps)
}
