package mapgen

import (
	"fmt"
	"image"
	"math/rand/v2"
)

// A Random map mixes the features that Tiled 1.8.2 can judge.
type Random struct {
	*rand.Rand
	Map
	Name   string
	Images map[string]string
	gids   []uint32
	named  int // objects and layers so far
}

// NewRandom makes the map of a seed, with the images that it needs.
func NewRandom(seed int, orientation string) *Random {
	r := &Random{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), Name: fmt.Sprint("map", seed), Images: map[string]string{}}
	r.Map = Map{
		Width: r.between(2, 7), Height: r.between(2, 7), TileWidth: r.between(3, 6), TileHeight: r.between(3, 6),
		Infinite: r.chance(3), Encoding: oneOf(r, "csv", "base64", "zlib", "gzip", "zstd"),
		Attrs:      Attrs{"renderorder": oneOf(r, "right-down", "right-up", "left-down", "left-up")},
		Properties: []Property{{Name: "seed", Value: seed}},
	}
	if r.chance(2) {
		r.TileHeight = r.TileWidth
	}
	if orientation != "orthogonal" {
		r.orient(orientation)
	}
	for i := range r.between(1, 3) {
		r.addTileset(uint32(1 + 20*i))
	}
	r.Layers = append(r.layers(0), r.tileLayer())
	return r
}

func (r *Random) orient(orientation string) {
	r.TileWidth, r.TileHeight, r.Attrs["orientation"] = r.between(4, 14), r.between(4, 11), orientation
	switch orientation {
	case "oblique":
		r.Attrs["skewx"], r.Attrs["skewy"] = r.between(-3, 3), r.between(-3, 3)
	case "staggered", "hexagonal":
		r.Attrs["staggeraxis"], r.Attrs["staggerindex"] = oneOf(r, "x", "y"), oneOf(r, "odd", "even")
		side := r.IntN(min(r.TileWidth, r.TileHeight) - 1)
		// With an odd side, Tiled 1.8.2 spreads columns apart, and omits a narrow one that this takes past its chunk.
		if r.Attrs["hexsidelength"] = side; side%2 == 1 && r.Infinite && r.Attrs["staggeraxis"] == "x" {
			r.TileWidth += 16
		}
	}
}

func (r *Random) between(low, high int) int { return low + r.IntN(high-low+1) }

func (r *Random) chance(oneIn int) bool { return r.IntN(oneIn) == 0 }

func oneOf[T any](r *Random, choices ...T) T { return choices[r.IntN(len(choices))] }

func (r *Random) image(width, height int) string {
	name, picture := fmt.Sprintf("%s-%d.png", r.Name, len(r.Images)), Art(width, height, len(r.Images))
	switch r.IntN(3) {
	case 0:
		Lacy(picture)
	case 1:
		clear(picture.Pix[:4*width*(height/2)]) // blank tiles, frames and slices
	}
	r.Images[name] = PNG(picture)
	return name
}

func (r *Random) addTileset(firstGID uint32) {
	t := &Tileset{
		Name: fmt.Sprintf("%s-set%d", r.Name, firstGID), FirstGID: firstGID, External: r.chance(2), TileWidth: r.TileWidth, TileHeight: r.TileHeight,
		Attrs: Attrs{"objectalignment": oneOf(r, "unspecified", "topleft", "bottomright", "topright")},
	}
	if r.chance(2) {
		t.TileWidth, t.TileHeight = r.between(2, 13), r.between(2, 13)
	}
	if r.chance(4) {
		t.Offset = image.Pt(r.between(-7, 7), r.between(-7, 7))
	}
	ids := []int{0, 1, 2, 3, 4, 5}
	if r.chance(3) {
		ids = []int{1, 2, 7, 15}
	} else {
		margin, spacing := r.IntN(3), r.IntN(3)
		t.Attrs["margin"], t.Attrs["spacing"] = margin, spacing
		t.ImageSize = image.Pt(margin+3*t.TileWidth+2*spacing+r.IntN(2), margin+2*t.TileHeight+spacing+r.IntN(2))
		t.Image = r.image(t.ImageSize.X, t.ImageSize.Y)
	}
	declares := r.chance(2)
	for i, id := range ids {
		tile := Tile{ID: id}
		canAnimate := t.Image != "" || i < 2 // Tiled resamples a frame of another size
		if t.Image == "" && canAnimate {
			tile.Image = r.image(t.TileWidth, t.TileHeight)
		} else if t.Image == "" {
			tile.Image = r.image(r.between(1, t.TileWidth), r.between(1, t.TileHeight))
		}
		if declares && r.chance(2) {
			tile.Properties = append(tile.Properties, Property{Name: "solid", Value: oneOf[any](r, true, true, false, "true", "yes", 1)})
		}
		if r.chance(2) {
			tile.Properties = append(tile.Properties, Property{Name: "Tag", Value: oneOf[any](r, 7, 0.25, "a <b> & \"c\"", false)})
		}
		if canAnimate && r.chance(4) {
			for range r.between(1, 4) {
				tile.Frames = append(tile.Frames, Frame{Tile: oneOf(r, ids[0], ids[1], id), Ms: oneOf(r, 50, 120, 120, 333, 333, 0)})
			}
		}
		t.Tiles, r.gids = append(t.Tiles, tile), append(r.gids, firstGID+uint32(id))
	}
	r.Tilesets = append(r.Tilesets, t)
}

func (r *Random) layers(depth int) (layers []*Layer) {
	for range r.between(1, 3) {
		var l *Layer
		switch roll := r.IntN(7); {
		case roll == 0 && depth < 2:
			l = r.layer("group")
			l.Layers = r.layers(depth + 1)
		case roll == 1:
			l = r.layer("imagelayer")
			l.Image = r.image(r.between(3, 20), r.between(3, 20))
			l.Attrs["repeatx"], l.Attrs["repeaty"] = r.chance(3), r.chance(3)
		case roll == 2:
			l = r.objectLayer()
		default:
			l = r.tileLayer()
		}
		layers = append(layers, l)
	}
	return layers
}

func (r *Random) layer(kind string) *Layer {
	r.named++
	l := &Layer{Type: kind, Name: fmt.Sprint("layer ", r.named), Attrs: Attrs{"id": r.named, "visible": !r.chance(8)}}
	if r.chance(4) {
		l.Attrs["offsetx"], l.Attrs["offsety"] = r.between(-6, 6), r.between(-6, 6)
	}
	if r.chance(6) {
		l.Attrs["opacity"], l.Attrs["parallaxx"] = 0.75, 0.5
	}
	if r.chance(8) {
		l.Attrs["tintcolor"] = oneOf(r, "#ff8040", "#80c0ff")
	}
	return l
}

func (r *Random) gid(flips uint32) uint32 {
	if r.chance(2) {
		flips = 0
	}
	if r.Attrs["orientation"] == "isometric" && r.TileHeight%2 == 1 {
		flips &^= FlipD // Tiled resamples what it turns between two pixels
	}
	gid := oneOf(r, r.gids...) | r.Uint32()&flips
	if r.Attrs["orientation"] == "hexagonal" && gid&FlipD != 0 {
		gid |= Turn120 // 180° in all: Tiled resamples other turns
	}
	return gid
}

func (r *Random) tileLayer() *Layer {
	l, sparseness := r.layer("tilelayer"), oneOf(r, 1, 2, 6)
	cells := func(n int) []uint32 {
		gids := make([]uint32, n)
		for i := range gids {
			if r.chance(sparseness) {
				gids[i] = r.gid(Flips)
			}
		}
		return gids
	}
	if !r.Infinite {
		l.Cells = cells(r.Width * r.Height)
		return l
	}
	for _, place := range r.Perm(9)[:r.between(1, 3)] {
		area := image.Rect(0, 0, 4, 4).Add(image.Pt(place%3-1, place/3-1).Mul(4))
		l.Chunks = append(l.Chunks, Chunk{Area: area, Cells: cells(16)})
	}
	return l
}

func (r *Random) objectLayer() *Layer {
	l := r.layer("objectgroup")
	l.Attrs["draworder"] = oneOf(r, "topdown", "index")
	for range r.between(1, 5) {
		r.named++
		o := Object{Attrs: Attrs{"id": r.named, "x": r.between(-4, 20), "y": r.between(-4, 20), "visible": !r.chance(8)}}
		if r.chance(4) {
			o.Polygon = []image.Point{{}, {5, 1}, {2, 6}}
		} else {
			o.Attrs["gid"], o.Attrs["rotation"] = r.gid(FlipH|FlipV), oneOf(r, 0, 0, 90, 180, -90)
			if orientation := r.Attrs["orientation"]; orientation == "isometric" || orientation == "oblique" {
				o.Attrs["rotation"] = oneOf(r, 0, 0, 180) // these too may lie between two pixels
			}
		}
		if x, _ := o.Attrs["x"].(int); r.Attrs["orientation"] == "isometric" && r.TileHeight&(r.TileHeight-1) != 0 {
			o.Attrs["x"] = float64(x) + 0.13 // on exactly half a pixel, the error of Tiled's division would decide
		}
		l.Objects = append(l.Objects, o)
	}
	return l
}
