package pack

import (
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/support/pixels"
)

// A skyline packs rectangles by dropping each onto the lowest place that fits.
type skyline struct {
	size    image.Point
	content []placed
	roofs   []image.Point // the left end of each level stretch, and a last one at the right edge
}

// bestSkyline fills one page, and returns the bitmaps that are left over. Like
// Grid, it takes a narrow page unless a wider one wastes clearly less.
func (p *packer) bestSkyline(bitmaps []*pixels.Bitmap) (best skyline, left []*pixels.Bitmap) {
	const widthStep = 32
	side, area, widest := p.Side(), 0, 0
	for _, bitmap := range bitmaps {
		size := bitmap.Rect.Inset(-p.Extrude).Size()
		area += size.X * size.Y
		widest = max(widest, size.X)
	}
	cost := func(s skyline) int { return bundle.TextureBytes(s.size.X, s.size.Y) }
	for width := max(widest, area/side); ; width += width/2 + widthStep {
		width = min(p.padded((width+widthStep-1)/widthStep*widthStep), side)
		candidate, over := p.fill(bitmaps, image.Pt(width, side))
		if best.content == nil || len(left) > 0 || len(over) == 0 && cost(candidate) < cost(best)-cost(best)/8 {
			best, left = candidate, over
		}
		if width == side || len(left) == 0 && cost(best) < 5*area {
			return best, left
		}
	}
}

func (p *packer) fill(bitmaps []*pixels.Bitmap, limit image.Point) (s skyline, left []*pixels.Bitmap) {
	s.roofs = []image.Point{{}, {X: limit.X}}
	border := image.Pt(p.Extrude, p.Extrude)
	for _, bitmap := range bitmaps {
		if at, ok := s.drop(bitmap.Rect.Size().Add(border.Mul(2)), limit); ok {
			s.content = append(s.content, placed{bitmap, at.Add(border)})
		} else {
			left = append(left, bitmap)
		}
	}
	s.size = image.Pt(p.padded(s.size.X), p.padded(s.size.Y))
	return s, left
}

func (s *skyline) drop(size, limit image.Point) (at image.Point, ok bool) {
	var first, last int // the roofs that it covers
	for i := 0; s.roofs[i].X+size.X <= limit.X; i++ {
		y, j := s.roofs[i].Y, i+1
		for ; s.roofs[j].X < s.roofs[i].X+size.X; j++ {
			y = max(y, s.roofs[j].Y)
		}
		if y+size.Y <= limit.Y && (!ok || y < at.Y) {
			at, ok = image.Pt(s.roofs[i].X, y), true
			first, last = i, j
		}
	}
	if !ok {
		return at, false
	}
	far := at.Add(size)
	covered := []image.Point{{X: at.X, Y: far.Y}}
	if far.X < s.roofs[last].X {
		covered = append(covered, image.Pt(far.X, s.roofs[last-1].Y))
	}
	s.roofs = slices.Replace(s.roofs, first, last, covered...)
	s.size = image.Pt(max(s.size.X, far.X), max(s.size.Y, far.Y))
	return at, true
}
