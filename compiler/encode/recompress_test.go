package encode

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"tilebake/compiler/support/pixels"
)

// rawPNG stores 16×16 pixels without compression, after some other chunks, given as names and data.
func rawPNG(colourType, depth, interlace byte, chunks ...string) []byte {
	bits := int(depth) * map[byte]int{0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[colourType]
	passes := [][2]int{{16, 16}}
	if interlace == 1 {
		passes = [][2]int{{2, 2}, {2, 2}, {4, 2}, {4, 4}, {8, 4}, {8, 8}, {16, 8}}
	}
	var stream bytes.Buffer
	w, _ := zlib.NewWriterLevel(&stream, zlib.NoCompression)
	for _, pass := range passes {
		for y := range pass[1] {
			row := make([]byte, 1+(pass[0]*bits+7)/8)
			for i := range row[1:] {
				row[1+i] = byte((i + y/4) % 7 * 37)
			}
			_, _ = w.Write(row)
		}
	}
	_ = w.Close()
	file := pixels.AppendChunk([]byte(pixels.PNGSignature), "IHDR", []byte{0, 0, 0, 16, 0, 0, 0, 16, depth, colourType, 0, 0, interlace})
	for pair := range slices.Chunk(chunks, 2) {
		file = pixels.AppendChunk(file, pair[0], []byte(pair[1]))
	}
	file = pixels.AppendChunk(pixels.AppendChunk(file, "IDAT", stream.Bytes()[:9]), "IDAT", stream.Bytes()[9:])
	return pixels.AppendChunk(pixels.AppendChunk(file, "tEXt", []byte("Author\x00a note")), "IEND", nil)
}

// samples are 16 bits deep, and not multiplied by alpha.
func samples(t *testing.T, file []byte) (all []color.NRGBA64) {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for i := range img.Bounds().Dx() * img.Bounds().Dy() {
		c := img.At(i%img.Bounds().Dx(), i/img.Bounds().Dx())
		if n, ok := c.(color.NRGBA); ok {
			c = color.NRGBA64{uint16(n.R) * 257, uint16(n.G) * 257, uint16(n.B) * 257, uint16(n.A) * 257}
		}
		all = append(all, color.NRGBA64Model.Convert(c).(color.NRGBA64))
	}
	return all
}

func TestRecompressKeepsEverySampleOfEveryKindOfPNG(t *testing.T) {
	check := func(colourType, depth, interlace byte, chunks ...string) {
		before := rawPNG(colourType, depth, interlace, chunks...)
		after := Recompress(append(slices.Clip(before), "a note after the end"...))
		if !slices.Equal(samples(t, before), samples(t, after)) || len(after) >= len(before) || bytes.Contains(after, []byte("a note")) {
			t.Errorf("colour type %d at depth %d, interlace %d, with %q: changed, not shrunk, or still with notes", colourType, depth, interlace, chunks)
		}
	}
	for colourType, depths := range map[byte][]byte{0: {1, 2, 4, 8, 16}, 2: {8, 16}, 3: {1, 2, 4, 8}, 4: {8, 16}, 6: {8, 16}} {
		for _, depth := range depths {
			var palette []string
			if colourType == 3 {
				palette = []string{"PLTE", string(bytes.Repeat([]byte("abcdefg"), 200)[:3<<depth])}
			}
			for interlace := range byte(2) {
				check(colourType, depth, interlace, palette...)
				if clear := map[byte]string{0: "\x00\x00", 2: "\x00\x00\x00\x25\x00\x4a", 3: "\x00\x03"}[colourType]; clear != "" {
					check(colourType, depth, interlace, append(palette, "tRNS", clear)...)
				}
			}
		}
	}
}

func TestRecompressKeepsAnAnimation(t *testing.T) {
	control := string(binary.BigEndian.AppendUint64(nil, 2<<32))
	before := rawPNG(6, 8, 0, "acTL", control, "fcTL", "the first frame", "fdAT", "the second frame")
	after := Recompress(before)
	if !bytes.HasPrefix(after, before[:bytes.Index(before, []byte("IDAT"))-4]) || len(after) >= len(before) || !slices.Equal(samples(t, before), samples(t, after)) {
		t.Errorf("got %q", after)
	}
}

func TestRecompressLeavesWhatItCannotImprove(t *testing.T) {
	sound := rawPNG(2, 8, 0)
	huge := slices.Concat(pixels.AppendChunk([]byte(pixels.PNGSignature), "IHDR", []byte{0, 1, 0, 0, 0, 1, 0, 0, 8, 2, 0, 0, 0}), sound[33:])
	for name, file := range map[string][]byte{
		"empty": {}, "not a PNG": []byte("GIF89a"), "cut short": sound[:200], "huge": huge,
		"damaged":                   slices.Concat(sound[:100], []byte{^sound[100]}, sound[101:]),
		"an unknown critical chunk": rawPNG(2, 8, 0, "CgBI", "1234"),
		"tight already":             Recompress(Quick.PNG(image.NewNRGBA(image.Rect(0, 0, 40, 40)))),
	} {
		if !bytes.Equal(Recompress(file), file) {
			t.Errorf("%s: changed", name)
		}
	}
}
