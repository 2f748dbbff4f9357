package packed

import (
	"image"
	"image/color"
	"math"
	"slices"

	"tilebake/bundle"
)

// pictureNumber gives a picture's place among those of the level's image layers and tile objects.
func (p *levelWriter) pictureNumber(picture *bundle.Picture) int {
	return p.pictures.number(func(w *writer) { w.picture(picture, p.pictureImages) })
}

// scenery writes the level's decals in drawing order, the animations that they
// play, and the pictures. It comes after the layers, which number pictures too.
func (p *levelWriter) scenery() {
	var animations distinct
	decal := func(layer *bundle.Layer, o *bundle.Object) {
		number := animations.number(func(steps *writer) {
			each(steps, o.Sprite.Frames, func(frame *bundle.SpriteFrame) { steps.ints(p.pictureNumber(frame.Picture), frame.DurationMs) })
		})
		box := o.Sprite.Box
		inset := box.Min.Sub(image.Pt(int(math.Floor(o.X)), int(math.Floor(o.Y))))
		whole := bundle.Point{X: o.X, Y: o.Y}.Round()
		p.row(decalRow{
			Animation: number, X: box.Min.X, Y: box.Min.Y, Width: box.Dx(), Height: box.Dy(), InsetX: inset.X, InsetY: inset.Y,
			Color: rgba(layer.Tint, layer.Opacity*o.Opacity), Visible: o.Visible, RestX: o.X - float64(whole.X), RestY: o.Y - float64(whole.Y),
		})
	}
	p.object(func() {
		p.key("decals").array(func() {
			for _, layer := range p.level.Layers {
				for _, i := range layer.Drawn {
					decal(layer, &layer.Objects[i])
				}
			}
		})
		p.key("animations").distinct(&animations)
		p.key("pictures").distinct(&p.pictures)
	})
}

func (w *writer) picture(p *bundle.Picture, images []*bundle.Image) {
	row := pictureRow{Width: p.Width, Height: p.Height, Opaque: p.Opaque, Baked: p.Baked}
	parts := p.Parts
	if p.Kind != nil {
		row.Kind = func() { w.ints(*p.Kind) }
		parts = nil
	}
	row.Parts = func() {
		each(w, parts, func(part *bundle.Part) {
			w.row(partRow{slices.Index(images, part.Image), part.From.Min.X, part.From.Min.Y, part.From.Dx(), part.From.Dy(), part.At.X, part.At.Y})
		})
	}
	w.row(row)
}

// rgba is a colour as BrightScript holds it: a signed 32-bit Integer.
func rgba(c color.NRGBA, opacity float64) int {
	alpha := uint32(math.Round(float64(c.A) * max(0, min(opacity, 1))))
	return int(int32(uint32(c.R)<<24 | uint32(c.G)<<16 | uint32(c.B)<<8 | alpha))
}
