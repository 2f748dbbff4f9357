package lower

import (
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/lower/extract"
	"tilebake/compiler/pack"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// A Level is a draft with its pixels, ready to be packed.
type Level struct {
	Draft    *Draft
	Grid     bundle.Grid
	Room     int              // how many kinds one page of its atlas holds
	Tilesets []*scene.Tileset // in the map's order
	Kinds    []*Kind          // all that it needs, by rank
	Tiles    []*Tile          // the tiles that they came from
	Pictures pack.Set         // of its tile objects and image layers

	nodes  []*node                 // one for each of the draft's placements
	frames [][]*extract.Result     // the frames of each tile object
	images []*extract.Result       // one for each image layer
	tinted map[int]map[*Kind]*Kind // for each tinted layer, the tinted copy of each kind
}

// A Tile says which kind a source tile became.
type Tile struct {
	*scene.Tile
	Kind      *Kind
	Unchanged bool // not flipped, tinted or scaled, and no variant
}

// Levels makes the kinds and pictures of a bundle's drafts, and runs the batch to do so.
func Levels(drafts []*Draft, batch *extract.Batch) ([]*Level, diag.List) {
	s := &kindSet{batch: batch, nodes: map[placement]*node{}, blanks: map[image.Point]*pixels.Bitmap{}}
	levels := make([]*Level, len(drafts))
	for i, d := range drafts {
		levels[i] = newLevel(d, s)
		s.bySource = d.target.Packed
	}
	if problems := batch.Run(); problems != nil {
		return nil, problems
	}
	s.makeKinds(rankTilesets(drafts))
	for _, l := range levels {
		l.addTinted(s)
	}
	needed := make([]*Level, len(s.kinds))
	for _, l := range levels {
		l.gather(needed)
		l.gatherPictures()
	}
	return levels, nil
}

func newLevel(d *Draft, s *kindSet) *Level {
	cells := d.atlas.Cells(d.level.CellSize())
	l := &Level{
		Draft: d, Grid: d.level.Grid, Room: cells.X * cells.Y, Tilesets: d.tilesets,
		nodes: make([]*node, len(d.placements)), frames: make([][]*extract.Result, len(d.sprites)),
	}
	for i, p := range d.placements {
		l.nodes[i] = s.node(p)
	}
	if !s.batch.KeepImages { // outside watch mode, no later build needs them
		d.placements = nil
	}
	for i, sprite := range d.sprites {
		for _, frame := range sprite.frames {
			if !sprite.inAtlas {
				l.frames[i] = append(l.frames[i], s.batch.Add(frame.image, frame.recipe))
			}
		}
	}
	for _, layer := range d.images {
		l.images = append(l.images, s.batch.Add(layer.image, layer.recipe))
	}
	return l
}

// rankTilesets orders tilesets as the levels list them, with those that cut the
// same image side by side. Painting a cell never changes this order.
func rankTilesets(drafts []*Draft) map[*scene.Tileset]int {
	rank, byIdentity, byImage := map[*scene.Tileset]int{}, map[uint64]int{}, map[string]int{}
	count := 0
	for _, d := range drafts {
		count += len(d.tilesets)
	}
	for _, d := range drafts {
		for _, tileset := range d.tilesets {
			if _, known := byIdentity[tileset.Identity]; !known {
				own := len(byIdentity)
				if _, known := byImage[tileset.ImagePath]; !known || tileset.ImagePath == "" {
					byImage[tileset.ImagePath] = own
				}
				byIdentity[tileset.Identity] = byImage[tileset.ImagePath]*count + own
			}
			rank[tileset] = byIdentity[tileset.Identity]
		}
	}
	return rank
}

// gather lists the kinds and tiles that the level needs. neededBy notes, by rank, the last level that needed a kind.
func (l *Level) gather(neededBy []*Level) {
	l.Kinds, l.Tiles = make([]*Kind, 0, len(l.nodes)), make([]*Tile, 0, len(l.nodes))
	var keep func(n *node)
	keep = func(n *node) {
		if n.seenBy == l.Draft {
			return
		}
		n.seenBy = l.Draft
		l.need(n.kind, neededBy)
		if n.tile == nil {
			n.tile = &Tile{n.Tile, n.kind, !n.Tile.IsVariant && n.placement == newPlacement(scene.Placed{Tile: n.Tile}, n.cell, pixels.Tint{})}
		}
		l.Tiles = append(l.Tiles, n.tile)
		for _, frame := range n.frames {
			keep(frame)
		}
	}
	for _, n := range l.nodes {
		keep(n)
	}
	own := len(l.Kinds)
	for _, copies := range l.tinted {
		for _, tinted := range copies {
			l.need(tinted, neededBy)
		}
	}
	if own <= l.Room && len(l.Kinds) > l.Room { // the tinted copies are not worth a second page
		l.Kinds = l.Kinds[:own]
		l.tinted = nil
	}
	slices.SortFunc(l.Kinds, byRank)
}

// need lists a kind, and those of its frames and its overhang.
func (l *Level) need(kind *Kind, neededBy []*Level) {
	if neededBy[kind.Rank] == l {
		return
	}
	neededBy[kind.Rank] = l
	l.Kinds = append(l.Kinds, kind)
	for _, frame := range kind.Frames {
		l.need(frame.Kind, neededBy)
	}
	for _, part := range kind.Overhang {
		l.need(part.Kind, neededBy)
	}
}

func (l *Level) gatherPictures() {
	for _, frame := range slices.Concat(l.frames...) {
		if !frame.Whole.Blank {
			l.Pictures.Shared = append(l.Pictures.Shared, frame.Whole)
		}
	}
	l.Pictures.Shared = pixels.Distinct(l.Pictures.Shared)
	for i, result := range l.images {
		l.Pictures.Alone = append(l.Pictures.Alone, pack.Alone{Bitmap: result.Whole, JPEG: l.Draft.images[i].jpeg(result)})
	}
}
