package simulator_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tilebake/internal/command/simulator"
)

func TestKeysComeInTheirFrames(t *testing.T) {
	t.Parallel()
	got := replay(t, `
		for frame = 0 to 100
			event = port.GetMessage()
			while event <> invalid
				print frame.ToStr() + ":" + event.GetInt().ToStr()
				event = port.GetMessage()
			end while
			screen.Clear(frame << 8 or 255)
			screen.SwapBuffers()
		end for`, `
		0 press SELECT
		3 screenshot three.png
		3 down Right
		3 expect 3:5
		5 down up
		6 up right
		6 up up
		7 down Lit_%20
		7 up Lit_%20
		7 down a
		7 up a
		7 down b
		7 up b
		9 press home`, 20)
	// As on a Roku's remote, a second key releases the first.
	got.passes(t, "0:6 1:106 3:5 5:105 5:2 6:102 7:32 7:132 7:17 7:117 7:18 7:118")
	if pixel := got.screenshots["three.png"].At(0, 0); pixel != (color.NRGBA{0, 0, 3, 255}) {
		t.Errorf("the screenshot is %v", pixel)
	}
	if pixel := got.Pictures["last"].At(0, 0); pixel != (color.NRGBA{0, 0, 8, 255}) || got.Figures.Frames != 9 {
		t.Errorf("the last of %d frames is %v", got.Figures.Frames, pixel)
	}
}

func TestTheGamesClock(t *testing.T) {
	t.Parallel()
	replay(t, `
		clock = CreateObject("roTimespan")
		for i = 1 to 60 : screen.SwapBuffers() : end for
		print clock.TotalMilliseconds()
		Sleep(60000)
		print clock.TotalMilliseconds()
		print type(Wait(250, port)); clock.TotalMilliseconds()
		print Wait(0, port).GetInt(); clock.TotalMilliseconds()

		' Waiting in a loop also lets time pass.
		while clock.TotalMilliseconds() < 71000 : end while
		port.GetMessage()
		while port.GetMessage() = invalid : end while
		print clock.TotalSeconds()
		beep = CreateObject("roAudioResource", "pkg:/beep.wav")
		beep.Trigger(50)
		while beep.IsPlaying() : end while
		print CreateObject("roDateTime").ToISOString(); clock.TotalSeconds();`, "4200 press play\n4320 down back", 5000).
		passes(t, "1000 61000 Invalid 61250 13 70000 72 2026-01-01T12:01:13Z 73")
}

func TestRandomNumbersAreTheSameInEveryRun(t *testing.T) {
	t.Parallel()
	const code = `print Rnd(1000000); Rnd(1000000); Rnd(0); " "; CreateObject("roDeviceInfo").GetRandomUUID(); UpTime(0)`
	first, second := replay(t, code, "", 1).Console, replay(t, code, "", 1).Console
	if words := strings.Fields(first); first != second || len(words) != 5 || words[0] == words[1] {
		t.Errorf("got %q, and then %q", first, second)
	}
}

func TestTheLastPictureIsTheLastThatWasShown(t *testing.T) {
	const shown = "screen.Clear(255) : screen.SwapBuffers() : screen.Clear(&h00FF00FF) : screen.SwapBuffers() : screen.Clear(-1)\n"
	for _, ending := range []string{"", "end", "stop", "screen = invalid : Sleep(1000)"} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			if picture := replay(t, shown+ending, "", 10).Pictures["last"]; picture == nil || picture.At(0, 0) != (color.NRGBA{0, 255, 0, 255}) {
				t.Error("the picture is missing, or is not green")
			}
		})
	}
}

func TestASingleBufferShowsAtFinish(t *testing.T) {
	t.Parallel()
	got := replay(t, `
		screen = CreateObject("roScreen", false, 8, 8)
		while true
			screen.Clear(&h00FF00FF)
			screen.Finish()
		end while`, "", 3)
	if got.passes(t, ""); got.Figures.Swaps != 3 || got.Pictures["last"].At(0, 0) != (color.NRGBA{0, 255, 0, 255}) {
		t.Errorf("got %+v", got.Figures)
	}
}

func TestASingleBufferShowsWhenTheGameWaits(t *testing.T) {
	t.Parallel()
	got := replay(t, `
		screen = CreateObject("roScreen", false, 8, 8)
		dot = NewBitmap(8)
		while true
			dot.Clear(&h00FF00FF)
			for i = 1 to 5000 : screen.DrawObject(0, 0, dot) : end for
			Wait(17, port)
		end while`, "", 3)
	if got.passes(t, ""); got.Figures.MaxDraws != 5000 || got.Pictures["last"].At(0, 0) != (color.NRGBA{0, 255, 0, 255}) {
		t.Errorf("got %+v", got.Figures)
	}
}

func TestOnlyWaitingInALoopTakesMuchTime(t *testing.T) {
	t.Parallel()
	replay(t, `
		clock = CreateObject("roAppManager").GetUpTime()
		for actor = 1 to 1000 : clock.TotalMilliseconds() : end for
		screen.SwapBuffers()
		print clock.TotalMilliseconds()

		' Work that is done for as long as there is time.
		scratch = NewBitmap(8)
		while clock.TotalMilliseconds() < 30 : scratch.DrawPoint(0, 0, 1, 255) : scratch.Finish() : end while
		print clock.TotalMilliseconds()`, "", 10).passes(t, "17 30")
}

func TestMusicSendsItsEventsOnTheGamesClock(t *testing.T) {
	t.Parallel()
	replay(t, `
		clock = CreateObject("roTimespan")
		player = CreateObject("roAudioPlayer")
		player.SetMessagePort(port)
		player.SetContentList([{ url: "pkg:/beep.wav" }, { url: "pkg:/beep.wav" }])
		player.Play()
		Sleep(250) : player.Pause() : Sleep(100) : player.Resume()
		for i = 1 to 9
			event = Wait(0, port)
			for each kind in ["ListItemSelected", "Paused", "Resumed", "RequestSucceeded", "FullResult", "RequestFailed"]
				if ObjFun(event, GetInterface(event, "ifroAudioPlayerEvent"), "is" + kind) then print kind; event.GetIndex(); clock.TotalMilliseconds()
			end for
			if event.isFullResult() then player.SetContentList([{ url: "pkg:/none.mp3" }]) : player.Play()
		end for`, "", 200).
		passes(t, "ListItemSelected 0 350 Paused 0 350 Resumed 0 350 RequestSucceeded 0 1100 ListItemSelected 1 1100 "+
			"RequestSucceeded 1 2100 FullResult 1 2100 ListItemSelected 0 2100 RequestFailed 0 2100")
}

func TestKeyFiles(t *testing.T) {
	file, problems := simulator.ParseKeyFile("a.keys", "# a comment\r\n\r\n 9\tEXPECT  two  words # kept \r7 press Lit_A\n8 screenshot shots\\a b.PNG")
	want := []simulator.Step{
		{Line: 4, Frame: 7, Action: "down", Argument: "lit_A"},
		{Line: 4, Frame: 8, Action: "up", Argument: "lit_A"},
		{Line: 5, Frame: 8, Action: "screenshot", Argument: "shots/a b.PNG"},
		{Line: 3, Frame: 9, Action: "expect", Argument: "two  words # kept"},
	}
	if diff := cmp.Diff(want, file.Steps); diff != "" || problems != nil || file.Frames() != 10 {
		t.Error(diff, problems, file.Frames())
	}
	for line, why := range map[string]string{
		"press select":               "a line is a frame's number",
		"-1 press select":            "a line is a frame's number",
		"99999999999999999999 up up": "a run has at most",
		"1 hold up":                  `"hold" is not one of down, up`,
		"1 press rihgt":              `did you mean "right"?`,
		"1 press OK":                 `named "select"`,
		"1 press":                    "is not a key",
		"1 press Lit_ab":             "is not a key",
		"1 expect":                   "needs some text",
		"1 screenshot main.brs":      "a .png file",
	} {
		_, problems := simulator.ParseKeyFile("a.keys", "\n"+line)
		if got := fmt.Sprint(problems); !strings.HasPrefix(got, "[a.keys:2: error: ") || !strings.Contains(got, why) {
			t.Errorf("%s: got %s, want %s", line, got, why)
		}
	}
}

func TestTheFrameOfAnUnmetExpectationIsStillSaved(t *testing.T) {
	t.Parallel()
	got := replay(t, "while true : screen.SwapBuffers() : end while", "1 expect never\n1 screenshot why.png", 3)
	if got.Fault == nil || got.Fault.Line != 1 || got.screenshots["why.png"] == nil {
		t.Errorf("the fault is %v, with %d screenshots", got.Fault, len(got.screenshots))
	}
}
