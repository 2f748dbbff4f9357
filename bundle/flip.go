package bundle

import "image"

// A Flip is how the device makes a picture from the one that is stored: some
// quarter turns anticlockwise, and then perhaps a mirror from left to right.
type Flip uint8

const (
	// Mirror is added to the number of turns.
	Mirror Flip = 4
	// Flips is the number of different flips.
	Flips Flip = 8
)

// Turns is from 0 to 3.
func (f Flip) Turns() int { return int(f % Mirror) }

// Source is the stored pixel that shows at x, y of a picture of some size.
func (f Flip) Source(x, y int, size image.Point) image.Point {
	if f >= Mirror {
		x = size.X - 1 - x
	}
	switch f.Turns() {
	case 1:
		return image.Pt(size.Y-1-y, x)
	case 2:
		return image.Pt(size.X-1-x, size.Y-1-y)
	case 3:
		return image.Pt(y, size.X-1-x)
	}
	return image.Pt(x, y)
}
