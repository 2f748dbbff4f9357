package tmx

import (
	"slices"
	"strings"
	"sync"

	"tilebake/internal/base/memo"
)

// A tileList is the "tiles" of a tileset that a JSON map embeds. They are most
// of such a map, and are the same in its neighbours, so they are read once.
type tileList struct {
	text   string
	values int
	count  int

	shelf  *shelf // where to put it once it has been read; nil if it was found on a shelf
	tiles  []Tile
	digest uint64
}

// A shelf holds the lists whose text has the same first shelfKeyBytes.
type shelf struct {
	mu    sync.Mutex
	lists []*tileList
}

const shelfKeyBytes, shelfRoom = 200, 16

// knownTiles finds the lists of one folder's maps. Its zero value shares nothing.
type knownTiles struct {
	content *memo.Table
	dir     string
}

type shelfKey struct{ dir, start string }

func (p *jsonParser) tiles(v *value, depth int) bool {
	rest, before := p.body[p.at:], p.values
	if p.known.content == nil || len(rest) < shelfKeyBytes {
		return p.container(v, depth, anywhere)
	}
	s := memo.Get(p.known.content, shelfKey{p.known.dir, rest[:shelfKeyBytes]}, func() *shelf { return new(shelf) })
	s.mu.Lock()
	lists := s.lists
	s.mu.Unlock()
	for _, list := range lists {
		if strings.HasPrefix(rest, list.text) && p.values+list.values <= MaxValues {
			v.tiles = list
			p.at += len(list.text)
			p.values += list.values
			return true
		}
	}
	ok := p.container(v, depth, anywhere)
	v.tiles = &tileList{text: p.body[v.offset:p.at], values: p.values - before, count: len(v.items), shelf: s}
	return ok
}

// tiles reads a tileset's tiles, or takes those of another map that has the same text.
func (r *reader) tiles(e *element) (tiles []Tile, digest uint64) {
	list, problems := e.tiles, len(r.problems)
	if list != nil && list.shelf == nil {
		if e.child("tile") == nil {
			return list.tiles, list.digest
		}
		// The tileset has more tiles under another key, so the shared list is not all of them.
		e = r.tilesetAt(e.offset)
		list = nil
	}
	tiles = make([]Tile, 0, e.count("tile"))
	for child := range e.children("tile") {
		tiles = append(tiles, r.tile(child))
		if e.has("firstgid") {
			digest = mix(digest, child.digest())
		}
	}
	tiles = mergeTiles(tiles)
	// A list with problems or with references to files is not shared, since each map must report its own.
	if list != nil && list.count == e.count("tile") && len(r.problems) == problems && !r.problems.HasErrors() && !slices.ContainsFunc(tiles, hasLinks) {
		list.shelf.mu.Lock()
		defer list.shelf.mu.Unlock()
		if len(list.shelf.lists) < shelfRoom {
			list.shelf.lists = append(list.shelf.lists, &tileList{text: list.text, values: list.values, tiles: tiles, digest: digest})
		}
	}
	return tiles, digest
}

func hasLinks(tile Tile) bool {
	return tile.Image != nil || slices.ContainsFunc(tile.Shapes, func(o Object) bool { return o.Template.Path != "" })
}

// Unshared returns an embedded tileset whose tiles' positions are in its own map,
// for reporting problems. Until then, they may be in any map that has the same tiles.
func (t *Tileset) Unshared() *Tileset {
	if len(t.Tiles) == 0 || t.Tiles[0].At.Text == t.Own.At.Text {
		return t
	}
	r := &reader{text: t.Own.At.Text, linked: map[string]bool{}}
	return r.readTileset(r.tilesetAt(t.Own.At.Offset))
}

// tilesetAt parses a part of the file again, without sharing. The file has been parsed once, so this cannot fail.
func (r *reader) tilesetAt(offset int) *element {
	e, _ := parseJSON(r.text.Body, offset, knownTiles{}, func(v *value) *element { return translate("tileset", v) })
	return e
}
