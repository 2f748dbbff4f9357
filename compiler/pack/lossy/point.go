package lossy

// A point is a visible colour: red, green, blue and alpha.
type point [4]int32

// opaque stands for an alpha of 255. It is so far from the others that no
// colour is ever nearer to one of the other kind than to one of its own.
const opaque = 1023

// strength, out of 255, scales a colour by how much of it shows. It never falls
// to nothing, so that a faint pixel keeps its hue when a game draws it over itself.
func strength(alpha int32) int32 {
	const least = 96
	return least + (alpha*(255-least)+127)/255
}

func newPoint(rgba uint32) point {
	p := point{int32(rgba & 255), int32(rgba >> 8 & 255), int32(rgba >> 16 & 255), opaque}
	if alpha := int32(rgba >> 24); alpha < 255 {
		s := strength(alpha)
		return point{(p[0]*s + 127) / 255, (p[1]*s + 127) / 255, (p[2]*s + 127) / 255, alpha}
	}
	return p
}

func (p *point) rgba() uint32 {
	if p[3] == opaque {
		return uint32(p[0]|p[1]<<8|p[2]<<16) | 255<<24
	}
	s := strength(p[3])
	full := func(v int32) uint32 { return uint32(min((v*255+s/2)/s, 255)) }
	return full(p[0]) | full(p[1])<<8 | full(p[2])<<16 | uint32(p[3])<<24
}

func (p *point) sum() int32 { return p[0] + p[1] + p[2] + p[3] }

// distance is squared.
func (p *point) distance(q *point) int32 {
	r, g, b, a := p[0]-q[0], p[1]-q[1], p[2]-q[2], p[3]-q[3]
	return r*r + g*g + b*b + a*a
}
