package compiler_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/disk"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

// A build is a result, with the means to question it.
type build struct {
	*compiler.Result
	t   *testing.T
	out string // where its files are, once written
}

// A level is one level of a build.
type level struct {
	*bundle.Level
	*build
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// folder writes files into a new folder named game, which go test -artifacts keeps.
func folder(t *testing.T, content files) string {
	t.Helper()
	dir := filepath.Join(must(os.MkdirTemp(t.ArtifactDir(), "")), "game") //nolint:usetesting // TempDir is never kept
	write(t, dir, content)
	return dir
}

func write(t *testing.T, dir string, content files) {
	t.Helper()
	if err := mapgen.Write(dir, content); err != nil {
		t.Fatal(err)
	}
}

func options(path string) compiler.Options {
	return compiler.Options{FS: disk.FS{}, Path: source.Path(path)}
}

// attempt compiles a path, which may have errors.
func attempt(t *testing.T, path string) *build {
	return &build{Result: compiler.Compile(options(path)), t: t}
}

// compile compiles a path that must have none.
func compile(t *testing.T, path string) *build {
	t.Helper()
	b := attempt(t, path)
	if b.Diagnostics.HasErrors() {
		t.Fatalf("the build failed:\n%s", listing(b.Diagnostics))
	}
	return b
}

// compileMap compiles the map among files, with the stock art beside it.
func compileMap(t *testing.T, tmx string, more ...files) level {
	t.Helper()
	return compile(t, folder(t, withArt(merge(append(more, files{"map.tmx": tmx})...)))).level("map")
}

func listing(diagnostics diag.List) string {
	var text strings.Builder
	for _, d := range diagnostics {
		fmt.Fprintf(&text, "%s:%d:%d: %s %s: %s", filepath.Base(d.File), d.Line, d.Column, d.Severity, d.Code, d.Message)
		if d.Where != "" {
			fmt.Fprintf(&text, " (%s)", d.Where)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func (b *build) levels() (levels []level) {
	for _, compiled := range b.Bundles {
		for _, l := range compiled.Levels {
			levels = append(levels, level{l, b})
		}
	}
	return levels
}

func (b *build) level(id string) level {
	b.t.Helper()
	i := slices.IndexFunc(b.levels(), func(l level) bool { return l.ID == id })
	if i < 0 {
		b.t.Fatalf("no level %q", id)
	}
	return b.levels()[i]
}

func (b *build) files() files { return filesOf(b.Files) }

func filesOf(list []bundle.File) files {
	all := files{}
	for _, file := range list {
		all[file.Path] = string(file.Data)
	}
	return all
}

// written returns a folder that holds the output.
func (b *build) written() string {
	if b.out == "" {
		b.out = folder(b.t, b.files())
	}
	return b.out
}

// says asserts which codes were reported, and no others.
func (b *build) says(want ...diag.Code) {
	b.t.Helper()
	wantCodes(b.t, b.Diagnostics, want...)
}

func wantCodes(t *testing.T, diagnostics diag.List, want ...diag.Code) {
	t.Helper()
	var got []diag.Code
	for _, d := range diagnostics {
		got = append(got, d.Code)
	}
	slices.Sort(got)
	if !slices.Equal(slices.Compact(got), slices.Sorted(slices.Values(want))) {
		t.Errorf("want the codes %v, got:\n%s", want, listing(diagnostics))
	}
}

// sameFiles compares byte for byte, and shows how the first text file differs.
func sameFiles(t *testing.T, what string, got, want files) {
	t.Helper()
	var differing []string
	for name := range merge(got, want) {
		if got[name] != want[name] {
			differing = append(differing, name)
		}
	}
	slices.Sort(differing)
	if len(differing) > 0 {
		t.Errorf("%s: these files differ: %.500s", what, strings.Join(differing, ", "))
	}
	if i := slices.IndexFunc(differing, func(name string) bool { return strings.HasSuffix(name, ".json") }); i >= 0 {
		t.Logf("%s (-want +got):\n%.2000s", differing[i], cmp.Diff(want[differing[i]], got[differing[i]]))
	}
}

// in moves a level to a subtest.
func (l level) in(t *testing.T) level { return level{l.Level, &build{l.Result, t, l.written()}} }

func (l level) sourcePath() string { return disk.OSPath(l.Source) }

func (l level) preparedPath() string { return filepath.Join(l.written(), l.Path+".json") }

// hs2d loads the prepared JSON as Hosanna's loader would.
func (l level) hs2d() *hs2dLevel {
	l.t.Helper()
	loaded := mustLoadHs2d(l.t, l.preparedPath())
	if len(loaded.Tilesets) > 0 && loaded.Tilesets[0].Image == "" {
		l.t.Fatal("the prepared tileset is not an atlas")
	}
	return loaded
}

func mustLoadHs2d(t *testing.T, path string) *hs2dLevel {
	t.Helper()
	loaded, err := loadHs2d(must(os.ReadFile(path)), filepath.Dir(path))
	if err != nil {
		t.Fatalf("Hs2d rejects %s: %v", filepath.Base(path), err)
	}
	return loaded
}

func (l level) layer(name string) *bundle.Layer {
	l.t.Helper()
	i := slices.IndexFunc(l.Layers, func(layer *bundle.Layer) bool { return layer.Name == name })
	if i < 0 {
		l.t.Fatalf("no layer %q", name)
	}
	return l.Layers[i]
}

// kindAt is the kind in a cell of terrain.
func (l level) kindAt(x, y int) *bundle.Kind {
	l.t.Helper()
	kind := l.layer("terrain").Cells[y*l.Width+x]
	if kind == bundle.NoKind {
		l.t.Fatalf("cell %d,%d is empty", x, y)
	}
	return &l.Atlas.Kinds[kind]
}

func (l level) object(i int) bundle.Object { return l.layer("things").Objects[i] }

// area covers both the level and all that Tiled draws of its source, so that what
// an infinite map loses in cropping must be empty. It is in the source's pixels.
func (l level) area() image.Rectangle {
	own := l.Bounds().Add(l.Origin)
	return own.Union(must(oracle.Canvas(l.sourcePath())))
}

func picture(t *testing.T, path string, view oracle.View) *oracle.Picture {
	t.Helper()
	drawn, err := oracle.Render(path, view)
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

func samePicture(t *testing.T, what string, got image.Image, want *oracle.Picture) {
	t.Helper()
	if err := want.Compare(got, oracle.Tolerance{}); err != nil {
		t.Errorf("%s: %v", what, err)
	}
}

// drawsLikeTiled asserts that the prepared JSON meets Hs2d's rules, and that Tiled
// draws it as it draws the source, at time 0 and at the times given.
func (l level) drawsLikeTiled(times ...int) level {
	l.t.Helper()
	l.hs2d()
	area := l.area()
	for _, ms := range append(times, 0) {
		samePicture(l.t, fmt.Sprintf("the prepared JSON at %d ms", ms),
			picture(l.t, l.preparedPath(), oracle.View{Area: area.Sub(l.Origin), TimeMs: ms}),
			picture(l.t, l.sourcePath(), oracle.View{Area: area, TimeMs: ms}))
	}
	return l
}

// survivesRecompiling compiles the prepared JSON as an ordinary map, and compares
// the two pictures at the last of the times, if any are given.
func (l level) survivesRecompiling(times ...int) {
	l.t.Helper()
	again := compile(l.t, l.preparedPath()).levels()[0]
	area, ms := again.area(), slices.Max(append(times, 0))
	samePicture(l.t, "after recompiling", picture(l.t, again.preparedPath(), oracle.View{Area: area, TimeMs: ms}),
		picture(l.t, l.preparedPath(), oracle.View{Area: area, TimeMs: ms}))
	first, second := l.hs2d(), again.hs2d()
	for _, layer := range first.Layers {
		equal(l.t, "solidity of "+layer.Name+" after recompiling", second.solidity(layer.Name), first.solidity(layer.Name))
	}
	before, after := first.objects(), second.objects()
	for _, o := range slices.Concat(before, after) {
		delete(o.Properties, "solid") // a tile object inherits what was spelled out on its tile
	}
	equal(l.t, "objects after recompiling", after, before)
}

// plain turns properties into the Go values that JSON would give, for comparing.
func plain(value any) any {
	switch value := value.(type) {
	case bundle.Properties:
		members := map[string]any{}
		for _, p := range value {
			members[p.Name] = plain(p.Value)
		}
		return members
	case []bundle.Property:
		items := []any{}
		for _, p := range value {
			items = append(items, plain(p.Value))
		}
		return items
	case int64:
		return float64(value)
	}
	return value
}

type values = map[string]any

func hasProperties(t *testing.T, what string, got bundle.Properties, want values) {
	t.Helper()
	equal(t, what+"'s properties", plain(got), any(want))
}

// cell is the picture that the atlas holds for a kind.
func (l level) cell(kind *bundle.Kind) *image.NRGBA {
	return cut(decode(string(kind.Image.Data)), kind.Region)
}

func sheetTile(id int) *image.NRGBA { return crop(art(16, 8, 1), id%4*grid, id/4*grid, grid, grid) }

func box(o bundle.Object) [4]float64 { return [4]float64{o.X, o.Y, o.Width, o.Height} }

func runAll(t *testing.T, cases map[string]func(*testing.T)) {
	t.Parallel()
	for name, test := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}
