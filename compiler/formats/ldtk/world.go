package ldtk

import (
	"image"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/scene"
)

type projectWorld struct {
	name   string // see formats.World
	layout string
	levels []*projectLevel
}

// read lays the levels of a linear world edge to edge, since LDtk saves no places for them.
func (w *projectWorld) read(_ *formats.Build, compiled formats.Levels) (world bundle.World, problems diag.List) {
	var last image.Rectangle
	for _, l := range w.levels {
		corner := image.Pt(l.listed.X, l.listed.Y)
		switch w.layout {
		case "LinearHorizontal":
			corner = image.Pt(last.Max.X, 0)
		case "LinearVertical":
			corner = image.Pt(0, last.Max.Y)
		}
		last = image.Rect(0, 0, l.listed.Width, l.listed.Height).Add(corner)
		switch level, inBundle := compiled[formats.LevelKey{Path: l.claimedIn, Name: l.name}]; {
		case !inBundle:
			problems.Add(diag.BrokenLink, l.listedAt, l.String(), "this is not a level of the world's bundle, so the world leaves it out")
		case !inRange(corner.X, corner.Y, l.listed.Depth):
			problems.Add(diag.OverLimit, l.listedAt, l.String(), "the level lies further out than the limit of %d pixels", scene.MaxCoordinate)
		case level != nil:
			world.Levels = append(world.Levels, bundle.WorldLevel{ID: level.ID, Box: last, Depth: l.listed.Depth})
		}
	}
	return world, problems
}

// inRange reports whether numbers are within the limit of every position and size.
func inRange[T int | float64](numbers ...T) bool {
	for _, number := range numbers {
		if number < -scene.MaxCoordinate || number > scene.MaxCoordinate {
			return false
		}
	}
	return true
}
