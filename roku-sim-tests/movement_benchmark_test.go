package simtests

import (
	"fmt"
	"strings"
	"testing"
)

// A moveTrial is a body's way across a level and back.
type moveTrial struct {
	Name, Level, Lift string
	Layers            any
	Body              node
	DX, DY            float64
	Bounces, IsCold   bool
	most              float64 // times the first trial, if it has a limit
}

func moveTrials() ([]course, []moveTrial) {
	air := strings.Repeat(strings.Repeat(".", 30)+" ", 4)
	flat := sketch("flat", air+strings.Repeat("#", 30), `<object name="floor" x="0" y="64" width="480" height="16"/>`)
	slopes := sketch("slopes", `
		..............................
		...../\......ab#BA....../\....
		..../##\...ab#####BA.../##\...
		.../####\ab#########BA/####\..
		##############################`, `<object x="0" y="64"><polyline points="0,0 48,0 96,-48 144,0 240,-48 352,0 400,-48 480,0"/></object>`)
	// The other layers of a platformer, with something of each along the way.
	layered := sketch("layered", air+strings.Repeat("#", 30), `<object name="lift" x="0" y="8" width="48" height="4"/>`)
	layered.more = sketch("", ".............................. ...---....---....---....---... "+air[31:], "").layer("planks") +
		sketch("", air[31:]+"#............................# "+air[:31], "").layer("walls") +
		`<objectgroup name="crates"><object x="100" y="16" width="16" height="16"/><object x="300" y="16" width="16" height="16"/></objectgroup>`
	// The worst case for tile layers: each has the whole floor.
	floors := flat
	floors.name, floors.more = "floors", flat.layer("2")+flat.layer("3")+flat.layer("4")+flat.layer("5")
	five := []string{"terrain", "planks", "walls", "things", "crates"}

	hero := node{"x": 36, "y": 50, "width": 12, "height": 14}
	snapping := node{"x": 36, "y": 50, "width": 12, "height": 14, "snapToGround": true}
	return []course{flat, slopes, layered, floors}, []moveTrial{
		{Name: "walking on whole cells", Level: "flat", Layers: "terrain", Body: hero, DX: 2.5, DY: 0.4},
		{Name: "flying over them", Level: "flat", Layers: "terrain", Body: node{"x": 36, "y": 2, "width": 12, "height": 14}, DX: 2.5, DY: 0.25, Bounces: true},
		{Name: "standing on them", Level: "flat", Layers: "terrain", Body: hero, DY: 0.4},
		{Name: "walking, five layers", Level: "layered", Layers: five, Body: hero, DX: 2.5, DY: 0.4, most: 2},
		{Name: "  while a lift moves on one", Level: "layered", Layers: five, Lift: "lift", Body: hero, DX: 2.5, DY: 0.4, most: 2},
		{Name: "  that all have the floor", Level: "floors", Layers: []string{"terrain", "2", "3", "4", "5"}, Body: hero, DX: 2.5, DY: 0.4, most: 2},
		{Name: "  in a level just loaded", Level: "layered", Layers: five, IsCold: true, Body: hero, DX: 2.5, DY: 0.4},
		{Name: "one layer, in a level just loaded", Level: "flat", Layers: "terrain", IsCold: true, Body: hero, DX: 2.5, DY: 0.4},
		{Name: "walking on slopes, snapping", Level: "slopes", Layers: "terrain", Body: snapping, DX: 2.5, DY: 0.4},
		{Name: "walking on a rectangle", Level: "flat", Layers: "things", Body: hero, DX: 2.5, DY: 0.4},
		{Name: "  that is moving", Level: "flat", Layers: "things", Lift: "floor", Body: hero, DX: 2.5, DY: 0.4},
		{Name: "walking on a polyline, snapping", Level: "slopes", Layers: "things", Body: snapping, DX: 2.5, DY: 0.4},
	}
}

// BenchmarkMoveBox prints what a move costs, beside a walk on the whole cells of one layer.
func BenchmarkMoveBox(b *testing.B) {
	courses, trials := moveTrials()
	laps := decode[[][1][]float64](b, startScript(b, compileCourses(b, courses...), "TimeMoves", trials))
	fmt.Printf("\n%-34s %9s %7s\n", "moveBox, best of 10", "µs a move", "ratio")
	for i, trial := range trials {
		ratio := mean(laps[i][0]) / mean(laps[0][0])
		fmt.Printf("%-34s %9.0f %6.2f×\n", trial.Name, mean(laps[i][0])/2, ratio)
		if trial.most > 0 && ratio > trial.most {
			b.Errorf("%s takes over %v times as long as on one layer", trial.Name, trial.most)
		}
	}
	b.ReportMetric(0, "ns/op")
}
