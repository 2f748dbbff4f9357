package examples_test

import (
	"encoding/binary"
	"image"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/internal/command/cli"
	"tilebake/roku-sim-tests/engine"
)

// This is found before any test changes the working directory.
var engineDir, errNoEngine = engine.Package("brs-engine")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	must(t, err)
	return string(text)
}

// tilebake runs a command, which must succeed, and returns its standard output.
func tilebake(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if status := cli.Run(t.Context(), args, nil, io.MultiWriter(&out, t.Output()), t.Output()); status != 0 {
		t.Fatalf("%v: status %d", args, status)
	}
	return out.String()
}

// run is "tilebake run". The engine must have nothing to complain of.
func run(t *testing.T, args ...string) string {
	t.Helper()
	must(t, errNoEngine)
	console := tilebake(t, append([]string{"run", "--engine", engineDir}, args...)...)
	if strings.Contains(console, "[warning]") || strings.Contains(console, "[error]") {
		t.Error("the engine complains")
	}
	return console
}

// sample writes a sample game into a new folder.
func sample(t *testing.T, template string) (dir string) {
	dir = t.TempDir()
	tilebake(t, "init", dir, "--template", template)
	return dir
}

// replace changes the first place in a file that has some text.
func replace(t *testing.T, name, old, with string) {
	t.Helper()
	before, after, found := strings.Cut(read(t, name), old)
	if !found {
		t.Fatalf("%s has no %q", name, old)
	}
	must(t, os.WriteFile(name, []byte(before+with+after), 0o666))
}

// printed wants a console to have some texts, in this order.
func printed(t *testing.T, console string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		var found bool
		if _, console, found = strings.Cut(console, text); !found {
			t.Fatalf("the game never printed %q", text)
		}
	}
}

// playToTheEnd runs a sample's own key file, which says what to expect. It leaves its screenshots in build.
func playToTheEnd(t *testing.T, template string) {
	if testing.Short() {
		t.Skip("plays a whole game")
	}
	t.Chdir(sample(t, template))
	tilebake(t, "check", "--strict")
	run(t, "--strict", "--keys", "tests/to-the-end.keys")
}

// shows says whether an area of a screenshot should have a colour.
func shows(t *testing.T, want bool, what, screenshot string, area image.Rectangle, rgb uint32) {
	t.Helper()
	picture, err := imaging.Open("build/" + screenshot + ".png")
	must(t, err)
	found := false
	for pix := range slices.Chunk(imaging.Crop(picture, area).Pix, 4) {
		found = found || binary.BigEndian.Uint32(pix)>>8 == rgb
	}
	if found != want {
		t.Errorf("%s.png shows %s: %v", screenshot, what, found)
	}
}

const berryRed, white = 0xf5474f, 0xffffff

func TestKeysPlayThePlatformerToItsEnd(t *testing.T) {
	playToTheEnd(t, "platformer")
	shows(t, true, "the first berries", "start", image.Rect(720, 536, 816, 576), berryRed)
	shows(t, true, "the hero", "start", image.Rect(240, 528, 288, 576), 0xffe9b3)
	shows(t, true, "the last words", "end", image.Rect(400, 640, 880, 680), white)
}

func TestKeysPlayTheTopDownGameToItsEnd(t *testing.T) {
	playToTheEnd(t, "top-down")
	screen := image.Rect(0, 0, 1280, 720)
	shows(t, true, "the hero", "talk", screen, 0xff9440)
	shows(t, false, "the hero", "behind-a-tree", screen, 0xff9440)
	shows(t, true, "the speaker's name", "talk", image.Rect(220, 561, 320, 597), 0xffd24a)
	shows(t, true, "the last words", "end", image.Rect(440, 540, 840, 648), white)
}
