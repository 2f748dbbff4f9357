package tmx

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
)

func (r *reader) grid(e *element) bundle.Grid {
	g := bundle.Grid{
		Width: r.count(e, "width"), Height: r.count(e, "height"),
		TileWidth: r.integer(e, "tilewidth", 1, MaxTileSide), TileHeight: r.integer(e, "tileheight", 1, MaxTileSide),
		RenderOrder: r.choice(e, "renderorder", "right-down", "right-up", "left-down", "left-up"),
	}
	if e.get("orientation") == "" {
		r.report(diag.BadValue, e, "the map has no orientation")
	}
	g.Orientation = bundle.Orientation(max(0, slices.Index(bundle.Orientations(), r.choice(e, "orientation", bundle.Orientations()...))))
	if g.Staggers() {
		g.StaggerX = r.choice(e, "staggeraxis", "y", "x") == "x"
		g.StaggerEven = r.choice(e, "staggerindex", "odd", "even") == "even"
	}
	switch g.Orientation {
	case bundle.Hexagonal:
		g.HexSide = r.integer(e, "hexsidelength", 0, MaxTileSide)
		g.EvenHex = g.HexSide%2 == 1 && slices.Compare(savedBy(e), []int{1, 10, 1}) < 0
	case bundle.Oblique:
		g.Skew = image.Pt(r.integer(e, "skewx", -MaxTileSide, MaxTileSide), r.integer(e, "skewy", -MaxTileSide, MaxTileSide))
	}
	if l := g.InTiled(); l.Across.X*l.Down.Y == l.Across.Y*l.Down.X && !r.problems.HasErrors() {
		r.report(diag.BadValue, e, "the cells of this %v map of %d×%d tiles have no area", g.Orientation, g.TileWidth, g.TileHeight)
	}
	return g
}

// savedBy is the version of Tiled that saved a map, or nil if it does not say.
func savedBy(e *element) (version []int) {
	for part := range strings.SplitSeq(e.get("tiledversion"), ".") {
		number, err := strconv.Atoi(part)
		if err != nil {
			break
		}
		version = append(version, number)
	}
	return version
}

// tilesetGrid reads the grid on which a tileset's collision shapes are drawn.
func (r *reader) tilesetGrid(e *element) bundle.Grid {
	if e == nil || e.get("orientation") != "isometric" {
		return bundle.Grid{}
	}
	return bundle.Grid{
		Orientation: bundle.Isometric, Width: 1, Height: 1,
		TileWidth: max(1, r.count(e, "width")), TileHeight: max(1, r.count(e, "height")),
	}
}
