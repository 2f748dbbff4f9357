package lower

import (
	"image"

	"tilebake/bundle"
	"tilebake/compiler/link"
	"tilebake/compiler/pixels"
)

// A backdropDraft is the image of an image layer.
type backdropDraft struct {
	layer int
	image *link.Image
	look  look
}

func (d *Draft) fillImage(index int) {
	layer, source := d.level.Layers[index], &d.sources[index]
	layer.Offset = d.moved(layer.Offset)
	if source.Image == nil || d.target == Prep {
		return
	}
	img := d.Image(source.Image)
	if d.checkImage(img, source.drawn); img.Data == nil {
		return
	}
	look := look{rect: bounds(img.Size), key: img.Transparent, tint: source.bake}
	if d.target == Tilebake {
		look.tint, look.optional = pixels.NewTint(layer.Tint, layer.Opacity), true
	}
	look.size = repeatedSize(img, layer, d.atlas.MaxSize)
	look.repeated = look.size != img.Size
	d.backdrops = append(d.backdrops, backdropDraft{index, img, look})
}

// repeatedSize grows a small repeating image by whole copies, since each copy
// costs the device a draw.
func repeatedSize(img *link.Image, layer *bundle.Layer, maxSize int) image.Point {
	grow := func(side int, repeats bool) int {
		if !repeats || img.Format == "jpeg" {
			return side
		}
		return side * max(1, min((255+side)/side, maxSize/side))
	}
	return image.Pt(grow(img.Size.X, layer.RepeatX), grow(img.Size.Y, layer.RepeatY))
}

// A Backdrop is the picture of an image layer.
type Backdrop struct {
	*cut
	Image *link.Image
}

// Bitmap returns the pixels.
func (b Backdrop) Bitmap() *pixels.Bitmap { return b.whole }

// Unchanged reports whether the pixels are just those of the image's file.
func (b Backdrop) Unchanged() bool {
	return !b.tinted && b.Image.Transparent.A == 0 && b.whole.Rect.Size() == b.Image.Size
}
