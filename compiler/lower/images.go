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
	if d.checkImage(img, layer.Visible); img.Data == nil {
		return
	}
	recipe := extract.Recipe{Rect: bounds(img.Size), Transparent: img.Transparent, Tint: d.layers[index].bake}
	if d.target.Tints {
		recipe.Tint, recipe.DeviceTints = pixels.NewTint(layer.Tint, layer.Opacity), true
	}
	// A small repeating image grows by whole copies, since each copy costs the device a draw.
	grow := func(side int, repeats bool) int {
		if !repeats || img.Format == "jpeg" {
			return side
		}
		return side * max(1, min((255+side)/side, d.atlas.MaxSize/side))
	}
	recipe.Size = image.Pt(grow(img.Size.X, layer.RepeatX), grow(img.Size.Y, layer.RepeatY))
	recipe.Repeated = recipe.Size != img.Size
	d.images = append(d.images, imageDraft{index, img, recipe})
}

// jpeg returns the layer's file if that is a JPEG of just the result's pixels, which a Roku reads.
func (i imageDraft) jpeg(result *extract.Result) []byte {
	if i.image.Format != "jpeg" || result.Tinted || i.image.Transparent.A != 0 || pixels.OddJPEG(i.image.Data) != "" {
		return nil
	}
	return i.image.Data
}
