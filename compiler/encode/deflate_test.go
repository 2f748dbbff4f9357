package encode

import (
	"bytes"
	"testing"
)

// check takes a quick zip's size as a bound on the tight one's. Rare data does deflate worse with more effort.
func TestTightenKeepsAShorterStream(t *testing.T) {
	for _, size := range []int{1000, 2 << 20} {
		data, shorter := bytes.Repeat([]byte("tile"), size/4), []byte{1, 2}
		if got := Tighten(data, shorter); !bytes.Equal(got, shorter) {
			t.Errorf("%d bytes became %d", size, len(got))
		}
	}
}
