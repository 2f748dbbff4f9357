package simtests

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A thing is an object of a map. Its XML lacks only its place.
type thing struct {
	id, class           int
	at                  vec
	attributes, content string
	bound               bool
}

func (o thing) String() string {
	visible := map[bool]int{false: 1}[o.bound]
	return fmt.Sprintf(`<object id="%d" type="type-%d" x="%v" y="%v" visible="%d" %s>%s</object>`, o.id, o.class, o.at.X, o.at.Y, visible, o.attributes, o.content)
}

func randomThing(id int, random *rand.Rand) thing {
	o := thing{id: id, class: random.IntN(16), at: vec{float64(random.IntN(720)) / 4, float64(8 * random.IntN(20))}}
	o.attributes = fmt.Sprintf(`name="name-%d" rotation="%d"`, random.IntN(12), []int{0, 0, 0, 90}[random.IntN(4)])
	if id%2 == 0 {
		side := 16 << random.IntN(2)
		o.attributes += fmt.Sprintf(` gid="%d" width="%d" height="%[2]d"`, []uint32{1, 2, 3, 5, 6, 12, 14, 20}[random.IntN(8)]|uint32(random.IntN(2))*flipH, side)
	} else if o.content = []string{"", "<ellipse/>", "<point/>", `<polygon points="0,0 30,-8 12,14"/>`, `<polyline points="0,0 -20,9 -40,9"/>`}[id/2%5]; id/2%5 < 2 {
		o.attributes += ` width="24" height="10"`
	}
	return o
}

func TestAChangedLevelEqualsOneBuiltThatWay(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, *seed))
	c := sketch("", strings.Repeat("............ ", 8)+"../#-..ab#_. ############", "")
	var things []thing
	for id := range 40 {
		things = append(things, randomThing(id+1, random))
	}
	var courses []course
	var steps []node
	for number := range 1 + size(2, 6) {
		var changes []node
		for range min(number, 1) * 20 {
			i, choice := random.IntN(len(things)), random.IntN(20)
			change := node{"id": things[i].id}
			switch {
			case choice < 11:
				by := vec{float64(random.IntN(321)-160) / 4, float64(8 * (random.IntN(9) - 4))}.times([]float64{1, 1, 1, 0.25, 9}[random.IntN(5)])
				by.X = float64(int(4*by.X)) / 4
				things[i].at = things[i].at.plus(by)
				change["verb"], change["x"], change["y"] = "move", by.X, by.Y
			case choice < 13:
				things = slices.Delete(things, i, i+1)
				change["verb"] = "remove"
			case choice < 14:
				for j := range things {
					things[j].bound = things[j].bound || things[j].class == things[i].class
				}
				change["verb"], change["name"] = "bind", fmt.Sprint("type-", things[i].class)
			default:
				cell, gid := random.IntN(len(c.gids)), random.IntN(len(shapedTiles)+1)
				c.gids[cell] = uint32(gid)
				change["verb"], change["x"], change["y"], change["name"] = "place", cell%c.width, cell/c.width, ""
				if gid > 0 {
					change["name"] = string(shapedTiles[gid-1].letter)
				}
			}
			changes = append(changes, change)
		}
		courses = append(courses, course{name: fmt.Sprint("step-", number), width: c.width, gids: slices.Clone(c.gids), objects: strings.Trim(fmt.Sprint(things), "[]")})
		if number > 0 {
			steps = append(steps, node{"number": number, "changes": changes})
		}
	}
	got := output(t, startScript(t, compileCourses(t, courses...), "CompareChanged", steps))
	if want := fmt.Sprint("compared ", len(steps)); len(got) != 1 || strings.TrimSpace(got[0]) != want {
		t.Error(strings.Join(got, "\n"))
	}
}

func TestObjectsCanBeRemovedInALoop(t *testing.T) {
	t.Parallel()
	check(t, shipped(compile(t, myGame(t))), loadLevel1+`
		seen = 0 : into = [1] : sign = level.findObject(6) : ledge = level.findObject(5) : all = {x: -99, y: -99, width: 999, height: 999}
		for each item in level.getObjectsByType("switch")
			level.removeObject(item) : seen += 1
		end for`,
		`[seen, level.getObjectsByType("switch"), level.findObjectByName("door"), Pick(level.getObjectsIn(all, "objects", into), "id"), into.Count()]`, `[2,[],null,[["3"],["4"],["5"],["6"]],4]`,
		`[level.moveObject(4, 10, 20), Pick(level.getObjectsIn({x: 10, y: 20, width: 1, height: 1}), "id"), level.getObjectsIn({x: 9, y: 20, width: 1, height: 1})]`, `[true,[["4"]],[]]`,
		`[level.removeObject(level.getCollisionShapes("objects")[0]), level.findObject(3)]`, `[true,null]`,
		// The game's own fields are left alone, and an object that is the body is not in its own way.
		`[sign.Append({minX: "mine", kind: "mine"}), level.moveObject(sign, 3, 3), level.getObjectsIn(all).Count(), sign.minX]`, `[null,true,3,"mine"]`,
		`[ledge.Append({y: -30, width: 8, height: 8}), level.moveBox(ledge, 0, 50, "objects"), ledge.y]`, `[null,false,20]`,
		`[level.removeObject(level.getMarkers()[0]), level.error, level.getObjectsIn(all, "terrain")]`, `[false,"a marker is a tile of its layer: change it with setTileKind",[]]`)
}

func TestRemovalsCopyOnlyTheListsThatTheGameHolds(t *testing.T) {
	t.Parallel()
	var objects string
	for id := 1; id <= 40; id++ {
		objects += fmt.Sprintf(`<object id="%d" name="coin-%d" type="coin" gid="1" x="%d" y="32" width="16" height="16"/>`, id, id%20, 16*id)
	}
	check(t, spied(compileCourses(t, sketch("course", "#", objects))), loadCourse+`held = level.getObjectsByType("coin")
		level.findObjectByName("coin-1") : level.removeObject(1) : Spy().allocations = 0
		for id = 2 to 30 : level.removeObject(id) : end for`,
		`[Spy().allocations, held.Count(), level.getObjectsByType("coin").Count(), level.findObjectByName("coin-11").id, level.findObjectByName("coin-1")]`, `[0,40,10,"31",null]`)
}
