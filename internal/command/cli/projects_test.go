package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	samples "tilebake/examples"
)

const emptyMap = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>`

func TestCheckAtTheTopChecksEachProject(t *testing.T) {
	r := sample(t, "apps/game")
	t.Chdir(r.Dir)
	must(t, os.CopyFS("apps/typed/src", samples.Platformer))
	must(t, os.Remove("apps/typed/src/tilebake.json"))
	r.Write("apps/typed/src/source/main.brs", "sub Main()\nend sub\n") // with no config, it has no sheet or font to load
	must(t, os.Remove("apps/typed/src/source/things.brs"))
	r.Write("apps/typed/bsconfig.json", `{"rootDir": "src"}`)
	r.Write("deploy/manifest", "kind: Service")
	r.Write("node_modules/a/tilebake.json", "broken")
	r.Write("sketches/a.tmx", emptyMap)
	run(t, 0, "build apps/game -o dist")
	r.Git("add", "-A")
	run(t, 0, "check --strict", "Checked 5 levels")
	run(t, 0, "check --strict apps", "Checked 4 levels")

	breakLevel(t, "apps/game/"+level1)
	edit(t, "apps/typed/src/manifest", "title=", "title ")
	r.Write("sketches/a.tmx", "<map")
	r.Git("add", "-A")
	for _, line := range []string{"check", "check --staged"} {
		run(t, 1, line, "contract-layer", "bad-manifest", filepath.FromSlash("sketches/a.tmx"))
	}
	if got := run(t, 1, "package"); !strings.Contains(got, "no-manifest") {
		t.Error(got)
	}

	// A project may hold others, and may disown them.
	r.Write("tilebake.json", `{"bundles": [{"name": "top", "path": "maps"}]}`)
	r.Write("maps/a.tmx", emptyMap)
	run(t, 1, "check", "contract-layer", "bad-manifest")
	edit(t, "tilebake.json", "{", `{"exclude": ["apps"], `)
	run(t, 0, "check", "Checked 1 level")
}

func TestCheckTakesAStagingFolderAsPackageDoes(t *testing.T) {
	r := sample(t, "")
	r.Write("bsconfig.json", `{"stagingDir": "dist"}`)
	r.Write("dist/manifest", read(t, "manifest"))
	r.Write("dist/source/main.brs", "sub Main()\nend sub\n"+read(t, "source/roku.brs"))
	must(t, os.CopyFS("dist/images", os.DirFS("images")))
	run(t, 0, "check --strict", passed)
	run(t, 0, "check --strict dist", passed)
	breakLevel(t, level1)
	run(t, 1, "package dist")
	run(t, 1, "check dist", "contract-layer")
}

func TestStagedKnowsWhatGitIgnores(t *testing.T) {
	r := sample(t, "")
	r.Write(".gitignore", "rokudeploy.json\ndrafts\n")
	r.Write("rokudeploy.json", `{"password": "S3cret-pw99"}`)
	r.Write("drafts/a.txt", "")
	edit(t, "tilebake.json", `"version": 1,`, `"exclude": ["drafts"],`)
	r.Git("add", "-A")
	run(t, 0, "check --staged --strict", passed)

	r.Write("source/a.brs", "' S3cret-pw99")
	r.Git("add", "-A")
	run(t, 1, "check --staged", "password-in-channel")
	r.Git("rm", "--cached", "manifest", "source/a.brs")
	run(t, 1, "check --staged", "no-manifest", "not in git's index")
}

func TestSecretsAreFoundInCompiledLevels(t *testing.T) {
	r := sample(t, "")
	r.Write("rokudeploy.json", `{"password": "S3cret/pw&99"}`)
	good := read(t, level1)
	for _, runtime := range []string{"tilebake", "hs2d"} {
		r.Write("tilebake.json", `{"runtime": "`+runtime+`"}`)
		for value, code := range map[string]string{
			"S3cret/pw&amp;99": "password-in-channel", "-----BEGIN PRIVATE KEY-----&#10;S3cret&#10;": "key-in-channel",
		} {
			r.Write(level1, strings.Replace(good, `<property name="hint"`, `<property name="a" type="file" value="gone"/><property name="b" value="`+value+`"/><property name="hint"`, 1))
			if got := run(t, 1, "check", "error "+code); strings.Contains(got, "S3cret") || strings.Contains(got, ".: error") {
				t.Error("the secret is quoted, or its map is not named:", got)
			}
		}
	}
}

func TestAnErrorDoesNotHideTheSize(t *testing.T) {
	sample(t, "")
	edit(t, "tilebake.json", `"version": 1,`, `"budgets": {"packageBytes": 20000},`)
	breakLevel(t, level1)
	run(t, 1, "check", "contract-layer", "error package-over-budget")
	if got := run(t, 1, "package"); !strings.Contains(got, "package-over-budget") {
		t.Error(got)
	}
}

func TestWhatCannotBeWrittenFailsCheck(t *testing.T) {
	r := sample(t, "")
	long := bundleDir + strings.Repeat("森", 60) + ".txt" // which grows as it is made safe
	r.Write(long, "")
	run(t, 1, "build")
	run(t, 1, "check", "over-limit", "255 bytes")
	must(t, errors.Join(os.Remove(long), os.MkdirAll("build/channel.zip", 0o777)))
	run(t, 1, "package")
	run(t, 1, "check", "file-in-the-way")
}

func TestReferencesMustBeInTheZip(t *testing.T) {
	r := sample(t, "")
	edit(t, level1, `<property name="hint"`, `<property name="a" type="file" value="pkg:/typed.txt"/><property name="b" value="pkg:/manifest"/><property name="hint"`)
	edit(t, "manifest", "title=", "screenshot=pkg:/images/side.png\ntitle=")
	r.Write("components/a.xml", `<script uri="gone.brs"/><script uri="libpkg:/a.brs"/><script><![CDATA[ x = "pkg:/inline.txt" ]]></script>`)
	r.Write("source/calls.brs", `sub Calls(loader, saves)
		loader.load("game", "levels/level-1") ' loader.load("game", "comment")
		loader.load("game", "levels/level-" + n) : loader.load(name, "any") : saves.load("slot", "one") : loader.load("a.json")
		m.x.LOAD( "game" , "levels/level-9" )
		Hs2dLevelLoader().load("other", "thing")
		m.x.getAssetPath("gme", "a")
		loader.getAssetPath("game", "say ""hi"".wav")
	end sub`)
	run(t, 0, "check", ": 8 warnings")
	run(t, 0, "check --format json", "pkg:/typed.txt", "pkg:/images/side.png", "pkg:/components/gone.brs", "pkg:/inline.txt",
		`no level \"levels/level-9\"; did you mean`, `no bundle \"other\"`, `no bundle \"gme\"; did you mean`, `no asset \"say \\\"hi`)
}
