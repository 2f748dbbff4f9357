package simulator_test

import (
	"image"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/internal/command/simulator"
	"tilebake/roku-sim-tests/engine"
)

var browser engine.Browser

func TestMain(m *testing.M) {
	defer browser.Close()
	m.Run()
}

// The code of a test follows this, and so starts on line 2. It may end Main and declare more functions.
const prologue = `sub Main() : screen = CreateObject("roScreen", true, 64, 32) : port = CreateObject("roMessagePort") : screen.SetMessagePort(port)
`

const epilogue = `
end sub
function NewBitmap(side)
	return CreateObject("roBitmap", { width: side, height: side })
end function
`

type outcome struct {
	simulator.State
	screenshots map[string]*image.NRGBA
}

// replay runs some code for a number of frames, with a texture budget of 1 MiB.
func replay(t *testing.T, code, keys string, frames int, change ...func(*simulator.Options)) outcome {
	t.Helper()
	file, problems := simulator.ParseKeyFile("test.keys", keys)
	if problems != nil {
		t.Fatal(problems)
	}
	zip := engine.Zip(t, []bundle.File{
		{Path: "manifest", Data: []byte("title=Test\nmajor_version=1\nminor_version=0\nbuild_version=0\n")},
		{Path: "source/main.brs", Data: []byte(prologue + code + epilogue)},
		{Path: "source/tilebake/level.brs", Data: []byte("function Hs2dDivide(a, b)\nreturn a / b\nend function\n")},
		// One second of silence: 8,000 samples of one byte.
		{Path: "beep.wav", Data: append([]byte("RIFF\x64\x1f\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\x40\x1f\x00\x00"), make([]byte, 8000)...)},
	})
	options := simulator.NewOptions(nil)
	options.TextureBudget = 1 << 20
	options.Registry = map[string]string{}
	options.Sources = map[string]string{"source/main.brs": "src/game.brs"}
	for _, apply := range change {
		apply(&options)
	}
	got := outcome{screenshots: map[string]*image.NRGBA{}}
	var printed []string
	run := simulator.Replay{Keys: file, Frames: frames, Print: func(line string) { printed = append(printed, line) }}
	run.Save = func(name string, picture *image.NRGBA) error {
		got.screenshots[name] = picture
		return nil
	}
	var err error
	if got.State, err = run.Run(t.Context(), browser.Simulator(t), zip, options); err != nil {
		t.Fatal(err)
	}
	if want := got.Lines(); strings.Join(printed, "\n") != strings.Join(want, "\n") {
		t.Errorf("printed %q, but the console has %q", printed, want)
	}
	return got
}

func (o outcome) passes(t *testing.T, console string) {
	t.Helper()
	if got := strings.Join(strings.Fields(o.Console), " "); o.Fault != nil || got != console {
		t.Errorf("got the fault %v and the console %q; want none and %q", o.Fault, got, console)
	}
}
