package simtests

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tilebake/bundle"
	"tilebake/internal/testkit/mapgen"
)

// gridScenes writes a bundle of scenes that are not orthogonal, and lists them.
func gridScenes(t testing.TB) (dir string, names []string) {
	tall := sceneLayer{"layer", 0.1, 2 * sheetTiles, ""}
	sky := sceneLayer{tag: "imagelayer", attributes: `repeatx="1" repeaty="1" parallaxx="0.25"`}
	faint := sceneLayer{"layer", 0.2, sheetColumns, `opacity="0.6" offsetx="3"`}
	var all []scene
	grids := map[string]string{}
	for _, s := range []struct {
		scene
		grid string
	}{
		{scene{"diamonds", 24, 20, 64, 32, "left-up", []sceneLayer{tiles(0.9, ""), tall, tiles(0.2, `offsetx="3" offsety="-21.3"`), {"objectgroup", 30, sheetTiles, ""}, tiles(0.1, `offsety="-32"`)}}, `"isometric"`},
		{scene{"columns", 30, 14, 45, 40, "right-down", []sceneLayer{sky, tiles(0.7, ""), tall}}, `"hexagonal" hexsidelength="20" staggeraxis="x" staggerindex="even"`},
		{scene{"odd", 18, 22, 51, 29, "right-down", []sceneLayer{tiles(0.8, ""), tall, tiles(0.2, `parallaxx="0.3"`)}}, `"isometric"`},
		// Little of this one animates, so it is redrawn square by square.
		{scene{"rows", 18, 40, 48, 28, "right-down", []sceneLayer{{"layer", 0.9, 1, ""}, {"layer", 0.05, 2 * sheetTiles, ""}}}, `"staggered" staggeraxis="y" staggerindex="odd"`},
		{scene{"tinted", 16, 20, 40, 44, "right-down", []sceneLayer{tiles(0.8, ""), faint}}, `"hexagonal" hexsidelength="21" staggeraxis="y" staggerindex="even"`},
		{scene{"skewed", 20, 16, 32, 32, "left-up", []sceneLayer{tiles(0.7, ""), tall, tiles(0.2, `offsety="5"`)}}, `"oblique" skewx="-16" skewy="8"`},
		// The first of these is cut in sixteen ways, and the second would be in hundreds.
		{scene{"leaning", 20, 16, 32, 32, "right-down", []sceneLayer{sky, tiles(0.7, "")}}, `"oblique" skewx="6"`},
		{scene{"askew", 20, 16, 32, 32, "right-down", []sceneLayer{{"layer", 0.9, 1, ""}, tall, tiles(0.2, `parallaxx="0.5"`)}}, `"oblique" skewx="7" skewy="-5"`},
	} {
		all, names, grids[s.name] = append(all, s.scene), append(names, s.name), s.grid
	}
	dir = writeScenes(t, all)
	for name, grid := range grids {
		reorient(t, dir, name, grid)
	}
	return dir, names
}

func reorient(t testing.TB, dir, name, grid string) {
	t.Helper()
	tmx, err := os.ReadFile(filepath.Join(dir, name+".tmx"))
	must(t, err)
	writeFiles(t, dir, bundle.File{Path: name + ".tmx", Data: bytes.Replace(tmx, []byte(`"orthogonal"`), []byte(grid), 1)})
}

func TestGridsLookAsInTiled(t *testing.T) {
	t.Parallel()
	dir, _ := gridScenes(t)
	result, view := compile(t, dir), image.Pt(480, 300)
	var shots []shot
	for _, level := range result.Bundles[0].Levels {
		if level.Orientation != bundle.Oblique { // which Tiled 1.8.2 cannot draw
			split := still(level.ID, 200, 100, 301)
			split.Split = 1
			shots = append(append(shots, split), tour(level, view, 60)[size(5, 3):]...)
		}
	}
	checkShots(t, result, view, shots)
}

func TestGridsCachedEqualsTileByTile(t *testing.T) {
	t.Parallel()
	dir, names := gridScenes(t)
	churnFor(t, shipped(compile(t, dir)), "ShowCachedAndPlain", names, 0, size(4, 16))
}

func TestGridsKeepARokusRules(t *testing.T) {
	t.Parallel()
	dir, names := gridScenes(t)
	checkRules(t, compile(t, dir), []string{names[1], names[2], names[5], names[0], names[6], names[7]}[:size(1, 6)], 6)
}

func TestRandomMapsOfEveryOrientation(t *testing.T) {
	t.Parallel()
	dir, judged := filepath.Join(t.TempDir(), "game"), t.TempDir()
	for seed := range size(5, 30) {
		r := mapgen.NewRandom(seed, bundle.Orientations()[seed%5])
		must(t, errors.Join(mapgen.Write(dir, r.Images), mapgen.Write(dir, r.XML(r.Name)), mapgen.Write(judged, r.Images), mapgen.Write(judged, r.Unskewed().XML(r.Name))))
	}
	result := compile(t, dir)
	var shots []shot
	for i, level := range result.Bundles[0].Levels {
		level.Source = filepath.Join(judged, level.ID+".tmx")[1:]
		x := -20 - level.Origin.X&1 // so that parallax leaves no layer on half a pixel
		shots = append(shots, shot{Level: level.ID, Path: []waypoint{{-90, 10, 0}, {x, -20, 77 * i}}, Split: i % 3})
	}
	checkShots(t, result, image.Pt(200, 160), shots)
}

// Ghosts draw nothing, so the picture must stay the layer's own wherever they cut holes in it.
func TestGridsSortedKeepTheirPicture(t *testing.T) {
	t.Parallel()
	dir, names := gridScenes(t)
	var trials []node
	for _, name := range names[:4] {
		trials = append(trials, node{"name": name, "level": name, "layer": "1", "actors": "ghosts", "uncached": false})
	}
	app := startScript(t, shipped(compile(t, dir)), "ShowSorted", node{"trials": trials, "frames": 2, "width": 420, "height": 280})
	for i := range 2 * len(trials) {
		if frame := fmt.Sprint(names[i/2], " ", 1+i%2); halvesDiffer(app.Frame(frame)) > 0 {
			t.Errorf("frame %s differs", frame)
		}
	}
	output(t, app)
}

// turnedTiles lists the boxes of a hexagonal layer's tiles that are turned by 60° or 120°, in the map's pixels.
func turnedTiles(level *bundle.Level, layer *bundle.Layer) (boxes []image.Rectangle) {
	if level.Orientation != bundle.Hexagonal {
		return nil
	}
	lattice := level.Lattice().Nudged(layer.Nudge)
	for i, number := range layer.Cells {
		if number != bundle.NoKind && level.Atlas.Kinds[number].Source.Degrees%180 != 0 {
			corner := lattice.Halves(image.Pt(i%level.Width, i/level.Width)).Div(2)
			boxes = append(boxes, level.Atlas.Kinds[number].Box.Add(corner).Add(layer.Offset.Round()).Add(level.Origin))
		}
	}
	return boxes
}

func TestGridsAllocateNothingForANewTileOrWithoutBitmaps(t *testing.T) {
	t.Parallel()
	dir, _ := gridScenes(t)
	check(t, spied(shipped(compile(t, dir))), `
		loader = Hs2dLevelLoader() : screen = SpyScreen()
		level = loader.load("scenes", "columns") : renderer = Hs2dLevelRenderer(level)
		Spy().square = [renderer._cellWidth, renderer._cellHeight] : renderer.draw(screen, 0, 0) : screen.SwapBuffers()
		for id = 0 to 23 : level.setTileKind(id, 3, level.findKindInTileset("tiles", id), "1") : end for
		Spy().allocations = 0 : renderer.update(16) : renderer.draw(screen, 0, 0) : screen.SwapBuffers() : placing = Spy().allocations

		level = loader.load("scenes", "askew") : Spy().bitmapsLeft = 4 : renderer = Hs2dLevelRenderer(level)
		Spy().allocations = 0 : renderer.draw(screen, 0, 0)`,
		`[placing, Spy().allocations, Spy().faults]`, `[0,0,{}]`)
}

func TestGridsGoOnWithoutChunkBitmaps(t *testing.T) {
	t.Parallel()
	dir, _ := gridScenes(t)
	files := rewrite(shipped(compile(t, dir)), "renderer.brs", `Hs2dNewBitmap(`, `ScarceBitmap(`)
	for _, level := range []string{"askew", "rows"} {
		if !slices.Contains(churnFor(t, files, "ShowWithScarceBitmaps", []string{level}, 5, size(3, 10)), "refused") {
			t.Errorf("%s never wanted more than 5 bitmaps", level)
		}
	}
}
