package deflate

import (
	"bytes"
	"compress/flate"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

func inflatesTo(t *testing.T, stream, want []byte) {
	t.Helper()
	if got, err := io.ReadAll(flate.NewReader(bytes.NewReader(stream))); err != nil || !bytes.Equal(got, want) {
		t.Fatalf("%d bytes came back as %d others: %v", len(want), len(got), err)
	}
}

// mixed has noise from few and many values, and copies of every length from near and far.
func mixed(random *rand.Rand, size int) (data []byte) {
	for len(data) < size {
		base, spread := random.IntN(256), 1<<random.IntN(9)
		for range random.IntN(1 << random.IntN(12)) {
			data = append(data, byte(base+random.IntN(spread)))
		}
		distance := []int{1, Window - 1, Window, Window + 1, 1 + random.IntN(1<<random.IntN(16))}[random.IntN(5)]
		for n := random.IntN(1 << random.IntN(11)); n > 0 && distance <= len(data); n-- {
			data = append(data, data[len(data)-distance])
		}
	}
	return data[:size]
}

func TestEverySizeComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sizes := []int{Window, chunkBytes, 2*chunkBytes + 1}
	for size := range 300 {
		sizes = append(sizes, size)
	}
	for _, size := range sizes {
		for _, data := range [][]byte{mixed(random, size), make([]byte, size)} {
			inflatesTo(t, Compress(data), data)
			inflatesTo(t, Code(data), data)
		}
	}
}

func TestCodesStayWithinTheirLimit(t *testing.T) {
	counts := []uint32{1, 1}
	for n := 2; n < 26; n++ {
		counts = append(counts, counts[n-1]+counts[n-2])
	}
	for _, limit := range []uint8{7, 15} {
		lengths, space := make([]uint8, len(counts)), 0
		fitLengths(lengths, counts, limit)
		for _, length := range lengths {
			space += 1 << (32 - length)
		}
		if slices.Max(lengths) > limit || space != 1<<32 {
			t.Errorf("%v is no complete code of up to %d bits", lengths, limit)
		}
	}
}

func TestSmallerThanTheLibrarysBest(t *testing.T) {
	data := mixed(rand.New(rand.NewPCG(3, 4)), 200_000)
	var theirs bytes.Buffer
	w, _ := flate.NewWriter(&theirs, flate.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	if ours := len(Compress(data)); ours > theirs.Len()*19/20 {
		t.Errorf("%d bytes, against %d", ours, theirs.Len())
	}
}

func FuzzPartsJoin(f *testing.F) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, size := range []int{0, 5, 900, 50_000} {
		data := mixed(random, 2*size)
		f.Add(data[:size], data[size:])
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		inflatesTo(t, append(Part(nil, first, false), Part(first, second, true)...), slices.Concat(first, second))
	})
}

// Each 258 bytes of a run can cost as little as two bits: one for the length, and one for a distance of 1.
func TestARunCostsNoMoreThanItMust(t *testing.T) {
	const size = 200_000
	if got := len(Compress(make([]byte, size))); got > size/maxMatch/4+30 {
		t.Errorf("%d bytes", got)
	}
}
