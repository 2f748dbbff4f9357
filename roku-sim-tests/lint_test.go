package simtests

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/internal/base/memo"
	"tilebake/roku-sim-tests/engine"
)

// lint expects no complaint from BrighterScript 0.73 and bslint, or from BrighterScript 1.
func lint(t *testing.T, files []bundle.File, overrules node) {
	t.Helper()
	if out, err := bsc(t, files, overrules); err != nil || len(out) > 0 {
		t.Errorf("bsc: %v\n%s", err, out)
	}
	if overrules != nil { // the tests' own scripts have no types
		return
	}
	if out, err := bsc1(t, files); err != nil || len(out) > 0 {
		t.Errorf("bsc 1: %v\n%s", err, out)
	}
}

// bsc runs BrighterScript 0.73 and bslint on a channel. The rules are bslint's defaults, the
// stricter ones of the repository, and any that overrule those.
func bsc(t *testing.T, files []bundle.File, overrules node) ([]byte, error) {
	t.Helper()
	linter, err := engine.Package("@rokucommunity/bslint")
	must(t, err)
	var config struct {
		Rules node `json:"rules"`
	}
	data, err := os.ReadFile("../bslint.json")
	must(t, err)
	must(t, json.Unmarshal(data, &config))
	maps.Copy(config.Rules, overrules)
	data, err = json.Marshal(config)
	must(t, err)
	files = append(files, bundle.File{Path: "bslint.json", Data: data})
	return runCompiler(t, "brighterscript", files, "--create-package=false", "--copy-to-staging=false", "--diagnostic-level=info", "--plugins", linter)
}

func bsc1(t *testing.T, files []bundle.File) ([]byte, error) {
	t.Helper()
	return runCompiler(t, "brighterscript-1", files, "--noEmit", "--diagnostic-level=warn")
}

func runCompiler(t *testing.T, name string, files []bundle.File, flags ...string) ([]byte, error) {
	t.Helper()
	compiler, err := engine.Package(name)
	must(t, err)
	dir := t.TempDir()
	writeFiles(t, dir, append(files, bundle.File{Path: "manifest", Data: []byte(manifest)})...)
	command := exec.Command("node", append([]string{filepath.Join(compiler, "dist/cli.js"), "--log-level=error"}, flags...)...)
	command.Dir = dir
	return command.CombinedOutput()
}

// On a Roku a function hides any variable of its name, which bsc reports as BS1104.
func TestBrighterScriptFindsNoVariableThatAGameCanHide(t *testing.T) {
	t.Parallel()
	const reserved = " and as box catch continue createobject dim each else end exit false for function getglobalaa if in invalid m main mod next not " +
		"or pos print rem return run step stop sub tab then throw to true try type while "
	files := slices.Concat(shipped(compile(t, myGame(t))), brs.Viewer(nil))
	game := "sub Hs2dHidden(level)\nend sub\n"
	seen := map[string]bool{}
	for _, file := range files {
		if filepath.Ext(file.Path) != ".brs" {
			continue
		}
		code := regexp.MustCompile(`"[^"]*"|'.*`).ReplaceAllString(strings.ToLower(string(file.Data)), "")
		for _, word := range regexp.MustCompile(`\b[a-z]\w*`).FindAllString(code, -1) {
			if name := strings.TrimRight(word, "_"); !seen[name] && !strings.HasPrefix(name, "hs2d") && !strings.Contains(reserved, " "+name+" ") {
				seen[name] = true
				game += "sub " + name + "()\nend sub\n"
			}
		}
	}
	out, _ := bsc(t, append(files, bundle.File{Path: "source/game.brs", Data: []byte(game)}), nil)
	hidden := regexp.MustCompile(`.*BS1104.*`).FindAll(out, -1)
	if len(seen) < 255 || len(hidden) != 1 || !bytes.Contains(hidden[0], []byte("game.brs")) {
		t.Errorf("%d functions should hide only the game's own variable:\n%s", len(seen), bytes.Join(hidden, []byte("\n")))
	}
}

func TestBrighterScriptAcceptsAllCode(t *testing.T) {
	t.Parallel()
	runtime := shipped(compile(t, myGame(t)))
	// A component sees only the scripts that it lists, so this also checks the manual's script tags.
	task := []bundle.File{
		{Path: "components/LevelTask.xml", Data: []byte(examples(t, "xml")[0])},
		{Path: "components/LevelTask.brs", Data: []byte("sub Init()\n    print Hs2dLevelLoader().getBundles()\nend sub\n")},
	}
	t.Run("runtime, tables and viewer", func(t *testing.T) { lint(t, slices.Concat(runtime, brs.Viewer(nil), task), nil) })
	t.Run("every optional part", func(t *testing.T) {
		grids, _ := gridScenes(t)
		var bundles []*bundle.Bundle
		for _, dir := range []string{myGame(t), grids, spriteGame(t), fontGame(t), twinGame(t, "https://example.com/")} {
			bundles = append(bundles, compile(t, dir).Bundles...)
		}
		whole := brs.Files(bundles, new(memo.Table))
		if slices.ContainsFunc(whole, func(file bundle.File) bool { return bytes.Contains(file.Data, []byte("' runtime/without/")) }) {
			t.Error("a part of the runtime is left out")
		}
		lint(t, slices.Concat(whole, task), nil)
	})
	t.Run("test scripts", func(t *testing.T) {
		lint(t, slices.Concat(runtime, scripts(t)), node{"type-annotations": "off", "aa-comma-style": "off", "block-if-style": "off"})
	})
	sources, err := filepath.Glob("../examples/*/source/*.brs")
	must(t, err)
	selfTest, err := filepath.Glob(selfTestDir + "*.brs")
	must(t, err)
	games := map[string][]bundle.File{}
	for _, source := range slices.Concat(sources, selfTest) {
		data, err := os.ReadFile(source)
		must(t, err)
		game := filepath.Base(filepath.Dir(filepath.Dir(source)))
		games[game] = append(games[game], bundle.File{Path: "source/" + filepath.Base(source), Data: data})
	}
	for game, files := range games {
		t.Run(game, func(t *testing.T) { lint(t, slices.Concat(runtime, brs.Declarations(runtime), files), nil) })
	}
}
