package report_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/examples"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/command/cli"
	"tilebake/internal/testkit/firefox"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

// The tests must never reach the developer's own cache.
func init() { _ = os.Setenv(diskcache.Variable, diskcache.Off) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// tilebake checks a command's status, and returns its standard output.
func tilebake(t *testing.T, status int, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if got := cli.Run(t.Context(), args, nil, &stdout, &stderr); got != status {
		t.Fatalf("%s: status %d, want %d\n%s%s", args, got, status, &stdout, &stderr)
	}
	return stdout.String()
}

// write makes a project's report, and returns its path and what the terminal said.
func write(t *testing.T, status int, project string) (page, said string) {
	if testing.Short() {
		t.Skip("needs a browser")
	}
	page = filepath.Join(t.TempDir(), "report.html")
	return page, tilebake(t, status, "report", project, "-o", page)
}

// A view is a level at its actual size, to compare with Tiled's picture of a map.
type view struct{ Page, ID, Map string }

// visit runs a file of testdata in one Chromium. Each of its steps is a subtest.
func visit(t *testing.T, steps string, facts map[string]any, views ...view) {
	chromium, err := exec.LookPath("chromium")
	must(t, err)
	input, err := json.Marshal(map[string]any{"chromium": chromium, "steps": steps, "facts": facts, "views": views})
	must(t, err)
	cmd := exec.CommandContext(t.Context(), "node", "testdata/visit.mjs", string(input))
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	must(t, err)
	var result struct {
		Failures map[string]string
		Pictures [][]byte
	}
	must(t, json.Unmarshal(out, &result))
	for _, step := range slices.Sorted(maps.Keys(result.Failures)) {
		t.Run(step, func(t *testing.T) {
			if failure := result.Failures[step]; failure != "" {
				t.Error(failure)
			}
		})
	}
	for i, v := range views {
		got, err := png.Decode(bytes.NewReader(result.Pictures[i]))
		must(t, err)
		want, err := oracle.Render(v.Map, oracle.View{Area: got.Bounds(), TileObjects: true})
		must(t, err)
		got = imaging.Overlay(imaging.New(got.Bounds().Dx(), got.Bounds().Dy(), oracle.Backdrop), got, image.Point{}, 1)
		if err := want.Compare(got, oracle.Tolerance{}); err != nil {
			t.Errorf("%s: %v", v.ID, err)
		}
	}
}

func TestAGameOverItsBudget(t *testing.T) {
	dir, sample := t.TempDir(), t.TempDir()
	must(t, mapgen.Write(dir, overBudget()))
	must(t, os.CopyFS(sample, examples.Platformer))
	page, said := write(t, 1, dir)
	samplePage, _ := write(t, 0, sample)

	if !strings.Contains(said, "4 levels (and 1 that failed)") {
		t.Error(said)
	}
	text, err := os.ReadFile(page)
	must(t, err)
	if len(text) > 4<<20 || bytes.Contains(text, []byte(filepath.Dir(dir)[1:])) {
		t.Errorf("the page, of %d bytes, is too large or names its place on this machine", len(text))
	}

	zipBytes := func() int {
		var list struct{ ZipBytes int }
		must(t, json.Unmarshal([]byte(tilebake(t, 1, "files", dir, "--format", "json")), &list))
		return list.ZipBytes
	}
	visit(t, "over-budget.mjs", map[string]any{"page": page, "markup": markup, "zipBytes": zipBytes(), "check": tilebake(t, 1, "check", dir)},
		view{page, "maps/diamond", filepath.Join(dir, "asset-bundles/game/maps/diamond.tmx")},
		view{samplePage, "levels/level-1", filepath.Join(sample, "asset-bundles/game/levels/level-1.tmx")})

	t.Run("Firefox", func(t *testing.T) { inFirefox(t, page) })
}

func inFirefox(t *testing.T, page string) {
	p := firefox.Open(t, "file://"+page)
	hasInk := func(canvas string) {
		p.Until(`(c => c.scrollIntoView({block: "center"}) || c.width && c.getContext("2d").getImageData(0, 0, c.width, c.height).data.some(Boolean))(document.querySelector("` + canvas + `"))`)
	}
	p.Until(`document.querySelector("#treemap div")`)
	p.Click("#contents button")
	p.Until(`document.querySelector("#contents").textContent.includes("photos/")`)
	hasInk("#sheets canvas")
	hasInk("#fonts canvas")
	p.Until(`(img => img.scrollIntoView({block: "center"}) || img.naturalWidth)(document.querySelector("#lossy img"))`)
	p.Click("[data-sound]")
	p.Until(`document.querySelector("audio").duration > 1`)
	hasInk(".level canvas")
	p.Click("#levels [type=search]")
	p.Type("back gate" + firefox.Enter)
	p.Until(`document.querySelector("#properties").textContent.includes("cave")`)
	hasInk("#stage canvas")
}

func TestRealGame(t *testing.T) {
	dir := oracle.Corpus(t, oracle.Tuxemon)
	page, _ := write(t, 0, dir)
	var views []view
	for _, id := range []string{"mods/tuxemon/maps/manhattan_beach", "mods/tuxemon/maps/buddha_mountain"} {
		views = append(views, view{page, id, filepath.Join(dir, id+".tmx")})
	}
	visit(t, "many-levels.mjs", map[string]any{"page": page}, views...)
}
