package packed

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"

	"tilebake/bundle"
)

// A record is a packed level, sheet or font.
type record struct {
	text  []byte // lines of JSON: header, objects and scenery
	cells []byte // the tile layers, one after another
	stamp string // a checksum of both
}

// label goes before a record's text and its cells. The loader compares it with
// the stamp in the generated tables.
func (r *record) label() []byte {
	return fmt.Appendf(nil, "tilebake %d %s\n", Version, r.stamp)
}

func newRecord(text, cells []byte) record {
	sum := crc32.Update(crc32.ChecksumIEEE(text), crc32.IEEETable, cells)
	return record{text, cells, fmt.Sprintf("%08x", sum)}
}

// A levelPacker holds what the parts of one record share.
type levelPacker struct {
	level         *bundle.Level
	chunks        Chunks
	pictureImages []*bundle.Image
	pictures      distinct
	cells         []byte
	codes         []uint16 // of one layer: see paletteOf
	unplaced      []int    // the level's kinds that are in none of the layers so far
	decals        int      // in the layers so far
}

func packLevel(level *bundle.Level, imageRow imageRowOf) record {
	size := 0
	for _, layer := range level.Layers {
		size += len(layer.Cells)
	}
	kinds := 0
	if len(level.Kinds) > 0 {
		kinds = level.Kinds[len(level.Kinds)-1] + 1
	}
	p := levelPacker{
		level:         level,
		chunks:        PlanChunks(level),
		pictureImages: level.PictureImages(),
		cells:         make([]byte, 0, size),
		codes:         make([]uint16, kinds),
		unplaced:      slices.Clone(level.Kinds),
	}
	lines := [][]byte{lineHeader: encode(p.header(imageRow)), lineObjects: encode(objects(level)), lineScenery: encode(p.scenery())}
	return newRecord(bytes.Join(append(lines, nil), []byte("\n")), p.cells) // the last line ends too
}

func (p *levelPacker) header(imageRow imageRowOf) object {
	level := p.level
	groups := each(level.Groups, func(g *bundle.Group) object { return described(g.Name, g.Class, g.Properties) })
	layers := each(level.Layers, p.layer)
	return object{
		{"grid", gridMembers(level)},
		{"parallaxOrigin", level.ParallaxOrigin},
		{"background", rgba(level.Background, 1)},
		{"class", level.Class},
		{"properties", level.Properties},
		{"idScope", unless(level.IDScope, "")},
		{"declaresSolid", level.DeclaresSolid},
		{"chunk", p.chunks.Cells},
		{"extent", corners(p.chunks.Extent)},
		{"pool", p.chunks.Pool},
		{"poolLimit", p.chunks.Limit},
		{"busiest", unless(p.chunks.busiest, bundle.NoKind)},
		{"images", each(p.pictureImages, imageRow)},
		{"tilesets", level.Tilesets},
		{"groups", when(len(groups) > 0, groups)},
		{"layers", layers},
		{"unplaced", runs(p.unplaced)},
	}
}

// described gives the three members that groups and tilesets share.
func described(name, class string, properties bundle.Properties) object {
	return object{{"name", name}, {"class", class}, {"properties", properties}}
}

// layer gives what differs from the runtime's defaults. Members that start
// with "_" are not for games.
func (p *levelPacker) layer(l *bundle.Layer) raw {
	tinted := l.Opacity != 1 || l.Tint != bundle.White
	moved := l.Offset != bundle.Point{}
	hasParallax := l.Parallax != bundle.Point{X: 1, Y: 1}
	members := object{
		{"name", l.Name},
		{"id", l.ID},
		{"type", when(l.Type != bundle.TileLayer, string(l.Type))},
		{"class", unless(l.Class, "")},
		{"properties", when(len(l.Properties) > 0, l.Properties)},
		{"_groups", when(len(l.Groups) > 0, l.GroupIndexes())},
		{"visible", unless(l.Visible, true)},
		{"opacity", when(tinted, l.Opacity)},
		{"tint", when(tinted, rgba(l.Tint, 1))},
		{"_color", when(tinted, rgba(l.Tint, l.Opacity))},
		{"offsetX", when(moved, l.Offset.X)},
		{"offsetY", when(moved, l.Offset.Y)},
		{"parallaxX", when(hasParallax, l.Parallax.X)},
		{"parallaxY", when(hasParallax, l.Parallax.Y)},
		// In billionths as well: a Float's error would move a layer that lies on half a pixel.
		{"_parallax", when(hasParallax, [2]int64{int64(math.Round(l.Parallax.X * 1e9)), int64(math.Round(l.Parallax.Y * 1e9))})},
	}
	switch {
	case l.Type == bundle.TileLayer:
		members = append(members, p.tiles(l)...)
	case l.Picture != nil:
		members = append(members, object{{"_picture", p.pictureNumber(l.Picture)}, {"repeatX", l.RepeatX}, {"repeatY", l.RepeatY}}...)
	case len(l.Drawn) > 0:
		members = append(members, member{"_decals", list{p.decals, len(l.Drawn)}})
		p.decals += len(l.Drawn)
	}
	// A layer says that it is top-down even if it has no tile objects, since a game may add some.
	return encode(append(members, member{"_topDown", unless(l.TopDown, false)}))
}

// tiles adds a tile layer's cells to the record, and returns the members that describe them.
func (p *levelPacker) tiles(l *bundle.Layer) object {
	start, grid := len(p.cells), p.level.GridOf(l)
	palette := paletteOf(l.Cells, p.codes)
	p.unplaced = slices.DeleteFunc(p.unplaced, func(kind int) bool { return p.codes[kind] != 0 })
	size := len(l.Cells)
	if len(palette) > narrowKinds {
		size *= 2
	}
	p.cells = append(p.cells, make([]byte, size)...)
	area := packCells(p.cells[start:], l.Cells, grid.Width, p.codes)

	reach, sticksOut := reachOf(p.level.Atlas, palette), solidReach(p.level, l, palette)
	ownGrid, slanted := l.OwnGrid != nil, p.level.Orientation != bundle.Orthogonal
	var filled []byte // a level that the renderer holds whole is filled once, and needs no such hint
	if l.Visible && !ownGrid && p.chunks.scrolls && !slanted {
		filled = p.chunks.filled(l.Cells, p.level.Width, reach)
	}
	tinted := each(slices.Sorted(maps.Keys(l.Tinted)), func(kind int) list { return list{l.Tinted[kind], kind} })
	return object{
		{"width", when(ownGrid, grid.Width)},
		{"height", when(ownGrid, grid.Height)},
		{"tileWidth", when(ownGrid, grid.TileWidth)},
		{"tileHeight", when(ownGrid, grid.TileHeight)},
		{"_hasOwnCells", unless(ownGrid, false)},
		{"_drawnBelow", unless(l.DrawnBelow, false)},
		{"_placed", runs(palette)},
		{"_area", when(area != grid.Cells(), corners(area))},
		{"_reach", when(p.chunks.overhangs, corners(reach))},
		{"_filled", when(bytes.Contains(filled, []byte("0")), string(filled))},
		{"_oneWay", unless(l.Properties.True("oneWay"), false)},
		{"_solidReach", unless(sticksOut, [4]float64{})},
		{"_folded", when(slanted, folded(p.level, l))},
		{"_starts", when(slanted, flat(drawn(p.level, l).Starts))},
		{"_tinted", when(l.Tinted != nil, tinted)},
	}
}
