package simtests

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"tilebake/bundle"
	"tilebake/internal/testkit/oracle"
)

// BenchmarkSprites prints what animated sprites cost beside bare draws and hand-kept counters.
func BenchmarkSprites(b *testing.B) {
	const needed, side = 2.0, 48
	project := b.TempDir()
	key := copyInto(b, project, oracle.Corpus(b, "hawkthorne+hawkthorne-journey/src/images/characters/abed/base.png"))
	writeFiles(b, project, bundle.File{Path: "tilebake.json", Data: []byte(`{"ship": ["**/*.png"],
		"sprites": [{"files": ["**/*.png"], "frame": [48, 48], "clips": {"run": {"frames": [1, 2, 3, 2]}}}]}`)})
	files := shipped(compile(b, project))
	fmt.Printf("\n%-44s %9s %9s %7s %7s\n", "200 animated sprites, ms of the median frame", "tilebake", "bare", "ratio", "needed")
	for _, mirrored := range []bool{false, true} {
		ms := decode[struct{ Ours, Plain []float64 }](b, startScript(b, files, "TimeSprites", node{
			"bundle": "art", "key": key, "source": "pkg:/asset-bundles/art/" + key, "sprites": 200, "frames": 300, "mirrored": mirrored,
			"side": side, "corners": []image.Point{{X: side}, {X: 2 * side}, {X: 3 * side}, {X: 2 * side}},
		}))
		ours, plain := slices.Sorted(slices.Values(ms.Ours))[150], slices.Sorted(slices.Values(ms.Plain))[150]
		name := map[bool]string{false: "as drawn", true: "half of ours mirrored"}[mirrored]
		fmt.Printf("%-44s %9.2f %9.2f %6.2f× %6.1f×\n", name, ours, plain, ours/plain, needed)
		if ours > needed*plain && !mirrored {
			b.Errorf("sprites miss their target")
		}
	}
	b.ReportMetric(0, "ns/op")
}
