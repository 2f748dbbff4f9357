package lower

import (
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/link"
	"tilebake/compiler/pixels"
	"tilebake/compiler/source"
	"tilebake/internal/memo"
)

// Options say what Cut may keep for later builds.
type Options struct {
	Cache      *memo.Table
	KeepImages bool // decoded, so that placing a new tile costs no decoding
}

// A Level is a draft with its pixels, ready to be packed.
type Level struct {
	*Draft
	Kinds     []*Kind // all that it needs, by rank
	Tiles     []Tile  // the tiles that it keeps unchanged
	Sprites   []*pixels.Bitmap
	Backdrops []Backdrop

	nodes []*node  // of Draft.variants
	cuts  [][]*cut // of the frames of Draft.sprites
}

// A Tile says which kind a source tile became.
type Tile struct {
	*link.Tile
	Kind *Kind
}

// A Backdrop is the picture of an image layer.
type Backdrop struct {
	*cut
	Image *link.Image
	plain bool // no colour is keyed out, and no tint is asked for
}

// Bitmap returns the pixels.
func (b Backdrop) Bitmap() *pixels.Bitmap { return b.whole }

// Unchanged reports whether the pixels are just those of the image's file.
func (b Backdrop) Unchanged() bool { return b.plain || !b.tinted && b.Image.Transparent.A == 0 }

// Cut makes the kinds, sprites and backdrops of a bundle's drafts.
func Cut(drafts []*Draft, options Options) ([]*Level, diag.List) {
	c := &cutter{Options: options, byHash: map[source.Hash]*job{}}
	s := &kindSet{cutter: c, nodes: map[variant]*node{}, kinds: map[source.Hash]*Kind{}, blanks: map[image.Point]*pixels.Bitmap{}}
	levels := make([]*Level, len(drafts))
	for i, d := range drafts {
		levels[i] = order(d, s)
	}
	if problems := c.run(); problems != nil {
		return nil, problems
	}
	s.makeKinds(rankTilesets(drafts))
	for _, l := range levels {
		for _, index := range l.tinted {
			s.addStandIns(l.nodes[index].kind)
		}
	}
	needed := make([]*Level, len(s.kinds))
	for _, l := range levels {
		l.gather(needed)
	}
	return levels, nil
}

func order(d *Draft, s *kindSet) *Level {
	l := &Level{Draft: d, nodes: make([]*node, len(d.variants)), cuts: make([][]*cut, len(d.sprites))}
	for i, v := range d.variants {
		l.nodes[i] = s.node(v)
	}
	for i, sprite := range d.sprites {
		for _, frame := range sprite.frames {
			if !sprite.inAtlas {
				l.cuts[i] = append(l.cuts[i], s.cutter.order(frame.image, frame.look))
			}
		}
	}
	for _, b := range d.backdrops {
		l.Backdrops = append(l.Backdrops, Backdrop{s.cutter.order(b.image, b.look), b.image, b.look.key.A == 0 && b.look.tint == pixels.Tint{}})
	}
	return l
}

// rankTilesets orders tilesets as the levels list them, with those that cut the
// same image as one. Painting a cell never changes this order.
func rankTilesets(drafts []*Draft) map[*link.Tileset]int {
	rank, byImage := map[*link.Tileset]int{}, map[string]int{}
	for _, d := range drafts {
		for _, tileset := range d.Tilesets {
			if _, known := rank[tileset]; known {
				continue
			}
			rank[tileset] = len(rank)
			if name := tileset.ImagePath; name != "" {
				if first, known := byImage[name]; known {
					rank[tileset] = first
				}
				byImage[name] = rank[tileset]
			}
		}
	}
	return rank
}

// gather lists what the level needs. neededBy notes, by rank, the last level that needed a kind.
func (l *Level) gather(neededBy []*Level) {
	var need func(kind *Kind)
	need = func(kind *Kind) {
		if neededBy[kind.Rank] == l {
			return
		}
		neededBy[kind.Rank], l.Kinds = l, append(l.Kinds, kind)
		for _, frame := range kind.Frames {
			need(frame.Kind)
		}
		for _, part := range kind.Overhang {
			need(part.Kind)
		}
		if kind.TintedAs != nil && l.tinted != nil {
			need(kind.TintedAs)
		}
	}
	var keep func(n *node)
	keep = func(n *node) {
		if n.seenBy == l.Draft {
			return
		}
		n.seenBy = l.Draft
		need(n.kind)
		if n.flip == 0 && n.tint == (pixels.Tint{}) && n.size == cellSize(n.tile, n.grid) {
			l.Tiles = append(l.Tiles, Tile{n.tile, n.kind})
		}
		for _, frame := range n.frames {
			keep(frame)
		}
	}
	l.Kinds, l.Tiles = make([]*Kind, 0, len(l.nodes)), make([]Tile, 0, len(l.nodes))
	for _, n := range l.nodes {
		keep(n)
	}
	slices.SortFunc(l.Kinds, func(a, b *Kind) int { return a.Rank - b.Rank })

	seen := map[source.Hash]bool{}
	for _, frames := range l.cuts {
		for _, frame := range frames {
			if !frame.whole.Blank && !seen[frame.whole.Hash] {
				seen[frame.whole.Hash], l.Sprites = true, append(l.Sprites, frame.whole)
			}
		}
	}
}

// Header returns the level without its layers' final content.
func (d *Draft) Header() *bundle.Level { return &d.level }
