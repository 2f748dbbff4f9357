package lower

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/lower/extract"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// A spriteDraft is a tile object.
type spriteDraft struct {
	layer, object int
	box           image.Rectangle
	frames        []frameDraft
	inAtlas       bool // the frames are the cells of the object's kind
}

type frameDraft struct {
	image      *scene.Image
	recipe     extract.Recipe
	durationMs int
}

func (d *Draft) fillObjects(index int, source *scene.Layer, grid bundle.Grid) {
	layer := d.level.Layers[index]
	layer.Objects = project(source.Objects, grid)
	shift := d.level.Moved(layer.Offset)
	if shift == (point{}) && !slices.ContainsFunc(source.Origins, func(o scene.Origin) bool { return o.Tile != nil }) {
		return
	}
	layer.Objects = slices.Clone(layer.Objects)
	for i, origin := range source.Origins {
		if o := &layer.Objects[i]; shift != (point{}) {
			o.X, o.Y = pt(o.X, o.Y).Add(shift).Tidy().XY()
		}
		if origin.Tile != nil {
			d.tileObject(index, i, origin.Placed)
		}
	}
	if layer.TopDown {
		slices.SortStableFunc(layer.Drawn, func(a, b int) int { return cmp.Compare(source.Objects[a].Y, source.Objects[b].Y) })
	}
}

// anchor returns where in its box a tile object's x, y lies, from 0 to 1.
func anchor(alignment string, orientation bundle.Orientation) point {
	if alignment == "unspecified" && orientation == bundle.Isometric {
		return pt(0.5, 1)
	} else if alignment == "unspecified" {
		return pt(0, 1)
	}
	side := func(low, high string) float64 {
		if strings.Contains(alignment, low) {
			return 0
		} else if strings.Contains(alignment, high) {
			return 1
		}
		return 0.5
	}
	return pt(side("left", "right"), side("top", "bottom"))
}

// tileObject moves an object to its top-left corner, and works out how it is drawn.
func (d *Draft) tileObject(layerIndex, index int, placed scene.Placed) {
	layer, tile := d.level.Layers[layerIndex], placed.Tile
	o := &layer.Objects[index]
	drawn := layer.Visible && o.Visible && d.target.TileObjects
	fillsCell := tile.Rect.Size() == d.level.CellSize() && tile.Tileset.Offset == (image.Point{}) && (tile.Corner == nil || *tile.Corner == image.Point{})
	if fillsCell && (d.target.TileObjects || d.target.Verbatim) {
		o.Kind = int(d.use(placed, pixels.Tint{}, drawn))
	}
	if d.target.Verbatim {
		return
	}
	size, at := pt(o.Width, o.Height), anchor(tile.Tileset.ObjectAlignment, d.level.Orientation)
	place := rotation(o.Rotation, pt(o.X, o.Y)).after(translation(pt(-at.X*size.X, -at.Y*size.Y)))
	corner := place.t.Tidy()
	o.AnchorY = pt(0, o.Y-corner.Y).Tidy().Y
	o.X, o.Y = corner.XY()
	if !d.target.TileObjects {
		return
	}
	d.checkTile(tile, drawn)
	laid := fit(tile, placed.Flip, size)
	if tile.Corner != nil {
		laid = translation(toPoint(*tile.Corner)).after(fit(tile, placed.Flip, toPoint(tile.Rect.Size())))
	}
	place = place.after(spin(placed, laid))
	degrees := o.Rotation + float64(placed.Degrees)
	o.Shapes = moveShapes(shapesOf(tile), place.after(laid))

	sprite := spriteDraft{layer: layerIndex, object: index}
	shared := extract.Recipe{Flip: placed.Flip, Tint: pixels.NewTint(layer.Tint, layer.Opacity*o.Opacity), DeviceTints: true}
	// Tiled's editor has no negative sizes, but its renderer mirrors them.
	if size.X < 0 {
		shared.Flip ^= pixels.Horizontal
	}
	if size.Y < 0 {
		shared.Flip ^= pixels.Vertical
	}
	if math.Mod(degrees, 90) == 0 {
		for range (int(degrees/90)%4 + 4) % 4 {
			shared.Flip = shared.Flip.Turned()
		}
		sprite.box = pixelBox(place.after(laid), tile)
		shared.Shift = mirrorShift(place.after(laid))
		sprite.inAtlas = o.Kind != bundle.NoKind && placed.Degrees == 0 && shared == (extract.Recipe{Flip: placed.Flip, DeviceTints: true})
	} else {
		sprite.box, shared.Turn, shared.Size = d.turn(tile, place, laid, degrees)
	}
	if reach := sprite.box.Union(unit).Size(); max(reach.X, reach.Y) > 2*scene.MaxCoordinate || d.turned > pixels.MaxPixels {
		d.Problems.Add(diag.OverLimit, d.layers[layerIndex].at, scene.Describe(layer, -1), "the tile objects reach past ±%d pixels, or the turned ones need more than %d pixels", scene.MaxCoordinate, pixels.MaxPixels)
		return
	}

	frames := tile.Frames
	if len(frames) == 0 {
		frames = []scene.Frame{{Tile: tile}}
	}
	for _, frame := range frames {
		shared.Rect = frame.Tile.Rect
		shared.Transparent = frame.Tile.Transparent
		sprite.frames = append(sprite.frames, frameDraft{frame.Tile.Image, shared, frame.DurationMs})
	}
	layer.Drawn = append(layer.Drawn, index)
	d.sprites = append(d.sprites, sprite)
}

// A turned tile object is drawn for its exact position, fractions of a pixel included, until the level has
// exactTurns such pixels. Later ones are rounded to whole pixels, so those of one size and angle share a picture.
const exactTurns = 1 << 20

// A tile object that is turned and enlarged is stored at most maxTurnedSide pixels long. The device scales it up from there.
const maxTurnedSide = 1024

// turn works out a sprite that is not upright: where it is drawn, how its
// pixels are made, and their size.
func (d *Draft) turn(tile *scene.Tile, place, laid affine, degrees float64) (image.Rectangle, pixels.Turn, image.Point) {
	own := toPoint(tile.Rect.Size())
	near, far := laid.extent(own)
	size := far.Sub(near)
	place = place.after(translation(near))
	if d.turned > exactTurns {
		place.t = toPoint(place.t.Round())
	}
	box := place.covers(size)
	longest := float64(max(box.Dx(), box.Dy(), 1))
	shrink := min(1, max(maxTurnedSide, math.Hypot(own.X, own.Y))/longest)
	corner := pt(shrink*(place.t.X-float64(box.Min.X)), shrink*(place.t.Y-float64(box.Min.Y))).Tidy()
	turn := pixels.Turn{X: corner.X, Y: corner.Y, Width: shrink * size.X, Height: shrink * size.Y, Degrees: degrees}
	made := pt(max(1, shrink*float64(box.Dx())), max(1, shrink*float64(box.Dy()))).Round()
	if key := [2]any{tile, turn}; !d.checked[key] {
		d.checked[key] = true
		d.turned += made.X * made.Y * max(1, len(tile.Frames))
	}
	return box, turn, made
}
