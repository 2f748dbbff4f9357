//go:build unix

package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tilebake/compiler"
	"tilebake/compiler/config"
	"tilebake/compiler/support/source"
	project "tilebake/compiler/tree"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/disk"
)

const chooseWithRokuDeploy = `
const { rokuDeploy } = require(process.argv[1]), path = require("path");
(async () => {
	const all = [];
	for (const files of JSON.parse(process.argv[2])) {
		const chosen = await rokuDeploy.getFilePaths(files, process.cwd());
		all.push(Object.fromEntries(chosen.map(file => [file.dest, path.relative(".", file.src)])));
	}
	console.log(JSON.stringify(all));
})();`

// globCases gives values of "files": each name alone, then seeded mixtures of folders, names, negations and destinations.
func globCases() (cases [][]any) {
	folders := []string{"data", "*", "**", "data/**", "**/deep", "{data,art}", "data/[old]", "data/[o]", "*/d?ep", "data/!(deep)", "@(art|data)/*", "./data/../art", `data\deep`, "data/{x}"}
	names := []string{
		"*", "**", "*.*", "*.txt", "w1.txt", "w?.txt", "w**.txt", "*.{txt,dat}", "{a,b{,c}}.txt", "{a}.txt",
		"[ab].txt", "[a-c]*", "[!a].txt", "[^a].txt", "[old]*", "[a.txt", "a].txt", "w[0-9]+.txt", "$^.txt",
		"!(a).txt", "!(a.txt)", "!(*.txt)", "!(a|b)*", "!(*.spec).txt", "@(a|b).txt", "+(a|b).txt", "*(a|b).txt", "?(a)b.txt", "w+([0-9]).txt", "(a|b).txt", "@(a|!(w*)).txt",
		"a (1).*", "a [(]1[)].txt", "é?.txt", "森.txt", "A.*", "a b.txt", "@2x.txt", "a,b.txt",
	}
	// These three are not mixed, since roku-deploy makes broken expressions of them after a group.
	for _, name := range append(names, "w{1..2}.txt", "{a..c}.txt", "w[[:digit:]].txt") {
		cases = append(cases, []any{"data/" + name}, []any{"data/**/*", "!data/" + name})
	}
	// And of these when they are negated.
	for _, name := range []string{"w{1..12}.txt", "w{01..03}.txt", "w{10..1..3}.txt", "c++.txt"} {
		cases = append(cases, []any{"data/" + name})
	}
	random := rand.New(rand.NewPCG(1, 2))
	glob := func() string { return "./" + folders[random.IntN(len(folders))] + "/" + names[random.IntN(len(names))] }
	for range 200 {
		cases = append(cases, []any{"art/**/*", glob(), "!" + glob(), glob()})
	}
	for _, src := range []string{"data/**/*.txt", "data/deep/**", "data/{a,b}.txt", "data/w{1..2}.txt", "data/[d]eep/a.txt", "data/@(a|b).txt", "data/deep/a.txt", "data/{x}/a.txt"} {
		for _, dest := range []any{nil, "", "to", "/to/there", `to\there`} {
			cases = append(cases, []any{map[string]any{"src": src, "dest": dest}})
		}
	}
	return cases
}

func TestGlobsChooseWhatRokuDeployDoes(t *testing.T) {
	files := tree{}
	for _, folder := range []string{"data", "data/deep", "data/[old]", "data/o", "data/{x}", "art", "art/deep"} {
		for name := range strings.SplitSeq("a.txt|b.txt|bc.txt|ab.txt|c.dat|a.spec.txt|w1.txt|w2.txt|w02.txt|w7.txt|w10.txt|{a}.txt|{a,b.txt|[old].txt|[a.txt|a].txt|"+
			"c++.txt|$^.txt|a (1).txt|a 1.txt|éé.txt|森.txt|a b.txt|@2x.txt|a,b.txt|!.txt|plain", "|") {
			files[path.Join(folder, name)] = ""
		}
	}
	cases := globCases()
	encoded, err := json.Marshal(cases)
	must(t, err)
	sh := newShell(t, files)
	var theirs []map[string]string
	must(t, json.Unmarshal([]byte(sh.exec(0, "node", "-e", chooseWithRokuDeploy, npmPackage(t, "roku-deploy"), string(encoded)).stdout), &theirs))

	root, chosen := source.Path(sh.dir), 0
	for i, globs := range cases {
		encoded, err := json.Marshal(map[string]any{"files": globs})
		must(t, err)
		sh.write(tree{"rokudeploy.json": string(encoded), "manifest": ""})
		ours := map[string]string{}
		for _, entry := range channel.Assemble(disk.FS{}, &compiler.Result{Root: root, Config: config.Default(), Choices: new(project.Tree).Choices()}, channel.Settings{}).Entries {
			if entry.Path != "manifest" {
				ours[entry.Path] = source.Relative(root, entry.Source)
			}
		}
		chosen += len(ours)
		if diff := cmp.Diff(theirs[i], ours); diff != "" {
			t.Errorf("%s (-roku-deploy +ours):\n%s", encoded, diff)
		}
	}
	if chosen < len(cases) {
		t.Error("the globs chose almost nothing:", chosen)
	}
}
