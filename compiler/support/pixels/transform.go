package pixels

import (
	"image"
	"image/color"
	"math"

	"github.com/disintegration/imaging"
)

// A Flip is one of the eight ways to lay a tile down. The bits are in the order
// of a GID's flags, and the diagonal flip comes first.
type Flip uint8

// The three flips.
const (
	Diagonal Flip = 1 << iota
	Vertical
	Horizontal
)

// Apply returns img flipped, or img itself. It runs once per tile, where imaging's goroutines would cost more than the copy.
func (f Flip) Apply(img *image.NRGBA) *image.NRGBA { return f.applyOver(nil, img) }

func (f Flip) applyOver(spare []byte, img *image.NRGBA) *image.NRGBA {
	if f == 0 {
		return img
	}
	// A step right or down in the result is a step of so many bytes in img.
	size, right, down := img.Rect.Size(), 4, img.Stride
	if f&Diagonal != 0 {
		size = image.Pt(size.Y, size.X)
		right, down = down, right
	}
	corner := 0
	if f&Horizontal != 0 {
		corner += (size.X - 1) * right
		right = -right
	}
	if f&Vertical != 0 {
		corner += (size.Y - 1) * down
		down = -down
	}
	flipped, pix := over(spare, size), img.Pix
	for y := range size.Y {
		at := corner + y*down
		for row := flipped.Pix[y*flipped.Stride:][:flipped.Stride]; len(row) >= 4; row = row[4:] {
			*(*[4]byte)(row) = [4]byte(pix[at : at+4])
			at += right
		}
	}
	return flipped
}

// Turned returns the flip followed by a quarter turn clockwise.
func (f Flip) Turned() Flip {
	turned := f&Diagonal ^ Diagonal
	if f&Horizontal != 0 {
		turned |= Vertical
	}
	if f&Vertical == 0 {
		turned |= Horizontal
	}
	return turned
}

// Scale returns img at another size, or img itself for a size of zero.
// Like Tiled, it does not smooth.
func Scale(img *image.NRGBA, size image.Point) *image.NRGBA {
	if size == img.Rect.Size() || size == (image.Point{}) {
		return img
	}
	// Between two pixels Tiled takes the first and imaging the second, so work upside down.
	return imaging.Rotate180(imaging.Resize(imaging.Rotate180(img), size.X, size.Y, imaging.NearestNeighbor))
}

// A Turn lays an image over a box that is turned about its own corner.
type Turn struct {
	X, Y          float64 // the corner, in the result
	Width, Height float64
	Degrees       float64 // clockwise
}

// Apply samples src into an image of the given size. imaging.Rotate would smooth.
func (t Turn) Apply(src *image.NRGBA, size image.Point) *image.NRGBA {
	dst := New(size)
	sin, cos := math.Sincos(t.Degrees * math.Pi / 180)
	scaleX, scaleY := float64(src.Rect.Dx())/t.Width, float64(src.Rect.Dy())/t.Height
	for y := range size.Y {
		for x := range size.X {
			dx, dy := float64(x)+0.5-t.X, float64(y)+0.5-t.Y
			// The conversions forbid fused arithmetic, which differs between processors.
			u, v := float64(dx*cos)+float64(dy*sin), float64(dy*cos)-float64(dx*sin)
			dst.SetNRGBA(x, y, src.NRGBAAt(int(math.Floor(u*scaleX)), int(math.Floor(v*scaleY))))
		}
	}
	return dst
}

// A Tint is a layer's colour and opacity. Its zero value changes nothing.
type Tint struct {
	colour color.NRGBA // zero when there is none
	fade   uint32      // 1 - opacity, in millionths: a float would be slow to hash
}

// NewTint takes white for no colour.
func NewTint(colour color.NRGBA, opacity float64) Tint {
	switch {
	case colour.A == 0:
		opacity, colour = 0, color.NRGBA{}
	case colour == color.NRGBA{255, 255, 255, 255}:
		colour = color.NRGBA{}
	default:
		opacity = opacity * float64(colour.A) / 255
	}
	return Tint{colour, uint32(math.Round(1e6 * (1 - opacity)))}
}

// NeedsBaking reports whether a draw call's own tint would differ from Tiled's
// picture. It does for translucent pixels, and in brs-engine also for a colour
// together with an opacity.
func (t Tint) NeedsBaking(translucent bool) bool {
	return t != Tint{} && (translucent || t.colour.A != 0 && t.fade != 0)
}

// Apply changes img. Tiled multiplies the tint in as if the image lay on white,
// so translucent pixels come out lighter than a plain multiply leaves them.
func (t Tint) Apply(img *image.NRGBA) {
	if t == (Tint{}) {
		return
	}
	tinted, opacity := t.colour.A != 0, 1-float64(t.fade)/1e6
	for pix := img.Pix; len(pix) >= 4; pix = pix[4:] {
		alpha := int(pix[3])
		for i, factor := range [3]uint8{t.colour.R, t.colour.G, t.colour.B} {
			if tinted {
				pix[i] = uint8(((int(pix[i])*alpha+255*(255-alpha))*int(factor) + 255*255/2) / (255 * 255))
			}
		}
		pix[3] = uint8(math.Round(float64(alpha) * opacity))
	}
}
