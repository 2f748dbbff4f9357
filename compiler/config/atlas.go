package config

import (
	"image"
	"math/bits"
)

// Side is the longest side that an atlas may have.
func (a Atlas) Side() int {
	if a.PowerOfTwo {
		return 1 << (bits.Len(uint(a.MaxSize)) - 1)
	}
	return a.MaxSize
}

// Cells is how many columns and rows of a tile size fit on one page.
func (a Atlas) Cells(tile image.Point) image.Point {
	return image.Pt(a.Side()/(tile.X+2*a.Extrude), a.Side()/(tile.Y+2*a.Extrude))
}
