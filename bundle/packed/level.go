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

// A record is a packed level.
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

// A levelWriter holds what the parts of one record share.
type levelWriter struct {
	writer
	level         *bundle.Level
	chunks        Chunks
	pictureImages []*bundle.Image
	pictures      distinct
	cells         []byte
	codes         []uint16 // of one layer: see paletteOf
	placed        []bool   // by kind, in the layers so far
	decals        int      // likewise
}

func packLevel(level *bundle.Level, image imageWriter) record {
	size, objects := 0, 0
	for _, layer := range level.Layers {
		size += len(layer.Cells)
		objects += len(layer.Objects)
	}
	kinds := 0
	if len(level.Kinds) > 0 {
		kinds = level.Kinds[len(level.Kinds)-1] + 1
	}
	p := levelWriter{
		writer:        writer{make([]byte, 0, 2048+192*objects), image},
		level:         level,
		chunks:        PlanChunks(level),
		pictureImages: level.PictureImages(),
		cells:         make([]byte, 0, size),
		codes:         make([]uint16, kinds),
		placed:        make([]bool, kinds),
	}
	for _, line := range []func(){lineHeader: p.header, lineObjects: func() { p.objects(level) }, lineScenery: p.scenery} {
		line()
		p.buf = append(p.buf, '\n')
	}
	sum := crc32.Update(crc32.ChecksumIEEE(p.buf), crc32.IEEETable, p.cells)
	return record{text: slices.Clone(p.buf), cells: p.cells, stamp: fmt.Sprintf("%08x", sum)}
}

func (p *levelWriter) header() {
	level := p.level
	p.object(func() {
		p.key("grid").object(p.grid)
		p.key("parallaxOrigin").array(func() { p.numbers(level.ParallaxOrigin.X, level.ParallaxOrigin.Y) })
		p.key("background").ints(rgba(level.Background, 1))
		p.key("class").text(level.Class)
		p.key("properties").properties(level.Properties)
		if level.IDScope != "" {
			p.key("idScope").text(level.IDScope)
		}
		p.key("declaresSolid").bool(level.DeclaresSolid)
		p.key("chunk").list(p.chunks.Cells.X, p.chunks.Cells.Y)
		p.key("extent").corners(p.chunks.Extent)
		p.key("pool").ints(p.chunks.Pool)
		p.key("poolLimit").ints(p.chunks.Limit)
		if p.chunks.busiest != bundle.NoKind {
			p.key("busiest").ints(p.chunks.busiest)
		}
		p.key("images").images(p.pictureImages)
		p.key("tilesets").list(level.Tilesets...)
		if len(level.Groups) > 0 {
			each(p.key("groups"), level.Groups, func(g **bundle.Group) { p.object(func() { p.described((*g).Name, (*g).Class, (*g).Properties) }) })
		}
		each(p.key("layers"), level.Layers, func(layer **bundle.Layer) { p.object(func() { p.layer(*layer) }) })
		p.key("unplaced").runs(slices.DeleteFunc(slices.Clone(level.Kinds), func(kind int) bool { return p.placed[kind] }))
	})
}

// layer writes what differs from the runtime's defaults. Members that start
// with "_" are not for games.
func (p *levelWriter) layer(l *bundle.Layer) {
	p.key("name").text(l.Name)
	p.key("id").ints(l.ID)
	if l.Type != bundle.TileLayer {
		p.key("type").text(string(l.Type))
	}
	if l.Class != "" {
		p.key("class").text(l.Class)
	}
	if len(l.Properties) > 0 {
		p.key("properties").properties(l.Properties)
	}
	if len(l.Groups) > 0 {
		p.key("_groups").list(l.GroupIndexes()...)
	}
	p.appearance(l)
	switch {
	case l.Type == bundle.TileLayer:
		p.tiles(l)
	case l.Picture != nil:
		p.key("_picture").ints(p.pictureNumber(l.Picture))
		p.key("repeatX").bool(l.RepeatX)
		p.key("repeatY").bool(l.RepeatY)
	case len(l.Drawn) > 0:
		p.key("_decals").list(p.decals, len(l.Drawn))
		p.decals += len(l.Drawn)
	}
	if l.TopDown { // even with no tile objects, since a game may add some
		p.key("_topDown").bool(true)
	}
}

func (p *levelWriter) appearance(l *bundle.Layer) {
	if !l.Visible {
		p.key("visible").bool(false)
	}
	if l.Opacity != 1 || l.Tint != bundle.White {
		p.key("opacity").numbers(l.Opacity)
		p.key("tint").ints(rgba(l.Tint, 1))
		p.key("_color").ints(rgba(l.Tint, l.Opacity))
	}
	if l.Offset != (bundle.Point{}) {
		p.key("offsetX").numbers(l.Offset.X)
		p.key("offsetY").numbers(l.Offset.Y)
	}
	if l.Parallax != (bundle.Point{X: 1, Y: 1}) {
		p.key("parallaxX").numbers(l.Parallax.X)
		p.key("parallaxY").numbers(l.Parallax.Y)
		// In billionths as well: a Float's error would move a layer that lies on half a pixel.
		p.key("_parallax").array(func() {
			p.long(int64(math.Round(l.Parallax.X * 1e9)))
			p.long(int64(math.Round(l.Parallax.Y * 1e9)))
		})
	}
}

func (p *levelWriter) tiles(l *bundle.Layer) {
	start, grid := len(p.cells), p.level.GridOf(l)
	if l.OwnGrid != nil {
		p.pair("width", "height", grid.Cells().Size())
		p.pair("tileWidth", "tileHeight", grid.CellSize())
		p.key("_hasOwnCells").bool(true)
	}
	if l.DrawnBelow {
		p.key("_drawnBelow").bool(true)
	}
	palette := paletteOf(l.Cells, p.codes)
	for _, kind := range palette {
		p.placed[kind] = true
	}
	p.key("_placed").runs(palette)
	size := len(l.Cells)
	if len(palette) > narrowKinds {
		size *= 2
	}
	p.cells = append(p.cells, make([]byte, size)...)
	area := packCells(p.cells[start:], l.Cells, grid.Width, p.codes)
	if area != grid.Cells() {
		p.key("_area").corners(area)
	}
	reach := ownCell()
	if p.chunks.overhangs {
		reach = reachOf(p.level.Atlas, palette)
		p.key("_reach").corners(reach)
	}
	// A level that the renderer holds whole is filled once, and needs no such hint.
	if l.Visible && l.OwnGrid == nil && p.chunks.scrolls && p.level.Orientation == bundle.Orthogonal {
		if filled := p.chunks.filled(l.Cells, p.level.Width, reach); bytes.Contains(filled, []byte("0")) {
			p.key("_filled").text(string(filled))
		}
	}
	if l.Properties.True("oneWay") {
		p.key("_oneWay").bool(true)
	}
	if reach := solidReach(p.level, l, palette); reach != [4]float64{} {
		p.key("_solidReach").array(func() { p.numbers(reach[:]...) })
	}
	if p.level.Orientation != bundle.Orthogonal {
		p.drawnFrom(l)
	}
	if l.Tinted != nil {
		each(p.key("_tinted"), slices.Sorted(maps.Keys(l.Tinted)), func(kind *int) { p.list(l.Tinted[*kind], *kind) })
	}
}
