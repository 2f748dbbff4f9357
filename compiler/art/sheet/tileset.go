package sheet

import (
	"cmp"
	"image"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// FromTiles makes a sheet of a Tiled tileset: a frame of each tile, and a clip
// of each that is named or animated.
func FromTiles(name string, tiles []*scene.Tile, entry config.Sprites) *Sheet {
	r := newReader(nil, name, entry)
	var from *scene.Image
	var img *image.NRGBA
	for _, tile := range tiles {
		if from == nil || from.Hash != tile.Image.Hash {
			var problems diag.List
			from = tile.Image
			img, problems = pixels.Open(from.Data, from.At)
			if r.Problems.Extend(problems); r.spend(from.Size) {
				pixels.KeyOut(img, tile.Transparent)
			}
		}
		if !r.within("frames", tile.ID+1, MaxFrames) || !r.spend(tile.Rect.Size()) {
			return r.finish()
		}
		for len(r.Frames) < tile.ID { // a tile was deleted, and each frame's number must be its tile's id
			r.cut(r.addFrame("", tile.Rect.Size(), 0), img, image.Rectangle{}, image.Point{})
		}
		number := r.addFrame(tile.Properties.Text("name"), tile.Rect.Size(), 0)
		r.cut(number, img, tile.Rect, image.Point{})
		for _, shape := range tile.Shapes {
			low, high := bundle.Around(shape.Corners(bundle.Point{X: shape.X, Y: shape.Y}))
			r.Frames[number].Boxes = append(r.Frames[number].Boxes, bundle.Box{Name: cmp.Or(shape.Name, shape.Type), Rect: image.Rectangle{low.Round(), high.Round()}})
		}
		r.boxes += len(tile.Shapes)
	}
	for _, tile := range tiles {
		clip := bundle.Clip{Name: r.Frames[tile.ID].Name, Loop: tile.Properties.TrueOr("loop", true)}
		for _, frame := range tile.Frames {
			clip.Steps = append(clip.Steps, bundle.Step{Frame: frame.Tile.ID, Ms: min(frame.DurationMs, config.MaxFrameMs)})
			if frame.DurationMs <= 0 { // Tiled stops there
				clip.Steps[len(clip.Steps)-1].Ms, clip.Loop = 1, false
				break
			}
		}
		switch {
		case clip.Steps != nil:
			clip.Name = cmp.Or(clip.Name, strconv.Itoa(tile.ID))
		case clip.Name != "":
			clip.Steps = []bundle.Step{{Frame: tile.ID, Ms: defaultMs}}
		default:
			continue
		}
		r.addClip(clip, diag.File(name))
	}
	return r.finish()
}
