package simtests

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// A jostled is a body that walks to and fro, and moves in every so many frames.
type jostled struct {
	X, Y, Width, Height, MaxSlope float64
	SnapToGround                  bool
	Speed                         vec
	Every                         int
}

type jostledPlace struct {
	X, Y    float64
	Crushed bool
}

// randomMovers adds some objects and a tile layer to a course, and gives their names and their geometry.
func randomMovers(c *course, random *rand.Rand) (names []any, shapes []*terrain) {
	for _, id := range []int{15, 20, 25, 30, 22} { // rectangles, and a star
		shape := new(terrain)
		c.objects += shape.addRandomObject(id, vec{}, random)
		names, shapes = append(names, id), append(shapes, shape)
	}
	raft, shape := course{width: courseColumns, gids: make([]uint32, len(c.gids))}, new(terrain)
	for range 12 {
		cell, id := random.IntN(len(raft.gids)), []int{0, 0, 2, 5}[random.IntN(4)]
		if raft.gids[cell] == 0 {
			raft.gids[cell] = uint32(1 + id)
			shape.addTile(shapedTiles[id], 0, vec{float64(cell % courseColumns), float64(cell / courseColumns)}.times(16))
		}
	}
	c.more = raft.layer("raft")
	return append(names, "raft"), append(shapes, shape)
}

// Until a body is crushed, it must be clear of all that is solid, and nothing may have passed through it.
func TestMovingThingsKeepOutOfRandomBodies(t *testing.T) {
	t.Parallel()
	const frames, turnsEvery = 37, 6
	random := rand.New(rand.NewPCG(17, *seed))
	pick := func(choices ...float64) float64 { return choices[random.IntN(len(choices))] }
	c, still := randomCourse("random", vec{}, random)
	names, shapes := randomMovers(&c, random)
	all := &terrain{sides: slices.Clone(still.sides), rings: slices.Clone(still.rings)}
	for _, shape := range shapes {
		all.sides, all.rings = append(all.sides, shape.sides...), append(all.rings, shape.rings...)
	}
	var bodies []jostled
	for range size(20, 60) {
		at := freePlace(all, vec{}, vec{12, 14}, random)
		bodies = append(bodies, jostled{at.X, at.Y, 12, 14, pick(0, 45, 45), random.IntN(2) == 0, vec{pick(0, -1, 2.5), pick(0, 0.5, 3)}, 1 + random.IntN(3)})
	}
	shifts, places := make([][]vec, frames), make([][]vec, frames) // of each mover, in each frame
	shifts[0], places[0] = make([]vec, len(names)), make([]vec, len(names))
	for frame := 1; frame < frames; frame++ {
		for i := range names {
			shift := shifts[frame-1][i]
			if frame%turnsEvery == 1 {
				shift = vec{pick(0, 0.75, 2, 7) * pick(-1, 1), pick(0, 0.75, 2, 7) * pick(-1, 1)}
			}
			shifts[frame], places[frame] = append(shifts[frame], shift), append(places[frame], places[frame-1][i].plus(shift))
		}
	}

	got := decode[[][]jostledPlace](t, startScript(t, compileCourses(t, c), "Jostle", node{"level": c.name, "movers": names, "frames": shifts, "bodies": bodies}))
	judged, touching, crushed := 0, 0, 0
	for i, body := range bodies {
		box, middle := vec{body.Width, body.Height}, vec{body.Width, body.Height}.times(0.5)
		for frame := body.Every; frame < frames; frame += body.Every {
			if got[frame][i].Crushed {
				crushed++
				break
			}
			before := frame - body.Every
			from, to := vec{got[before][i].X, got[before][i].Y}, vec{got[frame][i].X, got[frame][i].Y}
			fault := ""
			if still.holds(box, to) {
				fault = "is in the level's solids"
			}
			for j, shape := range shapes {
				start, end := from.minus(places[before][j]), to.minus(places[frame][j])
				if shape.holds(box, end) {
					fault = fmt.Sprintf("is in %v, which moves by %v", names[j], shifts[frame][j])
				} else if shape.firstCrossing(start.plus(middle), end.plus(middle)) <= 1 {
					fault = fmt.Sprintf("has passed through %v, which moves by %v", names[j], shifts[frame][j])
				}
				if shape.met(box, end, end, 0.5) != nil {
					touching++
				}
			}
			if fault != "" {
				t.Errorf("%+v, from %v to %v in frame %d, %s", body, from, to, frame, fault)
				break
			}
			judged++
		}
	}
	if t.Logf("%d moves, %d beside something that moves, %d bodies crushed", judged, touching, crushed); touching < len(bodies)/2 || crushed > len(bodies)*3/4 {
		t.Error("too few bodies met something that moves and lived")
	}
}
