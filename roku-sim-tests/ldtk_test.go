package simtests

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/internal/testkit/ldtktest"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

const ldtkSamples = "deepnight+ldtk/app/extraFiles/samples"

// checkLDtkFrames packages a folder, and compares a view of each level of its projects, at each camera, with the plain
// renderer's. The first camera must be at 0, 0: there both are compared with LDtk's export too. It returns how many were.
func checkLDtkFrames(t *testing.T, folder string, view image.Point, cameras ...image.Point) (exports int) {
	t.Helper()
	project := t.TempDir()
	must(t, os.CopyFS(filepath.Join(project, "asset-bundles/game"), os.DirFS(folder)))
	paths, err := filepath.Glob(filepath.Join(folder, "*.ldtk"))
	must(t, err)
	var shots []shot
	var wanted [][]*image.NRGBA
	for _, path := range paths {
		stem := strings.TrimSuffix(path, ".ldtk")
		for _, level := range ldtktest.Open(t, path) {
			for i, camera := range cameras {
				s := still(filepath.Base(stem)+"/"+level.ID, camera.X, camera.Y, 0)
				s.HideObjects = true
				pictures := []*image.NRGBA{level.Render(t, image.Rectangle{Max: view}.Add(camera))}
				if export := level.Export(t, stem); export != nil && i == 0 {
					if err := ldtktest.Compare(pictures[0], export); err != nil {
						t.Errorf("%s: the plain renderer: %v", s.Level, err)
					}
					pictures = append(pictures, export)
					exports++
				}
				shots, wanted = append(shots, s), append(wanted, pictures)
			}
		}
	}
	app := browser.Run(t, packaged(t, project, scriptApp(t, "ShowShots", shotsInput(&bundle.Bundle{Name: "game"}, view, shots))))
	for i, s := range shots {
		frame := app.Frame(fmt.Sprint(i))
		for j, want := range wanted[i] {
			if err := ldtktest.Compare(frame, want); err != nil {
				t.Errorf("%s at %v, against %s: %v", s.Level, s.Path, []string{"the plain renderer", "LDtk's export"}[j], err)
			}
		}
	}
	output(t, app)
	return exports
}

func TestEveryWayToLayAnLDtkTile(t *testing.T) {
	t.Parallel()
	project, files := ldtktest.Random(1, 3)
	files["game.ldtk"] = project.JSON()
	dir := t.TempDir()
	must(t, mapgen.Write(dir, files))
	checkLDtkFrames(t, dir, image.Pt(240, 160), image.Pt(0, 0), image.Pt(-64, -48), image.Pt(24, -8))
}

func TestCorpusLooksAsInLDtk(t *testing.T) {
	t.Parallel()
	for folder, exports := range map[string]int{ldtkSamples: 0, "deepnight+ldtk/tests": 4, "deepnight+ldtk-haxe-api/samples/_assets": 4} {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			if got := checkLDtkFrames(t, oracle.Corpus(t, folder), screenSize, image.Point{}); got != exports {
				t.Errorf("%d levels have an export, and %d should", got, exports)
			}
		})
	}
}

func TestLDtkLevelsCostTheDrawsOfEqualTiledMaps(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	game := filepath.Join(dir, "asset-bundles/game")
	must(t, os.CopyFS(game, os.DirFS(oracle.Corpus(t, ldtkSamples))))
	var levels, pairs []string
	for _, name := range []string{"Typical_2D_platformer_example", "Typical_TopDown_example", "WorldMap_GridVania_layout", "AutoLayers_2_stamps"} {
		level := ldtktest.Open(t, filepath.Join(game, name+".ldtk"))[0]
		must(t, mapgen.Write(game, map[string]string{name + "-tiled.tmj": level.AsTiled(t).JSON()}))
		levels = append(levels, name)
		pairs = append(pairs, fmt.Sprintf(`[ScrollDraws(loader.load("game", "%s/%s")), ScrollDraws(loader.load("game", "%[1]s-tiled"))]`, name, level.ID))
	}
	main := "sub Main()\nloader = Hs2dLevelLoader()\nprint FormatJson([" + strings.Join(pairs, ", ") + "])\nend sub\n"
	for i, draws := range decode[[][2][2]int](t, start(t, append(scriptsFor(t, main), spied(shipped(compile(t, dir)))...), main)) {
		ours, tiled := draws[0], draws[1]
		t.Logf("%s: the busiest frame and a still one take %v draws, and the Tiled map's %v", levels[i], ours, tiled)
		if ours[1] == 0 || 2*ours[0] > 3*tiled[0] || 2*ours[1] > 3*tiled[1] {
			t.Errorf("%s takes over 1.5 times the draws", levels[i])
		}
	}
}

func TestLDtkLayersKeepARokusRulesWhileAGameChangesThem(t *testing.T) {
	t.Parallel()
	project, files := ldtktest.Random(2, 1)
	files["game.ldtk"] = project.JSON()
	dir := filepath.Join(t.TempDir(), "scenes")
	must(t, mapgen.Write(dir, files))
	checkRules(t, compile(t, dir), []string{"game/Level_0"}, 16)
}
