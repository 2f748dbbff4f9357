package simtests

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var seed = flag.Uint64("seed", 1, "vary the random courses and moves")

type wanderer struct {
	Level  string
	Body   wanderBody
	Moves  []vec
	Floats bool // its place is rounded to Floats between moves, as a game's arithmetic may
	world  *terrain
}

type wanderBody struct {
	X, Y, Width, Height, MaxSlope, StepHeight float64
	SnapToGround, DropThrough                 bool
}

// A moveReport's trace is the start and the move, and then the ends of each straight stretch that the body tried.
type moveReport struct {
	X, Y     float64
	OnGround bool
	Trace    [][4]float64
}

func newWanderer(c course, world *terrain, moves int, random *rand.Rand) wanderer {
	pick := func(choices ...float64) float64 { return choices[random.IntN(len(choices))] }
	size := vec{pick(1, 4, 7.5, 12, 16, 16, 23), pick(1, 4, 9.25, 14, 16, 16, 32)}
	at := freePlace(world, c.offset, size, random)
	w := wanderer{Level: c.name, Floats: random.IntN(2) == 0, world: world, Body: wanderBody{
		at.X, at.Y, size.X, size.Y, pick(0, 0, 30, 45, 45, 45, 70), pick(0, 0, 1, 8), random.IntN(3) == 0, random.IntN(8) == 0,
	}}
	for len(w.Moves) < moves {
		speed := func() float64 { return pick(0, 0.005, 0.3, 1, 2.7, 4, 8, 16, 37.3, 300) * pick(-1, 1) }
		move := vec{speed(), speed()}
		if random.IntN(2) == 0 {
			move.Y = math.Abs(move.Y)
		}
		w.Moves = append(w.Moves, slices.Repeat([]vec{move}, 1+random.IntN(5))...)
	}
	return w
}

func freePlace(world *terrain, offset, size vec, random *rand.Rand) vec {
	for {
		at := offset.plus(vec{float64(16 + random.IntN(16*courseColumns-48)), float64(16 + random.IntN(16*courseRows-48))})
		if world.met(size, at, at, 0.1) == nil && !world.encloses(at) {
			return at
		}
	}
}

// judge takes the trace as a claim, and checks it: the end must be joined to the start by stretches that cross nothing.
func (w *wanderer) judge(report moveReport) error {
	first, size := report.Trace[0], vec{w.Body.Width, w.Body.Height}
	start, move, end := vec{first[0], first[1]}, vec{first[2], first[3]}, vec{report.X, report.Y}
	reached := []vec{start}
	isReached := func(p vec) bool {
		return slices.ContainsFunc(reached, func(q vec) bool { return p.minus(q).length() < 1e-4 })
	}
	for _, stretch := range report.Trace[1:] {
		from, to := vec{stretch[0], stretch[1]}, vec{stretch[2], stretch[3]}
		if !isReached(from) {
			return fmt.Errorf("it jumped to %v", from)
		}
		for _, s := range w.world.met(size, from, to, -0.05) {
			if !s.oneWay || !w.Body.DropThrough && fallsThrough(s, size, from, to) {
				return fmt.Errorf("it went into %v, from %v to %v", s, from, to)
			}
		}
		reached = append(reached, to)
	}
	centre := end.plus(size.times(0.5))
	if !isReached(end) || w.world.encloses(centre) {
		return errors.New("it jumped to its end, or ended inside a solid")
	}

	blocked := func(way vec) bool {
		return slices.ContainsFunc(reached, func(p vec) bool { return w.world.met(size, p, p.plus(way.times(0.2)), -0.009) != nil })
	}
	turned := slices.ContainsFunc(reached, func(p vec) bool { return slices.ContainsFunc(w.world.met(size, p, p, 0.02), side.slanted) })
	wayX, wayY := vec{math.Copysign(1, move.X), 0}, vec{0, math.Copysign(1, move.Y)}
	short := start.plus(move).minus(end)
	switch {
	case report.OnGround && !blocked(vec{0, 1}) && !turned:
		return errors.New("it stands on nothing")
	case short.length() > 1e-4 && !blocked(wayX) && !blocked(wayY) && !turned && !report.OnGround:
		return errors.New("it met nothing, and missed its goal")
	case move.X != 0 && short.dot(wayX) > 0.05 && !blocked(wayX) && !turned:
		return errors.New("it stopped short, across")
	case move.Y != 0 && short.dot(wayY) > 0.05 && !blocked(wayY) && !turned:
		return errors.New("it stopped short, up or down")
	}
	if (move.X == 0) != (move.Y == 0) {
		return w.judgeStraight(reached, end, short, move.times(1/move.length()))
	}
	return nil
}

// judgeStraight holds a move along one axis to more: unless a slanted wall took some of it, it is whole, or ends where it cannot go on.
func (w *wanderer) judgeStraight(reached []vec, end, short, way vec) error {
	size, limit := vec{w.Body.Width, w.Body.Height}, math.Tan(w.Body.MaxSlope*math.Pi/180)+1e-6
	if short.dot(way) <= 0.05 {
		return nil
	}
	for _, p := range reached {
		for _, s := range w.world.met(size, p, p, 0.02) {
			overhead := min(s.a.Y, s.b.Y) < p.Y+size.Y/2 && crosses(s, vec{size.X, 0}, p, p, 0.02)
			if s.curved || s.slanted() && (s.gradient() > limit || overhead) {
				return nil
			}
		}
	}
	// Level, or up the steepest floor that it may climb.
	for _, gradient := range []float64{0, limit * math.Abs(way.X)} {
		if w.world.met(size, end, end.plus(way.plus(vec{0, -gradient}).times(0.5)), -0.002) == nil {
			return errors.New("it stopped with the way free")
		}
	}
	return nil
}

func TestBodiesKeepOutOfRandomSolids(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(14, *seed))
	var courses []course
	var wanderers []wanderer
	for i, offset := range []vec{{}, {}, {-7.25, 3.5}, {60000, -30000}} {
		c, world := randomCourse(fmt.Sprint("random-", i), offset, random)
		courses = append(courses, c)
		for range size(3, 8) {
			wanderers = append(wanderers, newWanderer(c, world, 50, random))
		}
	}
	files := rewrite(compileCourses(t, courses...), "/level.brs", "\nHs2dSweep(", "\nTracedSweep(")
	lines := output(t, startScript(t, files, "Wander", wanderers))
	if len(lines) != len(wanderers) {
		t.Fatalf("%d of %d bodies moved", len(lines), len(wanderers))
	}
	moves, touches := 0, 0
	for i, w := range wanderers {
		var reports []moveReport
		must(t, json.Unmarshal([]byte(lines[i]), &reports))
		for j, report := range reports {
			if err := w.judge(report); err != nil {
				t.Errorf("%s, %+v, move %d: %v\n%v", w.Level, w.Body, j, err, report)
				break
			}
			if moves++; len(report.Trace) > 3 {
				touches++
			}
		}
	}
	if t.Logf("%d moves, of which %d had more than two stretches", moves, touches); touches < moves/5 {
		t.Error("the bodies met too little")
	}
}

func TestRaysEndAtTheFirstSolid(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(15, *seed))
	c, world := randomCourse("random", vec{5.5, -3}, random)
	var rays [][2]vec
	for range size(60, 300) {
		from := freePlace(world, c.offset, vec{1, 1}, random).plus(vec{0.375, 0.625})
		rays = append(rays, [2]vec{from, from.plus(vec{float64(random.IntN(201) - 100), float64(random.IntN(201) - 100)}.times([]float64{0.25, 1, 4096}[random.IntN(3)]))})
	}
	for i, got := range decode[[]float64](t, startScript(t, compileCourses(t, c), "CastRays", node{"level": c.name, "rays": rays})) {
		from, way := rays[i][0], rays[i][1].minus(rays[i][0])
		share := world.firstCrossing(from, rays[i][1])
		want := share * way.length()
		touches := func(distance float64, is func(side) bool) bool {
			at := from.plus(way.times(distance / way.length()))
			return slices.ContainsFunc(world.met(vec{}, at, at, 0.002), is)
		}
		switch {
		case share > 1 && got < 0, share <= 1 && math.Abs(got-want) <= 0.05:
		case got >= 0 && got < want && touches(got, func(s side) bool { return !s.oneWay && !s.curved }): // it grazes a corner
		case share <= 1 && (got < 0 || got > want) && touches(want, func(s side) bool { return s.curved }): // it cuts less of a curve
		default:
			t.Errorf("the ray %v ends after %v, want %v", rays[i], got, want)
		}
	}
}

// wholeCellsCourse is a maze of whole cells, one-way floors and rectangles.
func wholeCellsCourse(random *rand.Rand) course {
	c := course{name: "cells", width: 12, offset: vec{3.5, -8}}
	for range 12 * 12 {
		c.gids = append(c.gids, []uint32{0, 0, 0, 0, 0, 0, 1, 1, 2}[random.IntN(9)])
	}
	for id := range 12 {
		c.objects += fmt.Sprintf(`<object id="%d" x="%v" y="%v" width="%d" height="%d"/>`, id+1, float64(random.IntN(720))/4, float64(random.IntN(720))/4, 1+random.IntN(30), 1+random.IntN(9))
	}
	return c
}

func TestTheShortcutAmongBoxesChangesNothing(t *testing.T) {
	t.Parallel()
	c := wholeCellsCourse(rand.New(rand.NewPCG(16, *seed)))
	c.gids[66] = uint32(len(shapedTiles)) // whose shape reaches out of its cell
	sparse := course{width: c.width, offset: c.offset, gids: make([]uint32, len(c.gids))}
	sparse.gids[14], sparse.gids[43], sparse.gids[112] = 1, 2, 1
	c.more = sparse.layer("sparse")
	sparse.offset, sparse.gids[14], sparse.gids[112] = vec{}, 0, 0
	c.more += sparse.layer("shifted")
	check(t, compileCourses(t, c), `level = Hs2dLevelLoader().loadData("courses", "cells") : all = ["sparse", "terrain", "things", "shifted"]`,
		fmt.Sprintf(`FindDifference(level, "terrain", %d)`, size(200, 500)), `""`,
		fmt.Sprintf(`FindDifference(level, all, %d)`, size(300, 900)), `""`,
		// What has been surveyed must follow each change.
		`[level.setTileKind(9, 2, level.findKind("#"), "sparse"), level.setTileKind(4, 8, level.findKind("p"), "shifted")]`, `[true,true]`,
		`[EmptyEveryThirdCell(level), FindDifference(level, all, 300)]`, `[true,""]`,
		`[level.setLayerOffset("shifted", -60, 50, false), level.moveObject(1, 90, 90, false), FindDifference(level, all, 300)]`, `[true,true,""]`)
}
