//go:build unix && bench

package main

import (
	"fmt"
	"slices"
	"strings"
)

// tilebake measures one of its commands on a game.
func (b *bench) tilebake(g *game, command string) sample {
	return b.measure(g.dir, b.commandLine(g, command)...)
}

// compare measures some of its commands in turns, for tilebake to return.
func (b *bench) compare(g *game, commands ...string) {
	var lines [][]string
	for _, command := range commands {
		lines = append(lines, b.commandLine(g, command))
	}
	b.measureInTurns(g.dir, lines...)
}

func (b *bench) commandLine(g *game, command string) []string {
	line := slices.Concat([]string{b.path("bin", "tilebake")}, strings.Fields(command))
	switch command {
	case "build":
		return append(line, g.input, "-o", b.path("out", "build"))
	case "prep-level":
		return append(line, g.maps[0], "-o", b.path("out", "level.json"))
	case "package":
		return append(line, g.input, "-o", b.path("out", "channel.zip"))
	case "report":
		return append(line, g.input, "-o", b.path("out", "report.html"))
	}
	return append(line, g.input)
}

func (b *bench) floor(g *game) sample {
	return b.measure(g.dir, append([]string{b.path("bin", "floor")}, g.images...)...)
}

func (b *bench) commands() {
	commands := []string{"build", "check", "check --staged", "prep-level", "package", "report"}
	printTable("Every command", slices.Concat([]string{"Input", "Floor"}, strings.Split("`"+strings.Join(commands, "`,`")+"`", ","),
		[]string{"Watch rebuild", "`build`'s CPU", "`build`'s memory"})...)
	for _, name := range b.names {
		g := b.game(name)
		b.compare(g, commands...)
		row := []string{name, milliseconds(b.floor(g).Wall)}
		for _, command := range commands {
			row = append(row, milliseconds(b.tilebake(g, command).Wall))
		}
		build, rebuild := b.tilebake(g, "build"), b.watch(g)
		printRow(append(row, milliseconds(rebuild.Wall), milliseconds(build.CPU), fmt.Sprintf(asMegabytes, build.megabytes()))...)
		if name == "tuxemon" || name == "hawkthorne" {
			b.atMost("`package` of "+name+": time against `build`", asShare, b.tilebake(g, "package").over(build), 3, 0)
		}
		if name == "tuxemon" {
			b.atMost("`check` of tuxemon: time against `build`", asShare, b.tilebake(g, "check").over(build), 1.25, 0)
			b.atMost("Watch rebuild of tuxemon: time against `build`", asShare, rebuild.over(build), 1.0/3, 0)
		}
	}
}

func (b *bench) scaling() {
	printTable("Ten times the input", "Input", "Command", "Time", "CPU", "Peak memory", "Time ÷ the smaller input's")
	for _, c := range []struct{ what, small, large string }{
		{"Ten times tuxemon's levels", "tuxemon", "tuxemon-x10"}, {"Ten times a map's cells", "medium-map", "large-map"},
	} {
		small, large := b.tilebake(b.game(c.small), "build"), b.tilebake(b.game(c.large), "build")
		printSample(c.small, "`build`", small, 1)
		printSample(c.large, "`build`", large, large.over(small))
		b.atMost(c.what+": time", asRatio, large.over(small), 12, 0)
		b.atMost(c.what+": peak memory", asRatio, large.megabytes()/small.megabytes(), 12, 0)
	}
}

// memory covers the largest inputs, and the one whose zip is over its budget.
func (b *bench) memory() {
	printTable("The largest inputs", "Input", "Command", "Time", "CPU", "Peak memory", "Time ÷ `build`'s")
	b.compare(b.game("manaworld-x24"), "build", "package")
	for _, c := range []struct {
		game           string
		required, goal float64
	}{
		{"tuxemon-x10", 258, 172}, {"many-levels-xml", 122, 81}, {"many-levels-json", 113, 75},
		{"huge-levels-xml", 126, 84}, {"huge-levels-json", 121, 81}, {"manaworld-x24", 350, 0},
	} {
		g := b.game(c.game)
		for _, command := range []string{"build", "check"} {
			s := b.tilebake(g, command)
			printSample(g.name, "`"+command+"`", s, s.over(b.tilebake(g, "build")))
			b.atMost("`"+command+"` of "+g.name+": peak memory", asMegabytes, s.megabytes(), c.required, c.goal)
		}
	}
	g := b.game("manaworld-x24")
	packaging := b.tilebake(g, "package")
	printSample(g.name, "`package`", packaging, packaging.over(b.tilebake(g, "build")))
	b.atMost("`package` of "+g.name+": time against `build`", asShare, packaging.over(b.tilebake(g, "build")), 3, 0)
}
