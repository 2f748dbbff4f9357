//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"tilebake/internal/base/diskcache"
	"tilebake/internal/testkit/oracle"
)

// countingFFmpeg returns a shell with a cache of its own, and how often the real ffmpeg has run there since the last call.
func countingFFmpeg(sh *shell) (*shell, func() int) {
	ffmpeg, err := exec.LookPath("ffmpeg")
	must(sh, err)
	dir := sh.TempDir()
	must(sh, os.WriteFile(dir+"/ffmpeg.txt", fmt.Appendf(nil, "#!/bin/sh\necho >>'%s/runs'\nexec '%s' \"$@\"\n", dir, ffmpeg), 0o600))
	sh.exec(0, "install", dir+"/ffmpeg.txt", dir+"/ffmpeg") // a file that this process wrote may still be open in a parallel test's fork
	return sh.with("PATH="+dir+":"+os.Getenv("PATH"), diskcache.Variable+"="+dir), func() int {
		runs, _ := os.ReadFile(dir + "/runs")
		_ = os.Remove(dir + "/runs")
		return len(runs)
	}
}

// soundsConfig is the manual's example.
func soundsConfig(t *testing.T) string {
	manual, err := os.ReadFile("../../../docs/sounds.md")
	must(t, err)
	return string(regexp.MustCompile("(?s)```json\n(.*?)```").FindSubmatch(manual)[1])
}

func TestSoundsAreConvertedOnce(t *testing.T) {
	sh, runs := countingFFmpeg(newShell(t, game()))
	tone := sh.exec(0, "ffmpeg", strings.Fields("-v error -f lavfi -i sine=d=0.2 -f ogg -")...).stdout
	sh.write(tree{"asset-bundles/world/sfx/jump.ogg": tone, "asset-bundles/world/music/forest.ogg": tone})
	sh.contains(sh.with("PATH=").ok("files"), "converted to WAV, since a Roku cannot play it")
	sh.with("PATH=").ok("check")

	sh.write(tree{"tilebake.json": soundsConfig(t)})
	sh.with("PATH=").fails(1, "no-ffmpeg", "build")
	runs()
	for _, step := range []struct {
		sh      *shell
		command string
		runs    int
	}{{sh, "build -o first", 1}, {sh, "build", 0}, {sh, "check", 0}, {sh, "package", 0}, {sh.with(diskcache.Variable + "=off"), "build -o cold", 1}} {
		if step.sh.ok(strings.Fields(step.command)...); runs() != step.runs {
			t.Errorf("%s: want %d runs of ffmpeg", step.command, step.runs)
		}
	}
	sh.same(sh.tree("cold/asset-bundles"), sh.tree("build/asset-bundles"))
	sh.contains(sh.read("build/asset-bundles/world.json"), `"sfx/jump.ogg"`, "sfx/jump.ogg.wav", "music/forest.ogg.mp3")
}

func TestTheChannelsOwnSoundsAreChecked(t *testing.T) {
	sh := newShell(t, game().plus(tree{"images/beep.wav": "to be recorded"}))
	sh.contains(sh.exec(1, binary, "check").stdout, "images/beep.wav", "bad-sound")
}

func TestHawkthornesSoundsConvertWithNoConfig(t *testing.T) {
	sounds := readTree(t, os.DirFS(oracle.Corpus(t, "hawkthorne+hawkthorne-journey/src/audio")))
	sh, runs := countingFFmpeg(newShell(t, sounds.under("asset-bundles/game")))
	// ffmpeg makes the one tune, and decodes hit.ogg, which holds FLAC and not Vorbis.
	for _, want := range []int{2, 0} {
		if said := sh.exec(0, binary, "build").stderr; runs() != want || said != "" {
			t.Errorf("want %d runs of ffmpeg, and no warning\n%s", want, said)
		}
	}
}
