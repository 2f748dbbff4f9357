package layout

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestGroupSharesOnlyWhatOverlapsAndFits(t *testing.T) {
	for leastShared, want := range map[float64][][]int{0: {{0, 2, 5}, {1}, {4}}, 0.5: {{0, 5}, {1}, {2}, {4}}} {
		var needs []need
		for _, items := range [][]int{
			{0, 1, 2},
			{7},       // nothing in common with any other
			{2, 3},    // half of it is in the first
			{},        // needs no atlas
			{3, 4, 5}, // would overfill it
			{0, 1},
		} {
			needs = append(needs, need{items, 4, leastShared})
		}
		if diff := cmp.Diff(want, group(needs, slices.Repeat([]int{1}, 8))); diff != "" {
			t.Error(leastShared, diff)
		}
	}
}
