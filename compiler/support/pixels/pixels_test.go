package pixels

import (
	"bytes"
	"image"
	"image/color"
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
