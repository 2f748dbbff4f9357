package tiled

import (
	"slices"
	"sort"
	"sync"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// A mapLinker makes one scene.
type mapLinker struct {
	resolver
	scene    *scene.Scene
	ranges   []gidRange
	tilesets []*tileset // of scene.Tilesets
	linked   map[tmx.TilesetRef]*tileset
	indexes  map[uint32]int32 // of the current layer's tiles, by GID
	pending  []func()         // each links a layer's objects; they go last, so that tile layers are the first to use a tileset
}

type gidRange struct {
	tmx.TilesetRef
	tileset  *tileset
	reported bool
}

// link returns a map's scene, or nil if the map cannot be read, and whatever is
// wrong with it and with what it uses.
func (l *linker) link(name string) (*scene.Scene, diag.List) {
	var problems diag.List
	from := l.document(name, "map", &problems).Map
	if from == nil {
		return nil, problems
	}
	s := new(from.Own)
	s.Unload = tmx.Unloader(l.Files, s.At.Text)
	objectIDs := sync.OnceValue(func() map[int64]bool { return addObjectIDs(map[int64]bool{}, from.Layers) })
	m := &mapLinker{
		scene: s, indexes: make(map[uint32]int32, 100), linked: map[tmx.TilesetRef]*tileset{},
		resolver: resolver{linker: l, classes: l.classesFor(name), problems: &problems, total: new(int), objectIDs: objectIDs},
	}
	m.ranges = m.linkRanges(from.Tilesets)
	s.Properties = m.resolve(func() string { return "" }, m.classes.defaults(s.Class, "map"), from.Properties)
	s.Layers = m.layers(from.Layers)
	for _, linkObjects := range m.pending {
		linkObjects()
	}
	for _, t := range m.tilesets {
		for _, id := range t.named {
			if kept := t.tile(id); kept != nil {
				s.Kept = append(s.Kept, kept)
			}
		}
		if l.verbatim && slices.Contains(s.Used, t.Tileset) {
			t.Whole = t.whole()
		}
	}
	return s, problems
}

func addObjectIDs(ids map[int64]bool, layers []*tmx.Layer) map[int64]bool {
	for _, layer := range layers {
		for i := range layer.Objects {
			ids[int64(layer.Objects[i].Own.ID)] = true
		}
		addObjectIDs(ids, layer.Layers)
	}
	return ids
}

func (m *mapLinker) linkRanges(refs []tmx.TilesetRef) []gidRange {
	ranges := make([]gidRange, len(refs))
	for i, ref := range refs {
		t, known := m.linked[ref]
		if !known {
			t = m.tileset(&ref)
			m.linked[ref] = t
			if t != nil && !slices.Contains(m.tilesets, t) {
				m.tilesets = append(m.tilesets, t)
				m.scene.Tilesets = append(m.scene.Tilesets, t.Tileset)
				m.scene.ListedAt = append(m.scene.ListedAt, ref.Source.At)
			}
		}
		ranges[i] = gidRange{TilesetRef: ref, tileset: t}
	}
	return ranges
}

// place returns the tile that a GID places, and its tileset. If there is no such tile, it reports that and returns nil.
func (m *mapLinker) place(ranges []gidRange, gid uint32, at diag.Pos, where func() string) (*tileset, scene.Placed) {
	number := gid & tmx.GIDMask
	i := sort.Search(len(ranges), func(i int) bool { return ranges[i].FirstGID > number }) - 1
	if i < 0 {
		m.problems.Add(diag.UnknownTile, at, where(), "gid %d belongs to no tileset", number)
		return nil, scene.Placed{}
	}
	owner := &ranges[i]
	if owner.tileset == nil {
		// A tileset that is there, but is broken, has been reported already.
		if !owner.reported && owner.Source.IsBuiltIn() {
			d := diag.New(diag.MissingFile, owner.Source.At, "", "this map has tiles of the automapping tileset inside Tiled, but nothing lists it as a rule map")
			d.Fix = `List the map in a rules.txt, name it under "exclude", or erase those tiles.`
			m.problems.Extend(diag.List{d})
		} else if !owner.reported && !owner.Source.Follow(m.Files).Found {
			m.problems.Add(diag.MissingFile, owner.Source.At, "", "the tileset %q is not there", owner.Source.Path)
		}
		owner.reported = true
		return nil, scene.Placed{}
	}
	if !slices.Contains(m.scene.Used, owner.tileset.Tileset) {
		m.scene.Used = append(m.scene.Used, owner.tileset.Tileset)
		m.problems.Extend(owner.tileset.grid().stale)
		m.problems.Extend(owner.tileset.doubts)
	}
	t := owner.tileset.tile(int(number - owner.FirstGID))
	if t == nil {
		m.problems.Add(diag.UnknownTile, at, where(), "gid %d would be tile %d of %v, which has no such tile", number, number-owner.FirstGID, owner.tileset)
		return nil, scene.Placed{}
	}
	placed := scene.Placed{Tile: t, Flip: pixels.Flip(gid >> tmx.FlipShift)}
	m.scene.Flips = m.scene.Flips || placed.Flip != 0
	if m.scene.Orientation == bundle.Hexagonal {
		if placed.Flip&pixels.Diagonal != 0 { // on a hexagonal map this flag means a turn
			placed.Flip &^= pixels.Diagonal
			placed.Degrees = 60
		}
		if gid&tmx.HexTurn != 0 {
			placed.Degrees += 120
		}
	}
	return owner.tileset, placed
}
