package simulator_test

import (
	"strings"
	"testing"

	"tilebake/brs"
	"tilebake/internal/command/simulator"
)

func strict(options *simulator.Options) { options.Strict = true }

func TestEachFaultFailsWithItsLine(t *testing.T) {
	const swap = "\nscreen.SwapBuffers()"
	for name, c := range map[string]struct{ code, keys, want string }{
		"crash":            {"screen.SwapBuffers()\nnothing = invalid\nnothing.go()", "", "src/game.brs:4: error crash: 'Dot' Operator"},
		"syntax":           {"\nif then", "", "src/game.brs:3: error crash"},
		"stop":             {"stop", "", "src/game.brs:2: error crash: the channel has reached a STOP"},
		"divide":           {"x = 1.5\nx /= Zero()\nend sub\nfunction Zero()\nreturn 0\nend function\nsub Rest()", "", "src/game.brs:3: error crash: Divide by Zero"},
		"integer division": {`x = 5& \ 0&`, "", "src/game.brs:2: error crash: Divide by Zero"},
		"mod":              {"x = 5 MOD 0#", "", "src/game.brs:2: error crash: Divide by Zero"},
		"in the runtime":   {"\nx = Hs2dDivide(1, 0)", "", "src/game.brs:3: error crash: Divide by Zero"},
		"endless frame":    {"screen.SwapBuffers()\nwhile true : end while", "", "src/game.brs:3: error endless-frame"},
		"endless prints":   {"while true : print 1 : end while", "", "src/game.brs:2: error endless-frame"},
		"endless clears":   {"while true : screen.Clear(255) : end while", "", "src/game.brs:2: error endless-frame"},
		"textures":         {"a = NewBitmap(400)\nb = CreateObject(\"roBitmap\", { width: 400, height: 400 })", "", "src/game.brs:3: error texture-memory: with a bitmap of 400×400, the channel holds 1.3 MiB"},
		"textures in a cycle": {"for i = 1 to 2\na = { bitmap: NewBitmap(400) } : a.self = a" + swap + "\na = invalid" + swap + "\nend for", "",
			"error texture-memory"},
		"changed": {"a = NewBitmap(8)\nscreen.DrawObject(0, 0, a)\na.Clear(255)", "",
			"src/game.brs:4: error bitmap-changed: a bitmap of 8×8 is changed here, though it was drawn from at src/game.brs:3"},
		"changed through regions": {"a = NewBitmap(8) : r = CreateObject(\"roRegion\", a, 0, 0, 4, 4)\nscreen.DrawScaledObject(0, 0, 2, 2, r)\nr.DrawRect(0, 0, 1, 1, 255)", "",
			"src/game.brs:4: error bitmap-changed"},
		"changed after a compositor": {"a = NewBitmap(8) : c = CreateObject(\"roCompositor\") : c.SetDrawTo(screen, 0)\nc.NewSprite(0, 0, CreateObject(\"roRegion\", a, 0, 0, 4, 4), 1) : c.DrawAll()\na.Clear(0)", "",
			"src/game.brs:4: error bitmap-changed"},
		"freed":           {"a = { b: NewBitmap(8) } : copy = NewBitmap(16)\ncopy.DrawObject(0, 0, a.b) : copy.Finish()\na = invalid" + swap, "", "src/game.brs:3: error source-freed"},
		"never held":      {"\nscreen.DrawObject(0, 0, NewBitmap(8))" + swap, "", "src/game.brs:3: error source-freed"},
		"freed later on":  {"a = [NewBitmap(8)]" + swap + "\nscreen.DrawRotatedObject(0, 0, 90, a[0]) : a.Clear()" + swap, "", "src/game.brs:4: error source-freed"},
		"full queue":      {"a = NewBitmap(8)\nfor i = 0 to 13000 : a.DrawPoint(0, 0, 1, 255) : end for", "", "src/game.brs:3: error queue-full"},
		"wrong name":      {`print "` + brs.MistakePrefix + `no such clip"`, "", "src/game.brs:2: error wrong-name: no such clip (frame 0)"},
		"expected early":  {"screen.SwapBuffers()\nprint \"late\"" + swap, "1 expect late\n0 expect late", `test.keys:2: error unmet-expectation: the console has not shown "late" (frame 0)`},
		"expected beyond": {"Wait(0, port)", "50 expect never", "test.keys:1: error unmet-expectation: the console has not shown \"never\"; the run ended after 10 frames"},
		"ended too soon":  {"screen.SwapBuffers()", "5 screenshot a.png", "test.keys:1: error unmet-expectation: the channel has shown no picture for a.png; the run ended after 1 frame"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := replay(t, c.code, c.keys, 10, strict)
			if got.Fault == nil || !strings.Contains(got.Fault.String(), c.want) {
				t.Errorf("got %v, want %s", got.Fault, c.want)
			}
		})
	}
}

func TestWhatARokuAllowsPasses(t *testing.T) {
	t.Parallel()
	replay(t, `
		try : x = 1 / 0 : catch problem : print problem.number : end try
		print "`+brs.MistakePrefix+`only printed"

		' Each of these is freed before the next is made.
		for i = 1 to 3 : big = invalid : big = { held: [NewBitmap(400)] } : end for
		big = invalid
		for i = 1 to 2
			big = { held: NewBitmap(400) } : big.self = big : screen.SwapBuffers()
			big = invalid : RunGarbageCollector()
		end for

		' Sources that only a region, a sprite, a list or the global m holds.
		region = CreateObject("roRegion", NewBitmap(8), 0, 0, 4, 4)
		compositor = CreateObject("roCompositor")
		compositor.SetDrawTo(screen, 0)
		compositor.NewSprite(0, 0, CreateObject("roRegion", NewBitmap(8), 0, 0, 4, 4), 1)
		list = CreateObject("roList")
		list.AddTail(NewBitmap(8))
		m.pair = [NewBitmap(8), NewBitmap(8)]
		for each source in [region, list[0], m.pair[0]] : screen.DrawObject(0, 0, source, &hFF000080) : end for
		compositor.DrawAll()
		screen.DrawScaledObject(8, 0, -1, 1, region)

		' Nothing can see what was drawn into a bitmap that is freed too.
		target = NewBitmap(8)
		target.DrawObject(0, 0, NewBitmap(8))
		target = invalid
		Show(screen)

		region.Clear(0)
		for i = 1 to 14000
			region.DrawPoint(0, 0, 1, 255)
			if i = 7000 then region.Finish()
		end for
	end sub
	sub Show(screen)
		screen.SwapBuffers()`, "", 10).passes(t, "20 "+brs.MistakePrefix+"only printed")
}

func TestFigures(t *testing.T) {
	t.Parallel()
	got := replay(t, `
		a = NewBitmap(33)
		b = NewBitmap(100)
		b = invalid
		c = NewBitmap(1)
		for each count in [2, 7, 3]
			screen.Clear(255)
			for i = 1 to count : screen.DrawObject(0, 0, a) : end for
			c.DrawRect(0, 0, 1, 1, 255)
			screen.SwapBuffers()
			Sleep(50)
		end for`, "", 100)
	want := simulator.Figures{Frames: 12, Swaps: 3, Draws: 15, MaxDraws: 8, PeakTextureBytes: 4 * (2*64*32 + 64*64 + 128*128)}
	if got.passes(t, ""); got.Figures != want {
		t.Errorf("got %+v, want %+v", got.Figures, want)
	}
}
