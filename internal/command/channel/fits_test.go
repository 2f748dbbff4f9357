package channel

import (
	"fmt"
	"sync/atomic"
	"testing"

	"tilebake/compiler/encode"
	"tilebake/internal/base/memo"
)

// Pages shrink to a fraction of their bound and assets hardly at all, so a sample of one says nothing of the other.
func TestFitsIsNotMisledByAssetsAmongPages(t *testing.T) {
	var pkg Package
	image := make([]byte, 1000)
	for i := range 32 {
		entry := Entry{Path: fmt.Sprint(i, ".png"), Deferred: encode.Job{MostBytes: 100_000, Make: func(encode.Policy) []byte { return image }}}
		if i%16 == 0 {
			entry.Data, entry.Deferred.MostBytes = image, len(image)
		}
		pkg.Entries = append(pkg.Entries, entry)
	}
	for budget, want := range map[int]bool{50_000: true, 33_000: false} {
		if pkg.Fits(budget, new(memo.Table)) != want {
			t.Errorf("a zip of 35,000 bytes fits %d: %t", budget, !want)
		}
	}
}

// A sample of the usual page would promise room where there is none.
func TestFitsWastesNoQuickPagesOnAZipThatIsOver(t *testing.T) {
	for large := range 8 {
		var pkg Package
		var quick atomic.Int32
		for i := range 64 {
			bytes, most := 100, 10_000
			if i%8 == large {
				bytes, most = 20_000, 100_000
			}
			pkg.Entries = append(pkg.Entries, Entry{Path: fmt.Sprint(i, ".png"), Deferred: encode.Job{MostBytes: most, Make: func(policy encode.Policy) []byte {
				if policy == encode.Quick {
					quick.Add(1)
				}
				return make([]byte, bytes)
			}}})
		}
		if fits := pkg.Fits(100_000, new(memo.Table)); fits || quick.Load() > 0 {
			t.Errorf("a zip of 170,000 bytes fits 100,000: %t, after %d quick pages", fits, quick.Load())
		}
	}
}
