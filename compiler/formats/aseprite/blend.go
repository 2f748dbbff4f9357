package aseprite

import (
	"fmt"
	"image"
	"math"
)

// The arithmetic here rounds as Aseprite's does, so that pictures are equal to its exports.

// A mode mixes one channel of what lies below with one of what is drawn.
type mode struct {
	name string
	mix  func(below, above int) int // nil for those that mix whole colours
}

const normal = 0

// modes is in the order in which files number them.
var modes = []mode{
	{"Normal", func(_, above int) int { return above }},
	{"Multiply", times},
	{"Screen", screen},
	{"Overlay", func(below, above int) int { return hardLight(above, below) }},
	{"Darken", func(below, above int) int { return min(below, above) }},
	{"Lighten", func(below, above int) int { return max(below, above) }},
	{"Color Dodge", func(below, above int) int { return divide(below, 255-above) }},
	{"Color Burn", func(below, above int) int { return 255 - divide(255-below, above) }},
	{"Hard Light", hardLight},
	{"Soft Light", softLight},
	{"Difference", func(below, above int) int { return max(below-above, above-below) }},
	{"Exclusion", func(below, above int) int { return below + above - 2*times(below, above) }},
	{name: "Hue"},
	{name: "Saturation"},
	{name: "Color"},
	{name: "Luminosity"},
	{"Addition", func(below, above int) int { return min(below+above, 255) }},
	{"Subtract", func(below, above int) int { return max(below-above, 0) }},
	{"Divide", divide},
}

// checkBlend says what is wrong with a layer that has this mode, if anything.
func checkBlend(number int) string {
	switch {
	case number >= len(modes):
		return fmt.Sprintf("has blend mode %d, from a newer Aseprite", number)
	case modes[number].mix == nil:
		return fmt.Sprintf("has the blend mode %s, which tilebake does not draw: merge it down, or export the sheet", modes[number].name)
	}
	return ""
}

// times multiplies fractions of 255.
func times(a, b int) int {
	product := a*b + 128
	return (product + product>>8) >> 8
}

func screen(below, above int) int { return below + above - times(below, above) }

func divide(below, above int) int {
	switch {
	case below == 0:
		return 0
	case below >= above:
		return 255
	}
	return (below*255 + above/2) / above
}

func hardLight(below, above int) int {
	if above < 128 {
		return times(below, 2*above)
	}
	return screen(below, 2*above-255)
}

// softLight is the W3C's. The conversions forbid fused arithmetic, which differs between processors.
func softLight(below, above int) int {
	b, strength := float64(below)/255, float64(2*(float64(above)/255))-1
	change := float64(strength*b) * (1 - b)
	if strength > 0 {
		curve := math.Sqrt(b)
		if b <= 0.25 {
			curve = float64((float64((float64(16*b)-12)*b) + 4) * b)
		}
		change = strength * (curve - b)
	}
	return int(float64((b+float64(change))*255) + 0.5)
}

type rgba = [4]byte

// blend draws src onto dst, where they overlap.
func blend(dst, src *image.NRGBA, number, opacity int) {
	r, mix := dst.Rect.Intersect(src.Rect), modes[number].mix
	for y := r.Min.Y; y < r.Max.Y; y++ {
		to, from := dst.Pix[dst.PixOffset(r.Min.X, y):], src.Pix[src.PixOffset(r.Min.X, y):][:4*r.Dx()]
		for ; len(from) >= 4; to, from = to[4:], from[4:] {
			switch below, above := (*rgba)(to), rgba(from); {
			case above[3] == 0:
			case below[3] == 0 || number == normal:
				*below = over(*below, above, opacity)
			default:
				*below = mixed(*below, above, mix, opacity)
			}
		}
	}
}

func over(below, above rgba, opacity int) rgba {
	alpha := times(int(above[3]), opacity)
	if below[3] == 0 || alpha == 255 {
		return rgba{above[0], above[1], above[2], byte(alpha)}
	}
	total := screen(int(below[3]), alpha)
	for i := range 3 {
		below[i] += byte((int(above[i]) - int(below[i])) * alpha / total)
	}
	below[3] = byte(total)
	return below
}

// mixed blends in a mode other than Normal. The mode's effect is in proportion to the alpha of the pixel below.
func mixed(below, above rgba, mix func(below, above int) int, opacity int) rgba {
	colour := above
	for i := range 3 {
		colour[i] = byte(mix(int(below[i]), int(above[i])))
	}
	result, full := over(below, above, opacity), over(below, colour, opacity)
	for _, share := range [2]int{int(below[3]), times(int(below[3]), times(int(above[3]), opacity))} {
		for i := range 3 {
			result[i] += byte(times(int(full[i])-int(result[i]), share))
		}
	}
	return result
}
