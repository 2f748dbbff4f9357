//go:build unix && bench

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

func (b *bench) againstPeer() {
	printTable("Beside the peer and the floor", "Input", "Program", "Time", "CPU", "Peak memory", "Time ÷ `build`'s")
	beside := func(g *game, name string, s sample) float64 {
		ratio := s.over(b.tilebake(g, "build"))
		printSample(g.name, name, s, ratio)
		return ratio
	}
	for _, c := range []struct {
		game           string
		tileSize       int
		required, goal float64
	}{{"tuxemon", 16, 90, 150}, {"hawkthorne", 24, 45, 100}, {"fossgis", 32, 12, 25}, {game: "manaworld"}} {
		g, withPeer := b.game(c.game), b.withPeer && c.tileSize != 0
		if withPeer {
			g = b.converted(g)
		}
		beside(g, "floor", b.floor(g))
		beside(g, "`tilebake build`", b.tilebake(g, "build"))
		if !withPeer {
			continue
		}
		optimizing, zipping := b.peer(g, c.tileSize)
		b.atLeast("`build` of "+g.name+": speed against wa-map-optimizer", asRatio, beside(g, "wa-map-optimizer", optimizing), c.required, c.goal)
		if c.game == "tuxemon" {
			both := sample{optimizing.Wall + zipping.Wall, optimizing.CPU + zipping.CPU, max(optimizing.PeakBytes, zipping.PeakBytes)}
			beside(g, "`tilebake package`", b.tilebake(g, "package"))
			beside(g, "wa-map-optimizer, then roku-deploy's zip", both)
			b.atLeast("`package` of "+g.name+": speed against those two", asRatio, both.over(b.tilebake(g, "package")), 10, 0)
		}
	}
	mana := b.game("manaworld")
	b.atMost("`build` of manaworld: time against the floor", asRatio, b.tilebake(mana, "build").over(b.floor(mana)), 8, 0)
	b.atMost("`build` of tuxemon: peak memory", asMegabytes, b.tilebake(b.game("tuxemon"), "build").megabytes(), 150, 80)
}

func peerScripts() string {
	scripts := must(filepath.Abs("internal/testkit/bench/peer"))
	if !exists(filepath.Join(scripts, "node_modules")) {
		execute(scripts, "npm", "ci")
	}
	return scripts
}

// converted is a game's maps in the one form that the peer reads, and their images.
func (b *bench) converted(g *game) *game {
	return b.newGame(recipe{name: g.name + "-converted", create: func(dir string) {
		copyFiles(dir, g.dir, slices.Concat(g.documents, g.images))
		var maps []string
		for _, path := range g.maps {
			maps = append(maps, must(filepath.Rel(g.dir, path)))
		}
		execute(dir, "node", append([]string{filepath.Join(peerScripts(), "convert.js")}, maps...)...)
		for _, path := range filesIn(dir, ".tmx", ".tsx", ".tx") {
			check(os.Remove(path))
		}
	}})
}

// peer times wa-map-optimizer, and then roku-deploy's zip of its output.
func (b *bench) peer(g *game, tileSize int) (optimizing, zipping sample) {
	scripts := peerScripts()
	optimizing = b.measure(scripts, append([]string{"node", "optimize.js", b.path("out", "peer"), fmt.Sprint(tileSize)}, g.maps...)...)
	return optimizing, b.medians(func() sample {
		return measureOnce(scripts, "node", "zip.js", b.path("out", "peer"), b.path("out", "peer.zip"))
	})[0]
}
