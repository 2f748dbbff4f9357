package simtests

import (
	"math"
	"slices"
)

// This file judges movement with none of the compiler's or the runtime's geometry.

type vec struct{ X, Y float64 }

func (a vec) plus(b vec) vec      { return vec{a.X + b.X, a.Y + b.Y} }
func (a vec) minus(b vec) vec     { return vec{a.X - b.X, a.Y - b.Y} }
func (a vec) times(k float64) vec { return vec{a.X * k, a.Y * k} }
func (a vec) dot(b vec) float64   { return a.X*b.X + a.Y*b.Y }
func (a vec) length() float64     { return math.Hypot(a.X, a.Y) }
func (a vec) across() vec         { return vec{-a.Y, a.X} }

// A side is a line of a solid's outline, or a one-way floor.
type side struct {
	a, b   vec
	oneWay bool
	curved bool // it stands for a curve, which the runtime follows to a tenth of a pixel
}

// gradient is how far it rises for each pixel along.
func (s side) gradient() float64 { return math.Abs((s.b.Y - s.a.Y) / (s.b.X - s.a.X)) }

func (s side) slanted() bool { return s.curved || s.gradient() > 1e-6 && s.gradient() < 1e6 }

type terrain struct {
	sides []side
	rings [][]vec // the solids that have an inside
}

func (t *terrain) addLine(points []vec, like side) {
	for i := 1; i < len(points); i++ {
		like.a, like.b = points[i-1], points[i]
		t.sides = append(t.sides, like)
	}
}

func (t *terrain) addRing(points []vec, curved bool) {
	ring := append(slices.Clone(points), points[0])
	t.rings = append(t.rings, ring)
	t.addLine(ring, side{curved: curved})
}

func (t *terrain) encloses(p vec) bool {
	return slices.ContainsFunc(t.rings, func(ring []vec) (inside bool) {
		for i := 1; i < len(ring); i++ {
			if a, b := ring[i-1], ring[i]; (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				inside = !inside
			}
		}
		return inside
	})
}

// crosses reports whether a box, grown all round by margin, has any of a side within it on its way from one place to another.
func crosses(s side, size, from, to vec, margin float64) bool {
	if s.curved {
		margin += math.Copysign(0.11, margin)
	}
	for _, axis := range []vec{{1, 0}, {0, 1}, s.b.minus(s.a).across(), to.minus(from).across()} {
		reach := math.Abs(axis.X)*(size.X/2+margin) + math.Abs(axis.Y)*(size.Y/2+margin)
		p, q := from.plus(size.times(0.5)).dot(axis), to.plus(size.times(0.5)).dot(axis)
		a, b := s.a.dot(axis), s.b.dot(axis)
		if axis.length() > 1e-9 && (min(p, q)-reach >= max(a, b) || max(p, q)+reach <= min(a, b)) {
			return false
		}
	}
	return true
}

// met returns the sides that a box crosses.
func (t *terrain) met(size, from, to vec, margin float64) (met []side) {
	for _, s := range t.sides {
		if crosses(s, size, from, to, margin) {
			met = append(met, s)
		}
	}
	return met
}

// holds reports whether a box is within a solid by more than a tenth of a pixel.
func (t *terrain) holds(size, at vec) bool {
	return t.encloses(at.plus(size.times(0.5))) || slices.ContainsFunc(t.met(size, at, at, -0.1), func(s side) bool { return !s.oneWay })
}

// fallsThrough reports whether a box that is clear above a one-way floor takes its lowest corner down through it.
func fallsThrough(s side, size, from, to vec) bool {
	if !s.oneWay || to.Y <= from.Y || crosses(s, size, from, from, -0.005) {
		return false
	}
	left, right := min(s.a.X, s.b.X), max(s.a.X, s.b.X)
	height := func(x float64) float64 { return s.a.Y + (x-s.a.X)*(s.b.Y-s.a.Y)/(s.b.X-s.a.X) }
	x0, x1 := min(from.X, to.X), max(from.X, to.X)
	if s.a.Y == s.b.Y {
		return from.Y+size.Y <= s.a.Y && to.Y+size.Y > s.a.Y+0.05 && x0+size.X > left+0.05 && x1 < right-0.05
	}
	corner := 0.0
	if height(right) < height(left) {
		corner = size.X
	}
	return x0+corner > left+0.05 && x1+corner < right-0.05 && from.Y+size.Y <= height(from.X+corner)+0.005 && to.Y+size.Y > height(to.X+corner)+0.1
}

// firstCrossing returns the share of the way from a to b at which a line first meets a solid side, or 2.
func (t *terrain) firstCrossing(a, b vec) float64 {
	first, way := 2.0, b.minus(a)
	for _, s := range t.sides {
		along := s.b.minus(s.a)
		share, onSide := s.a.minus(a).dot(along.across())/way.dot(along.across()), a.minus(s.a).dot(way.across())/along.dot(way.across())
		up := along.across().times(-math.Copysign(1, along.X))
		if share >= 0 && share <= 1 && onSide >= 0 && onSide <= 1 && (!s.oneWay || way.dot(up) < 0) {
			first = min(first, share)
		}
	}
	return first
}
