//go:build unix && bench

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tilebake/internal/base/diskcache"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

// wholeHawkthorne has about the maps, sheets and effects of the whole game, of which the corpus has a part.
// Every copy differs from the others, so that none can be skipped as a twin.
func wholeHawkthorne(dir string) {
	bundle := filepath.Join(dir, "asset-bundles", "game")
	mapsFromCorpus(oracle.Hawkthorne)(bundle)
	multiplyMaps(bundle, 2)

	from := inCorpus(oracle.Hawkthorne, "src", "images")
	var entries []string
	for _, path := range slices.Concat(filesIn(filepath.Join(from, "characters"), ".png"), filesIn(filepath.Join(from, "enemies"), ".png")) {
		name, frame := filepath.ToSlash(must(filepath.Rel(from, path))), frameOf(sizeOf(path))
		entries = append(entries, fmt.Sprintf(`{"files": [%q], "frame": [%d, %d]}`, "**/sheets-*/"+name, frame.X, frame.Y))
		for n := range 3 {
			check(mapgen.Write(bundle, map[string]string{fmt.Sprintf("sheets-%d/%s", n, name): recoloured(path, n)}))
		}
	}

	for n := range 9 {
		sounds := filepath.Join(bundle, fmt.Sprint("sounds-", n))
		check(os.MkdirAll(sounds, 0o755))
		for _, path := range filesIn(inCorpus(oracle.Hawkthorne, "src", "audio", "sfx"), ".ogg") {
			execute(sounds, "ffmpeg", "-i", path, "-af", fmt.Sprintf("volume=0.9%d", n), "-c:a", "libvorbis", filepath.Base(path))
		}
	}
	check(mapgen.Write(dir, map[string]string{
		"manifest":        "title=Whole\nmajor_version=1\nminor_version=0\nbuild_version=1\n",
		"source/main.brs": "sub Main()\nend sub\n",
		"tilebake.json":   `{"sounds": [{"files": ["**/*.ogg"], "to": "wav"}], "sprites": [` + strings.Join(entries, ",\n") + `]}`,
	}))
}

// frameOf picks the largest of the usual frames that divides a sheet, or else the whole sheet.
func frameOf(sheet image.Point) image.Point {
	for _, side := range []int{48, 40, 32, 24, 20} {
		if sheet.X%side == 0 && sheet.Y%side == 0 {
			return image.Pt(side, side)
		}
	}
	return sheet
}

// whole times a game with sheets and sounds as people work on it: from an empty cache, and then
// with the cache that that left.
func (b *bench) whole() {
	g := b.game("whole-game")
	original := string(must(os.ReadFile(g.maps[0])))
	defer func() { check(os.WriteFile(g.maps[0], []byte(original), 0o644)) }()
	edits := 1 // the map's copy has the first edit

	printTable("A whole game", "Command", "State", "Time", "CPU", "Peak memory")
	for _, command := range []string{"build", "check", "package"} {
		line := []string{"env", diskcache.Variable + "=" + b.path("out", "cache"), b.path("bin", "tilebake"), command}
		if command != "check" {
			line = append(line, "-o", b.path("out", "output"))
		}
		for _, state := range []string{"empty cache", "nothing changed", "one map edited"} {
			s := b.medians(func() sample {
				switch state {
				case "empty cache":
					b.clearOutput()
				case "one map edited":
					edits++
					check(os.WriteFile(g.maps[0], []byte(repaint(original, edits)), 0o644))
				}
				return measureOnce(g.dir, line...)
			})[0]
			printRow("`"+command+"`", state, milliseconds(s.Wall), milliseconds(s.CPU), fmt.Sprintf(asMegabytes, s.megabytes()))
		}
	}
}
