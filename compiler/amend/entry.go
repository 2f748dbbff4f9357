package amend

import (
	"maps"
	"math"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
)

// An entry is one of "tiles" or of atlas.keep.
type entry struct {
	at         diag.Pos
	tileset    string // a glob
	ids        []config.IDRange
	keeps      bool // its tiles are packed even if no level places them
	properties bundle.Properties
	shapes     []bundle.Object // nil leaves a tile its own
}

func everyID() []config.IDRange { return []config.IDRange{{Last: math.MaxInt32}} }

func keepEntry(from config.Keep) entry {
	e := entry{tileset: from.Tileset, keeps: true}
	for _, id := range from.Tiles {
		e.ids = append(e.ids, config.IDRange{First: id, Last: id})
	}
	if e.ids == nil {
		e.ids = everyID()
	}
	return e
}

func tilesEntry(from config.Tiles) entry {
	e := entry{at: from.At, tileset: from.Tileset, ids: from.IDs}
	if e.ids == nil {
		e.ids = everyID()
	}
	for _, name := range slices.Sorted(maps.Keys(from.Properties)) {
		value := from.Properties[name]
		e.properties = append(e.properties, bundle.Property{Name: name, Type: value.Type, Value: value.Value})
	}
	e.keeps = e.properties.Get("name") != nil // since a game may ask for the tile by that name
	if from.Shape != nil {
		shape := bundle.Object{Shape: bundle.ShapePolygon, Visible: true, Opacity: 1, Kind: bundle.NoKind}
		for _, point := range from.Shape {
			shape.Points = append(shape.Points, bundle.Point{X: float64(point[0]), Y: float64(point[1])})
		}
		e.shapes = []bundle.Object{shape}
	}
	return e
}

// spans cuts the ids wherever a range starts or ends, so that a binary search finds a tile's entries.
type spans struct {
	starts  []int
	entries [][]*entry // of each span, in the config's order
}

func newSpans(entries []*entry) (s spans) {
	for _, e := range entries {
		for _, ids := range e.ids {
			s.starts = append(s.starts, ids.First, ids.Last+1)
		}
	}
	slices.Sort(s.starts)
	s.starts = slices.Compact(s.starts)
	s.entries = make([][]*entry, len(s.starts))
	for _, e := range entries {
		for _, ids := range e.ids {
			for i := s.find(ids.First); s.starts[i] <= ids.Last; i++ {
				s.entries[i] = append(s.entries[i], e)
			}
		}
	}
	return s
}

// find returns the span that holds an id, or -1.
func (s spans) find(id int) int {
	after, _ := slices.BinarySearch(s.starts, id+1)
	return after - 1
}

// entriesFor lists the entries for each of some tiles in turn.
func (s spans) entriesFor(ids []int) (entries []*entry) {
	for _, id := range ids {
		if i := s.find(id); i >= 0 {
			entries = append(entries, s.entries[i]...)
		}
	}
	return entries
}
