package tiled

import (
	"image"
	"path"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
)

// world places a bundle's levels as a .world file says.
func (l *linker) world(name string, levels formats.Levels) (world bundle.World, problems diag.List) {
	from := l.document(name, tmx.WorldType, &problems).World
	if from == nil {
		return world, problems
	}
	r := resolver{linker: l, classes: l.classesFor(name), problems: &problems, total: new(int)}
	world.Properties = r.resolve(func() string { return "" }, from.Properties)

	placed := map[*bundle.Level]bool{nil: true} // as in Tiled, a map lies where it is first put
	place := func(level *bundle.Level, corner image.Point, at diag.Pos) {
		if max(corner.X, -corner.X, corner.Y, -corner.Y) > scene.MaxCoordinate {
			problems.Add(diag.OverLimit, at, "", "this puts a map further than the limit of %d pixels", scene.MaxCoordinate)
		} else if !placed[level] {
			placed[level] = true
			world.Levels = append(world.Levels, bundle.WorldLevel{ID: level.ID, Box: level.Bounds().Add(level.Origin).Add(corner)})
		}
	}
	for _, listed := range from.Maps {
		match := l.Follow(listed.Path, listed.At, &problems)
		if level, ok := levels[levelOf(match.Path)]; ok {
			place(level, listed.Corner, listed.At)
		} else if match.Found {
			problems.Add(diag.BrokenLink, listed.At, "", "%q is not a level of the world's bundle, so the world leaves it out", listed.Path)
		}
	}
	for _, pattern := range from.Patterns {
		matched := false
		for _, entry := range l.Files.List(path.Dir(name)).Entries {
			if level, isLevel := levels[levelOf(path.Join(path.Dir(name), entry.Name()))]; isLevel {
				if corner, ok := pattern.Place(entry.Name()); ok {
					matched = true
					place(level, corner, pattern.At)
				}
			}
		}
		if !matched {
			problems.Add(diag.BrokenLink, pattern.At, "", "%q matches no level in the world's folder", pattern.Regexp)
		}
	}
	return world, problems
}

func levelOf(file string) formats.LevelKey {
	return formats.LevelKey{Path: file, Name: formats.WithoutExtension(file)}
}
