package simtests

import (
	"fmt"
	"image"
	"math"
	"path"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/internal/testkit/oracle"
	"tilebake/roku-sim-tests/engine"
)

// A shot is a frame to compare with Tiled's, at the end of the camera's path.
type shot struct {
	Level string
	Path  []waypoint
	Split int // see DrawSplit

	HideObjects bool
}

type waypoint struct{ X, Y, ElapsedMs int }

func still(level string, x, y, timeMs int) shot {
	return shot{Level: level, Path: []waypoint{{x, y, timeMs}}}
}

// tour looks at a level from afar, from before its corner, mid-animation, and
// after a scroll that crosses it in some frames and then goes half-way back.
func tour(level *bundle.Level, view image.Point, frames int) []shot {
	far := level.Bounds().Size()
	scroll := shot{Level: level.ID}
	for i := range frames + frames/2 {
		at := far.Mul(min(i, 2*frames-i)).Div(frames).Sub(view.Div(2))
		scroll.Path = append(scroll.Path, waypoint{at.X, at.Y, 16})
	}
	return []shot{
		still(level.ID, -137, -59, 0), still(level.ID, far.X-301, far.Y-203, 100), still(level.ID, 1_000_003, -2_000_001, 0),
		still(level.ID, 31, 17, 1337), scroll,
	}
}

// checkShots compares frames of the engine with Tiled's pictures of the source maps.
func checkShots(t *testing.T, result *compiler.Result, view image.Point, shots []shot) {
	t.Helper()
	b := result.Bundles[0]
	judgeShots(t, startScript(t, shipped(result), "ShowShots", shotsInput(b, view, shots)), b, shots)
}

func shotsInput(b *bundle.Bundle, view image.Point, shots []shot) node {
	return node{"bundle": b.Name, "width": view.X, "height": view.Y, "shots": shots}
}

func judgeShots(t *testing.T, app *engine.App, b *bundle.Bundle, shots []shot) {
	t.Helper()
	for i, s := range shots {
		level, last, timeMs := levelOf(t, b, s.Level), s.Path[len(s.Path)-1], 0
		for _, point := range s.Path {
			timeMs += point.ElapsedMs
		}
		if err := compareFrame(level, app.Frame(fmt.Sprint(i)), image.Pt(last.X, last.Y), timeMs); err != nil {
			t.Errorf("%s at %d,%d after %d frames and %d ms: %v", path.Base(level.Source), last.X, last.Y, len(s.Path), timeMs, err)
		}
	}
	output(t, app)
}

func compareFrame(level *bundle.Level, frame image.Image, camera image.Point, timeMs int) error {
	want, err := oracle.Render("/"+level.Source, oracle.View{Area: frame.Bounds().Add(camera).Add(level.Origin), Screen: true, TileObjects: true, TimeMs: timeMs})
	if err != nil {
		return err
	}
	return want.Compare(frame, tolerance(level))
}

// tolerance allows for JPEG decoders, and for tile objects and turned hexagons, which are resampled.
func tolerance(level *bundle.Level) (allowed oracle.Tolerance) {
	for _, picture := range level.Images() {
		if path.Ext(picture.Path) != ".png" {
			allowed.Lossy = 8
		}
	}
	for _, layer := range level.Layers {
		allowed.Resampled = append(allowed.Resampled, turnedTiles(level, layer)...)
		for _, i := range layer.Drawn {
			object := &layer.Objects[i]
			box, picture := object.Sprite.Box, object.Sprite.Frames[0].Picture
			if box.Dx() != picture.Width || box.Dy() != picture.Height || math.Mod(object.Rotation, 90) != 0 {
				allowed.Resampled = append(allowed.Resampled, box.Add(level.Origin).Inset(-1))
			}
		}
	}
	return allowed
}

func TestScenesLookAsInTiled(t *testing.T) {
	t.Parallel()
	result := compile(t, writeScenes(t, scenes()))
	view := image.Pt(640, 400)
	var shots []shot
	for _, level := range result.Bundles[0].Levels {
		split := still(level.ID, 200, 100, 301)
		split.Split = len(level.Layers) / 2
		shots = append(shots, split)
		if !testing.Short() {
			shots = append(shots, tour(level, view, 60)...)
		}
	}
	checkShots(t, result, view, shots)
}
