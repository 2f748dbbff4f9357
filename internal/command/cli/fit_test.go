package cli

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tilebake/compiler/assets/sound"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

// noise has ffmpeg write a sound that does not compress.
func noise(t *testing.T, seconds float64, options, name string) {
	t.Helper()
	must(t, mapgen.Write(".", map[string]string{name: ""}))
	said, err := exec.Command("ffmpeg", strings.Fields(fmt.Sprintf("-v error -y -f lavfi -i anoisesrc=d=%g:r=44100:seed=1 %s %s", seconds, options, name))...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, said)
	}
}

func painting(seed uint64) string {
	random, picture := rand.New(rand.NewPCG(seed, 2)), image.NewNRGBA(image.Rect(0, 0, 192, 192))
	for i := range 192 * 192 {
		picture.SetNRGBA(i%192, i/192, color.NRGBA{uint8(i%192/4 + random.IntN(12)), uint8(i/768 + random.IntN(12)), uint8(random.IntN(12)), 255})
	}
	return mapgen.PNG(picture)
}

// smallGame makes a channel the working directory. It has a level of painted tiles, and a painted title.
func smallGame(t *testing.T) {
	t.Chdir(t.TempDir())
	var gids []string
	for gid := range 36 {
		gids = append(gids, strconv.Itoa(gid+1))
	}
	must(t, mapgen.Write(".", map[string]string{
		"manifest": "title=a\nmajor_version=1\nminor_version=0\nbuild_version=1\n", "source/main.brs": "sub Main()\nend sub\n",
		bundleDir + "art/tiles.png": painting(1), bundleDir + "art/title.png": painting(2),
		bundleDir + "map.tmx": `<map orientation="orthogonal" width="6" height="6" tilewidth="32" tileheight="32">
			<tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="36" columns="6"><image source="art/tiles.png" width="192" height="192"/></tileset>
			<layer name="a" width="6" height="6"><data encoding="csv">` + strings.Join(gids, ",") + `</data></layer></map>`,
	}))
}

func packagedBytes(t *testing.T) int {
	t.Helper()
	run(t, 0, "package")
	return len(read(t, "build/channel.zip"))
}

// overBudget writes a config with some members, and a budget that the zip is over by excess.
func overBudget(t *testing.T, members string, excess int) (budget int) {
	t.Helper()
	must(t, os.WriteFile("tilebake.json", []byte("{"+members+`"version": 1}`), 0o644))
	budget = packagedBytes(t) - excess
	edit(t, "tilebake.json", `"version": 1`, fmt.Sprintf(`"budgets": {"packageBytes": %d}`, budget))
	return budget
}

// fitAndPackage checks that the bytes which fit states are those of the real zip, and that a second run changes nothing.
func fitAndPackage(t *testing.T, budget int) (said string) {
	t.Helper()
	said = run(t, 0, "fit --write")
	written, bytes := read(t, "tilebake.json"), packagedBytes(t)
	if !regexp.MustCompile(fmt.Sprintf(`With these entries .*\(%d bytes\)`, bytes)).MatchString(said) || bytes > budget || bytes < budget*85/100 {
		t.Errorf("the zip has %d bytes of %d\n%s", bytes, budget, said)
	}
	if run(t, 0, "fit --write", "fits already"); read(t, "tilebake.json") != written {
		t.Error("a second run changed the config")
	}
	return said
}

func TestFitStatesTheRealBytesForBothRuntimes(t *testing.T) {
	for _, runtime := range []string{"tilebake", "hs2d"} {
		smallGame(t)
		noise(t, 11, "-b:a 96k", bundleDir+"music/tune.mp3")
		noise(t, 1, "", bundleDir+"sfx/boom.wav")
		said := fitAndPackage(t, overBudget(t, `"runtime": "`+runtime+`",`, 150_000))
		for _, want := range []string{`"kbps": 64`, `"to": "wav", "rate": `, `art/*.png"], "lossy": true`} {
			if !strings.Contains(said, want) {
				t.Errorf("%s: no %s in\n%s", runtime, want, said)
			}
		}
	}
}

func TestFitFirstTakesWhatLosesNothing(t *testing.T) {
	smallGame(t)
	noise(t, 11, "-b:a 96k -id3v2_version 0", "tune.mp3")
	noise(t, 1, "-ac 2", bundleDir+"boom.wav")
	tune, cover := read(t, "tune.mp3"), painting(3)[:3<<14]
	must(t, os.WriteFile(bundleDir+"tune.mp3", []byte("ID3\x03\x00\x00\x00\x03\x00\x00"+cover+tune), 0o644))
	said := fitAndPackage(t, overBudget(t, "", 100_000))
	run(t, 0, "build")
	if read(t, "build/"+bundleDir+"tune.mp3") != tune || !strings.Contains(said, `"to": "wav", "mono": true }`) || strings.Contains(said, "lossy") {
		t.Error(said)
	}
}

func TestFitLeavesWhatTheUserSetAndSaysWhatToHost(t *testing.T) {
	smallGame(t)
	noise(t, 11, "-b:a 128k", bundleDir+"music/tune.mp3")
	noise(t, 0.5, "", bundleDir+"kept.wav")
	noise(t, 1.5, "", "images/own.wav")
	const theirs = `"sounds": [{"files": ["**/music"], "to": "mp3", "kbps": 128}], "ship": ["**/kept.wav"], "images": [{"files": ["**"], "lossy": false}],`
	overBudget(t, theirs, 200_000)
	before := read(t, "tilebake.json")
	run(t, 1, "fit --write", "it is 200.0 kB over", bundleDir+"music/: list it as a bundle", "images/: move its files into a bundle", "does not override")
	if read(t, "tilebake.json") != before {
		t.Error("the config changed")
	}
}

func TestFitMakesAConfigAndOnlyWhenAsked(t *testing.T) {
	smallGame(t)
	noise(t, 46, "", bundleDir+"tune.wav")
	run(t, 1, "check", "package-over-budget")
	if run(t, 0, "fit", "makes music of 1 long WAV"); os.Remove("tilebake.json") == nil {
		t.Error("fit wrote a config without --write")
	}
	run(t, 0, "fit --write")
	run(t, 0, "check")
}

func TestSuperPirateWorldFitsInTwoMegabytesWithEverySoundWhole(t *testing.T) {
	game := oracle.Corpus(t, "clear-code-projects+Super-Pirate-World")
	smallGame(t)
	must(t, os.RemoveAll(bundleDir))
	must(t, os.CopyFS(bundleDir, os.DirFS(game)))
	must(t, os.WriteFile("tilebake.json", []byte(`{"budgets": {"packageBytes": 2000000}}`), 0o644))
	fitAndPackage(t, 2_000_000)
	run(t, 0, "check")
	run(t, 0, "build")
	sounds, err := os.ReadDir(bundleDir + "audio")
	must(t, err)
	for _, file := range sounds {
		name := bundleDir + "audio/" + file.Name()
		before, _ := sound.Probe(name, []byte(read(t, name)))
		if after, err := sound.Probe(name, []byte(read(t, "build/"+name))); err != nil || after.Seconds < before.Seconds-0.06 {
			t.Errorf("%s lasts %.2f s of %.2f: %v", name, after.Seconds, before.Seconds, err)
		}
	}
}
