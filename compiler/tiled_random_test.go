package compiler_test

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"

	"tilebake/bundle"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

type randomMap struct{ *mapgen.Random }

func newRandomMap(seed int) *randomMap { return &randomMap{mapgen.NewRandom(seed, "orthogonal")} }

// randomGame is several such maps in one folder.
func randomGame(levels int) files {
	game := files{}
	for seed := range levels {
		r := newRandomMap(seed)
		game = merge(game, r.Images, r.XML(r.Name))
	}
	return game
}

var seeds = flag.Int("seeds", 100, "how many maps TestRandomMaps generates")

func seedCount() int {
	if testing.Short() {
		return 12
	}
	return *seeds
}

func TestRandomMaps(t *testing.T) {
	t.Parallel()
	for seed := range seedCount() {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := newRandomMap(seed)
			fromXML := compile(t, folder(t, merge(r.Images, r.XML("map"))))
			fromJSON := compile(t, folder(t, merge(r.Images, r.JSON("map"))))
			sameFiles(t, "from JSON", fromJSON.files(), fromXML.files())
			fromXML.matchesSchemas()

			l, ms := fromXML.level("map"), 51+r.IntN(850)
			l.drawsLikeTiled(ms).paintsLikeTiled(ms)
			r.checkCells(l)
			l.survivesRecompiling()
		})
	}
}

func TestRandomMapsOfOtherOrientations(t *testing.T) {
	t.Parallel()
	for seed := range seedCount() {
		orientation := bundle.Orientations()[1+seed%4]
		t.Run(fmt.Sprint(orientation, "/", seed), func(t *testing.T) {
			t.Parallel()
			r := mapgen.NewRandom(seed, orientation)
			fromXML := compile(t, folder(t, merge(r.Images, r.XML("map"))))
			sameFiles(t, "from JSON", compile(t, folder(t, merge(r.Images, r.JSON("map")))).files(), fromXML.files())
			fromXML.matchesSchemas()

			l, ms := fromXML.level("map"), 51+r.IntN(850)
			source, area := folder(t, merge(r.Images, r.Unskewed().XML("map")))+"/map.tmx", l.Bounds().Inset(-24)
			samePicture(t, fmt.Sprint(l.Grid), l.paint(area, ms), picture(t, source, oracle.View{Area: area.Add(l.Origin), TimeMs: ms, TileObjects: true}))
			for _, layer := range leaves(r.Layers) {
				for cell := range r.Placed(layer) {
					if own := cell.Sub(l.OriginCell); !own.In(l.Cells()) || l.layer(layer.Name).Cells[own.Y*l.Width+own.X] == bundle.NoKind {
						t.Errorf("%s has lost its cell %v", layer.Name, cell)
					}
				}
			}
		})
	}
}

func leaves(layers []*mapgen.Layer) (flat []*mapgen.Layer) {
	for _, l := range layers {
		flat = append(append(flat, l), leaves(l.Layers)...)
	}
	return flat
}

func (r *randomMap) tileOf(gid uint32) (*mapgen.Tileset, values) {
	gid &^= mapgen.Flips | mapgen.Turn120
	set := r.Tilesets[gid/20]
	tile := set.Tiles[slices.IndexFunc(set.Tiles, func(t mapgen.Tile) bool { return t.ID == int(gid-set.FirstGID) })]
	properties := values{}
	for _, p := range tile.Properties {
		properties[p.Name] = p.Value
		if n, ok := p.Value.(int); ok {
			properties[p.Name] = float64(n)
		}
	}
	return set, properties
}

// declaresSolid is the first half of Hs2d's rule, on the tilesets that the map uses.
func (r *randomMap) declaresSolid() bool {
	var used []uint32
	for _, l := range leaves(r.Layers) {
		for _, gid := range r.Placed(l) {
			used = append(used, gid)
		}
		for _, o := range l.Objects {
			if gid, ok := o.Attrs["gid"].(uint32); ok {
				used = append(used, gid)
			}
		}
	}
	return slices.ContainsFunc(used, func(gid uint32) bool {
		set, _ := r.tileOf(gid)
		return slices.ContainsFunc(set.Tiles, func(t mapgen.Tile) bool { return t.Properties != nil && t.Properties[0].Name == "solid" })
	})
}

// checkCells compares every cell of the model and of the prepared JSON with the source's.
func (r *randomMap) checkCells(l level) {
	t, prepared, declared := l.t, l.hs2d(), r.declaresSolid()
	corner := image.Pt(l.Origin.X/r.TileWidth, l.Origin.Y/r.TileHeight)
	for _, source := range leaves(r.Layers) {
		if source.Type != "tilelayer" {
			continue
		}
		placed, kinds, solid := r.Placed(source), prepared.kinds(source.Name), map[int]bool{}
		for i, kind := range l.layer(source.Name).Cells {
			cell := corner.Add(image.Pt(i%l.Width, i/l.Width))
			gid, what := placed[cell], fmt.Sprint(source.Name, ", cell ", cell)
			delete(placed, cell)
			if int(kind) != kinds[i] || (kind < 0) != (gid == 0) {
				t.Fatalf("%s: gid %d became kind %d in the model and %d in JSON", what, gid, kind, kinds[i])
			}
			if gid == 0 {
				continue
			}
			_, want := r.tileOf(gid)
			solid[i] = !declared || want["solid"] == true || want["solid"] == "true"
			hasProperties(t, what, l.Atlas.Kinds[kind].Properties, want)
			equal(t, what+" is solid", l.Atlas.Kinds[kind].Solid(l.DeclaresSolid), solid[i])

			got := prepared.tile(int(kind)).Properties.flat()
			if want["solid"] == nil {
				delete(got, "solid") // it may be spelled out, to keep the solidity checked below
			}
			equal(t, what+" in JSON", got, want)
		}
		equal(t, source.Name+": cells that were cropped away", len(placed), 0)
		equal(t, source.Name+": solidity in JSON", prepared.solidity(source.Name), cellChart(len(kinds), l.Width, func(i int) bool { return solid[i] }))
	}
}
