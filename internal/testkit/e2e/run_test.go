//go:build unix

package e2e

import (
	"encoding/json"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/schemas/schematest"
)

// run is "tilebake run", which must end with the given status.
func (sh *shell) run(status int, args ...string) outcome {
	sh.Helper()
	needsBrowser(sh.T)
	return sh.exec(status, binary, append([]string{"run", "--engine", npmPackage(sh.T, "brs-engine")}, args...)...)
}

func (sh *shell) pixel(name string, x, y int) color.NRGBA {
	sh.Helper()
	picture, err := imaging.Open(sh.path(name))
	must(sh, err)
	return color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
}

func downloadingGame() tree {
	return hostedGame().plus(tree{"source/main.brs": `sub Main()
    print "downloaded width="; Hs2dLevelLoader().load("world", "one").width.ToStr()
end sub
`})
}

const savesItsRuns = `sub Main()
    screen = CreateObject("roScreen", true, 64, 64)
    saved = CreateObject("roRegistrySection", "game")
    saved.Write("runs", saved.Read("runs") + "I")
    saved.Flush()
    print "runs="; saved.Read("runs")
    screen.DrawRect(0, 0, 64, 64, &hFF0000FF)
    screen.SwapBuffers()
    Hs2dLevelLoader().load("world", "eno")
    if saved.Read("runs") = "III" then bitmap = CreateObject("roBitmap", { width: 1800, height: 1800 })
    Sleep(60000)
end sub
`

func TestRun(t *testing.T) {
	sh := newShell(t, game().plus(tree{
		"source/main.brs": savesItsRuns,
		"tilebake.json":   `{"budgets": {"textureBytes": 12000000}}`,
	}).under("game").plus(tree{"test.keys": "\xff\xfe" + strings.Join(strings.Split("0 screenshot shots/first.png\r\n9 expect runs=I\r\n", ""), "\x00") + "\x00"}))
	args := []string{"game", "--keys", "test.keys", "--registry", "saved.json"}

	sh.contains(sh.run(0, args...).stdout, "runs=I\n", `no level "eno"`, "Ran 10 frames. Draws a frame: 1 on average, 1 at most. Texture memory: 32 KiB at most, of 11.4 MiB.")
	if got := sh.pixel("shots/first.png", 9, 9); got != (color.NRGBA{255, 0, 0, 255}) {
		t.Errorf("the screenshot is %v", got)
	}
	strict := sh.run(1, append(args, "--strict")...)
	sh.contains(strict.stdout+strict.stderr, "runs=II\n", "game/source/main.brs:9: error wrong-name: ")

	got := sh.run(1, append(args, "--format", "json", "--screenshot", "last.png")...)
	must(t, schematest.Validator(t, "run.schema.json")([]byte(got.stdout)))
	var outcome struct {
		Frames  int
		Console []string
		Failure struct{ Cause string }
	}
	must(t, json.Unmarshal([]byte(got.stdout), &outcome))
	if outcome.Frames != 1 || outcome.Console[0] != "runs=III" || outcome.Failure.Cause != "texture-memory" {
		t.Errorf("got %+v", outcome)
	}
	sh.contains(got.stderr, "game/source/main.brs:10: error texture-memory: ")
	sh.read("last.png")
	sh.contains(sh.read("saved.json"), `"game.runs": "III"`)
}

func TestRunServesHostedBundles(t *testing.T) {
	sh := newShell(t, downloadingGame())
	sh.contains(sh.run(0).stdout, "downloaded width=2")
	sh.ok("package")
	sh.contains(sh.run(0, "build/channel.zip").stdout, "downloaded width=2")
}

func TestRunSaysWhyItCannot(t *testing.T) {
	sh := newShell(t, app().plus(tree{"bad.keys": "1 press select\n2 jump\n", "bad.json": "[1]", "bad.zip": "text", "quits": "#!/bin/sh\necho no display >&2\nexit 3\n"}))
	engine := npmPackage(t, "brs-engine")
	sh.fails(2, "--frames must be from 1", "run", "--frames", "0")
	sh.fails(1, `bad.keys:2: error: "jump" is not one of`, "run", "--keys", "bad.keys")
	sh.fails(1, "cannot read none.keys", "run", "--keys", "none.keys")
	sh.fails(1, "bad.json is not a registry", "run", "--registry", "bad.json")
	must(t, os.Chmod(sh.path("quits"), 0o755))
	sh.fails(1, "(exit status 3) no display", "run", "--engine", engine, "--browser", "./quits")
	if _, err := os.Stat("/Applications"); err != nil { // where a Mac has its browsers, whatever the PATH
		sh.with("PATH=").fails(1, "found no Chrome, Chromium or Edge", "run")
	}
	sh.contains(sh.run(1, "bad.zip").stderr, "invalid zip data")

	// An engine in which one of the methods that tilebake wraps has another name.
	for _, name := range []string{"lib/brs.api.js", "lib/brs.worker.js", "assets/common.zip"} {
		data, err := os.ReadFile(filepath.Join(engine, name))
		must(t, err)
		sh.write(tree{"other/" + name: strings.ReplaceAll(string(data), "intDivide", "wholeDivide")})
	}
	sh.contains(sh.run(1, "--engine", "other").stderr, "error engine: this is not the brs-engine@2.2.0 that tilebake was made for: it has no intDivide")
}
