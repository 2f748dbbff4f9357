// Package simtests runs compiled channels in brs-engine, and checks them against
// Tiled's pictures, the source maps' values and a Roku's rules.
//
// Starting a channel costs far more than answering a question does, so ask
// many questions of one. Begin each test with t.Parallel.
package simtests

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/roku-sim-tests/engine"
)

var browser engine.Browser

func TestMain(m *testing.M) {
	defer browser.Close()
	m.Run()
}

const manifest = "title=Test\nmajor_version=1\nminor_version=0\nbuild_version=0\nsplash_min_time=0\n"

// compile builds a project, a folder or a map, which must have no errors.
func compile(t testing.TB, path string) *compiler.Result {
	t.Helper()
	result := compiler.Compile(compiler.Options{FS: os.DirFS("/"), Path: filepath.ToSlash(path)[1:]})
	if len(result.Files) == 0 {
		t.Fatalf("%s does not compile: %v", path, result.Diagnostics)
	}
	return result
}

func shipped(result *compiler.Result) []bundle.File {
	return slices.DeleteFunc(slices.Clone(result.Files), func(file bundle.File) bool { return !file.Shipped })
}

func levelOf(t testing.TB, b *bundle.Bundle, id string) *bundle.Level {
	t.Helper()
	for _, level := range b.Levels {
		if level.ID == id {
			return level
		}
	}
	t.Fatalf("no level %s", id)
	return nil
}

// start runs files as a channel, with main as its source/main.brs.
func start(t testing.TB, files []bundle.File, main string) *engine.App {
	t.Helper()
	return browser.Run(t, engine.Zip(t, slices.Concat(files, mainApp(main))))
}

// startScript runs a sub from the scripts folder, and hands it input by way of JSON.
func startScript(t testing.TB, files []bundle.File, sub string, input any) *engine.App {
	t.Helper()
	return browser.Run(t, engine.Zip(t, slices.Concat(files, scriptApp(t, sub, input))))
}

func mainApp(main string) []bundle.File {
	return []bundle.File{{Path: "manifest", Data: []byte(manifest)}, {Path: "source/main.brs", Data: []byte(main)}}
}

func scriptApp(t testing.TB, sub string, input any) []bundle.File {
	t.Helper()
	data, err := json.Marshal(input)
	must(t, err)
	main := "sub Main()\n" + sub + `(ParseJson(ReadAsciiFile("pkg:/source/input.json"), "i"))` + "\nend sub\n"
	return slices.Concat(mainApp(main), scriptsFor(t, main), []bundle.File{{Path: "source/input.json", Data: data}})
}

var declaration = regexp.MustCompile(`(?m)^(?:function|sub) (\w+)`)

// scriptsFor returns the scripts that some code calls, directly or not, so that
// no test pays for parsing another's. The rewritten runtime may call the spy.
func scriptsFor(t testing.TB, code string) (needed []bundle.File) {
	t.Helper()
	code += " SpyCreate"
	for rest := scripts(t); ; {
		i := slices.IndexFunc(rest, func(file bundle.File) bool {
			return slices.ContainsFunc(declaration.FindAllSubmatch(file.Data, -1), func(match [][]byte) bool { return strings.Contains(code, string(match[1])) })
		})
		if i < 0 {
			return needed
		}
		needed, code = append(needed, rest[i]), code+string(rest[i].Data)
		rest = slices.Delete(rest, i, i+1)
	}
}

// selfTestDir holds the code of "tilebake device test", and with it the plain loader.
const selfTestDir = "../internal/command/selftest/channel/source/"

func scripts(t testing.TB) (files []bundle.File) {
	t.Helper()
	names, err := filepath.Glob("scripts/*.brs")
	must(t, err)
	for _, name := range append(names, selfTestDir+"plain.brs") {
		data, err := os.ReadFile(name)
		must(t, err)
		files = append(files, bundle.File{Path: "source/scripts/" + filepath.Base(name), Data: data})
	}
	return files
}

// output waits for a channel's end and returns what it printed, without the mistakes
// that the runtime reported. The engine must have had nothing to complain of.
func output(t testing.TB, app *engine.App) (lines []string) {
	t.Helper()
	for _, line := range app.Wait() {
		switch {
		case strings.HasPrefix(line, "[warning]") || strings.HasPrefix(line, "[error]"):
			t.Errorf("the engine says: %s", line)
		case !strings.HasPrefix(line, "------ ") && !strings.HasPrefix(line, brs.MistakePrefix):
			lines = append(lines, line)
		}
	}
	return lines
}

// decode reads the one line of JSON that a channel printed last.
func decode[T any](t testing.TB, app *engine.App) (value T) {
	t.Helper()
	lines := output(t, app)
	if len(lines) == 0 || json.Unmarshal([]byte(lines[len(lines)-1]), &value) != nil {
		t.Fatalf("the channel did not end with its answer:\n%.2000s", strings.Join(lines, "\n"))
	}
	return value
}

// size picks between the quick form of a test and the full one.
func size(short, full int) int {
	if testing.Short() {
		return short
	}
	return full
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFiles(t testing.TB, dir string, files ...bundle.File) {
	t.Helper()
	for _, file := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, file.Path)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, file.Path), file.Data, 0o644))
	}
}

// rewrite returns files with some text replaced in the one whose path ends with suffix.
func rewrite(files []bundle.File, suffix, old, replacement string) []bundle.File {
	return change(files, suffix, func(data []byte) []byte { return bytes.ReplaceAll(data, []byte(old), []byte(replacement)) })
}

// change edits each file whose path ends with suffix, and drops it if edit returns nil.
func change(files []bundle.File, suffix string, edit func([]byte) []byte) (changed []bundle.File) {
	for _, file := range files {
		if strings.HasSuffix(file.Path, suffix) {
			file.Data = edit(file.Data)
		}
		if file.Data != nil {
			changed = append(changed, file)
		}
	}
	return changed
}

func drop([]byte) []byte { return nil }
