package pack

import (
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/pixels"
)

// A skyline packs rectangles by dropping each onto the lowest place that fits.
type skyline struct {
	size   image.Point
	pieces []piece
	roofs  []image.Point // the left end of each level stretch, and a last one at the right edge
}

// bestSkyline fills one sheet, and returns the sprites that are left over. Like
// shape, it takes a narrow sheet unless a wider one wastes clearly less.
func (p *packer) bestSkyline(sprites []*pixels.Bitmap) (best skyline, left []*pixels.Bitmap) {
	side, area, widest := p.Atlas.Side(), 0, 0
	for _, sprite := range sprites {
		size := sprite.Rect.Inset(-p.Atlas.Extrude).Size()
		area, widest = area+size.X*size.Y, max(widest, size.X)
	}
	cost := func(s skyline) int { return bundle.TextureBytes(s.size.X, s.size.Y) }
	for width := max(widest, area/side); ; width += width/2 + 32 {
		width = min(p.padded((width+31)&^31), side)
		candidate, over := p.fill(sprites, image.Pt(width, side))
		if best.pieces == nil || len(left) > 0 || len(over) == 0 && cost(candidate) < cost(best)-cost(best)/8 {
			best, left = candidate, over
		}
		if width == side || len(left) == 0 && cost(best) < 5*area {
			return best, left
		}
	}
}

func (p *packer) fill(sprites []*pixels.Bitmap, limit image.Point) (s skyline, left []*pixels.Bitmap) {
	s.roofs = []image.Point{{}, {X: limit.X}}
	border := image.Pt(p.Atlas.Extrude, p.Atlas.Extrude)
	for _, sprite := range sprites {
		if at, ok := s.drop(sprite.Rect.Size().Add(border.Mul(2)), limit); ok {
			s.pieces = append(s.pieces, piece{sprite, at.Add(border)})
		} else {
			left = append(left, sprite)
		}
	}
	s.size = image.Pt(p.padded(s.size.X), p.padded(s.size.Y))
	return s, left
}

func (s *skyline) drop(size, limit image.Point) (at image.Point, ok bool) {
	var first, last int
	for i := 0; s.roofs[i].X+size.X <= limit.X; i++ {
		y, j := s.roofs[i].Y, i+1
		for ; s.roofs[j].X < s.roofs[i].X+size.X; j++ {
			y = max(y, s.roofs[j].Y)
		}
		if y+size.Y <= limit.Y && (!ok || y < at.Y) {
			at, first, last, ok = image.Pt(s.roofs[i].X, y), i, j, true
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
