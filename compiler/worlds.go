package compiler

import (
	"tilebake/bundle"
	"tilebake/compiler/formats"
	"tilebake/compiler/tree"
)

// compileWorlds comes after the levels, whose sizes it needs.
func (b *build) compileWorlds(folder *tree.Bundle, compiled *bundle.Bundle) {
	byPath := make(map[string]*bundle.Level, len(compiled.Levels))
	for _, level := range compiled.Levels {
		byPath[level.Path] = level
	}
	levels := make(formats.Levels, len(folder.Levels))
	for _, level := range folder.Levels {
		levels[formats.LevelKey{Path: level.Source, Name: level.From.Name}] = byPath[level.Out]
	}
	for _, item := range folder.Worlds {
		world, problems := item.From.Read(b.reading, levels)
		world.ID = item.Key
		compiled.Worlds = append(compiled.Worlds, world)
		b.problems = append(b.problems, problems...)
	}
}
