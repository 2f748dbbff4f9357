//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWrongUsage(t *testing.T) {
	sh := newShell(t, game().plus(tree{"old.zip": ""}))
	for line, why := range map[string]string{
		"":                             "name a command",
		"biuld":                        `did you mean "build"`,
		"help biuld":                   "biuld",
		"device":                       "info, screenshot, logs, sign, delete, test",
		"device info extra":            "no arguments",
		"build . --wacth":              `did you mean "--watch"`,
		"build . -o":                   "needs an argument",
		"build a b":                    "one path",
		"prep-level":                   "one map",
		"package --build-version 1.2":  "whole number",
		"package --bs-const DEBUG=yes": "NAME=true",
		"package old.zip":              "a zip already",
		"sideload":                     "--host",
		"completion cmd":               "name one shell",
	} {
		sh.fails(2, why, strings.Fields(line)...)
	}
	sh.fails(1, "nowhere", "build", "nowhere")
	sh.same(game().plus(tree{"old.zip": ""}), sh.tree("."))
}

func TestFlagsGoAnywhere(t *testing.T) {
	sh := newShell(t, oneLevel().under("-maps").plus(oneLevel().under("help")))
	sh.ok("build", "-o", "a", "--", "-maps")
	sh.ok("build", "./-maps", "--output=b")
	sh.same(sh.tree("a"), sh.tree("b"))
	sh.contains(sh.ok("build", "help"), "Built 1 level")
	sh.contains(sh.ok("build", "help", "--help"), "Examples:")
}

func TestHelp(t *testing.T) {
	sh := newShell(t, nil).with("ROKU_DEV_PASSWORD=s3cret")
	manual, err := os.ReadFile("../../../docs/commands.md")
	must(t, err)
	sh.contains(sh.ok("--version"), "tilebake version ")
	sh.contains(sh.ok("version"), "tilebake version ")
	sh.fails(2, "Examples:")
	for command := range strings.SplitSeq("init,build,package,play,sideload,device info,device screenshot,prep-level,completion", ",") {
		words := strings.Fields(command)
		help := sh.ok(append(words, "--help")...)
		if sh.contains(help, "Examples:", "tilebake "+command); strings.Contains(help, "s3cret") {
			t.Errorf("the help of %s shows the password", command)
		}
		sh.contains(string(manual), strings.Fields(sh.ok(append([]string{"__complete"}, words...)...))...)
	}
}

func TestBashCompletion(t *testing.T) {
	sh := newShell(t, game()).with("PATH=" + filepath.Dir(binary) + ":" + os.Getenv("PATH"))
	const script = `source <(tilebake completion bash); COMP_WORDS=(tilebake "$@"); COMP_CWORD=$#; _tilebake tilebake; echo "${COMPREPLY[*]}"`
	for line, want := range map[string]string{"p": "package play prep-level", "device s": "screenshot sign", "build . --w": "--watch", "build -- ": ""} {
		if got := sh.exec(0, "bash", append([]string{"-c", script, "bash"}, strings.Split(line, " ")...)...); got != (outcome{stdout: want + "\n"}) {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
	sh.same(game(), sh.tree("."))
}

func TestPrepLevel(t *testing.T) {
	const flipped = "2147483649"
	sh := newShell(t, oneLevel().plus(tree{"flipped.tmx": level("tiles.tsx", flipped)}).under("levels"))
	sh.contains(sh.ok("game:prep-level", "levels/one.tmx", "--pretty"), "\n  ", `"tiles.png"`)
	sh.ok("prep-level", "levels/one.tmx", "-o", "asset-bundles/game/one.json")
	sh.contains(sh.read("asset-bundles/game/one.json"), `"../../levels/tiles.png"`)

	sh.fails(1, "-o", "prep-level", "levels/flipped.tmx")
	sh.ok("prep-level", "levels/flipped.tmx", "-o", "out/flipped.json")
	if got := sh.tree("out"); len(got) != 2 {
		t.Errorf("%d files, want the level and its atlas", len(got))
	}
	before := sh.tree(".")
	sh.fails(1, "one of the inputs", "prep-level", "levels/one.tmx", "-o", "levels/one.tmx")
	sh.fails(1, "one of the inputs", "prep-level", "levels/flipped.tmx", "-o", "levels/tiles.tsx")
	sh.same(before, sh.tree("."))
}
