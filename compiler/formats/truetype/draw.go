package truetype

import (
	"fmt"
	"image"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"tilebake/bundle"
	"tilebake/compiler/support/pixels"
)

// Products are converted to float64 throughout this file. That stops the Go compiler from
// fusing a multiplication with an addition, which would give other pixels on other processors.

type point = bundle.Point

// A pen draws glyphs at one size.
type pen struct {
	scale  float64 // pixels to a unit of the font
	smooth bool
	snap   bool // glyphs that are made of whole pixels are moved onto the pixel grid

	rasterizer vector.Rasterizer
	length     float64 // of all that it has drawn, in pixels
}

// maxLength bounds the time that a font of huge, tangled outlines can take.
const maxLength = 1 << 27

// draw returns a glyph in white, and where its top-left corner lies from the pen on the baseline.
func (p *pen) draw(o outline) (*image.NRGBA, image.Point, error) {
	contours := o.flatten(p.scale)
	if p.snap && isMadeOfPixels(contours) {
		snapToPixels(contours)
	}
	var box image.Rectangle
	for _, contour := range contours {
		low, high := bundle.Around(contour)
		box = box.Union(image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y))))
		for i := range contour[1:] {
			step := contour[i+1].Sub(contour[i])
			p.length += 1 + math.Abs(step.X) + math.Abs(step.Y)
		}
	}
	if max(box.Dx(), box.Dy()) > bundle.MaxImageSide {
		return nil, box.Min, fmt.Errorf("is larger than the limit of %d pixels a side", bundle.MaxImageSide)
	}
	if p.length > maxLength {
		return nil, box.Min, fmt.Errorf("takes the font's outlines past the limit of %d pixels in length", maxLength)
	}
	coverage := p.fill(contours, box)
	if !p.smooth {
		coverage = sharpen(coverage)
	}
	picture := pixels.New(box.Size())
	for i, alpha := range coverage.Pix {
		copy(picture.Pix[4*i:], []uint8{255, 255, 255, alpha})
	}
	return picture, box.Min, nil
}

// fill returns how much of each pixel of a box the contours cover.
func (p *pen) fill(contours [][]point, box image.Rectangle) *image.Alpha {
	coverage := image.NewAlpha(image.Rectangle{Max: box.Size()})
	if box.Empty() {
		return coverage
	}
	r := &p.rasterizer
	r.Reset(box.Dx(), box.Dy())
	inBox := func(at point) (x, y float32) {
		return float32(min(max(at.X-float64(box.Min.X), 0), float64(box.Dx()))), float32(min(max(at.Y-float64(box.Min.Y), 0), float64(box.Dy())))
	}
	for _, contour := range contours {
		r.MoveTo(inBox(contour[0]))
		for _, at := range contour[1:] {
			r.LineTo(inBox(at))
		}
		r.ClosePath()
	}
	r.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	return coverage
}

// flatten returns the glyph's contours as polygons, in pixels.
func (o outline) flatten(scale float64) (contours [][]point) {
	place := func(at fixed.Point26_6) point {
		return point{X: float64(float64(int(at.X)+o.left) * scale), Y: float64(float64(at.Y) * scale)}
	}
	for _, segment := range o.segments {
		a, b, c := place(segment.Args[0]), place(segment.Args[1]), place(segment.Args[2])
		if segment.Op == sfnt.SegmentOpMoveTo || contours == nil {
			contours = append(contours, []point{a})
			continue
		}
		contour := &contours[len(contours)-1]
		switch from := (*contour)[len(*contour)-1]; segment.Op {
		case sfnt.SegmentOpQuadTo:
			*contour = appendCurve(*contour, [4]point{from, between(from, a, 2.0/3), between(b, a, 2.0/3), b})
		case sfnt.SegmentOpCubeTo:
			*contour = appendCurve(*contour, [4]point{from, a, b, c})
		default:
			*contour = append(*contour, a)
		}
	}
	return contours
}

// appendCurve adds a cubic Bézier curve as straight lines, which stray from it by about a thirtieth of a pixel.
func appendCurve(contour []point, c [4]point) []point {
	const maxLines = 64
	bend := func(a, b, c point) float64 { return math.Abs(a.X-b.X-b.X+c.X) + math.Abs(a.Y-b.Y-b.Y+c.Y) }
	lines := min(1+int(5*math.Sqrt(max(bend(c[0], c[1], c[2]), bend(c[1], c[2], c[3])))), maxLines)
	for i := 1; i <= lines; i++ {
		t := float64(i) / float64(lines)
		first, middle, last := between(c[0], c[1], t), between(c[1], c[2], t), between(c[2], c[3], t)
		contour = append(contour, between(between(first, middle, t), between(middle, last, t), t))
	}
	return contour
}

func between(from, to point, t float64) point {
	return point{X: from.X + float64((to.X-from.X)*t), Y: from.Y + float64((to.Y-from.Y)*t)}
}
