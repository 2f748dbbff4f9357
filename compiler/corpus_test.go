package compiler_test

import (
	"slices"
	"strings"
	"testing"

	"tilebake/internal/testkit/oracle"
)

// midAnimation is past several frames of most animations, and a multiple of no duration.
const midAnimation = 1373

func (l level) timesToCompare() []int {
	if slices.ContainsFunc(l.Kinds, func(kind int) bool { return l.Atlas.Kinds[kind].Frames != nil }) {
		return []int{midAnimation}
	}
	return nil
}

func TestCorpusMaps(t *testing.T) {
	t.Parallel()
	for _, m := range oracle.CorpusMaps(t) {
		t.Run(m.Name, func(t *testing.T) {
			t.Parallel()
			l := compile(t, m.Path).levels()[0]
			if l.matchesSchemas(); m.Orientation != "orthogonal" {
				return // it has no prepared JSON: roku-sim-tests compares its frames
			}
			times := l.timesToCompare()
			if m.Has("animation") { // whether or not the compiler saw it
				times = []int{midAnimation}
			}
			if m.Judgeable {
				l.drawsLikeTiled(times...)
			}
			l.survivesRecompiling(times...)
		})
	}
}

func TestTuxemonAsOneBundle(t *testing.T) {
	t.Parallel()
	b := compile(t, oracle.Corpus(t, oracle.Tuxemon))
	equal(t, "levels", len(b.levels()), 215)
	b.matchesSchemas()
	for _, l := range b.levels() {
		t.Run(strings.TrimPrefix(l.ID, "mods/tuxemon/maps/"), func(t *testing.T) {
			l := l.in(t)
			t.Parallel()
			l.drawsLikeTiled(l.timesToCompare()...)
		})
	}
}
