package compiler_test

import (
	"fmt"
	"testing"
)

// Tiled breaks ties by which way it is drawing, so each flip and turn is a case.
func TestHalfPixels(t *testing.T) {
	var placed []string
	for i, flips := range []string{"", "h", "v", "hv"} {
		for turn := range 4 {
			placed = append(placed, object(gid("11"+flips)+fmt.Sprintf(` x="%d.5" y="%d.5" rotation="%d"`, 12+24*i, 12+24*turn, 90*turn)))
		}
	}
	compileMap(t, tmx(24, 24, "", tall(), objects(placed...))).paintsLikeTiled()
}

func TestFramesShrunkToHalfSize(t *testing.T) {
	tiles := collection("", tile(0, `<image source="small.png"/>`, animation(1, 100)), tile(1, `<image source="large.png"/>`))
	for _, flips := range []string{"", "h", "v", "hv", "d", "dh", "dv", "dhv"} {
		t.Run(flips, func(t *testing.T) {
			t.Parallel()
			compileMap(t, simple("0 0 / 21"+flips+" 0", tiles), files{"small.png": artPNG(6, 4, 1), "large.png": artPNG(12, 8, 2)}).drawsLikeTiled()
		})
	}
}

func TestPNGWithADamagedNote(t *testing.T) {
	damaged := artPNG(16, 8, 1)
	const afterHeader = 33
	damaged = damaged[:afterHeader] + "\x00\x00\x00\x03tEXta\x00bCRC!" + damaged[afterHeader:]
	compileMap(t, mapOfImage("art.png"), files{"art.png": damaged}).drawsLikeTiled()
}
