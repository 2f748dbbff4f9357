package aseprite

import (
	"image"
	"slices"
	"strings"
	"sync"
)

// The flags of a layer.
const (
	layerVisible    = 1
	layerBackground = 8
	layerReference  = 64 // shown in the editor, and never exported
)

// The types of a layer.
const (
	imageLayer = iota
	groupLayer
	tilemapLayer
)

// The types of a cel.
const (
	rawCel = iota
	linkedCel
	compressedCel
	tilemapCel
)

type layer struct {
	name       string
	kind       int
	parent     *layer
	depth      int
	order      int // among the layers that are drawn together
	shown      bool
	background bool
	reference  bool
	blend      int
	opacity    int
	tileset    int
	children   int
}

type cel struct {
	layer   *layer
	at      image.Point
	opacity int
	z       int
	*content
}

// The content of a cel, which linked cels share.
type content struct {
	stored
	size    image.Point // in pixels, or in a tilemap's cells
	tileset *tileset    // nil unless it is a tilemap
	masks   struct{ index, flipX, flipY, diagonal uint32 }
}

type tileset struct {
	size      image.Point // of a tile
	count     int
	zeroIsAir bool
	pixels    func() ([]byte, error)
}

// names lists what a config may call a layer: its own name, and its path, such as "arm/glove".
func (l *layer) names() []string {
	if l.reference {
		return nil
	}
	path := []string{l.name}
	for group := l.parent; group != nil; group = group.parent {
		path = slices.Insert(path, 0, group.name)
	}
	return []string{l.name, strings.Join(path, "/")}
}

func (c *cel) bounds() image.Rectangle {
	size := c.size
	if c.tileset != nil {
		size = image.Pt(size.X*c.tileset.size.X, size.Y*c.tileset.size.Y)
	}
	return image.Rectangle{Max: size}.Add(c.at)
}

func (p *parser) layer(c *cursor) {
	flags := c.word()
	l := &layer{kind: c.word(), depth: c.word(), order: len(p.layers), opacity: 255}
	l.reference = flags&layerReference != 0
	l.background = flags&layerBackground != 0
	c.size() // which the editor ignores
	blend, opacity := c.word(), int(c.byte())
	c.bytes(3)
	l.name = c.text()
	if l.kind == tilemapLayer {
		l.tileset = c.dword()
	}
	if !l.background && (l.kind != groupLayer || p.flags&groupsAreComposed != 0) {
		l.blend = blend
		if p.flags&layersHaveOpacity != 0 {
			l.opacity = opacity
		}
	}
	if len(p.layers) > 0 {
		for l.parent = p.layers[len(p.layers)-1]; l.parent != nil && l.parent.depth >= l.depth; {
			l.parent = l.parent.parent
		}
	}
	isParentShown := l.parent == nil && p.chosen == nil || l.parent != nil && l.parent.shown
	isChosen := p.chosen != nil && slices.ContainsFunc(l.names(), func(name string) bool { return slices.Contains(p.chosen, name) })
	l.shown = isChosen || isParentShown && flags&layerVisible != 0 && !l.reference
	if p.flags&groupsAreComposed != 0 {
		siblings := &p.topLayers
		if l.parent != nil {
			siblings = &l.parent.children
		}
		l.order = *siblings
		*siblings++
	}
	p.layers = append(p.layers, l)
	c.within("layers", int64(len(p.layers)), MaxLayers)
	if p.flags&groupsAreComposed != 0 { // each level of groups has a canvas of its own
		c.within("pixels on the canvases of nested groups", int64(l.depth)*area(p.Size), MaxImagePixels)
	}
	c.within("groups within groups", int64(l.depth), maxNesting)
}

func (p *parser) cel(c *cursor) {
	frame, index := len(p.Frames)-1, c.word()
	if index >= len(p.layers) || p.layers[index].kind == groupLayer {
		c.fail("frame %d has a cel for layer %d, which cannot hold one", frame, index)
		return
	}
	made := &cel{layer: p.layers[index], at: image.Pt(c.short(), c.short()), opacity: int(c.byte())}
	if !made.layer.shown {
		return
	}
	kind := c.word()
	made.z = c.short()
	c.bytes(5)
	if kind != linkedCel {
		made.content = p.content(c, kind, made.layer)
	} else if original := p.cels[[2]int{c.word(), index}]; original != nil {
		made.content = original.content
	}
	if !c.ok() || made.content == nil || area(made.size) == 0 {
		return
	}
	p.drawnPixels += max(area(made.size), area(made.bounds().Intersect(image.Rectangle{Max: p.Size}).Size()))
	for l := made.layer; l != nil; l = l.parent {
		if problem := checkBlend(l.blend); problem != "" {
			c.fail("layer %q %s", l.name, problem)
		}
		if l.kind == groupLayer && p.flags&groupsAreComposed != 0 && p.lastDrawn[l] != frame+1 {
			p.lastDrawn[l] = frame + 1
			p.drawnPixels += area(p.Size)
		}
	}
	p.cels[[2]int{frame, index}] = made
	p.Frames[frame].cels = append(p.Frames[frame].cels, made)
}

func (p *parser) content(c *cursor, kind int, l *layer) *content {
	made := &content{size: c.size()}
	c.within("pixels in one cel", area(made.size), MaxImagePixels)
	unit := p.pixelBytes
	switch kind {
	case rawCel, compressedCel:
	case tilemapCel:
		unit = c.word() / 8
		if unit != 1 && unit != 2 && unit != 4 {
			c.fail("layer %q has tiles of an unknown size", l.name)
		}
		m := &made.masks
		m.index, m.flipX, m.flipY, m.diagonal = c.unsigned(4), c.unsigned(4), c.unsigned(4), c.unsigned(4)
		c.bytes(10)
		made.tileset = p.tilesets[l.tileset]
		if made.tileset == nil {
			c.fail("the tiles of layer %q are not in this file", l.name)
		}
	default:
		c.fail("layer %q has a cel of type %d, from a newer Aseprite", l.name, kind)
	}
	made.stored = stored{data: c.data, length: made.size.X * made.size.Y * unit, raw: kind == rawCel, offset: c.start}
	return made
}

func (p *parser) tileset(c *cursor) {
	const external, embedded, zeroIsAir = 1, 2, 4
	id, flags := c.dword(), c.dword()
	set := &tileset{count: c.dword(), size: c.size(), zeroIsAir: flags&zeroIsAir != 0}
	c.bytes(16)
	c.text()
	if flags&external != 0 {
		c.bytes(8)
	}
	if flags&embedded == 0 || area(set.size) == 0 {
		return
	}
	p.tilesetPixels += min(area(set.size), MaxImagePixels+1) * int64(set.count)
	c.within("pixels in the tilesets", p.tilesetPixels, MaxImagePixels)
	tiles := stored{data: c.bytes(c.dword()), length: set.size.X * set.size.Y * set.count * p.pixelBytes, offset: c.start}
	set.pixels = sync.OnceValues(tiles.inflate)
	p.tilesets[id] = set
}
