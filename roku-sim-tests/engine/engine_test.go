package engine_test

import (
	"image/color"
	"testing"

	"tilebake/bundle"
	"tilebake/roku-sim-tests/engine"
)

func TestKeysConsoleAndFrames(t *testing.T) {
	var browser engine.Browser
	t.Cleanup(browser.Close)
	channel := engine.Zip(t, []bundle.File{
		{Path: "manifest", Data: []byte("title=Test\nmajor_version=1\nminor_version=0\nbuild_version=0\nsplash_min_time=0\n")},
		{Path: "source/main.brs", Data: []byte(`sub Main()
			screen = CreateObject("roScreen", true, 1280, 720)
			port = CreateObject("roMessagePort")
			screen.SetMessagePort(port)
			screen.Clear(&hFF0000FF)
			screen.SwapBuffers()
			print "@frame red"
			screen.Clear(&h0000FFFF)
			screen.SwapBuffers()
			print "ready"
			print "key"; Wait(0, port).GetInt()
		end sub`)},
	})
	for range 2 {
		app := browser.Run(t, channel)
		app.WaitFor("ready")
		if got := app.Frame("red").At(5, 5); got != (color.NRGBA{255, 0, 0, 255}) {
			t.Errorf("the marked frame is %v, want red", got)
		}
		app.Press("right")
		app.WaitFor("key 5")
		app.Wait()
		if got := app.Screenshot().At(5, 5); got != (color.NRGBA{0, 0, 255, 255}) {
			t.Errorf("the last frame is %v, want blue", got)
		}
	}
}
