package tmx

import (
	"image"
	"regexp"
	"strconv"

	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
)

// WorldType is the type of a .world file.
const WorldType = "world"

// maxPatterns bounds the work of trying each on every map of a folder.
const maxPatterns = 100

// A World says where maps lie. Its sizes are only the editor's hints, and go stale, so they are not read.
type World struct {
	Maps       []WorldMap
	Patterns   []WorldPattern
	Properties []Property
}

// A WorldMap is a map that a world lists.
type WorldMap struct {
	Ref
	Corner image.Point
}

// A WorldPattern places the maps in the world's folder by two numbers in their names.
type WorldPattern struct {
	At                 diag.Pos
	Regexp             *regexp.Regexp
	Multiplier, Offset image.Point
}

func (r *reader) readWorld(e *element) *World {
	pixels := func(e *element, x, y string, fallback float64) image.Point { return r.point(e, x, y, fallback).Round() }
	world := &World{Properties: r.custom(e)}
	for m := range e.children("map") {
		if m.get("fileName") == "" {
			r.badValue(m, "fileName", "the path of a map")
		}
		world.Maps = append(world.Maps, WorldMap{r.ref(m, "fileName"), pixels(m, "x", "y", 0)})
	}
	if e.count("pattern") > maxPatterns {
		r.report(diag.OverLimit, e, "the world has more than the limit of %d patterns", maxPatterns)
		return nil
	}
	for p := range e.children("pattern") {
		pattern := WorldPattern{At: r.at(p), Multiplier: pixels(p, "multiplierX", "multiplierY", 1), Offset: pixels(p, "offsetX", "offsetY", 0)}
		var err error
		pattern.Regexp, err = regexp.Compile(p.get("regexp"))
		if err != nil {
			r.report(diag.BadValue, p, "regexp must be in RE2's syntax, which has no look-around or back-references: %.200v", err)
		} else if pattern.Regexp.NumSubexp() != 2 {
			r.badValue(p, "regexp", "an expression with two captures, for x and y")
		}
		if pattern.Multiplier.X == 0 || pattern.Multiplier.Y == 0 {
			r.report(diag.BadValue, p, "multiplierX and multiplierY must not be 0")
		}
		world.Patterns = append(world.Patterns, pattern)
	}
	return world
}

// Place returns the corner of the map with a file name, if the pattern matches it.
// It clamps a huge number, so that the result cannot overflow but is still past the limit.
func (p WorldPattern) Place(name string) (corner image.Point, ok bool) {
	match := p.Regexp.FindStringSubmatch(name)
	if match == nil {
		return corner, false
	}
	along := func(text string, multiplier int) int {
		number, _ := strconv.ParseInt(text, 10, 32) // Tiled too takes 0 for what is no number
		return int(max(-3*scene.MaxCoordinate, min(number*int64(multiplier), 3*scene.MaxCoordinate)))
	}
	return image.Pt(along(match[1], p.Multiplier.X), along(match[2], p.Multiplier.Y)).Add(p.Offset), true
}
