package simtests

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/internal/testkit/oracle"
)

// A subject is a level, with its prepared JSON for the plain loader.
type subject struct {
	level *bundle.Level
	files []bundle.File
	input node
}

func newSubject(b *testing.B, result *compiler.Result, suffix string) subject {
	levels := result.Bundles[0].Levels
	i := slices.IndexFunc(levels, func(level *bundle.Level) bool { return strings.HasSuffix("/"+level.ID, "/"+suffix) })
	if i < 0 {
		b.Fatalf("no level %s", suffix)
	}
	level := levels[i]
	files := slices.DeleteFunc(slices.Clone(result.Files), func(file bundle.File) bool {
		return !file.Shipped && file.Path != level.Path+".json" && file.Path != level.Atlas.Image.Path
	})
	return subject{level, files, node{
		"bundle": result.Bundles[0].Name, "level": level.ID,
		"json": "pkg:/" + level.Path + ".json", "atlas": "pkg:/" + level.Atlas.Image.Path,
	}}
}

// BenchmarkRuntime prints the renderer's speed in brs-engine beside a plain loader's.
func BenchmarkRuntime(b *testing.B) {
	tuxemon := compile(b, oracle.Corpus(b, oracle.Tuxemon))
	mana := newSubject(b, compile(b, oracle.Corpus(b, oracle.ManaWorld)), "003-1")

	fmt.Printf("%-28s %24s %7s %7s %20s %24s\n", "300 frames at 1280×720", "mean ms: ours, plain", "ratio", "needed", "slowest: ours, plain", "draws: mean, most, plain")
	mountain := newSubject(b, tuxemon, "buddha_mountain")
	timeFrames(b, mountain, 0, 10)
	timeFrames(b, mountain, 8, 5)
	timeFrames(b, mana, 0, 10)
	timeFrames(b, mana, 8, 12)
	for _, name := range []string{"tt_searoute1", "manhattan_beach"} {
		timeFrames(b, newSubject(b, tuxemon, name), 0, 3)
	}
	hawkthorne := medianSubject(b, compileHawkthorne(b))
	timeFrames(b, hawkthorne, 0, 5)
	timeFrames(b, hawkthorne, 8, 3)
	timeSorted(b, mana, "Fringe")
	b.ReportMetric(0, "ns/op")
}

// timeFrames starts in the middle of the level, and scrolls diagonally between its edges.
func timeFrames(b *testing.B, s subject, speed int, needed float64) {
	area := s.level.Bounds()
	if s.level.Orientation == bundle.Isometric { // stay within its diamond
		area = image.Rectangle{Min: area.Max.Div(4), Max: area.Max.Mul(3).Div(4)}
	}
	room := image.Pt(max(area.Dx()-1280, 0), max(area.Dy()-720, 0))
	bounce := func(distance, room int) int {
		at := (room/2 + distance) % max(2*room, 1)
		return min(at, 2*room-at)
	}
	var path []waypoint
	for i := range 301 {
		path = append(path, waypoint{area.Min.X + bounce(i*speed, room.X), area.Min.Y + bounce(i*speed, room.Y), 16})
	}
	s.input["path"] = path
	type series struct{ Ours, Plain []float64 }
	ms := decode[series](b, startScript(b, s.files, "TimeFrames", s.input))
	draws := decode[series](b, startScript(b, spied(s.files), "CountFrames", s.input))
	ours, plain := ms.Ours[1:], ms.Plain[1:]
	name := s.level.ID[strings.LastIndex(s.level.ID, "/")+1:] + map[bool]string{true: ", still", false: ", scrolling"}[speed == 0]
	fmt.Printf("%-28s %16.2f %7.1f %6.0f× %6.0f× %13.0f %6.0f %12.0f %5.0f %5.0f\n", name, mean(ours), mean(plain), mean(plain)/mean(ours), needed,
		slices.Max(ours), slices.Max(plain), mean(draws.Ours[1:]), slices.Max(draws.Ours[1:]), mean(draws.Plain))
	if mean(plain) < needed*mean(ours) || slices.Max(ours) > 1.25*slices.Max(plain) || needed == 10 && slices.Max(draws.Ours[1:]) > 60 ||
		speed == 0 && s.level.Orientation == bundle.Orthogonal && slices.Max(draws.Ours[1:]) > 400 {
		b.Errorf("%s misses its target", name)
	}
}

func mean(values []float64) (mean float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	return mean
}
