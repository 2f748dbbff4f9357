package ldtk

import (
	"cmp"
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// pictureSuffix ends the name of a layer that only draws another's tiles.
const pictureSuffix = "#tiles"

// A laidTile is a tile where LDtk draws it, in the pixels of its layer.
type laidTile struct {
	scene.Piece
	id   int
	home image.Point // the layer's cell that it was put in, which gets its tags
}

// addTiles adds a tile layer, an auto-layer or an IntGrid. The renderer has one grid, so tiles
// that do not fit the level's become two layers: one is drawn, and the other answers queries.
func (r *levelReader) addTiles(made *scene.Layer, from *layer, def *layerDef) {
	c := cutter{levelReader: r, layer: made, side: def.Grid, data: image.Rect(0, 0, from.Columns, from.Rows)}
	if from.Columns < 0 || from.Rows < 0 || !inRange(from.Columns, from.Rows) {
		r.problems.Add(diag.BadValue, made.At, r.where(made), "a layer cannot have %d×%d cells", from.Columns, from.Rows)
		return
	}
	if def.Type == intGridLayer && !c.takeValues(from, def) || !c.layTiles(from, def) {
		return
	}
	made.Offset = made.Offset.Add(r.parallaxShift(def))
	levelGrid := r.scene.Grid
	if drawn := levelGrid.Touched(c.drawn()); def.Grid == levelGrid.TileWidth && def.scale() == 1 && drawn.Min.X >= 0 && drawn.Min.Y >= 0 {
		c.draws = true
		c.cut()
		return
	}
	if len(c.tiles) > 0 {
		c.pictureLayer(from, def).cut()
		made.DrawnBelow = true
	}
	if def.Grid != levelGrid.TileWidth {
		made.OwnGrid = &bundle.Grid{Width: max(from.Columns, 1), Height: max(from.Rows, 1), TileWidth: def.Grid, TileHeight: def.Grid}
	}
	c.cut()
}

func (c *cutter) takeValues(from *layer, def *layerDef) bool {
	if len(from.Values) != from.Columns*from.Rows || slices.ContainsFunc(from.Values, func(value int32) bool { return value < 0 || value > scene.MaxCells }) {
		c.problems.Add(diag.BadCellData, c.layer.At, c.where(c.layer), "the layer must have a value from 0 for each of its %d×%d cells, and has %d values", from.Columns, from.Rows, len(from.Values))
		return false
	}
	c.values = from.Values
	c.intGrid = c.project.intGrids[def.UID]
	c.scene.Tilesets = append(c.scene.Tilesets, c.intGrid.Tileset)
	c.use(c.intGrid)
	c.scene.Kept = slices.AppendSeq(c.scene.Kept, c.intGrid.between(1, scene.MaxCells)) // so that a game can place any value
	return true
}

// layTiles works out where LDtk draws each tile. It makes each one as translucent as its
// layer, so that the lower tiles of a stack show through the upper.
func (c *cutter) layTiles(from *layer, def *layerDef) bool {
	saved := from.AutoTiles
	if def.Type == tileLayer {
		saved = slices.SortedStableFunc(slices.Values(from.GridTiles), func(a, b tile) int { return cmp.Or(cmp.Compare(a.At[1], b.At[1]), cmp.Compare(a.At[0], b.At[0])) })
	}
	if len(saved) == 0 {
		return true
	}
	if from.Tileset != nil {
		c.art = c.project.tilesets[*from.Tileset]
	}
	if c.art == nil {
		c.problems.Add(diag.MissingFile, c.layer.At, c.where(c.layer), "the layer has tiles, but no tileset that the project defines")
		return false
	}
	c.use(c.art)
	inLevel := c.bounds().Sub(image.Pt(from.OffsetX, from.OffsetY))
	opacity := clampOpacity(from.Opacity)
	c.tiles = make([]laidTile, len(saved))
	for i, t := range saved {
		laid, at := &c.tiles[i], image.Pt(int(t.At[0]), int(t.At[1]))
		laid.id = int(t.ID)
		laid.home = image.Pt(bundle.FloorDiv(at.X+def.Grid/2, def.Grid), bundle.FloorDiv(at.Y+def.Grid/2, def.Grid))
		laid.From = image.Rectangle{Max: c.art.size}.Add(image.Pt(int(t.From[0]), int(t.From[1])))
		laid.Flip = flipOf[t.Flips&(flipX|flipY)]
		laid.Opacity = opacity * clampOpacity(t.Opacity)
		laid.Corner, laid.Size = toPoint(at).Add(def.shift(t.Flips, c.art.size.X)), toPoint(c.art.size)
		laid.Clip = laid.Covered().Intersect(inLevel)
		if t.ID < 0 || t.ID > scene.MaxCells || c.art.image.Problems == nil && !laid.From.Min.In(image.Rectangle{Max: c.art.image.Size}) {
			c.problems.Add(diag.UnknownTile, c.layer.At, c.where(c.layer), "the tile at %d, %d lies outside the image of %v", at.X, at.Y, c.art)
			return false
		}
	}
	return true
}

var flipOf = [...]pixels.Flip{flipX: pixels.Horizontal, flipY: pixels.Vertical, flipX | flipY: pixels.Horizontal | pixels.Vertical}

// shift is how far from its saved place LDtk draws a tile of some side. It is zero unless
// the layer has a tile pivot, or the tile is flipped and is not the size of a cell.
func (def *layerDef) shift(flips uint8, side int) bundle.Point {
	along := func(inCell, inTile float64, flipped bool) float64 {
		if flipped {
			inCell, inTile = inCell+1, 1-inTile
		}
		return float64(inCell*float64(def.Grid)) - float64(inTile*float64(side))
	}
	if def.Type != tileLayer { // an auto-layer's pivot is a point of the cell only
		return bundle.Point{X: along(def.PivotX, 0, flips&flipX != 0), Y: along(def.PivotY, 0, flips&flipY != 0)}
	}
	// LDtk finds the point in the cell from PivotX on both axes.
	return bundle.Point{X: along(def.PivotX, def.PivotX, flips&flipX != 0), Y: along(def.PivotX, def.PivotY, flips&flipY != 0)}
}

// pictureLayer returns the cutter of a layer that draws these tiles on the level's grid, and has no data.
func (c *cutter) pictureLayer(from *layer, def *layerDef) *cutter {
	layer := new(*c.layer)
	layer.Name += pictureSuffix
	picture := &cutter{levelReader: c.levelReader, layer: layer, side: c.scene.TileWidth, art: c.art, draws: true}
	scale := bundle.Point{X: def.scale(), Y: def.scale()}
	for _, t := range c.tiles {
		clip := scene.Piece{Corner: times(toPoint(t.Clip.Min), scale), Size: times(toPoint(t.Clip.Size()), scale)}
		t.Corner, t.Size = times(t.Corner, scale), times(t.Size, scale)
		t.Clip = clip.Covered().Intersect(t.Covered())
		picture.tiles = append(picture.tiles, t)
	}
	// A level has no cells left of its first or above it, so move the layer by whole cells instead.
	first := c.scene.Touched(picture.drawn()).Min
	origin := c.scene.Corner(image.Pt(min(first.X, 0), min(first.Y, 0)))
	for i, t := range picture.tiles {
		picture.tiles[i].Piece = t.Moved(origin)
	}
	layer.Offset = times(toPoint(image.Pt(from.OffsetX, from.OffsetY)), scale).Add(c.parallaxShift(def)).Add(toPoint(origin))
	return picture
}
