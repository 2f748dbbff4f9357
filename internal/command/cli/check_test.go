package cli

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	samples "tilebake/examples"
	"tilebake/internal/testkit/gittest"
	"tilebake/internal/testkit/ldtktest"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
	"tilebake/schemas/schematest"
)

const (
	bundleDir = "asset-bundles/game/"
	level1    = bundleDir + "levels/level-1.tmx"
	level2    = bundleDir + "levels/level-2.tmx"
	passed    = "Checked 2 levels and 7 assets: no problems\n"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sample commits the sample game to a folder of a new repository, and goes there.
func sample(t *testing.T, folder string) gittest.Repo {
	r := gittest.New(t)
	must(t, os.CopyFS(filepath.Join(r.Dir, folder), samples.Platformer))
	r.Commit()
	t.Chdir(filepath.Join(r.Dir, folder))
	return r
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	must(t, err)
	return string(text)
}

func edit(t *testing.T, name, old, replacement string) {
	t.Helper()
	text := read(t, name)
	if !strings.Contains(text, old) {
		t.Fatalf("no %q in %s", old, name)
	}
	must(t, os.WriteFile(name, []byte(strings.Replace(text, old, replacement, 1)), 0o644))
}

func breakLevel(t *testing.T, name string) { edit(t, name, `name="terrain"`, `name="Terrain"`) }

// run checks a command's status, and that its standard output has each text.
func run(t *testing.T, status int, line string, texts ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if got := Run(t.Context(), strings.Fields(line), nil, &stdout, &stderr); got != status {
		t.Errorf("%s: status %d, want %d\n%s%s", line, got, status, &stdout, &stderr)
	}
	for _, text := range texts {
		if !strings.Contains(stdout.String(), text) {
			t.Errorf("%s: no %q in\n%s%s", line, text, &stdout, &stderr)
		}
	}
	return stdout.String() + stderr.String()
}

func TestSampleGameGetsOnlyASummaryAndNoFiles(t *testing.T) {
	r := sample(t, "")
	if got := run(t, 0, "check --strict"); got != passed {
		t.Error(got)
	}
	if written := r.Git("status", "--porcelain", "--ignored"); written != "" {
		t.Error(written)
	}
}

func TestManualShowsWhatCheckPrints(t *testing.T) {
	_, want, _ := strings.Cut(read(t, "../../../docs/checking.md"), "$ tilebake check\n")
	want, _, _ = strings.Cut(want, "```")
	sample(t, "")
	breakLevel(t, level1)
	if diff := cmp.Diff(want, filepath.ToSlash(run(t, 1, "check"))); diff != "" {
		t.Error(diff)
	}
}

func TestWarningsFailOnlyWhenStrictAndNotSilenced(t *testing.T) {
	sample(t, "")
	edit(t, level1, `name="berries"`, `name="plants"`)
	edit(t, "source/main.brs", "end sub", "print ReadAsciiFile(\"pkg:/absent.txt\")\nend sub")
	run(t, 0, "check", "duplicate-layer", "absent.txt", ": 2 warnings\n")
	run(t, 1, "check --strict", "2 warnings, which --strict does not allow")

	_, code, _ := strings.Cut(run(t, 0, "check source"), " warning ")
	code, _, _ = strings.Cut(code, ":")
	edit(t, "tilebake.json", `"version": 1,`, `"silence": [{"code": "duplicate-layer", "files": ["**/level-1.*"]}, {"code": "`+code+`"}],`)
	run(t, 0, "check --strict", passed)
}

func TestWhatFailsPackageFailsCheck(t *testing.T) {
	sample(t, "")
	noise := make([]byte, 4_000_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	must(t, os.WriteFile(bundleDir+"music.bin", noise, 0o644))
	run(t, 1, "check", "error package-over-budget", "game assets")

	must(t, os.WriteFile(bundleDir+"music.bin", make([]byte, 5_000_000), 0o644))
	run(t, 0, "check")
	edit(t, "manifest", "title=Toast Run", "")
	run(t, 1, "package")
	run(t, 1, "check", "manifest", "title")
}

func TestWhatFailsTheViewerFailsCheck(t *testing.T) {
	sample(t, "")
	must(t, os.Remove("manifest"))
	must(t, os.WriteFile("tilebake.json", []byte(`{"runtime": "hs2d", "budgets": {"textureBytes": 23400000}}`), 0o644))
	run(t, 0, "build")
	run(t, 1, "package")
	run(t, 1, "check", "error texture-budget")
}

func TestAFileInTheWayFailsCheck(t *testing.T) {
	r := sample(t, "")
	for name, command := range map[string]string{
		"build/asset-bundles/game.json": "build", "build/source": "build", "build": "build", "build/channel.zip": "package",
		"build/source/tilebake/level.brs/notes.txt": "build",
	} {
		r.Write(name, "mine")
		run(t, 1, command)
		run(t, 1, "check", "error file-in-the-way")
		run(t, 0, "check --staged")
		must(t, os.RemoveAll("build"))
	}
	run(t, 0, "build")
	run(t, 0, "package")
	run(t, 0, "check", passed)
	r.Write("build/source/notes.txt", "in nobody's way")
	run(t, 0, "check", passed)
	edit(t, "build/source/tilebake/level.brs", "end function", "end function ' mine")
	run(t, 1, "build")
	run(t, 1, "check", "edited after")
}

func TestStagedLinksThatLoopDoNoHarm(t *testing.T) {
	r := sample(t, "")
	must(t, os.Symlink(".", "images/a"))
	must(t, os.Symlink("../images", "images/b"))
	r.Git("add", "-A")
	run(t, 0, "check --staged", passed)
}

func TestCommandsFindTheProjectFromItsFolders(t *testing.T) {
	r := sample(t, "")
	run(t, 0, "build asset-bundles", "1 font into build ")
	for _, folder := range []string{"source", "asset-bundles", bundleDir + "levels"} {
		t.Chdir(filepath.Join(r.Dir, folder))
		run(t, 0, "check", passed)
		run(t, 0, "check --staged", passed)
		run(t, 0, "build", "2 levels", "nothing changed")
		run(t, 0, "package", "images/")
	}
	if got := r.Git("status", "--porcelain"); got != "" {
		t.Error(got)
	}
	// Maps that are not the project's are a folder of maps.
	r.Write("drafts/empty.tmx", `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>`)
	t.Chdir(filepath.Join(r.Dir, "drafts"))
	run(t, 0, "build", "1 level into build ")
}

func TestOutputMayBeAFolder(t *testing.T) {
	r := sample(t, "")
	run(t, 0, "package -o out/", filepath.FromSlash("out/channel.zip"))
	run(t, 0, "report -o out", filepath.FromSlash("out/report.html"))
	run(t, 2, "prep-level -o maps/ "+level1)
	r.Write("out/channel.zip", "mine")
	run(t, 1, "package -o out")
}

func TestAChannelWithNoBundlesIsToldSo(t *testing.T) {
	sample(t, "")
	must(t, errors.Join(os.Rename("asset-bundles", "maps"), os.Remove("tilebake.json")))
	for _, command := range []string{"check", "build", "package"} {
		if got := run(t, 0, command); !strings.Contains(got, "There are no bundles") {
			t.Errorf("%s: %s", command, got)
		}
	}
}

func TestABuildAmongTheChannelsFilesIsNotShipped(t *testing.T) {
	sample(t, "")
	run(t, 0, "package")
	before := read(t, "build/channel.zip")
	run(t, 0, "build -o source")
	run(t, 0, "build -o images/out")
	if run(t, 0, "package"); read(t, "build/channel.zip") != before {
		t.Error("the zip changed")
	}
}

func TestFormats(t *testing.T) {
	sample(t, "game")
	validate := schematest.Validator(t, "diagnostics.schema.json")
	must(t, validate([]byte(run(t, 0, "check --format json", `"diagnostics": []`))))
	breakLevel(t, level1)
	must(t, validate([]byte(run(t, 1, "check --format json", `"code": "contract-layer"`, `"errors": 1`))))
	run(t, 1, "check --format github", "::error file=game/"+level1+",line=")
	run(t, 2, "check --format xml")
}

func TestCommandsOnAFileOfSeveralLevels(t *testing.T) {
	t.Chdir(t.TempDir())
	project, files := ldtktest.Random(1, 3)
	files["game.ldtk"] = project.JSON()
	must(t, mapgen.Write(".", files))
	run(t, 0, "check game.ldtk", "Checked 3 levels")
	if said := run(t, 1, "prep-level game.ldtk"); !strings.Contains(said, `use build with "runtime": "hs2d"`) {
		t.Error(said)
	}
}

func TestAPathChecksTheLevelsThatUseIt(t *testing.T) {
	sample(t, "game")
	breakLevel(t, level2) // only the project's config knows that this is wrong
	for _, paths := range []string{level1, bundleDir + "art/day/sky.png", bundleDir + "art/day " + level1} {
		run(t, 0, "check "+paths, "Checked 1 level and 0 assets: no problems")
	}
	for _, paths := range []string{level2, bundleDir + "art/dusk/sky.png"} {
		run(t, 1, "check "+paths, "Checked 1 level and 0 assets: 1 error")
	}
	for _, paths := range []string{bundleDir + "tilesets/world.tsx", bundleDir + "art/world.png", level1 + " " + level2, "tilebake.json", ". " + level1} {
		run(t, 1, "check "+paths, "Checked 2 levels", ": 1 error")
	}
	run(t, 0, "check source "+bundleDir+"sounds", "Checked 0 levels and 4 assets")
	run(t, 1, "check absent.tmx", "absent.tmx: error unreadable")

	must(t, os.Remove(bundleDir+"art/day/sky.png"))
	run(t, 1, "check "+bundleDir+"art/day/sky.png", "missing-file", "Checked 1 level")

	t.Chdir(bundleDir + "levels")
	run(t, 1, "check", "contract-layer")
	edit(t, "../../../tilebake.json", `"version"`, `"versio"`)
	run(t, 1, "check level-1.tmx", "unknown-key")
}

func TestAFileOutsideAnyProject(t *testing.T) {
	r := sample(t, "game")
	must(t, os.Rename(bundleDir+"art/dusk", "../dusk"))
	must(t, os.WriteFile(level2, []byte(strings.ReplaceAll(read(t, level2), "../art/dusk", "../../../../dusk")), 0o644))
	breakLevel(t, level2)
	run(t, 1, "check ../dusk/sky.png", "contract-layer", "Checked 1 level")
	t.Chdir(t.TempDir())
	run(t, 1, "check "+r.Dir+"/dusk/sky.png", "contract-layer", "Checked 1 level")

	must(t, os.CopyFS("loose", os.DirFS(filepath.Join(r.Dir, "game", bundleDir))))
	run(t, 0, "check loose/levels/level-1.tmx", "Checked 1 level")
	run(t, 1, "check loose/tilesets/world.tsx", "missing-file", "Checked 2 levels")
	if got := run(t, 0, "check loose/sounds/jump.wav"); !strings.Contains(got, "No level uses") {
		t.Error(got)
	}
}

func TestStagedJudgesTheIndexBothWaysRound(t *testing.T) {
	r := sample(t, "game")
	good := read(t, level1)
	breakLevel(t, level1)
	run(t, 1, "check")
	run(t, 0, "check --staged", passed)

	r.Git("add", "-A")
	r.Write("game/"+level1, good)
	run(t, 0, "check", passed)
	run(t, 1, "check --staged", `| <layer id="10" name="Terrain"`)
	run(t, 1, "check --staged "+bundleDir+"art/day/sky.png", "Checked 1 level")

	t.Chdir(t.TempDir())
	run(t, 1, "check --staged "+r.Dir+"/game", "contract-layer")
	must(t, os.Symlink(r.Dir+"/game", "link"))
	run(t, 1, "check --staged link", "contract-layer")
	if got := run(t, 1, "check --staged"); !strings.Contains(got, "--staged: git: ") {
		t.Error(got)
	}
}

func TestStagedCatchesATilesetThatWasNeverAdded(t *testing.T) {
	r := sample(t, "")
	r.Git("rm", "--cached", bundleDir+"tilesets/props.tsx")
	run(t, 0, "check", passed)
	run(t, 1, "check --staged", "missing-file", "props.tsx is on the disk, but not in git's index")

	r.Git("rm", "-r", "--cached", ".")
	run(t, 1, "check --staged", "stage the project with git add")
}

func TestCheckIsQuietOnARealGame(t *testing.T) {
	t.Chdir(oracle.Corpus(t, oracle.Tuxemon))
	if got := run(t, 0, "check", "Checked 215 levels"); strings.Count(got, "\n") > 20 {
		t.Error(got)
	}
}

func TestReportCommand(t *testing.T) {
	r := sample(t, "")
	run(t, 0, "report", "report.html: 2 levels")
	first := read(t, "build/report.html")
	if strings.Contains(first, strings.TrimPrefix(r.Dir, "/")) {
		t.Error("the report names the project's place on this machine")
	}
	for range 2 { // a report in a bundle is no asset, so the second equals the first
		run(t, 0, "report -o "+bundleDir+"report.html")
		if read(t, bundleDir+"report.html") != first {
			t.Error("the same project gave another report")
		}
	}

	level := read(t, level1)
	r.Write("build/report.html", "mine")
	run(t, 1, "report -o "+level1)
	run(t, 1, "report")
	if read(t, level1) != level || read(t, "build/report.html") != "mine" {
		t.Error("a file of the user's was replaced")
	}

	breakLevel(t, level1)
	run(t, 1, "report -o broken.html", "Wrote broken.html")
	if page := read(t, "broken.html"); !strings.Contains(page, "error contract-layer") || !strings.Contains(page, "levels/level-2") {
		t.Error("the report lacks the error or the sound level")
	}

	before, _ := fs.Glob(os.DirFS("."), "*")
	run(t, 1, "report absent/project")
	if after, _ := fs.Glob(os.DirFS("."), "*"); !slices.Equal(before, after) {
		t.Errorf("a mistyped path made %v of %v", after, before)
	}
}
