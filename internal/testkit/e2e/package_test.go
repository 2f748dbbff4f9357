//go:build unix

package e2e

import (
	"crypto/rand"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func needsBrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("starts Chromium")
	}
}

func TestInitThenPackagePlays(t *testing.T) {
	needsBrowser(t)
	sh := newShell(t, nil)
	sh.ok("init")
	got := sh.exec(0, binary, "package")
	if sh.contains(got.stdout, "build/channel.zip", "of the 4 MB allowed", "game atlases"); got.stderr != "" {
		t.Error(got.stderr)
	}
	sh.contains(sh.run(0, "build/channel.zip", "--frames", "30", "--screenshot", "start.png").stdout, "Playing levels/level-1")
	if ground := sh.pixel("start.png", 24, 700); ground.R <= ground.G || ground.G <= ground.B {
		t.Errorf("the ground is %v", ground)
	}
}

func TestInitOverwritesNothing(t *testing.T) {
	sh := newShell(t, tree{"taken/manifest": "mine", "cloned/README.md": "mine"})
	sh.fails(1, "taken/manifest", "init", "taken")
	sh.fails(2, "platformer or top-down", "init", "taken", "--template", "racing")
	sh.same(tree{"manifest": "mine"}, sh.tree("taken"))

	sh.ok("init", "cloned")
	sh.ok("init", "new/game")
	sh.same(sh.tree("new/game").plus(tree{"README.md": "mine"}), sh.tree("cloned"))
	for _, project := range []string{"cloned", "new/game"} {
		sh.ok("build", project)
		sh.ok("package", project)
	}
	sh.same(sh.tree("cloned/build"), sh.tree("new/game/build"))
}

func TestPackageReplacesNoInputAndNoStrangersZip(t *testing.T) {
	files := game().plus(tree{"build/channel.zip": "mine"})
	sh := newShell(t, files)
	sh.fails(1, "file-in-the-way", "package")
	for _, input := range []string{"manifest", "asset-bundles/world/one.tmx", "asset-bundles/world/tiles.png"} {
		sh.fails(1, "one of the inputs", "package", "-o", input)
	}
	sh.same(files, sh.tree("."))

	// Nor does a zip end up in the next one.
	sh.ok("package", "-o", "build/channel.zip")
	for _, target := range []string{"source/a.zip", "asset-bundles/world/a.zip", "source/a.zip"} {
		sh.ok("package", "-o", target)
		if sh.read(target) != sh.read("build/channel.zip") {
			t.Errorf("%s differs", target)
		}
	}
}

func TestLinksInTheChannel(t *testing.T) {
	sh := newShell(t, game().plus(tree{"lib/a.brs": "' shared"}))
	sh.ok("package", "-o", "plain.zip")
	for link, target := range map[string]string{"here": ".", "up": "..", "nowhere.brs": "gone", "lib": "../lib"} {
		must(t, os.Symlink(target, sh.path("source/"+link)))
	}
	sh.ok("package")
	sh.same(sh.unzip(sh.read("plain.zip")).plus(tree{"source/lib/a.brs": "' shared"}), sh.unzip(sh.read("build/channel.zip")))
}

func TestManifestFlags(t *testing.T) {
	sh := newShell(t, game())
	sh.ok("package", ".", "--build-version", "0042", "--bs-const", "a=true", "--bs-const", "b=false")
	sh.contains(sh.unzip(sh.read("build/channel.zip"))["manifest"], "build_version=0042\nbs_const=a=true;b=false\n")
	sh.same(game(), game().plus(tree{"manifest": sh.read("manifest")}))
}

func TestViewerIsTheAppOfBareMaps(t *testing.T) {
	sh := newShell(t, oneLevel().under("maps").plus(oneLevel().plus(tree{"tilebake.json": `{"runtime": "hs2d"}`}).under("hs2d/maps")))
	want := tree{}
	for _, path := range []string{"maps", "maps/one.tmx", "hs2d/maps"} {
		sh.contains(sh.exec(0, binary, "package", path, "-o", "viewer.zip").stderr, "level viewer")
		got := sh.unzip(sh.read("viewer.zip"))
		sh.contains(got["manifest"], "title=maps")
		sh.same(got.plus(want), got)
		want = got
	}
}

func TestOverBudgetWarnsInPackageAndFailsCheck(t *testing.T) {
	noise := make([]byte, 4_000_000)
	_, _ = rand.Read(noise)
	sh := newShell(t, game().plus(tree{"asset-bundles/world/music.bin": string(noise)}))
	sh.contains(sh.exec(0, binary, "package").stderr, "warning package-over-budget", "world assets (4 MB)")
	sh.contains(sh.exec(1, binary, "check").stdout, "error package-over-budget")
}

func TestSameFilesAsRokuDeploy(t *testing.T) {
	channel := app().plus(tree{
		"source/lib/a.brs": "' a", "source/lib/a.spec.brs": "' spec", "source/lib/keep.spec.brs": "' kept", "source/noextension": "x",
		"components/a.xml": "<a/>", "images/a.txt": "a", "images/.hidden": "x", "locale/en_US/words": "w",
		"fonts/a.ttf": "a", "fonts/b.otf": "b", "fonts/c.txt": "c", "config/dev.json": "{}", "config/live.json": "[]", "notes.md": "n",
	})
	around := tree{"shared/a.brs": "' shared", "shared/deep/b.brs": "' deep", "shared/deep/c.txt": "c", "LICENSE": "l"}
	for name, c := range map[string]struct {
		config string
		files  tree
	}{
		"defaults":              {`{}`, channel.plus(oneLevel().under("asset-bundles/world"))},
		"everything":            {`{"files": ["**/*", "!*.md"]}`, channel.plus(oneLevel().under("asset-bundles/world"))},
		"bundles under rootDir": {`{"rootDir": "src"}`, channel.plus(oneLevel().under("asset-bundles/world")).under("src")},
		"each kind of rule": {`{ // as people write it
			"rootDir": "./src/",
			"files": [
				"./manifest", "source\\**\\*", "!**/*.spec.brs", "source/lib/keep.spec.brs", "fonts/*.{ttf,otf}", "images", "",
				{"src": "config/dev.json", "dest": "config.json"},
				{"src": "config/live.json", "dest": "/config.json"},
				{"src": "config/dev.json"},
				{"src": "../LICENSE"},
				{"src": "components/a.xml", "dest": ""},
				{"src": ["../shared/**/*", "!../shared/**/*.txt"], "dest": "source/shared"},
				{"src": "../shared/*/*.txt", "dest": "text/"},
				{"src": "locale/**/*"},
				{"src": "imag*/*.txt"},
			],
		}`, channel.under("src").plus(around).plus(oneLevel().under("asset-bundles/world"))},
	} {
		t.Run(name, func(t *testing.T) {
			sh := newShell(t, c.files.plus(tree{"rokudeploy.json": c.config}))
			sh.exec(0, "node", "-e", `require(process.argv[1]).rokuDeploy.createPackage({outDir: process.argv[2]})`, npmPackage(t, "roku-deploy"), sh.path(".peer"))
			sh.ok("package")
			theirs, ours := sh.unzip(sh.read(".peer/roku-deploy.zip")), sh.unzip(sh.read("build/channel.zip"))
			sh.contains(strings.Join(slices.Collect(maps.Keys(ours)), " "), "asset-bundles/world/", "source/tilebake/")
			maps.DeleteFunc(theirs, func(name, _ string) bool {
				_, isSource := oneLevel().under("asset-bundles/world")[name]
				return isSource || name == "rokudeploy.json"
			})
			maps.DeleteFunc(ours, func(name, _ string) bool {
				_, isSource := oneLevel().under("asset-bundles/world")[name]
				return !isSource && strings.HasPrefix(name, "asset-bundles/") || strings.HasPrefix(name, "source/tilebake/")
			})
			sh.same(theirs, ours)
		})
	}
}

// The recipe's config files are taken from the manual.
func TestBrighterScriptRecipe(t *testing.T) {
	needsBrowser(t)
	t.Run("0.73", func(t *testing.T) { followBrighterScriptRecipe(t, "brighterscript", "stagingDir") })
	t.Run("1", func(t *testing.T) { followBrighterScriptRecipe(t, "brighterscript-1", "outDir") })
}

func followBrighterScriptRecipe(t *testing.T, compiler, stagingKey string) {
	manual, err := os.ReadFile("../../../docs/existing-channel.md")
	must(t, err)
	files := oneLevel().under("asset-bundles/world").plus(tree{"src/manifest": manifest, "src/source/main.bs": strings.Replace(mainBRS, `"width="; level.width.ToStr()`, "`width=${level.width}`", 1)})
	for _, block := range regexp.MustCompile("(?s)`(bsconfig.json|tilebake.json)`:\n\n```json\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		files[block[1]] = strings.Replace(block[2], "stagingDir", stagingKey, 1)
	}
	config := files["tilebake.json"]
	delete(files, "tilebake.json")
	sh, bsc := newShell(t, files), filepath.Join(npmPackage(t, compiler), "dist/cli.js")

	sh.fails(1, "src/source/main.bs: error brighterscript-source", "package")
	sh.contains(sh.exec(1, "node", bsc).stdout, "Hs2dLevelLoader") // which it cannot know yet
	sh.ok("build")
	sh.exec(0, "node", bsc)
	sh.ok("package", "out/staging", "-o", "staged.zip")
	sh.write(tree{"tilebake.json": config})
	sh.ok("check")
	sh.ok("package")
	sh.same(sh.unzip(sh.read("staged.zip")), sh.unzip(sh.read("build/channel.zip")))
	sh.contains(sh.run(0, "staged.zip").stdout, "width=2")

	// The debugger zips the staging folder as it is.
	staged := sh.tree("out/staging")
	for name := range sh.unzip(sh.read("staged.zip")) {
		if _, ok := staged[name]; !ok {
			t.Errorf("the debugger's channel lacks %s", name)
		}
		if strings.HasSuffix(name, ".d.bs") {
			t.Errorf("the zip has the declarations %s", name)
		}
	}
}
