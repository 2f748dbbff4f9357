//go:build unix && bench

package main

import (
	"fmt"
	"os"
	"path/filepath"

	"tilebake/compiler/config"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/testkit/oracle"
)

// fit times the search for settings against one package with the settings that it found, each from an empty cache.
func (b *bench) fit() {
	printTable("Fitting a budget", "Game", "Budget", "`fit`, CPU", "`package`, CPU", "Zip")
	for _, c := range []struct {
		name, from string
		budget     int
	}{
		{"music", inCorpus("clear-code-projects+Super-Pirate-World"), 2_000_000},
		{"effects", inCorpus(oracle.Hawkthorne, "src", "audio", "sfx"), 250_000},
		{"images", inCorpus(oracle.FOSSGIS), 300_000},
	} {
		dir := b.once(filepath.Join("fit", c.name), func(dir string) { copyTree(filepath.Join(dir, "asset-bundles", "game"), c.from) })
		cold := func(arguments ...string) sample {
			b.clearOutput()
			return measureOnce(dir, append([]string{"env", diskcache.Variable + "=" + b.path("out", "cache"), b.path("bin", "tilebake")}, arguments...)...)
		}
		zip := b.path("out", "channel.zip")
		samples := b.medians(func() sample {
			check(os.WriteFile(filepath.Join(dir, config.FileName), fmt.Appendf(nil, `{"budgets": {"packageBytes": %d}}`, c.budget), 0o644))
			return cold("fit", "--write")
		}, func() sample { return cold("package", "-o", zip) })

		bytes := float64(must(os.Stat(zip)).Size())
		printRow(c.name, fmt.Sprint(c.budget, " B"), milliseconds(samples[0].CPU), milliseconds(samples[1].CPU), fmt.Sprintf(asBytes, bytes))
		b.atMost("`fit` of "+c.name+": time against `package`", asRatio, samples[0].CPU.Seconds()/samples[1].CPU.Seconds(), 4, 0)
		b.atLeast("`fit` of "+c.name+": share of the budget used", asShare, bytes/float64(c.budget), 0.85, 0)
	}
}
