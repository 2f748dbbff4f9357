package lossy

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tilebake/compiler/support/pixels"
)

func draw(width, height int, at func(x, y int) color.NRGBA) *pixels.Bitmap {
	img := pixels.New(image.Pt(width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, at(x, y))
		}
	}
	return pixels.NewBitmap(img)
}

// painted returns tiles that are each a grainy shade of one of some hues.
func painted(random *rand.Rand, count, hues int) (tiles []*pixels.Bitmap) {
	for i := range count {
		hue := uint32(i*hues/count+1) * 0x9e3779b1
		tiles = append(tiles, draw(32, 32, func(x, y int) color.NRGBA {
			shade := func(shift int) uint8 { return uint8(hue>>shift)/2 + uint8(x+y+random.IntN(6)) }
			return color.NRGBA{shade(8), shade(16), shade(24), 255}
		}))
	}
	return tiles
}

func noise(random *rand.Rand, side int) *pixels.Bitmap {
	return draw(side, side, func(int, int) color.NRGBA {
		n := random.Uint32()
		return color.NRGBA{uint8(n), uint8(n >> 8), uint8(n >> 16), uint8(n >> 24)}
	})
}

func decibels(before, after []*pixels.Bitmap) float64 {
	var loss Loss
	for i, bitmap := range before {
		loss = loss.Plus(Measure(bitmap, after[i]))
	}
	return loss.Decibels()
}

func colours(bitmaps ...*pixels.Bitmap) int {
	seen := map[[4]byte]bool{{}: true}
	for _, bitmap := range bitmaps {
		for pixel := range slices.Chunk(bitmap.Pix, 4) {
			seen[[4]byte(pixel)] = true
		}
	}
	return len(seen)
}

// reduce puts what Pages gives back in the order of tiles.
func reduce(tiles []*pixels.Bitmap) []*pixels.Bitmap {
	reduced := slices.Clone(tiles)
	pages := Pages(tiles)
	for _, page := range pages {
		for i, member := range page.Members {
			reduced[member] = page.Bitmaps[i]
		}
	}
	return reduced
}

func TestGuaranteesHoldForAnyTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var tiles []*pixels.Bitmap
		for range rapid.IntRange(0, 12).Draw(t, "tiles") {
			spread, base := 1<<random.IntN(9), random.Uint32()
			alphas := [][]int{{255}, {0, 255}, {0, 1, 2, 253, 254, 255}, {0}, {40, 128, 200}}[random.IntN(5)]
			tiles = append(tiles, draw(1+random.IntN(40), 1+random.IntN(40), func(int, int) color.NRGBA {
				near := func(shift int) uint8 { return uint8(base>>shift) + uint8(random.IntN(spread)) }
				return color.NRGBA{near(0), near(8), near(16), uint8(alphas[random.IntN(len(alphas))])}
			}))
		}
		var placed []int
		for _, page := range Pages(tiles) {
			if n := colours(page.Bitmaps...); n > 256 {
				t.Fatalf("a page has %d colours", n)
			}
			for i, member := range page.Members {
				before, after := tiles[member], page.Bitmaps[i]
				if quality := decibels(tiles[member:member+1], page.Bitmaps[i:]); quality < 30 {
					t.Fatalf("tile %d is at %.1f dB", member, quality)
				}
				for at := 3; at < len(before.Pix); at += 4 {
					if a, b := before.Pix[at], after.Pix[at]; (a == 0) != (b == 0) || (a == 255) != (b == 255) {
						t.Fatalf("an alpha of %d became %d", a, b)
					}
				}
			}
			placed = append(placed, page.Members...)
		}
		if !slices.IsSorted(placed) || len(slices.Compact(slices.Clone(placed))) != len(placed) {
			t.Fatalf("%d tiles were placed as %v", len(tiles), placed)
		}
	})
}

// leftExact lists the tiles that are on no page.
func leftExact(tiles []*pixels.Bitmap) (exact []int) {
	pages := Pages(tiles)
	for i := range tiles {
		if !slices.ContainsFunc(pages, func(page Page) bool { return slices.Contains(page.Members, i) }) {
			exact = append(exact, i)
		}
	}
	return exact
}

func TestAPageIsSplitUntilItLooksGood(t *testing.T) {
	for hues, most := range map[int]int{1: 1, 64: 8} {
		tiles := painted(rand.New(rand.NewPCG(1, 2)), 128, hues)
		pages, exact := Pages(tiles), leftExact(tiles)
		if quality := decibels(tiles, reduce(tiles)); quality < 40 || quality > 43 || exact != nil || len(pages) > most {
			t.Errorf("%d hues: %.1f dB on %d pages, with %d tiles exact", hues, quality, len(pages), len(exact))
		}
	}
}

func TestAFlatColourHasNoSeamBetweenPages(t *testing.T) {
	random, sky := rand.New(rand.NewPCG(3, 4)), color.NRGBA{90, 120, 150, 255}
	for hues := 1; hues <= 16; hues *= 2 {
		tiles := append(painted(random, 40, hues), draw(32, 32, func(int, int) color.NRGBA { return sky }))
		if got := reduce(tiles)[40].NRGBAAt(0, 0); got != sky {
			t.Errorf("beside %d hues, the sky became %v", hues, got)
		}
	}
}

func TestWhatCannotOrNeedNotChangeIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	if exact := leftExact(append(painted(random, 3, 1), noise(random, 48))); !slices.Equal(exact, []int{3}) {
		t.Errorf("tiles %v are exact, want only the noise", exact)
	}
	ramp := draw(256, 4, func(x, _ int) color.NRGBA { return color.NRGBA{uint8(x), 0, 0, 255} })
	for name, bitmap := range map[string]*pixels.Bitmap{"noise": noise(random, 100), "256 colours": ramp} {
		if Image(bitmap) != bitmap {
			t.Errorf("%s changed", name)
		}
	}
}

func TestAnImageGetsOnePalette(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	before := draw(150, 70, func(x, y int) color.NRGBA {
		return color.NRGBA{uint8(x + random.IntN(4)), uint8(y + 80), uint8(x / 2), uint8(min(x*16, 255))}
	})
	after := Image(before)
	if quality := decibels([]*pixels.Bitmap{before}, []*pixels.Bitmap{after}); after.Rect != before.Rect || colours(after) > 256 || quality < 40 {
		t.Errorf("%v with %d colours, at %.1f dB", after.Rect, colours(after), quality)
	}
}
