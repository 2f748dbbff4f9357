package prepared

import (
	"errors"
	"image"
	"slices"

	"tilebake/bundle"
)

// ErrOwnGrid is the error of a tile layer whose cells cannot be made from the level's.
var ErrOwnGrid = errors.New("has cells of its own size, and Hs2d has one grid for a level")

// onLevelGrid gives each of the level's cells the kind of the layer's own cell that it lies in.
// It fails if bodies or queries would then meet something else.
func onLevelGrid(l *bundle.Level, layer *bundle.Layer) (cells Cells, ok bool) {
	own := layer.OwnGrid
	splits := own.TileWidth%l.TileWidth == 0 && own.TileHeight%l.TileHeight == 0
	if slices.ContainsFunc(layer.Cells, func(number int32) bool {
		if number == bundle.NoKind {
			return false
		}
		kind := &l.Atlas.Kinds[number]
		hasData := kind.Solid(l.DeclaresSolid) || len(kind.Properties) > 0
		return hasData && !splits || kind.Shapes != nil || kind.OneWay() || kind.Properties.Get("spawn") != nil
	}) {
		return nil, false
	}
	cells = slices.Repeat(Cells{bundle.NoKind}, l.Width*l.Height)
	for i := range cells {
		if cell := own.CellAt(l.Corner(image.Pt(i%l.Width, i/l.Width))); cell.In(own.Cells()) {
			cells[i] = layer.Cells[cell.Y*own.Width+cell.X]
		}
	}
	return cells, true
}
