package lower

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/link"
	"tilebake/compiler/pixels"
	"tilebake/compiler/tiled"
)

// A spriteDraft is a tile object.
type spriteDraft struct {
	layer, object int
	tile          *link.Tile
	box           image.Rectangle
	frames        []frameDraft // none if the target draws no objects
	inAtlas       bool         // the frames are the cells of the object's kind
}

type frameDraft struct {
	image      *link.Image
	look       look
	durationMs int
}

func (d *Draft) fillObjects(index int) {
	layer, source := d.level.Layers[index], &d.sources[index]
	layer.Objects = make([]bundle.Object, len(source.Objects))
	oneWay := layer.Properties.True("oneWay")
	shift := d.moved(layer.Offset)
	for i := range source.Objects {
		o := d.Object(&source.Objects[i], source.where)
		if shift != (point{}) {
			moved := pt(o.X+shift.X, o.Y+shift.Y).Tidy()
			o.X, o.Y = moved.X, moved.Y
		}
		o.OneWay = o.Properties.TrueOr("oneWay", oneWay)
		if d.target != Tilebake {
			d.reportLosses(&o, source, i)
		}
		if o.Tile != nil {
			d.tileObject(&o, index, i)
		}
		layer.Objects[i] = o.Object
	}
	if layer.TopDown {
		slices.SortStableFunc(layer.Drawn, func(a, b int) int { return cmp.Compare(source.Objects[a].Y, source.Objects[b].Y) })
	}
}

func (d *Draft) reportLosses(o *link.Object, source *flatLayer, index int) {
	report := func(message string) {
		d.Problems.Add(diag.Hs2dLoss, source.Objects[index].At, source.where()+", "+link.DescribeObject(o.ID, o.Name), "%s", message)
	}
	switch {
	case o.Tile != nil && d.target == Prep && o.Tile.Tileset.ObjectAlignment != "topleft":
		report("Hs2d drops a tile object's gid, and reads its anchor as its top-left corner")
	case o.Tile != nil:
		report("Hs2d drops a tile object's gid, so its tile is not drawn")
	case o.Shape != bundle.ShapeRectangle && o.Shape != bundle.ShapePoint:
		report("Hs2d keeps only x, y, width and height of " + string(o.Shape) + " objects")
	}
	if o.Rotation != 0 {
		report("Hs2d drops an object's rotation")
	}
}

// anchor returns where in its box a tile object's x, y lies, from 0 to 1.
func anchor(alignment string) point {
	if alignment == "unspecified" {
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

// tileObject moves o to its top-left corner, and works out how it is drawn.
func (d *Draft) tileObject(o *link.Object, layerIndex, index int) {
	layer, source, tile := d.level.Layers[layerIndex], &d.sources[layerIndex], o.Tile
	d.Flips = d.Flips || o.Flip != 0
	drawn := source.drawn && o.Visible && d.target == Tilebake
	if tile.Rect.Size() == d.grid() && tile.Tileset.Offset == (image.Point{}) && d.target != Hs2d {
		o.Kind = int(d.use(tile, o.Flip, pixels.Tint{}, drawn))
	}
	sprite := spriteDraft{layer: layerIndex, object: index, tile: tile}
	if d.target == Prep {
		d.sprites = append(d.sprites, sprite)
		return
	}

	size, at := pt(o.Width, o.Height), anchor(tile.Tileset.ObjectAlignment)
	place := rotation(o.Rotation, pt(o.X, o.Y)).after(translation(pt(-at.X*size.X, -at.Y*size.Y)))
	corner := place.t.Tidy()
	o.X, o.Y = corner.X, corner.Y
	if d.target == Hs2d {
		o.Shape = bundle.ShapeRectangle
		return
	}
	d.checkTile(tile, drawn)
	laid := fit(tile, o.Flip, size)
	o.Shapes = moveShapes(tile.Shapes, place.after(laid))

	shared := look{flip: o.Flip, tint: pixels.NewTint(layer.Tint, layer.Opacity*o.Opacity), optional: true}
	// Tiled's editor has no negative sizes, but its renderer mirrors them.
	if size.X < 0 {
		shared.flip ^= pixels.Horizontal
	}
	if size.Y < 0 {
		shared.flip ^= pixels.Vertical
	}
	if math.Mod(o.Rotation, 90) == 0 {
		for range int(o.Rotation/90) & 3 {
			shared.flip = shared.flip.Turned()
		}
		sprite.box, shared.slip = pixelBox(place.after(laid), tile), slip(place.after(laid))
		sprite.inAtlas = o.Kind != bundle.NoKind && shared == look{flip: o.Flip, optional: true}
	} else {
		sprite.box, shared.turn, shared.size = d.turn(tile, place, laid, o.Rotation)
	}
	if reach := sprite.box.Union(bounds(image.Pt(1, 1))).Size(); max(reach.X, reach.Y) > 2*tiled.MaxCoordinate || d.turned > pixels.MaxPixels {
		d.Problems.Add(diag.OverLimit, source.At, source.where(), "the tile objects reach past ±%d pixels, or the turned ones need more than %d pixels", tiled.MaxCoordinate, pixels.MaxPixels)
		return
	}

	frames := tile.Frames
	if len(frames) == 0 {
		frames = []tiled.Frame{{TileID: tile.ID}}
	}
	for _, frame := range frames {
		shown, look := tile.Tileset.Tile(frame.TileID), shared
		look.rect, look.key = shown.Rect, keyOf(shown)
		sprite.frames = append(sprite.frames, frameDraft{shown.Image, look, frame.DurationMs})
	}
	layer.Drawn, d.sprites = append(layer.Drawn, index), append(d.sprites, sprite)
}

// Until a level's turned sprites have exactTurns pixels, each is made for its
// own fraction of a pixel. After that, those with one size and angle share.
const exactTurns = 1 << 20

// maxTurnedSide is where a turned sprite that is also enlarged starts to leave
// the enlarging to the device.
const maxTurnedSide = 1024

// turn works out a sprite that is not upright: where it is drawn, how its
// pixels are made, and their size.
func (d *Draft) turn(tile *link.Tile, place, laid affine, degrees float64) (image.Rectangle, pixels.Turn, image.Point) {
	own := toPoint(tile.Rect.Size())
	near, far := laid.extent(own)
	size := pt(far.X-near.X, far.Y-near.Y)
	place = place.after(translation(near))
	if d.turned > exactTurns {
		place.t = toPoint(place.t.Round())
	}
	low, high := place.extent(size)
	box := image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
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
