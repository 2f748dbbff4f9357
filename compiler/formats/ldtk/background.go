package ldtk

import (
	"image"
	"math"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// backgroundName can be no LDtk layer's, since an identifier has no #.
const backgroundName = "#background"

// addBackgroundImage adds an image layer, cropped and scaled as the level asks.
func (r *levelReader) addBackgroundImage() {
	ref := r.listed.Image // as the project's file has it, since the path starts from there
	if ref.Value == "" {
		return
	}
	at := r.project.at(ref.Offset)
	r.project.Follow(ref.Value, at, &r.problems)
	layer := newLayer(backgroundName, bundle.ImageLayer, at)
	layer.Image = r.build.Image(ref.Value, at)
	r.add(layer)
	if layer.Image.Problems != nil {
		return
	}
	source, level := toPoint(layer.Image.Size), toPoint(r.bounds().Size())
	pivot := bundle.Point{X: min(max(r.PivotX, 0), 1), Y: min(max(r.PivotY, 0), 1)}
	scale := scaleToFit(r.ImageMode, source, level)
	piece := scene.Piece{From: image.Rectangle{Max: layer.Image.Size}, Opacity: 1, Size: times(source, scale)}
	piece.Corner = times(level.Sub(piece.Size), pivot)

	// The image is cropped to the level. Along an axis on which it is smaller, it starts on a whole pixel.
	if piece.Corner.X > 0 {
		piece.Corner.X = math.Floor(piece.Corner.X)
	}
	if piece.Corner.Y > 0 {
		piece.Corner.Y = math.Floor(piece.Corner.Y)
	}
	piece.Clip = piece.Covered().Intersect(r.bounds())
	size := piece.Clip.Size()
	if size.X*size.Y > pixels.MaxPixels {
		r.problems.Add(diag.OverLimit, at, r.String(), "the background is scaled to %d×%d, more than the limit of %d pixels", size.X, size.Y, pixels.MaxPixels)
		return
	}
	layer.Offset = toPoint(piece.Clip.Min)
	layer.RepeatX = r.ImageMode == "Repeat"
	layer.RepeatY = layer.RepeatX
	switch {
	case piece.Clip.Empty():
		layer.Image = nil
	case size != layer.Image.Size || piece.Size != source:
		layer.Image = scene.NewCollage(size, layer.Image, []scene.Piece{piece.Moved(piece.Clip.Min)}, at)
	}
}

// scaleToFit gives the factors by which LDtk scales a picture in a box. Backgrounds and entities name the ways differently.
func scaleToFit(mode string, picture, box bundle.Point) bundle.Point {
	x, y := box.X/picture.X, box.Y/picture.Y
	switch mode {
	case "Contain", "FitInside":
		return bundle.Point{X: min(x, y), Y: min(x, y)}
	case "Cover":
		return bundle.Point{X: max(x, y), Y: max(x, y)}
	case "CoverDirty", "Stretch":
		return bundle.Point{X: x, Y: y}
	}
	return bundle.Point{X: 1, Y: 1}
}

func toPoint(p image.Point) bundle.Point { return bundle.Point{X: float64(p.X), Y: float64(p.Y)} }

// times is tidied, so that processors that fuse arithmetic give the same pixels.
func times(a, b bundle.Point) bundle.Point { return bundle.Point{X: a.X * b.X, Y: a.Y * b.Y}.Tidy() }
