package packed

import (
	"image"
	"image/color"
	"math"
	"slices"

	"tilebake/bundle"
)

// art numbers the pictures of a level's image layers and tile objects.
type art struct {
	images   []*bundle.Image
	pictures []*bundle.Picture
	numbers  map[*bundle.Picture]int
}

func (a *art) number(picture *bundle.Picture) int {
	number, known := a.numbers[picture]
	if !known {
		number = len(a.pictures)
		a.numbers[picture] = number
		a.pictures = append(a.pictures, picture)
	}
	return number
}

// art writes the level's sprites in drawing order, the reels of frames that they
// play, and the pictures. It comes after the layers, which number pictures too.
func (w *writer) art(level *bundle.Level, a *art) {
	var reels, reel writer
	reelNumbers := map[string]int{}
	sprite := func(layer *bundle.Layer, o *bundle.Object) {
		reel.buf = reel.buf[:0]
		reel.array(func() {
			for _, frame := range o.Sprite.Frames {
				reel.ints(a.number(frame.Picture), frame.DurationMs)
			}
		})
		number, known := reelNumbers[string(reel.buf)]
		if !known {
			number = len(reelNumbers)
			reelNumbers[string(reel.buf)] = number
			reels.raw(string(reel.buf))
		}
		box := o.Sprite.Box
		inset := box.Min.Sub(image.Pt(int(math.Floor(o.X)), int(math.Floor(o.Y))))
		w.array(func() {
			w.ints(number, box.Min.X, box.Min.Y, box.Dx(), box.Dy(), inset.X, inset.Y, rgba(layer.Tint, layer.Opacity*o.Opacity))
			w.bool(o.Visible)
			if layer.Parallax != (bundle.Point{X: 1, Y: 1}) {
				// Tiled rounds after it adds the parallax, so the device needs what rounding dropped.
				whole := bundle.Point{X: o.X, Y: o.Y}.Round()
				w.numbers(o.X-float64(whole.X), o.Y-float64(whole.Y))
			}
		})
	}
	w.object(func() {
		w.key("sprites").array(func() {
			for _, layer := range level.Layers {
				for _, i := range layer.Drawn {
					sprite(layer, &layer.Objects[i])
				}
			}
		})
		w.key("reels").raw("[" + string(reels.buf) + "]")
		each(w.key("pictures"), a.pictures, func(picture **bundle.Picture) { w.picture(*picture, a.images) })
	})
}

func (w *writer) picture(p *bundle.Picture, images []*bundle.Image) {
	w.array(func() {
		w.ints(p.Width, p.Height)
		w.bool(p.Opaque)
		w.bool(p.Baked)
		each(w, p.Parts, func(part *bundle.Part) {
			w.row(slices.Index(images, part.Image), part.From.Min.X, part.From.Min.Y, part.From.Dx(), part.From.Dy(), part.At.X, part.At.Y)
		})
	})
}

// rgba is a colour as BrightScript holds it: a signed 32-bit Integer.
func rgba(c color.NRGBA, opacity float64) int {
	alpha := uint32(math.Round(float64(c.A) * max(0, min(opacity, 1))))
	return int(int32(uint32(c.R)<<24 | uint32(c.G)<<16 | uint32(c.B)<<8 | alpha))
}
