package encode

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// check takes a quick zip's size as a bound on the tight one's.
func TestTightIsNeverLongerThanQuick(t *testing.T) {
	noise := make([]byte, 100_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, data := range [][]byte{nil, {1}, noise, bytes.Repeat([]byte("tile"), 250), bytes.Repeat([]byte("tile"), 1<<19)} {
		if quick, tight := Quick.Deflate(data), Tight.Deflate(data); len(tight) > len(quick) {
			t.Errorf("%d bytes became %d, and quickly %d", len(data), len(tight), len(quick))
		}
	}
}
