package packed

import "tilebake/bundle"

// worlds gives each one as the game gets it, by its ID; or nil if there are none.
func worlds(b *bundle.Bundle) any {
	grids := map[string]any{} // of the slanted levels, whose cells do not fill their boxes
	for _, level := range b.Levels {
		if level.Orientation != bundle.Orthogonal && len(b.Worlds) > 0 {
			grids[level.ID] = gridMembers(level)
		}
	}
	place := func(l bundle.WorldLevel) object {
		return object{
			{"id", l.ID}, {"x", l.Box.Min.X}, {"y", l.Box.Min.Y}, {"width", l.Box.Dx()}, {"height", l.Box.Dy()},
			{"depth", l.Depth}, {"_grid", grids[l.ID]},
		}
	}
	var all object
	for _, world := range b.Worlds {
		all = append(all, named(world.ID, object{{"properties", world.Properties}, {"levels", each(world.Levels, place)}}))
	}
	return when(all != nil, all)
}
