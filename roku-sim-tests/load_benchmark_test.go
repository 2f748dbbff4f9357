package simtests

import (
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/internal/testkit/oracle"
)

// BenchmarkLoad prints the time from nothing to a level that can be drawn, in brs-engine, beside a plain loader's.
func BenchmarkLoad(b *testing.B) {
	large := scene{"large", 256, 256, 16, 16, "right-down", []sceneLayer{tiles(1, ""), tiles(0.5, ""), tiles(0.2, ""), tiles(0.1, "")}}
	fmt.Printf("%-44s %7s %9s %7s %7s %7s\n", "First load, best of 4, ms with decoding", "load", "renderer", "plain", "ratio", "needed")
	timeLoad(b, "a 256×256 map, four layers", newSubject(b, compile(b, writeScenes(b, []scene{large})), "large"), 10)
	timeLoad(b, "003-1", newSubject(b, compile(b, oracle.Corpus(b, oracle.ManaWorld)), "003-1"), 4)
	s := medianSubject(b, compile(b, oracle.Corpus(b, oracle.Tuxemon)))
	timeLoad(b, "Tuxemon's median, "+path.Base(s.level.ID), s, 0)
	s = medianSubject(b, compileHawkthorne(b))
	timeLoad(b, "Hawkthorne's median, "+path.Base(s.level.ID), s, 0)
	b.ReportMetric(0, "ns/op")
}

func compileHawkthorne(b *testing.B) *compiler.Result { return compile(b, hawkthorneMaps(b)) }

func hawkthorneMaps(b *testing.B) string {
	maps, err := filepath.Glob(oracle.Corpus(b, hawkthorne, "src/maps/*.tmx"))
	must(b, err)
	return gameOf(b, oracle.Corpus(b, hawkthorne), maps)
}

// medianSubject goes by the number of kinds.
func medianSubject(b *testing.B, game *compiler.Result) subject {
	levels := slices.SortedStableFunc(slices.Values(game.Bundles[0].Levels), func(a, b *bundle.Level) int { return len(a.Kinds) - len(b.Kinds) })
	return newSubject(b, game, levels[len(levels)/2].ID)
}

// timeLoad holds a level to no ratio if needed is 0.
func timeLoad(b *testing.B, name string, s subject, needed float64) {
	type times struct{ Load, Renderer, Plain float64 }
	best := times{Load: math.Inf(1), Plain: math.Inf(1)}
	for range 4 {
		got := decode[times](b, startScript(b, s.files, "TimeLoads", s.input))
		if best.Plain = min(best.Plain, got.Plain); got.Load+got.Renderer < best.Load+best.Renderer {
			best.Load, best.Renderer = got.Load, got.Renderer
		}
	}
	ratio := best.Plain / (best.Load + best.Renderer)
	fmt.Printf("%-44s %7.0f %9.0f %7.0f %6.1f× %6.0f×\n", name, best.Load, best.Renderer, best.Plain, ratio, needed)
	if ratio < needed {
		b.Errorf("loading %s misses its target", name)
	}
}
