package lower

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"tilebake/bundle"
)

func TestMoveShape(t *testing.T) {
	mirror := affine{pt(-1, 0), pt(0, 1), pt(16, 0)}
	box := func(x, y, width, height, degrees float64) bundle.Object {
		return bundle.Object{Shape: bundle.ShapeRectangle, X: x, Y: y, Width: width, Height: height, Rotation: degrees}
	}
	polygon := func(x, y float64, points ...point) bundle.Object {
		return bundle.Object{Shape: bundle.ShapePolygon, X: x, Y: y, Points: points}
	}
	for name, c := range map[string]struct {
		shape bundle.Object
		by    affine
		want  bundle.Object
	}{
		"mirrored":            {box(1, 2, 4, 8, 0), mirror, box(11, 2, 4, 8, 0)},
		"transposed":          {box(1, 2, 4, 8, 0), affine{u: pt(0, 1), v: pt(1, 0)}, box(2, 1, 8, 4, 0)},
		"a quarter turn":      {box(8, 0, 4, 2, 90), mirror, box(8, 0, 2, 4, 0)},
		"turned and mirrored": {box(4, 0, 2, 1, 60), mirror, box(11, 1.732051, 2, 1, -60)},
		"a polygon":           {polygon(2, 3, pt(0, 0), pt(4, 1)), mirror, polygon(14, 3, pt(0, 0), pt(-4, 1))},
		"sheared": {
			box(0, 0, 2, 2, 60), affine{u: pt(2, 0), v: pt(0, 1)},
			polygon(0, 0, pt(0, 0), pt(2, 1.732051), pt(-1.464102, 2.732051), pt(-3.464102, 1)),
		},
	} {
		if diff := cmp.Diff(c.want, moveShape(c.shape, c.by)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
