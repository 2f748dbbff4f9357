package packed

import (
	"image"
	"image/color"
	"math"
	"slices"

	"tilebake/bundle"
)

// pictureNumber gives a picture's place among those of the level's image layers and tile objects.
func (p *levelPacker) pictureNumber(picture *bundle.Picture) int {
	row := pictureRow{Width: picture.Width, Height: picture.Height, Opaque: picture.Opaque, Baked: picture.Baked}
	if picture.Kind != nil {
		row.Kind = *picture.Kind
	} else {
		row.Parts = each(picture.Parts, func(part bundle.Part) partRow {
			return partRow{slices.Index(p.pictureImages, part.Image), part.From.Min.X, part.From.Min.Y, part.From.Dx(), part.From.Dy(), part.At.X, part.At.Y}
		})
	}
	return p.pictures.number(row)
}

// scenery gives the level's decals in drawing order, the animations that they
// play, and the pictures. It comes after the layers, which number pictures too.
func (p *levelPacker) scenery() object {
	var decals []decalRow
	var animations distinct
	for _, layer := range p.level.Layers {
		for _, i := range layer.Drawn {
			o := &layer.Objects[i]
			var steps []int
			for _, frame := range o.Sprite.Frames {
				steps = append(steps, p.pictureNumber(frame.Picture), frame.DurationMs)
			}
			box := o.Sprite.Box
			inset := box.Min.Sub(image.Pt(int(math.Floor(o.X)), int(math.Floor(o.Y))))
			whole := bundle.Point{X: o.X, Y: o.Y}.Round()
			decals = append(decals, decalRow{
				Animation: animations.number(steps), X: box.Min.X, Y: box.Min.Y, Width: box.Dx(), Height: box.Dy(), InsetX: inset.X, InsetY: inset.Y,
				Color: rgba(layer.Tint, layer.Opacity*o.Opacity), Visible: o.Visible, RestX: o.X - float64(whole.X), RestY: o.Y - float64(whole.Y),
			})
		}
	}
	return object{{"decals", decals}, {"animations", animations.values}, {"pictures", p.pictures.values}}
}

// rgba is a colour as BrightScript holds it: a signed 32-bit Integer.
func rgba(c color.NRGBA, opacity float64) int {
	alpha := uint32(math.Round(float64(c.A) * max(0, min(opacity, 1))))
	return int(int32(uint32(c.R)<<24 | uint32(c.G)<<16 | uint32(c.B)<<8 | alpha))
}
