package prepared

import (
	"image"

	"tilebake/bundle"
)

// imageLayers returns a layer for each part of a picture. Tiled cannot repeat a picture that is split into
// parts, so along such an axis the parts are copied until they cover all that a camera can see.
func (c *Converter) imageLayers(from *bundle.Layer, layer Layer) ([]Layer, error) {
	picture := from.Picture
	if picture == nil {
		layer.Image = &Image{}
		return []Layer{layer}, nil
	}
	if picture.Baked {
		layer.Opacity, layer.TintColor = 1, ""
	}
	canvas, origin := c.canvas(from), c.Level.ParallaxOrigin
	copies, first := image.Rect(0, 0, 1, 1), picture.Parts[0].From
	if layer.RepeatX && (!c.Target.Repeats || first.Dx() < picture.Width) {
		layer.RepeatX = false
		copies.Min.X, copies.Max.X = cover(canvas.Min.X, canvas.Max.X, picture.Width, from.Parallax.X, origin.X-from.Offset.X)
	}
	if layer.RepeatY && (!c.Target.Repeats || first.Dy() < picture.Height) {
		layer.RepeatY = false
		copies.Min.Y, copies.Max.Y = cover(canvas.Min.Y, canvas.Max.Y, picture.Height, from.Parallax.Y, origin.Y-from.Offset.Y)
	}
	var layers []Layer
	if float64(copies.Dx())*float64(copies.Dy()) > maxExtraCells/minLayerCells {
		return nil, ErrTooLarge
	}
	for i := range copies.Dx() * copies.Dy() {
		corner := image.Pt((copies.Min.X+i%copies.Dx())*picture.Width, (copies.Min.Y+i/copies.Dx())*picture.Height)
		for _, part := range picture.Parts {
			next := layer
			if layers != nil && !c.addExtra(&next, "part") {
				return nil, ErrTooLarge
			}
			next.move(corner.Add(part.At))
			next.Image = c.image(part.Image)
			layers = append(layers, next)
		}
	}
	return layers, nil
}

// halfView is half the longer side of a Roku's largest screen.
const halfView = 960

// cover returns the range of copies that a camera between low and high can see.
func cover(low, high, period int, parallax, origin float64) (first, end int) {
	if parallax != 1 {
		for _, centre := range []float64{float64(low), float64(high)} {
			seen := int(origin + parallax*(centre-origin))
			low, high = min(low, seen-halfView), max(high, seen+halfView)
		}
	}
	return bundle.FloorDiv(low, period), bundle.FloorDiv(high-1, period) + 1
}

func (c *Converter) image(img *bundle.Image) *Image {
	return &Image{Path: c.Path(img), ImageWidth: img.Width, ImageHeight: img.Height}
}
