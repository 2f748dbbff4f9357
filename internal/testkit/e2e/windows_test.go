//go:build linux && amd64

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The Windows build runs under Wine, whose disk ignores letter case as Windows' does.
func TestWindows(t *testing.T) {
	if testing.Short() {
		t.Skip("builds for Windows, and starts Wine")
	}
	sh := newShell(t, tree{"a folder/.keep": ""}).with("WINEPREFIX=" + filepath.Join(t.TempDir(), "wine"))
	wine, err := filepath.Abs("../../../scripts/wine")
	must(t, err)
	exe := strings.TrimSpace(sh.exec(0, wine, "start").stdout)
	defer sh.exec(0, wine, "stop")
	windows := func(sh *shell, status int, args ...string) outcome {
		t.Helper()
		return sh.exec(status, wine, append([]string{"run", exe}, args...)...)
	}

	windows(sh, 0, "init", `a folder\my game`)
	game := sh.cd("a folder/my game")
	sh.contains(windows(sh, 0, "build", `a folder\my game`).stdout, `a folder\my game\build`)

	const level = "asset-bundles/game/levels/level-1.tmx"
	original := game.read(level)
	game.write(tree{level: strings.Replace(original, `<layer `, `<layer opacity="0.5" `, 1)})
	must(t, os.Rename(game.path("asset-bundles/game/sounds"), game.path("asset-bundles/game/Sounds")))
	sh.contains(windows(game, 0, "build").stdout, "written", "removed")
	game.ok("build", "-o", "../linux")
	if diff := cmp.Diff(sh.tree("a folder/linux"), game.tree("build")); diff != "" {
		t.Errorf("the rebuild is not Linux's build:\n%.2000s", diff)
	}
	must(t, os.Rename(game.path("asset-bundles/game/Sounds"), game.path("asset-bundles/game/sounds")))

	sh.contains(windows(game, 0, "check").stdout, "no problems")
	sh.contains(windows(game, 0, "files").stdout, "level-1.tmx")
	windows(game, 0, "report", "-o", `..\the report.html`)
	sh.contains(sh.read("a folder/the report.html"), "levels/level-1")
	windows(game, 0, "package", "-o", `..\windows.zip`)
	game.ok("package", "-o", "../linux.zip")
	if sh.read("a folder/windows.zip") != sh.read("a folder/linux.zip") {
		t.Error("the zip is not Linux's")
	}

	sh.contains(windows(game, 1, "build", "-o", `ASSET-BUNDLES\Game`).stderr, "would mix the output with the sources")
	sh.contains(windows(game, 0, "check", `Asset-Bundles\GAME\levels\LEVEL-1.TMX`).stdout, "1 level", "no problems")

	watching := game.startProgram(wine, "run", exe, "build", "--watch")
	watching.await("Built")
	game.write(tree{level: original})
	if rebuilt := watching.await("written"); strings.Contains(strings.Join(watching.seen, "\n"), "cannot") {
		t.Errorf("%s, after:\n%s", rebuilt, strings.Join(watching.seen, "\n"))
	}
}
