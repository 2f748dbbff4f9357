package ldtk

import (
	"image"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/memo"
)

func (r *levelReader) addEntities(made *scene.Layer, from *layer, def *layerDef) {
	made.Type = bundle.ObjectLayer
	made.Opacity = clampOpacity(from.Opacity)
	made.Offset = made.Offset.Add(r.parallaxShift(def))
	if def.scale() != 1 && len(from.Entities) > 0 {
		r.problems.Add(diag.ScaledEntities, made.At, r.where(made), "LDtk scales this layer for its parallax, but its entities keep their saved places and sizes")
	}
	centres := cellCentres(def.Grid, image.Pt(from.OffsetX, from.OffsetY))
	for i := range from.Entities {
		e, at := &from.Entities[i].Value, r.position(from.Entities[i].Offset)
		where := func() string { return r.where(made) + ", " + e.String() }
		size := image.Pt(e.Width, e.Height)
		corner := bundle.Point{X: e.At[0], Y: e.At[1]}.Sub(times(toPoint(size), e.pivot()))
		if size.X < 0 || size.Y < 0 || !inRange(size.X, size.Y) || !inRange(corner.X, corner.Y) {
			r.problems.Add(diag.BadValue, at, where(), "the entity's size is negative, or it reaches past the limit of %d pixels", scene.MaxCoordinate)
			continue
		}
		fields := r.fields(e.Fields, centres, where)
		if len(e.Tags) > 0 && fields.Get("tags") != nil {
			r.problems.Add(diag.DoubtfulProperty, at, where(), `the field "tags" takes the place of the entity's own tags`)
		}
		o := bundle.Object{
			TextID: e.IID, Type: e.Identifier, Visible: true, Opacity: 1, Kind: bundle.NoKind,
			Shape: bundle.ShapeRectangle, X: corner.X, Y: corner.Y, Width: float64(size.X), Height: float64(size.Y),
			Properties: tagsProperty(e.Tags).With(fields),
		}
		origin := scene.Origin{At: at, Placed: scene.Placed{Tile: r.entityPicture(e, at, where)}}
		if origin.Tile != nil {
			o.Shape = bundle.ShapeTile
			o.Y += o.Height // a scene has a tile object by its bottom-left corner
			o.Opacity = clampOpacity(r.project.entityDefs[e.Def].TileOpacity)
		}
		made.Objects = append(made.Objects, o)
		made.Origins = append(made.Origins, origin)
	}
	scene.MarkOneWay(made.Objects, nil)
	r.add(made)
}

func (e *entity) String() string { return "entity " + e.Identifier + " " + e.IID }

func (e *entity) pivot() bundle.Point { return bundle.Point{X: e.Pivot[0], Y: e.Pivot[1]} }

// entityPicture returns the tile that an entity shows, fitted to its box as LDtk does, or nil.
func (r *levelReader) entityPicture(e *entity, at diag.Pos, where func() string) *scene.Tile {
	if e.Tile == nil || e.Width == 0 || e.Height == 0 {
		return nil
	}
	t := r.project.tilesets[e.Tile.Tileset]
	switch {
	case t == nil:
		r.problems.Add(diag.MissingFile, at, where(), "the entity shows a tile of a tileset that the project does not define")
		return nil
	case t.def.BuiltIn != "":
		return nil
	case min(e.Tile.Width, e.Tile.Height) < 1 || !inRange(e.Tile.X, e.Tile.Y) || max(e.Tile.Width, e.Tile.Height) > maxSide:
		r.problems.Add(diag.UnknownTile, at, where(), "the entity's tile cannot be %d×%d pixels at %d, %d", e.Tile.Width, e.Tile.Height, e.Tile.X, e.Tile.Y)
		return nil
	case e.Width*e.Height > pixels.MaxPixels:
		r.problems.Add(diag.OverLimit, at, where(), "the entity's picture has more than the limit of %d pixels", pixels.MaxPixels)
		return nil
	}
	r.use(t)
	var area image.Rectangle
	pieces := e.pieces(r.project.entityDefs[e.Def])
	for _, piece := range pieces {
		area = area.Union(piece.Clip)
	}
	if area.Empty() {
		return nil
	}
	key := memo.Key{}.Text("entity")
	for i := range pieces {
		key = pieces[i].AppendTo(key)
		pieces[i] = pieces[i].Moved(area.Min)
	}
	return t.variant(key, func(made *scene.Tile) {
		made.Image = scene.NewCollage(area.Size(), t.image, pieces, at)
		made.Corner = &area.Min
	})
}

// pieces count from the entity's top-left corner.
func (e *entity) pieces(def entityDef) []scene.Piece {
	from := image.Rect(0, 0, e.Tile.Width, e.Tile.Height).Add(image.Pt(e.Tile.X, e.Tile.Y))
	box := image.Rect(0, 0, e.Width, e.Height)
	switch {
	case def.RenderMode == "NineSlice" && len(def.Borders) == 4:
		return nineSlices(from, box, def.Borders)
	case def.RenderMode == "Repeat":
		return []scene.Piece{repeated(from, box)}
	}
	piece := scene.Piece{From: from, Opacity: 1}
	piece.Size = times(toPoint(from.Size()), scaleToFit(def.RenderMode, toPoint(from.Size()), toPoint(box.Max)))
	piece.Corner = times(toPoint(box.Max).Sub(piece.Size), e.pivot())
	piece.Clip = piece.Covered()
	if def.RenderMode != "FullSizeUncropped" {
		piece.Clip = piece.Clip.Intersect(box)
	}
	return []scene.Piece{piece}
}

func repeated(from, box image.Rectangle) scene.Piece {
	return scene.Piece{From: from, Opacity: 1, Corner: toPoint(box.Min), Size: toPoint(from.Size()), Clip: box}
}

// nineSlices keeps a tile's corners, and repeats its edges and its middle.
func nineSlices(from, box image.Rectangle, borders []int) (pieces []scene.Piece) {
	top, right, bottom, left := borders[0], borders[1], borders[2], borders[3]
	slice := func(r image.Rectangle, column, row int) image.Rectangle {
		xs, ys := [...]int{r.Min.X, r.Min.X + left, r.Max.X - right, r.Max.X}, [...]int{r.Min.Y, r.Min.Y + top, r.Max.Y - bottom, r.Max.Y}
		return image.Rectangle{Min: image.Pt(xs[column], ys[row]), Max: image.Pt(xs[column+1], ys[row+1])}.Intersect(r)
	}
	for row := range 3 {
		for column := range 3 {
			if part, place := slice(from, column, row), slice(box, column, row); !part.Empty() && !place.Empty() {
				pieces = append(pieces, repeated(part, place))
			}
		}
	}
	return pieces
}
