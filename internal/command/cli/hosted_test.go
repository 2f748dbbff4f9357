package cli

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tilebake/internal/testkit/mapgen"
	"tilebake/schemas/schematest"
)

func hostedSample(t *testing.T) {
	sample(t, "")
	edit(t, "tilebake.json", `"path": "asset-bundles/game"`, `"path": "asset-bundles/game", "url": "https://example.com/my-game"`)
}

// served reads a folder of hosted files, which must all be named for their content.
func served(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		name := entry.Name()
		if files[name] = read(t, filepath.Join(dir, name)); !strings.HasPrefix(name, fmt.Sprintf("%x", sha256.Sum256([]byte(files[name])))) {
			t.Errorf("%s is not named for its content", name)
		}
	}
	return files
}

func zipped(t *testing.T, name string) (names string) {
	t.Helper()
	r, err := zip.OpenReader(name)
	must(t, err)
	defer r.Close()
	for _, file := range r.File {
		names += file.Name + "\n"
	}
	return names
}

func TestHostedFilesAreOnlyEverAdded(t *testing.T) {
	hostedSample(t)
	run(t, 0, "check --strict")
	run(t, 0, "package", "Added to build/hosted: ", "from https://example.com/my-game/", "its median level downloads ")
	first := served(t, "build/hosted")
	if names := zipped(t, "build/channel.zip"); strings.Contains(names, "asset-bundles") || len(first) < 8 {
		t.Errorf("%d files are hosted, and the zip has:\n%s", len(first), names)
	}
	edit(t, "tilebake.json", "my-game", "elsewhere")
	run(t, 0, "package", "Added to build/hosted: 0 files")

	tiles := regexp.MustCompile(`,([1-9]\d*),0,`)
	moved := tiles.FindString(read(t, level1))
	edit(t, level1, moved, tiles.ReplaceAllString(moved, ",0,$1,"))
	run(t, 0, "package", "Added to build/hosted: 2 files")

	must(t, os.Remove(bundleDir+"sounds/oops.wav"))
	run(t, 0, "build")
	edit(t, "tilebake.json", `, "url": "https://example.com/elsewhere"`, "")
	run(t, 0, "build")
	run(t, 0, "package")
	now := served(t, "build/hosted")
	for name := range first {
		if _, kept := now[name]; !kept {
			t.Errorf("%s is gone", name)
		}
	}
}

func TestADamagedHostedFileIsNotPassedOver(t *testing.T) {
	hostedSample(t)
	run(t, 0, "package")
	sounds, _ := filepath.Glob("build/hosted/*.wav")
	must(t, os.WriteFile(sounds[0], []byte("cut"), 0o644))
	if said := run(t, 1, "package"); !strings.Contains(said, sounds[0]+": error file-in-the-way") || read(t, sounds[0]) != "cut" {
		t.Error(said)
	}
}

func TestHostedFilesAreNeverInput(t *testing.T) {
	hostedSample(t)
	run(t, 0, "package")
	want, names := served(t, "build/hosted"), zipped(t, "build/channel.zip")
	for _, dir := range []string{bundleDir, "images/", "asset-bundles/"} {
		run(t, 0, "package -o "+dir+"game.zip")
		run(t, 0, "package", "0 files")
		if !maps.Equal(served(t, dir+"hosted"), want) || zipped(t, "build/channel.zip") != names {
			t.Errorf("writing into %s changed the package", dir)
		}
	}
}

func TestSecretsAreNotHosted(t *testing.T) {
	hostedSample(t)
	const password = "correct-horse-7-correct-horse"
	t.Setenv("ROKU_DEV_PASSWORD", password)
	must(t, mapgen.Write(bundleDir, map[string]string{"prod.env": "TOKEN=1"}))
	if said := run(t, 0, "package"); !strings.Contains(said, "secret-left-out") || strings.Contains(fmt.Sprint(served(t, "build/hosted")), "TOKEN") {
		t.Error(said)
	}
	must(t, os.RemoveAll("build"))
	// Repeated, so that it is not there to see in the stored form.
	edit(t, level1, `name="clouds"`, `name="`+strings.Repeat(password+" ", 20)+`"`)
	must(t, mapgen.Write(bundleDir, map[string]string{"notes.txt": password}))
	for _, command := range []string{"package", "build"} {
		said := run(t, 1, command)
		if _, err := os.Stat("build"); err == nil || strings.Count(said, "would be shipped, in hosted/") != 2 || strings.Contains(said, password) {
			t.Errorf("%s: %s", command, said)
		}
	}
}

func TestBuildKeepsItsHostedFilesOutOfTheUpload(t *testing.T) {
	hostedSample(t)
	must(t, mapgen.Write(bundleDir, map[string]string{"notes.txt": "a first draft"}))
	run(t, 0, "build", "build/preview/hosted")
	must(t, os.Remove(bundleDir+"notes.txt"))
	run(t, 0, "build")
	if _, err := os.Stat("build/hosted"); err == nil || strings.Contains(fmt.Sprint(served(t, "build/preview/hosted")), "first draft") {
		t.Error("the draft is kept, or build wrote to the folder to upload")
	}
}

func TestOldSecretsInTheUploadAreNamedAndKept(t *testing.T) {
	hostedSample(t)
	const password = "correct-horse-7-correct-horse"
	squeezed := `name="` + strings.Repeat(password+" ", 20) + `"`
	edit(t, level1, `name="clouds"`, squeezed)
	must(t, mapgen.Write(bundleDir, map[string]string{"notes.txt": password}))
	run(t, 0, "package") // which does not know the password yet
	edit(t, level1, squeezed, `name="clouds"`)
	must(t, os.Remove(bundleDir+"notes.txt"))
	must(t, mapgen.Write("build/hosted", map[string]string{"old/prod.env": "TOKEN=1"}))
	t.Setenv("ROKU_DEV_PASSWORD", password)
	for _, command := range []string{"package", "package", "check"} {
		if said := run(t, 0, command); strings.Count(said, "warning secret-in-hosted") != 2 || !strings.Contains(said, "2 times") || strings.Contains(said, password) {
			t.Errorf("%s: %s", command, said)
		}
	}
}

func TestFilesTellsWhatIsHosted(t *testing.T) {
	hostedSample(t)
	run(t, 0, "package")
	run(t, 0, "files", "level-1.tmx -> hosted, and downloads ", "jump.wav -> hosted/", "\nHosted: ")
	text := run(t, 0, "files --format json")
	must(t, schematest.Validator(t, "files.schema.json")([]byte(text)))
	var list fileList
	must(t, json.Unmarshal([]byte(text), &list))
	files, total := served(t, "build/hosted"), 0
	for _, file := range list.Files {
		if file.HostedPath != "" {
			total += len(files[filepath.Base(file.HostedPath)])
			delete(files, filepath.Base(file.HostedPath))
		}
	}
	if len(files) > 0 || total != list.HostedBytes {
		t.Errorf("%d files are not listed, and the rest have %d bytes, not %d", len(files), total, list.HostedBytes)
	}
}

func TestCodeThatAHostedBundleBreaks(t *testing.T) {
	hostedSample(t)
	must(t, mapgen.Write("source", map[string]string{"more.brs": `sub More(loader)
		print "pkg:/asset-bundles/game/sounds/jump.wav"; loader.prefetch("game", ["levels/level-1", "sounds/jump.wav", "levels/level-3"])
	end sub`}))
	run(t, 1, "check --strict", "is hosted, so ask the loader's getAssetPath", `no level or key "levels/level-3"`, "2 warnings")
	edit(t, "tilebake.json", `"bundles"`, `"runtime": "hs2d", "bundles"`)
	run(t, 1, "check", `"url" needs tilebake's own runtime`)
}

func TestCheckSeesAFileInThePlaceOfTheHostedFolder(t *testing.T) {
	hostedSample(t)
	must(t, os.Mkdir("build", 0o777))
	must(t, os.WriteFile("build/hosted", nil, 0o666))
	run(t, 1, "package")
	run(t, 1, "check", "build/hosted: error file-in-the-way")
}
