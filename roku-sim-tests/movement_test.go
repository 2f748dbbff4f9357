package simtests

import "testing"

const hills = `
	..............................
	..............................
	...../##\.......ab#BA.........
	..../####\....ab#####BA.......
	##############################`

const loadCourse = `loader = Hs2dLevelLoader() : level = loader.loadData("courses", "course")` + "\n"

// WalkOn gives x, y, the moves that lost some dx, and those that ended in the air.
func TestWalkingOnSlopes(t *testing.T) {
	t.Parallel()
	far := sketch("far", hills, "")
	far.offset = vec{90000.5, -70000}
	check(t, compileCourses(t, sketch("course", hills, ""), far), loadCourse+`snap = {snapToGround: true} : far = loader.loadData("courses", "far")
		resting = NewBody(66, 0) : sunk = NewBody(66, 40)`,
		`WalkOn(level, NewBody(4, 50, snap), 2.5, 0.4, 160)`, `[404,50,0,0]`,
		`WalkOn(level, NewBody(404, 50, snap), -0.8, 0.4, 500)`, `[4,50,0,0]`,
		`WalkOn(level, NewBody(4, 50, snap), 25, 0, 16)`, `[404,50,0,0]`,
		`WalkOn(level, NewBody(4, 50, {snapToGround: true, width: 40, stepHeight: 0}), 16, 3, 25)`, `[404,50,0,0]`,
		`WalkOn(far, NewBody(90004.5, -69950, snap), 2.5, 0.4, 160)`, `[90404.5,-69950,0,0]`,
		`WalkOn(level, NewBody(4, 50), 2.5, 0.4, 40)`, `[104,18,0,0]`,
		`WalkOn(level, NewBody(4, 50), 100, 0, 1)`, `[104,18,0,0]`,
		`WalkOn(level, NewBody(128, 18), 2.5, 0.5, 10)`, `[153,23,0,10]`, // unless it snaps, it runs off the top
		`WalkOn(level, NewBody(4, 50, {maxSlope: 44}), 2.5, 0.4, 40)`, `[52,50,21,0]`,
		`WalkOn(level, NewBody(62, 40, {snapToGround: true, onGround: true}), 3, -5, 1)`, `[65,35,0,1]`, // a jump gains nothing from the slope

		`WalkOn(level, resting, 0, 50, 1)`, `[66,36,0,0]`,
		`[WalkOn(level, resting, 0, 7.3, 300), resting.x, resting.y]`, `[[66,36,0,0],66,36]`,
		`[Hundredths(resting.normalX), Hundredths(resting.normalY), resting.groundKind = level.findKind("/"), resting.groundObject]`, `[-0.71,-0.71,true,null]`,
		`[level.moveBox(resting, 0, -1), resting.normalX, resting.normalY, resting.groundKind]`, `[false,0,0,-1]`,
		`WalkOn(level, sunk, 0, 0.4, 2)`, `[66,36,0,0]`)
}

func TestWallsLedgesAndOneWayFloors(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, sketch("course", `
		.................................
		...s#.............#......o--O....
		...t#...._...rq#........o....O...
		#################################`, `<object x="288" y="40" width="16" height="8"/>`)), loadCourse+`top = {maxSlope: 0} : both = ["terrain", "things"]
		dropper = NewBody(378, 28, {snapToGround: true}) : slider = NewBody(46, -14)`,
		// Too steep
		`WalkOn(level, NewBody(20, 34), 2, 0.5, 30)`, `[36,34,22,0]`,
		`[WalkOn(level, slider, 0, 30, 1)[3], slider.hitRight, WalkOn(level, slider, 0, 30, 9)]`, `[1,true,[36,34,1,0]]`,
		`WalkOn(level, NewBody(20, 34, {maxSlope: 64}), 2, 0.5, 20)`, `[60,2,0,0]`,
		`WalkOn(level, NewBody(36, 34, top), 5, 0, 1)`, `[37,32,1,1]`,
		`WalkOn(level, NewBody(36, 34, top), 2, -4, 3)`, `[42,22,0,3]`, // along it
		`WalkOn(level, NewBody(40, 26, top), 2, 1, 30)`, `[40,26,30,30]`, // straight into it

		// Ledges
		`WalkOn(level, NewBody(120, 34, {stepHeight: 8}), 3, 0.5, 8)`, `[144,26,0,0]`,
		`WalkOn(level, NewBody(120, 34, {stepHeight: 7.5}), 3, 0.5, 8)`, `[132,34,4,0]`,
		`WalkOn(level, NewBody(120, 30, {stepHeight: 8}), 3, 0, 8)`, `[132,30,4,8]`, // not from the air
		`WalkOn(level, NewBody(120, 34, {stepHeight: 8, snapToGround: true}), 3, 0.5, 20)`, `[180,34,0,0]`,
		`WalkOn(level, NewBody(146, 26, {snapToGround: true}), 3, 0.5, 6)`, `[164,27,0,2]`,
		`WalkOn(level, NewBody(146, 26, {snapToGround: 8}), 3, 0.5, 6)`, `[164,34,0,0]`,
		`WalkOn(level, NewBody(264, 34, {stepHeight: 8}), 3, 0.5, 8, both)`, `[276,34,4,0]`, // no room on it
		`WalkOn(level, NewBody(180, 34, {snapToGround: true}), 1.5, 0.5, 42)`, `[243,18,0,0]`, // up tiles that were drawn freehand

		// One-way
		`WalkOn(level, NewBody(350, 34, {snapToGround: true}), 2, 0.5, 33)`, `[416,2,0,0]`,
		`WalkOn(level, NewBody(430, 34), -2, 0.5, 40)`, `[350,34,0,0]`, // out from under the slope
		`WalkOn(level, NewBody(420, 2, {dropThrough: true}), 0, 4, 10)`, `[420,34,0,8]`,
		`WalkOn(level, NewBody(395, 15), 0, 1, 30)`, `[395,34,0,19]`, // from within the slope
		`[WalkOn(level, dropper, 2, 1, 6), dropper.Append({dropThrough: true}), WalkOn(level, dropper, 0, 0.25, 1)[3], dropper.Delete("dropThrough"), WalkOn(level, dropper, 0, 9, 4)[1]]`, `[[390,16,0,0],null,1,true,34]`)
}

func TestRaysSayWhatTheyMeet(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, sketch("course", hills, `<object id="7" x="180" y="20" width="20" height="4"><properties><property name="oneWay" type="bool" value="true"/></properties></object>`)),
		loadCourse+`into = {} : fields = "x y distance normalX normalY column row layer" : both = ["terrain", "things"]`,
		`Pick([level.castRay(10, 0, 10, 1000000000)], fields)`, `[[10,64,64,0,-1,0,4,"terrain"]]`,
		`[Pick([level.castRay(-1000000, 56, 500, 56, "terrain", into)], "x y column row"), into.kind = level.findKind("/"), into.object]`, `[[[72,56,4,3]],true,null]`,
		`[level.castRay(190, 0, 190, 99, both).object.id, level.castRay(190, 60, 190, 0, both), level.castRay(170, 22, 210, 22, both)]`, `["7",null,null]`,
		`[level.castRay(32, 64, 48, 48), level.castRay(0, 0, 32, 64), level.castRay(5, 5, 5, 5), level.castRay(0, 0, 9, -1000000000)]`, `[null,null,null,null]`,
		`Pick([level.castRay(64, 32, 96, 64)], "x y")`, `[[80,48]]`, // at a join
		`[level.castRay(0, 0, 0, 99, ["none", "terrain"]).y, level.error.Instr("none") > 0]`, `[64,true]`,

		// A tile's shape may reach out of its cell.
		`[level.setTileKind(27, 3, level.findKind("p")), Pick([level.castRay(400, 24, 470, 24)], "x column row"), WalkOn(level, NewBody(436, -40), 0, 500, 1)[1] < 8]`, `[true,[[437,27,3]],true]`)
}

// Ride gives x, y, and the moves that ended on the lift.
func TestObjectsCarryAndPushBodies(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, sketch("course", `
		............
		......#.....
		............
		............
		############`, `<object id="1" x="20" y="40" width="40" height="4"/><object id="2" x="150" y="44" width="4" height="20"/>
			<object id="3" x="300" y="100" width="30" height="2"><properties><property name="oneWay" type="bool" value="true"/></properties></object>`)),
		loadCourse+`lift = level.findObject(1) : door = level.findObject(2) : plank = level.findObject(3)
		hero = NewBody(30, 26) : pushed = NewBody(130, 50) : falling = NewBody(305, 70) : both = ["terrain", "things"]`,
		`Ride(level, hero, lift, 0, 0, 1)`, `[30,26,1]`,
		`Ride(level, hero, lift, 0.75, -9, 8)`, `[36,-46,8]`,
		`Ride(level, hero, lift, -0.75, 9, 8)`, `[30,26,8]`,
		`Ride(level, hero, lift, 4, 0, 15)`, `[84,26,15]`, // a wall holds it back
		`[hero.Append({rides: false}), Ride(level, hero, lift, -1, 0, 5), hero.Delete("rides")]`, `[null,[84,26,5],true]`,
		`Ride(level, hero, lift, 0, 5, 8)`, `[84,50,4]`, // the floor takes it off
		`Ride(level, pushed, door, -3, 0, 10)`, `[108,50,0]`,
		`Ride(level, falling, plank, 0, -5, 10)`, `[305,36,8]`, // it rises to meet it
		`[falling.Append({x: 0, y: 50}), Ride(level, falling, plank, 7, 0, 1)]`, `[null,[0,50,0]]`,
		`[level.moveObject(door, 30, 44), level.bindEntity("", sub(item) : end sub), WalkOn(level, falling, 50, 1, 1, both)[0]]`, `[true,3,18]`,
		`[level.removeObject(2), WalkOn(level, falling, 50, 1, 1, both)[0]]`, `[true,68]`,
		`[level.removeObject(door), level.error, level.moveObject(door, 0, 0), level.moveObject(9, 0, 0)]`, `[false,"object 2 has been removed",false,false]`)
}

func TestMovesAllocateNothing(t *testing.T) {
	t.Parallel()
	objects := `<object x="170" y="58" width="60" height="60"><ellipse/></object><object x="30" y="62" width="9" height="9"/>`
	check(t, spied(compileCourses(t, sketch("course", hills, objects))), loadCourse+`both = ["terrain", "things"] : into = {}
		level.moveBox(NewBody(4, 4), 1, 1, both) : hero = NewBody(4, 50, {snapToGround: true, stepHeight: 9}) : made = Spy().allocations : Spy().allocations = 0`,
		`[WalkOn(level, hero, 2.5, 0.4, 160, both)[0] > 400, level.castRay(0, 60, 400, 0, both, into) <> invalid, made > 0, Spy().allocations]`, `[true,true,true,0]`)
}
