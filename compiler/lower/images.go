package lower

import (
	"image"

	"tilebake/compiler/lower/extract"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// An imageDraft is the image of an image layer.
type imageDraft struct {
	layer  int
	image  *scene.Image
	recipe extract.Recipe
}

func (d *Draft) fillImage(index int, img *scene.Image) {
	layer := d.level.Layers[index]
	layer.Offset = d.level.Moved(layer.Offset)
	if img == nil || d.target.Verbatim {
		return
	}
	d.checkImage(img, layer.Visible)
	if img.Problems != nil {
		return
	}
	recipe := extract.Recipe{Rect: bounds(img.Size), Transparent: img.Transparent, Tint: d.layers[index].bake, DeviceTints: d.target.Tints}
	if d.target.Tints {
		recipe.Tint = pixels.NewTint(layer.Tint, layer.Opacity)
	}
	// A small repeating image grows by whole copies, since each copy costs the device a draw.
	const leastSide = 256
	grow := func(side int, repeats bool) int {
		if !repeats || img.Format == "jpeg" {
			return side
		}
		return side * max(1, min((leastSide+side-1)/side, d.atlas.MaxSize/side))
	}
	recipe.Size = image.Pt(grow(img.Size.X, layer.RepeatX), grow(img.Size.Y, layer.RepeatY))
	recipe.Repeated = recipe.Size != img.Size
	d.images = append(d.images, imageDraft{index, img, recipe})
}

// jpeg returns the layer's own file if that can ship as it is: a JPEG that a Roku reads, whose pixels are unchanged.
func (i imageDraft) jpeg(result *extract.Result) []byte {
	if i.image.Format != "jpeg" || result.Tinted || i.image.Transparent.A != 0 || pixels.OddJPEG(i.image.Data) != "" {
		return nil
	}
	return i.image.Data
}
