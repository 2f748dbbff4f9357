package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tilebake/roku-sim-tests/engine"
)

const wrongCalls = `sub Wrong()
    level = Hs2dLevelLoader().load("game", "levels/level-1")
    level.moveBoks({}, 1, 2)
    Hs2dLevelRenderer(level).update()
    level.findKind(3)
end sub
`

// printCompletions prints what an editor offers after "level." in wrongCalls, and then the runtime's functions that it offers in a statement.
const printCompletions = `
const builder = new (require(process.argv[1]).ProgramBuilder)()
builder.run({ project: "bsconfig.lint.json", showDiagnosticsInConsole: false, logLevel: "off" }).then(() => {
	const at = (line, character) => builder.program.getCompletions("source/wrong.brs", { line, character }).map(item => item.label).sort()
	console.log(at(2, 10).join(" "))
	console.log(at(4, 4).filter(name => name.startsWith("Hs2d")).join(" "))
})`

// followTheRecipe builds the sample with the manual's config for BrighterScript, and returns the manual's arguments for bsc.
func followTheRecipe(t *testing.T) []string {
	t.Helper()
	if testing.Short() {
		t.Skip("runs BrighterScript")
	}
	_, section, _ := strings.Cut(read(t, "../../../docs/checking.md"), "## Types in your code")
	config := regexp.MustCompile("(?s)```json\n(.*?)```").FindStringSubmatch(section)[1]
	sample(t, "").Write("bsconfig.lint.json", config)
	run(t, 0, "build")
	return strings.Fields(regexp.MustCompile(`npx bsc (.*)`).FindStringSubmatch(section)[1])
}

func bsc(compiler string, arguments ...string) (string, error) {
	out, err := exec.Command("node", append([]string{filepath.Join(compiler, "dist/cli.js")}, arguments...)...).CombinedOutput()
	return string(out), err
}

func TestTheManualsRecipeChecksTypesAndCompletesCalls(t *testing.T) {
	compiler, err := engine.Package("brighterscript-1")
	must(t, err)
	arguments := followTheRecipe(t)
	must(t, os.WriteFile("source/wrong.brs", []byte(wrongCalls), 0o644))

	out, err := bsc(compiler, arguments...)
	for _, want := range []string{"wrong.brs:3:11 - error cannot-find-function", "wrong.brs:4:5 - error incorrect-argument-count", "wrong.brs:5:20 - error argument-type-mismatch", "Found 3 errors"} {
		if err == nil || !strings.Contains(out, want) {
			t.Errorf("want %q, got %v\n%s", want, err, out)
		}
	}
	members, functions, _ := strings.Cut(command(t, ".", "node", "-e", printCompletions, compiler), "\n")
	if !strings.Contains(members, " moveBox ") || strings.Contains(members, "_") || functions != "Hs2dLevelLoader Hs2dLevelRenderer" {
		t.Errorf("the editor offers:\n%s\n%s", members, functions)
	}
}

func TestTheManualsRecipePassesBslintsDefaults(t *testing.T) {
	compiler, err := engine.Package("brighterscript")
	must(t, err)
	arguments := append(followTheRecipe(t), "--log-level=error", "--diagnostic-level=info", "--plugins", "@rokucommunity/bslint")
	must(t, os.Symlink(filepath.Dir(compiler), "node_modules"))
	must(t, os.WriteFile("source/wrong.brs", []byte("sub Wrong()\n    unused = 1\nend sub\n"), 0o644))

	out, _ := bsc(compiler, arguments...)
	if found := regexp.MustCompile(`\S+:\d+:\d+ - .*`).FindAllString(out, -1); len(found) != 1 || !strings.Contains(found[0], "wrong.brs:2:5 - warning BSLINT1005") {
		t.Errorf("bslint should report only the unused variable:\n%s", out)
	}
}
