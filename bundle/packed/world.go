package packed

import "tilebake/bundle"

// worlds writes each one as the game gets it, by its ID.
func (w *writer) worlds(b *bundle.Bundle) {
	slanted := map[string]*bundle.Level{}
	for _, level := range b.Levels {
		if level.Orientation != bundle.Orthogonal {
			slanted[level.ID] = level
		}
	}
	w.object(func() {
		for _, world := range b.Worlds {
			w.member(world.ID, func() { w.object(func() { w.world(world, slanted) }) })
		}
	})
}

// world gives the grid of each slanted level too, since its cells do not fill its box.
func (w *writer) world(world bundle.World, slanted map[string]*bundle.Level) {
	w.key("properties").properties(world.Properties)
	each(w.key("levels"), world.Levels, func(level *bundle.WorldLevel) {
		w.object(func() {
			w.key("id").text(level.ID)
			w.key("x").ints(level.Box.Min.X)
			w.key("y").ints(level.Box.Min.Y)
			w.key("width").ints(level.Box.Dx())
			w.key("height").ints(level.Box.Dy())
			w.key("depth").ints(level.Depth)
			if slanted[level.ID] != nil {
				p := levelWriter{writer: *w, level: slanted[level.ID]}
				p.key("_grid").object(p.grid)
				*w = p.writer
			}
		})
	})
}
