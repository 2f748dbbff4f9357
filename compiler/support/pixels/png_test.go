package pixels

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/disintegration/imaging"
)

var colorTypes = map[int]byte{3: 2, 4: 6}

func plainPNG(size image.Point, pixelBytes int, scanlines []byte) []byte {
	var stream bytes.Buffer
	w := zlib.NewWriter(&stream)
	_, _ = w.Write(scanlines)
	_ = w.Close()
	file := []byte(PNGSignature)
	header := string([]byte{0, 0, 0, byte(size.X), 0, 0, 0, byte(size.Y), 8, colorTypes[pixelBytes], 0, 0, 0})
	for _, chunk := range []string{"IHDR" + header, "IDAT" + stream.String()[:1], "IDAT" + stream.String()[1:], "IEND"} {
		file = append(binary.BigEndian.AppendUint32(file, uint32(len(chunk)-4)), chunk...)
		file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE([]byte(chunk)))
	}
	return file
}

func TestAPlainPNGIsDecodedAsTheLibraryDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		size, spread := image.Pt(1+random.IntN(20), 1+random.IntN(20)), []int{2, 5, 256}[round%3]
		pixelBytes := 3 + round%2
		var scanlines []byte
		for range size.Y {
			scanlines = append(scanlines, byte(random.IntN(FilterPaeth+1)))
			for range size.X {
				for flat, c := random.IntN(2), 0; c < pixelBytes; c++ {
					scanlines = append(scanlines, byte(flat*(random.IntN(spread)-1)))
				}
			}
		}
		file := plainPNG(size, pixelBytes, scanlines)
		want, err := png.Decode(bytes.NewReader(file))
		if got := decodePlain(bytes.Repeat([]byte{7}, 800), file); err != nil || got == nil || !bytes.Equal(got.Pix, imaging.Clone(want).Pix) {
			t.Fatalf("round %d differs: %v", round, err)
		}
		file[len(file)/2]++
		for name, damaged := range map[string][]byte{
			"a changed byte": file, "too little": plainPNG(size, pixelBytes, scanlines[1:]), "too much": plainPNG(size, pixelBytes, append(scanlines, 0)),
			"an unknown filter": plainPNG(size, pixelBytes, append([]byte{5}, scanlines[1:]...)),
		} {
			if _, err := Decode(damaged, Header{Size: size}); err == nil {
				t.Fatalf("round %d: %s went unnoticed", round, name)
			}
		}
	}
}
