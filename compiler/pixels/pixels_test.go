package pixels

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/disintegration/imaging"
)

func paint(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	img := New(image.Pt(width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, at(x, y))
		}
	}
	return img
}

func TestEncodePNGIsLosslessAndPicksTheSmallestFormat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	colours := func(n int) func(x, y int) color.NRGBA {
		return func(x, y int) color.NRGBA {
			i := (x + 31*y) % n
			return color.NRGBA{uint8(i), uint8(i >> 8), 7, uint8(255 - i%3*100)}
		}
	}
	for name, c := range map[string]struct {
		img               *image.NRGBA
		colourType, depth byte
	}{
		"one pixel":           {paint(1, 1, colours(1)), colourIndexed, 4},
		"16 colours, odd row": {paint(33, 9, colours(16)), colourIndexed, 4},
		"256 colours":         {paint(700, 900, colours(256)), colourIndexed, 8},
		"257 colours":         {paint(300, 700, colours(257)), colourRGBA, 8},
		"noise, many bands": {paint(300, 500, func(int, int) color.NRGBA {
			n := random.Uint32()
			return color.NRGBA{uint8(n), uint8(n >> 8), uint8(n >> 16), uint8(n >> 24)}
		}), colourRGBA, 8},
		"painted, many bands": {paint(400, 700, func(x, y int) color.NRGBA {
			return color.NRGBA{uint8(x + y + random.IntN(2)), uint8(x * y / 300), uint8(y), 255}
		}), colourRGB, 8},
	} {
		for _, small := range []bool{false, true} {
			data := EncodePNG(c.img, small)
			decoded, err := png.Decode(bytes.NewReader(data))
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			if !bytes.Equal(imaging.Clone(decoded).Pix, c.img.Pix) {
				t.Errorf("%s (small: %v): the pixels changed", name, small)
			}
			if depth, colourType := data[24], data[25]; depth != c.depth || colourType != c.colourType {
				t.Errorf("%s: colour type %d at depth %d, want %d at %d", name, colourType, depth, c.colourType, c.depth)
			}
		}
	}
}

func TestPaintedArtIsFiltered(t *testing.T) {
	img := paint(256, 256, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x), uint8(y), uint8(x + y), 255} })
	if small, quick := len(EncodePNG(img, true)), len(EncodePNG(img, false)); small*20 > quick {
		t.Errorf("a gradient takes %d bytes, against %d unfiltered", small, quick)
	}
}

func TestTurnedIsAQuarterTurnClockwise(t *testing.T) {
	img := paint(3, 2, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x), uint8(y), 0, 255} })
	for flip := range Flip(8) {
		if got, want := flip.Turned().Apply(img), imaging.Rotate270(flip.Apply(img)); !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("flip %03b, turned, is %03b, which looks different", flip, flip.Turned())
		}
	}
}

// The file is four squares of 16 pixels, in these colours.
func TestLossyWebPKeepsItsContrast(t *testing.T) {
	data, err := os.ReadFile("testdata/lossy.webp")
	if err != nil {
		t.Fatal(err)
	}
	header, _ := ReadHeader(data)
	img, err := Decode(data, header)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range [][4]int{{250, 10, 10, 255}, {0, 0, 0, 255}, {255, 255, 255, 255}, {20, 60, 200, 128}} {
		got := img.Pix[img.PixOffset(16*i+8, 8):][:4]
		for channel, value := range want {
			if off := int(got[channel]) - value; max(off, -off) > 3 {
				t.Errorf("square %d is %v, want %v", i, got, want)
			}
		}
	}
}
