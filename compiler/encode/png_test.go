package encode

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/compiler/support/pixels"
)

func paint(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	img := pixels.New(image.Pt(width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, at(x, y))
		}
	}
	return img
}

func TestPNGIsLosslessAndPicksTheSmallestFormat(t *testing.T) {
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
		"one pixel":           {paint(1, 1, colours(1)), colourIndexed, 1},
		"3 colours, odd row":  {paint(13, 9, colours(3)), colourIndexed, 2},
		"16 colours, odd row": {paint(33, 9, colours(16)), colourIndexed, 4},
		"256 colours":         {paint(700, 900, colours(256)), colourIndexed, 8},
		"257 colours":         {paint(300, 700, colours(257)), colourRGBA, 8},
		"noise, many strips": {paint(300, 500, func(int, int) color.NRGBA {
			n := random.Uint32()
			return color.NRGBA{uint8(n), uint8(n >> 8), uint8(n >> 16), uint8(n >> 24)}
		}), colourRGBA, 8},
		"painted, many strips": {paint(400, 700, func(x, y int) color.NRGBA {
			return color.NRGBA{uint8(x + y + random.IntN(2)), uint8(x * y / 300), uint8(y), 255}
		}), colourRGB, 8},
	} {
		for _, policy := range []Policy{Quick, Tight} {
			data := policy.PNG(c.img)
			decoded, err := png.Decode(bytes.NewReader(data))
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			if !bytes.Equal(imaging.Clone(decoded).Pix, c.img.Pix) {
				t.Errorf("%s (policy %v): the pixels changed", name, policy)
			}
			if depth, colourType := data[24], data[25]; depth != c.depth || colourType != c.colourType {
				t.Errorf("%s: colour type %d at depth %d, want %d at %d", name, colourType, depth, c.colourType, c.depth)
			}
		}
	}
}

func TestPaintedArtIsFiltered(t *testing.T) {
	img := paint(256, 256, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x), uint8(y), uint8(x + y), 255} })
	if small, quick := len(Tight.PNG(img)), len(Quick.PNG(img)); small*20 > quick {
		t.Errorf("a gradient takes %d bytes, against %d unfiltered", small, quick)
	}
}
