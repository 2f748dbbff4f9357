package tmx

import (
	"math"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
)

// checkParallaxOrigin warns of a map that its author saw under another rule than
// ours. Tiled's manual subtracts the origin from the view's centre, as the editor
// did before 1.11. Since then the editor adds it.
func (r *reader) checkParallaxOrigin(e *element, m *Map) {
	if version := savedBy(e); version != nil && slices.Compare(version, []int{1, 11}) < 0 {
		return
	}
	var worst *Layer
	var gap bundle.Point
	var visit func(layers []*Layer, inherited bundle.Point)
	visit = func(layers []*Layer, inherited bundle.Point) {
		for _, layer := range layers {
			factor := bundle.Point{X: inherited.X * layer.Own.Parallax.X, Y: inherited.Y * layer.Own.Parallax.Y}
			visit(layer.Layers, factor)
			own := bundle.Point{X: math.Round(2 * (1 - factor.X) * m.Own.ParallaxOrigin.X), Y: math.Round(2 * (1 - factor.Y) * m.Own.ParallaxOrigin.Y)}
			if layer.Own.Type != bundle.GroupLayer && math.Hypot(own.X, own.Y) > math.Hypot(gap.X, gap.Y) {
				worst, gap = layer, own
			}
		}
	}
	visit(m.Layers, bundle.Point{X: 1, Y: 1})
	if worst != nil {
		r.report(diag.ParallaxOrigin, e, "Tiled 1.11 and later add the parallax origin where Tiled's manual and tilebake subtract it, so they show layer %q %g, %g pixels from where the game draws it",
			worst.Own.Name, gap.X+0, gap.Y+0) // adding 0 turns -0 into 0
	}
}
