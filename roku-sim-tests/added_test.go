package simtests

import (
	"fmt"
	"testing"
)

func TestObjectsAreFoundAndBoundByName(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, sketch("course", "#", `<object id="1" name="bat"/><object id="2" name="Bat"/><object id="3" name="bat" gid="1"/><object id="4"/>`)),
		loadCourse+`seen = []`,
		`[Pick(level.getObjectsByName("bat"), "id"), level.getObjectsByName("count"), level.getObjectsByName(""), level.error]`, `[[["1"],["3"]],[],[],""]`,
		`[level.bindEntityByName("bat", sub(item, list) : list.Push(item.id) : end sub, seen), seen]`, `[2,["1","3"]]`,
		`[level.removeObject(1), level.addObject("things", {name: "bat"}).id, Pick(level.getObjectsByName("bat"), "id")]`, `[true,"added-4",[["3"],["added-4"]]]`)
}

func TestAnObjectIsDrawnAsItsSprite(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, sketch("course", "#", `<object id="1" gid="1" x="20" y="46" width="16" height="16"/><object id="2" x="60" y="70"/>
		<object id="3" gid="1" x="-150" y="16" width="16" height="16" name="far"/>`)),
		`level = Hs2dLevelLoader().load("courses", "course") : renderer = Hs2dLevelRenderer(level, 100, 100) : screen = CreateObject("roScreen", true, 100, 100)
		sprite = {width: 160, height: 8, at: [], draw: sub(target, x, y) : m.at.Push([x, y]) : end sub}
		frame = function(renderer, screen, sprite, x, sorted)
			sprite.at = [] : renderer.update(16)
			view = CreateObject("roBitmap", {width: 100, height: 100})
			if sorted then renderer.drawSorted(view, x, 0, "things", []) else renderer.draw(view, x, 0)
			view.Finish()
			tile = view.GetByteArray(25, 35, 1, 1).ToHexString() <> view.GetByteArray(90, 90, 1, 1).ToHexString()
			screen.SwapBuffers()
			return [tile, sprite.at]
		end function`,
		`frame(renderer, screen, sprite, 0, false)`, `[true,[]]`,
		`[level.setObjectSprite(1, sprite), level.setObjectSprite(2, sprite), frame(renderer, screen, sprite, 0, false)]`, `[true,true,[false,[[20,30],[60,70]]]]`,
		`[level.bindEntityByName("far", sub(item) : end sub), level.setObjectSprite(3, sprite), frame(renderer, screen, sprite, 0, true)[1]]`, `[1,true,[[-150,0],[20,30],[60,70]]]`,
		`[level.moveObject(2, 65, 5), level.setObjectVisible(1, false), frame(renderer, screen, sprite, 10, false)[1]]`, `[true,true,[[55,5]]]`,
		`[level.removeObject(2), frame(renderer, screen, sprite, 10, false)[1]]`, `[true,[]]`,
		`[level.setObjectSprite(1, invalid), level.error]`, `[false,"setObjectSprite needs a sprite"]`)
}

func TestPointsAlongAPath(t *testing.T) {
	t.Parallel()
	check(t, compileCourses(t, sketch("course", "#", `<object id="1" x="10" y="20"><polyline points="0,0 30,40 30,40 30,50"/></object>
		<object id="2" x="100" y="0" rotation="90"><polygon points="0,0 40,0 40,30"/></object><object id="3"/><object id="4" x="7"><polygon points="1,1"/></object>`)),
		loadCourse+`into = {} : line = level.findObject(1)`,
		`[level.getPointAlong(line, 25, into), into, level.getPathLength(line)]`, `[{"x":25,"y":40},{"x":25,"y":40},60]`,
		`Pick([level.getPointAlong(1, -5), level.getPointAlong(1, 50), level.getPointAlong(1, 52.5), level.getPointAlong(1, 999)], "x y")`, `[[10,20],[40,60],[40,62.5],[40,70]]`,
		`Pick([level.getPointAlong(2, 55), level.getPointAlong(2, 120), level.getPointAlong(2, 250), level.getPointAlong(2, -25)], "x y")`, `[[85,40],[100,0],[100,10],[85,20]]`,
		`[level.moveObject(line, 0, 0), level.getPointAlong(line, 5), level.getPointAlong(4, 5)]`, `[true,{"x":3,"y":4},{"x":8,"y":1}]`,
		`[level.getPointAlong(3, 1), level.error, level.getPathLength(9)]`, `[null,"object 3 is a rectangle, and not a polyline or a polygon with points",0]`)
}

// Each object is written as Tiled saves it, and as a game adds it. Ids are left out of the comparison.
func TestAddedObjectsEqualAMapsOwn(t *testing.T) {
	t.Parallel()
	var xml, adds string
	for i, o := range [][2]string{
		{`x="20" y="30" width="40" height="6" name="name-1" type="type-2">`, `x: 20, y: 30, width: 40, height: 6, name: "name-1", type: "type-2"`},
		{`x="70" y="50" width="40" height="6">` + oneWayProperty, `x: 70, y: 50, width: 40, height: 6, properties: {"oneWay": true}`},
		{`x="120" y="90"><polygon points="0,0 40,-30 60,10 30,0"/>`, `x: 120, y: 90, points: [{x: 0, y: 0}, {x: 40, y: -30}, {x: 60, y: 10}, {x: 30, y: 0}]`},
		{`x="0" y="90"><polygon points="0,0 30,20 40,-30"/>`, `y: 90, points: [{x: 0, y: 0}, {x: 30, y: 20}, {x: 40, y: -30}]`},
		{`x="60" y="10"><polyline points="0,0 37,9 70,-9"/>`, `x: 60, y: 10, shape: "polyline", points: [{x: 0, y: 0}, {x: 37, y: 9}, {x: 70, y: -9}]`},
		{`x="52" y="86" width="16" height="16" gid="3">`, `x: 52, y: 70, kind: level.findKind("/")`},
		{`x="47.5" y="79" width="16" height="16" gid="1">`, `x: 47.5, y: 63, kind: level.findKind("#")`},
		{`x="150" y="46" width="16" height="16" gid="12">`, `x: 150, y: 30, kind: level.findKind("p")`},
		{`x="170" y="26" width="16" height="16" gid="9" visible="0">`, `x: 170, y: 10, kind: level.findKind("o"), visible: false`},
	} {
		xml += fmt.Sprintf(`<object id="%d" %s</object>`, i+1, o[0])
		adds += fmt.Sprintf("level.addObject(\"things\", {%s}).id = \"%d\"\n", o[1], i+1)
	}
	const rows = "............ ............ ............ ............ ............ ............ ############"
	built, bare := sketch("built", rows, xml), sketch("bare", rows, "")
	built.more = sketch("", "............ ............ ............ ............ ...#........ ............ ............", "").layer("front")
	bare.more = built.more
	check(t, compileCourses(t, built, bare), `loader = Hs2dLevelLoader() : level = loader.load("courses", "built")
		screen = CreateObject("roScreen", true, 16, 16) : want = Survey(level, Hs2dLevelRenderer(level, 200, 160)) : wrong = []
		for each isWarm in [false, true]
			level = loader.load("courses", "bare") : renderer = Hs2dLevelRenderer(level, 200, 160)
			if isWarm then Survey(level, renderer)
			screen.SwapBuffers()
			level.removeObject(level.addObject("things", {kind: level.findKind("#")}))
			`+adds+`got = Survey(level, renderer)
			for each name in want
				if name <> "named" and got[name] <> want[name] then wrong.Push([name, got[name], want[name]])
			end for
		end for`,
		`wrong`, `[]`,
		`[level.addObject("terrain", {}), level.error]`, `[null,"addObject: layer "terrain" is not an object layer"]`,
		`[level.addObject("things", {kind: -2}), level.addObject("things", {kind: -1}), level.addObject("things", {kind: 0, width: 99}), level.addObject("things", {rotation: 9})]`, `[null,null,null,null]`,
		`[level.addObject("things", {points: []}), level.addObject("things", {shape: "ellipse"}), level.addObject("things", {width: -1}), level.getObjects().Count()]`, `[null,null,null,9]`,
		`[level.moveObject(level.addObject("things", {width: 9, height: 9}).id, 500, 0), level.castRay(400, 4, 600, 4, "things").x]`, `[true,500]`)
}
