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

func newPoint(rgba []byte) point {
	r, g, b, alpha := int32(rgba[0]), int32(rgba[1]), int32(rgba[2]), int32(rgba[3])
	if alpha == 255 {
		return point{r, g, b, opaque}
	}
	s := strength(alpha)
	return point{(r*s + 127) / 255, (g*s + 127) / 255, (b*s + 127) / 255, alpha}
}

func (p *point) rgba() [4]byte {
	if p[3] == opaque {
		return [4]byte{byte(p[0]), byte(p[1]), byte(p[2]), 255}
	}
	s := strength(p[3])
	full := func(v int32) byte { return byte(min((v*255+s/2)/s, 255)) }
	return [4]byte{full(p[0]), full(p[1]), full(p[2]), byte(p[3])}
}

func (p *point) sum() int32 { return p[0] + p[1] + p[2] + p[3] }

// distance is squared.
func (p *point) distance(q *point) int32 {
	r, g, b, a := p[0]-q[0], p[1]-q[1], p[2]-q[2], p[3]-q[3]
	return r*r + g*g + b*b + a*a
}
