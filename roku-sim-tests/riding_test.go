package simtests

import (
	"fmt"
	"strings"
	"testing"
)

const oneWayProperty = `<properties><property name="oneWay" type="bool" value="true"/></properties>`

// liftCourse has a floor at y 112, a ceiling from x 0 to 64 and a wall at x 304. Object 1 is a lift, 2 a door, 3 a one-way plank and
// 4 a wedge. The tile layer "raft" has a deck at y 64, from x 192 to 256, with a post on its left end.
func liftCourse(name string) course {
	air := "...................# "
	c := sketch(name, "####...............# "+strings.Repeat(air, 6)+"####################",
		`<object id="1" x="16" y="60" width="40" height="4"/><object id="2" x="100" y="88" width="4" height="24"/>
		<object id="3" x="120" y="20" width="30" height="2">`+oneWayProperty+`</object>
		<object id="4" x="500" y="60"><polygon points="0,0 40,-20 40,0"/></object>`)
	empty := strings.Repeat(".", 20) + " "
	c.more = sketch("", strings.Repeat(empty, 3)+"............#....... ............####.... "+strings.Repeat(empty, 3), "").layer("raft")
	return c
}

// Drive gives x and y from the thing that moves, and the moves in which the body was crushed.
func TestEveryBodyRidesAndIsPushedAlike(t *testing.T) {
	t.Parallel()
	fresh := func(body, drive string) string {
		return fmt.Sprintf("(function()\nlevel = FreshCourse() : body = %s\nreturn Drive(level, body, %s)\nend function)()", body, drive)
	}
	check(t, compileCourses(t, liftCourse("course"), liftCourse("other")), `level = FreshCourse() : other = Hs2dLevelLoader().loadData("courses", "other")
		guest = Settled(other, 20, 46) : Drive(other, guest, 1, 0, 0.25, 99) : guest.y = 46 : all = ["terrain", "things", "raft"]
		fallen = Settled(level, 280, 98) : strider = NewBody(0, 0)`,
		// New bodies
		fresh(`NewBody(20, 46)`, `1, 0, -1, 20`), `[4,-14,0]`,
		fresh(`NewBody(20, 46)`, `1, 1, -9, 3`), `[4,-14,0]`,
		fresh(`NewBody(20, 46)`, `1, 0, 2, 20`), `[4,-14,0]`,
		fresh(`NewBody(20, 46.4)`, `1, 0, -1, 20`), `[4,-14,0]`,
		fresh(`NewBody(125, 6)`, `3, 0, -3, 20`), `[5,-14,0]`,
		fresh(`NewBody(104, 98)`, `2, 3, 0, 20`), `[4,10,0]`,
		fresh(`NewBody(230, 50)`, `"raft", 0, -3, 20`), `[230,50,0]`,
		`Drive(level, guest, 1, 0, -1, 20)`, `[4,-14,0]`, // from another level
		`[fallen.Append({x: 30, y: 26}), Drive(level, fallen, 1, 0, -2, 3)]`, `[null,[14,-14,0]]`, // put somewhere else
		`[level.moveObject(2, 200, 88), WalkOn(level, NewBody(150, 98), 0, 1, 1, all)]`, `[true,[150,98,0,0]]`, // the door passed before it came

		// Long moves, and bodies that miss frames
		fresh(`Settled(level, 120, 98)`, `2, 150, 0, 1`), `[4,10,0]`,
		fresh(`Settled(level, 120, 98)`, `2, 1, 0, 100, 0.5, 100`), `[4,10,0]`,
		fresh(`Settled(level, 125, -30)`, `3, 0, -7, 12, 0.5, 3`), `[5,-14,0]`,
		fresh(`Settled(level, 125, 6)`, `3, 0.25, -1, 300, 0.5, 300`), `[5,-14,0]`,
		fresh(`Settled(level, 510, 0)`, `4, 0, -50, 2`), `[10,-25,0]`,
		`[level.moveBox(fallen, 2, 0, all), fallen.onGround, Drive(level, fallen, 1, 5, 3, 1)]`, `[false,false,[16,-14,0]]`, // its last move was only across
		`[fallen.Append({x: fallen.x + 0.5}), Drive(level, fallen, 1, 5, 0, 1)]`, `[null,[16.5,-14,0]]`,
		`[strider.Append(Settled(level, 220, 98)), level.moveObject(2, 260, 88, false), WalkOn(level, strider, 0, 1, 1, all)]`, `[null,true,[220,98,0,0]]`,

		// Layers
		fresh(`Settled(level, 230, 50)`, `"raft", 1.5, -2, 20`), `[230,50,0]`,
		fresh(`Settled(level, 230, 50)`, `"raft", -3, 1, 20, 0.5, 4`), `[230,50,0]`,
		fresh(`Settled(level, 230, 50, {rides: false})`, `"raft", 2, 0, 20`), `[208,50,0]`, // the post pushes it
		fresh(`Settled(level, 20, 46)`, `"things", 30, 1, 2`), `[20,46,0]`,

		// Crushing
		fresh(`Settled(level, 20, 98)`, `1, 0, 2, 17`), `[4,4,0]`,
		fresh(`Settled(level, 20, 98)`, `1, 0, 2, 20`), `[4,-2,3]`,
		fresh(`Settled(level, 20, 46)`, `1, 0, -4, 8`), `[4,-11.5,1]`,
		fresh(`Settled(level, 280, 98)`, `2, 95, 0, 2`), `[2,10,1]`,
		fresh(`Settled(level, 230, 50)`, `"raft", 10, 0, 8`), `[212,50,0]`, // a wall only holds it back
		fresh(`Settled(level, 230, 50)`, `"raft", 10, 0, 9`), `[202,50,1]`)
}

func TestOtherWaysThatGamesMoveBodies(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, liftCourse("course")), `all = ["terrain", "things", "raft"] : levels = []
		for i = 0 to 7 : levels.Push(FreshCourse()) : end for
		level = levels[7] : rider = Settled(level, 100, 30) : hero = Settled(level, 160, 98) : hero.level = level`,
		// One axis at a time, against different layers
		`DriveByAxes(levels[0], Settled(levels[0], 125, -10), 3, 0, -3, 20)`, `[10,-14]`,
		`DriveByAxes(levels[1], NewBody(125, 6), 3, 0, -3, 20)`, `[10,-14]`,
		`DriveByAxes(levels[2], Settled(levels[2], 20, 46), 1, 2, 1, 20)`, `[9,-14]`,
		`DriveByAxes(levels[3], Settled(levels[3], 230, 50), "raft", -2, -1, 20)`, `[235,50]`,
		`DriveByAxes(levels[4], NewBody(125, 6.5), 3, 0, 0, 4)`, `[6,-14]`,
		// A lift that wraps around leaves its rider behind, even if it then moves on.
		`[rider.Append(Settled(levels[5], 20, 46)), levels[5].moveObject(1, 200, 0, false), Drive(levels[5], rider, 1, 5, 0, 1)]`, `[null,true,[-185,46.5,0]]`,
		`[rider.Append(Settled(levels[6], 20, 46)), levels[6].moveObject(1, 21, 60), levels[6].removeObject(1), WalkOn(levels[6], rider, 0, 1, 1, all)]`, `[null,true,true,[20,47,0,1]]`,
		// Objects that the game adds where a body has been before
		`[level.addObject("things", {x: 180, y: 90, width: 4, height: 22}).id, WalkOn(level, hero, 2, 1, 9, all)]`, `["added-4",[168,98,5,0]]`,
		`[level.moveObject("added-4", 170, 90), WalkOn(level, hero, 0, 1, 1, all)[0]]`, `[true,158]`,
		`[ReachesALevel(hero, 1), ReachesALevel(level, 3), level.castRay(0, 0, 0, 0), ReachesALevel(level, 3)]`, `[true,false,null,false]`)
}

// The underside of a slanted rock holds a rider back. A top-down body that is pushed into a slanted wall slides along it.
func TestSlantedWallsDoNotTurnABodyIntoWhatMovesIt(t *testing.T) {
	t.Parallel()
	c := liftCourse("course")
	c.objects += `<object id="5" x="60" y="30"><polygon points="0,0 30,0 30,29"/></object><object id="6" x="120" y="110"><polygon points="0,0 40,-40 40,0"/></object>`
	check(t, compileCourses(t, c), `level = FreshCourse() : rider = Settled(level, 40, 46) : walker = Settled(level, 105, 94, {maxSlope: 0})`,
		`Drive(level, rider, 1, 4, 0, 8)`, `[16.55,-14,0]`,
		`Drive(level, walker, 2, 2, 0, 6, 0)`, `[4,0,0]`)
}

func TestABodyFromASavedGameIsNew(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, liftCourse("course")), `level = FreshCourse() : body = Settled(level, 125, 6)
		Drive(level, body, 2, 9, 0, 9) : level.moveBox(body, 0, 0, ["raft", "things"]) : saved = ParseJson(FormatJson(body))
		Sleep(1100) : Hs2dShared().Delete("loads")`, // as at the next launch
		`Drive(FreshCourse(), saved, 3, 0, -3, 5)`, `[5,-14,0]`)
}

func TestBodiesDropThroughMovingLifts(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, liftCourse("course")), `ends = []
		for each speed in [-2, 0, 0.25, 2]
			level = FreshCourse() : body = Settled(level, 125, 6, {snapToGround: true}) : Drive(level, body, 3, 0, speed, 2)
			body.dropThrough = true : Drive(level, body, 3, 0, speed, 1) : body.dropThrough = false
			Drive(level, body, 3, 0, speed, 3) : Drive(level, body, 3, 0, speed, 20, 9)
			ends.Push(body.y)
		end for
		level.moveBox(body, 0, -90, "things")`,
		`ends`, `[98,98,98,98]`,
		`Drive(level, body, 3, 0, 0, 1, 99)`, `[5,-14,0]`) // it can land there again
}

func TestSlightlySunkBodiesComeOut(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, sketch("course", `
		#...............
		#........---....
		#...........o...
		################`, `<object x="64" y="20" width="30" height="2"/><object x="300" y="20"><polygon points="0,0 6,0 6,9 0,9"/></object>`)),
		loadCourse+`both = ["terrain", "things"] : leaver = NewBody(66, 14, {maxSlope: 0})`,
		`WalkOn(level, NewBody(36.1, 34.333), 0, 2, 9)`, `[36.1,34,0,0]`,
		`WalkOn(level, NewBody(35, 40), 2, 0.5, 9)`, `[53,34,0,0]`,
		`WalkOn(level, NewBody(35, 34.5, {snapToGround: true}), 2, 0, 9)`, `[53,34,0,0]`,
		`WalkOn(level, NewBody(15.5, 0), 0, 4, 9)`, `[16,34,1,8]`, // in a wall, whose joins do not catch it
		`WalkOn(level, NewBody(15, 34.5), -1, 1, 1)`, `[16,34,1,0]`,
		`WalkOn(level, NewBody(70, 10), 0, 1, 3, both)`, `[70,6,0,0]`, // its feet stick out below
		`WalkOn(level, NewBody(297, 7), 0, 1, 3, both)`, `[297,6,0,0]`,
		`WalkOn(level, NewBody(150, 2.7), 0, 1, 3)`, `[150,2,0,0]`, // one-way
		`WalkOn(level, NewBody(188, 27), 0, 1, 3)`, `[188,26,0,0]`,
		`WalkOn(level, NewBody(150, 2.7, {dropThrough: true}), 0, 1, 3)`, `[150,5.7,0,3]`,
		`WalkOn(level, NewBody(35, 42), 0, 4, 2)`, `[35,50,0,2]`, // sunk past its centre
		`WalkOn(level, leaver, 0, -1, 12, both)`, `[66,2,0,12]`)
}

func TestAOneWayTileLayer(t *testing.T) {
	t.Parallel()
	c := sketch("course", "...... #./_.. ......", "")
	dir := writeCourses(t, "courses", []course{c})
	editFile(t, dir+"/course.tmx", "<data", oneWayProperty+"<data")
	editFile(t, dir+"/course.tmx", `<property name="oneWay" type="bool" value="false"/>`, "")
	editFile(t, dir+"/course.tmx", `value="_"/>`, `value="_"/><property name="oneWay" type="bool" value="false"/>`)
	editFile(t, dir+"/course.tmx", `value="b"/>`, `value="b"/><property name="solid" type="bool" value="false"/>`)
	editFile(t, dir+"/course.tmx", `value="_"/>`, `value="_"/><property name="solid" type="bool" value="true"/>`)
	check(t, shipped(compile(t, dir)), loadCourse,
		`[Move(level, 4, 36, 0, -34), Move(level, 4, 33, 0, -3), Move(level, 4, 0, 0, 50), Move(level, 17, 20, -9, 0)]`, `["4 2 ","4 30 ","4 8 G","8 20 "]`,
		`[Move(level, 34, 36, 0, -34), Move(level, 34, 0, 0, 50), level.castRay(40, 40, 40, 0), level.castRay(40, 0, 40, 40).y]`, `["34 2 ","34 14 G",null,24]`,
		`Move(level, 52, 36, 0, -34)`, `"52 32 C"`, // this tile says that it is not one-way
		`[Pick(level.getSolidRects(), "x oneWay"), Pick(level.getCollisionShapes(), "x oneWay")]`, `[[[0,true],[32,true],[48,false]],[[32,true],[48,false]]]`,
		`[level.setTileKind(5, 1, level.findKind("#")), Move(level, 84, 36, 0, -34)]`, `[true,"84 2 "]`)
}
