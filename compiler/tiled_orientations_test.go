package compiler_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

// oriented gives a fixture's map other attributes for its orientation and tile size.
func oriented(source, attrs string) string {
	return replace(replace(source, `orientation="orthogonal"`, attrs), ` tilewidth="4" tileheight="4" `, " ")
}

func TestOnlyOrthogonalLevelsHavePreparedJSON(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, withArt(files{
		"flat.tmx": simple("1 2", sheet()),
		"iso.tmx":  oriented(simple("1 2", sheet()), `orientation="isometric" tilewidth="8" tileheight="4"`),
	})))
	b.says()
	b.matchesSchemas()
	var written []string
	for _, file := range b.Files {
		if name := strings.TrimPrefix(file.Path, "asset-bundles/game/"); !file.Shipped && name != file.Path {
			written = append(written, name)
		}
	}
	equal(t, "files that do not ship", written, []string{"_baked/tiles-0.png", "flat.json"})
	equal(t, "orientations in the index", strings.Count(b.files()["asset-bundles/game.json"], `"orientation": "isometric"`), 1)
}

func TestGridsThatCannotBe(t *testing.T) {
	t.Parallel()
	for _, attrs := range []string{
		`tilewidth="4" tileheight="4"`,
		`orientation="spherical" tilewidth="4" tileheight="4"`,
		`orientation="staggered" tilewidth="1" tileheight="4"`,
		`orientation="staggered" staggeraxis="z" tilewidth="4" tileheight="4"`,
		`orientation="hexagonal" hexsidelength="-2" tilewidth="4" tileheight="4"`,
		`orientation="oblique" skewx="8" skewy="2" tilewidth="4" tileheight="4"`,
	} {
		attempt(t, folder(t, withArt(oneMap(oriented(simple("1", sheet()), attrs))))).says(diag.BadValue)
	}
}

// The values for 1.10.1 are worked out from its hexagonalrenderer.cpp; the random maps check the older rule against Tiled.
func TestAnOddHexSideFollowsTheTiledThatSavedTheMap(t *testing.T) {
	t.Parallel()
	for version, want := range map[string][]bundle.Point{
		"1.10.0": {{X: 6.5, Y: 5}, {X: 16, Y: 10}, {X: 25.5, Y: 5}},
		"1.10.1": {{X: 7.5, Y: 5}, {X: 17.5, Y: 10}, {X: 27.5, Y: 5}},
	} {
		attrs := `orientation="hexagonal" staggeraxis="x" hexsidelength="5" tilewidth="15" tileheight="10" tiledversion="` + version + `"`
		lattice := compileMap(t, oriented(simple("1 2 3", sheet()), attrs)).Lattice()
		for column, centre := range want {
			equal(t, fmt.Sprint(version, ", column ", column), lattice.Centre(image.Pt(column, 0)), centre)
		}
	}
}

func TestCroppingKeepsTheStaggerAndTheOverhang(t *testing.T) {
	t.Parallel()
	source := tmx(4, 4, `infinite="1"`, tall(), chunked("terrain", chunk(-7, -3, "11")))
	l := compileMap(t, oriented(source, `orientation="staggered" staggeraxis="y" staggerindex="odd" tilewidth="8" tileheight="4"`))
	// The tile is 6 by 10, and stands on -52, -2.
	equal(t, "first cell", l.OriginCell, image.Pt(-7, -6))
	equal(t, "pixels", l.Bounds().Add(l.Origin), image.Rect(-56, -12, -44, -2))
	l.paintsLikeTiled()
}

func TestHexagonsTurnBySixtyDegrees(t *testing.T) {
	t.Parallel()
	m := mapgen.Map{
		Width: 4, Height: 4, TileWidth: 30, TileHeight: 26, Encoding: "csv",
		Attrs:    mapgen.Attrs{"orientation": "hexagonal", "staggeraxis": "x", "hexsidelength": 14},
		Tilesets: []*mapgen.Tileset{{Name: "hex", FirstGID: 1, TileWidth: 19, TileHeight: 14, Image: "hex.png", Offset: image.Pt(3, -2)}},
		Layers:   []*mapgen.Layer{{Type: "tilelayer", Name: "terrain"}, {Type: "objectgroup", Name: "things"}},
	}
	for flags := range uint32(16) {
		m.Layers[0].Cells = append(m.Layers[0].Cells, flags<<28|1)
		m.Layers[1].Objects = append(m.Layers[1].Objects, mapgen.Object{Attrs: mapgen.Attrs{"gid": flags<<28 | 1, "x": 100 + flags%4*30, "y": 20 + flags/4*30}})
	}
	l, area := compile(t, folder(t, merge(m.XML("map"), files{"hex.png": artPNG(19, 14, 1)}))).level("map"), image.Rect(0, 0, 220, 125)
	if err := picture(t, l.sourcePath(), oracle.View{Area: area, TileObjects: true}).Compare(l.paint(area, 0), oracle.Tolerance{Resampled: []image.Rectangle{area}}); err != nil {
		t.Error(err)
	}
}
