package amend

import (
	"fmt"
	"slices"
	"sync"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
	"tilebake/internal/base/memo"
)

// A tileset is the amended copy of one. Its tiles are copied as they are asked for.
type tileset struct {
	*scene.Tileset
	matches []int
	spans   spans
	kept    []*scene.Tile
	doubts  diag.List // for the levels that place any of its tiles
	memory  *memory.Ledger

	mu     sync.Mutex
	copies map[*scene.Tile]*scene.Tile
}

type tilesetKey struct{ *scene.Tileset }

// tileset returns nil if no entry is for any of its tiles.
func (a *Amender) tileset(original *scene.Tileset) *tileset {
	if len(a.entries) == 0 {
		return nil
	}
	return memo.Get(a.tilesets, tilesetKey{original}, func() *tileset {
		t := &tileset{Tileset: new(*original), memory: a.memory, copies: map[*scene.Tile]*scene.Tile{}}
		var entries []*entry
		for _, number := range a.globs.Tilesets(original.Name) {
			if e := &a.entries[number]; slices.ContainsFunc(e.ids, t.hasAnyOf) {
				entries = append(entries, e)
				t.matches = append(t.matches, number)
			}
		}
		if entries == nil {
			return nil
		}
		t.spans = newSpans(entries)
		for _, e := range entries {
			t.take(e)
		}
		return t
	})
}

func (t *tileset) hasAnyOf(ids config.IDRange) bool {
	for range t.Tiles(ids.First, ids.Last) {
		return true
	}
	return false
}

// take notes what an entry means for the tileset as a whole.
func (t *tileset) take(e *entry) {
	var flags []scene.Typed
	for _, p := range e.properties {
		flags = append(flags, scene.Typed{At: e.at, Name: p.Name, Type: p.Type, Text: fmt.Sprint(p.Value)})
	}
	scene.CheckFlags(&t.doubts, t.String, flags, scene.TileFlags()...)
	if e.properties.Get("solid") != nil {
		t.DeclaresSolid = true
	}
	if !e.keeps {
		return
	}
	for _, ids := range e.ids {
		count := min(ids.Last+1, t.CutTiles()) - ids.First
		if !t.memory.Reserve(t.At.Text.Path, "kept tiles", memory.Element*max(count, 0)) {
			return
		}
		for tile := range t.Tiles(ids.First, ids.Last) {
			t.kept = append(t.kept, t.tile(tile))
		}
	}
}

// tile returns the amended copy of a tile. A nil tileset leaves it as it is.
func (t *tileset) tile(original *scene.Tile) *scene.Tile {
	if t == nil {
		return original
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.copyOf(original)
}

func (t *tileset) copyOf(original *scene.Tile) *scene.Tile {
	if known := t.copies[original]; known != nil {
		return known
	}
	tile := new(*original)
	t.copies[original] = tile // first, as its frames may lead back to it
	tile.Tileset = t.Tileset
	tile.Frames = slices.Clone(tile.Frames)
	for i, frame := range tile.Frames {
		tile.Frames[i].Tile = t.copyOf(frame.Tile)
	}
	tile.Problems = slices.Clone(tile.Problems)
	tile.Properties = tile.Properties.With(t.given(tile, &tile.Problems))
	for _, e := range t.spans.entriesFor(tile.IDs()) {
		if e.shapes != nil {
			tile.Shapes = e.shapes
			tile.Unprojected = true
		}
	}
	tile.Shapes = slices.Clone(tile.Shapes)
	scene.MarkOneWay(tile.Shapes, tile.Properties)
	return tile
}

// given returns the properties that the config gives a tile. A later entry wins.
func (t *tileset) given(tile *scene.Tile, problems *diag.List) (given bundle.Properties) {
	var at diag.Pos
	for _, e := range slices.Backward(t.spans.entriesFor(tile.IDs())) {
		if e.properties != nil && t.memory.Reserve(e.at.Text.Path, "properties for tiles", memory.Value*len(e.properties)) {
			given = append(given, e.properties...)
			at = e.at
		}
	}
	return scene.GatherArrays(bundle.Properties{}.With(given), func(code diag.Code, _, message string) { problems.Add(code, at, t.String(), "%s", message) })
}
