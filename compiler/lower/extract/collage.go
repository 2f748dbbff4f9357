package extract

import (
	"image"
	"math"

	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// addParts asks for the parts of its source image that a collage is painted from.
func (b *Batch) addParts(collage *scene.Collage) (parts []*Result) {
	for _, piece := range collage.Pieces {
		parts = append(parts, b.Add(collage.Source, Recipe{Rect: piece.From, Flip: piece.Flip}))
	}
	return parts
}

// paint returns a collage's pixels, once its parts are made.
func paint(img *scene.Image, parts []*Result) *image.NRGBA {
	canvas := pixels.New(img.Size)
	for i := range img.Collage.Pieces {
		paintPiece(canvas, &img.Collage.Pieces[i], parts[i].Whole.NRGBA)
	}
	return canvas
}

func paintPiece(canvas *image.NRGBA, piece *scene.Piece, part *image.NRGBA) {
	area := piece.Clip.Intersect(canvas.Rect)
	columns := make([]int, area.Dx())
	for i := range columns {
		columns[i] = 4 * nearest(area.Min.X+i, piece.Corner.X, piece.Size.X, part.Rect.Dx())
	}
	opacity := uint32(math.Round(piece.Opacity * opaque / 255))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := part.Pix[nearest(y, piece.Corner.Y, piece.Size.Y, part.Rect.Dy())*part.Stride:]
		to := canvas.Pix[canvas.PixOffset(area.Min.X, y):]
		for i, column := range columns {
			blend((*[4]uint8)(to[4*i:]), [4]uint8(from[column:]), opacity)
		}
	}
}

// nearest returns which of count source pixels lies under the centre of a pixel, if they
// are spread over a span and repeat beyond it.
func nearest(pixel int, start, length float64, count int) int {
	const slack = 1e-7 // so that a centre on an edge falls to the same side whatever the rounding
	index := int(math.Floor((float64(pixel)+0.5-start)*float64(count)/length + slack))
	return (index%count + count) % count
}

// opaque is full alpha in blend, which counts more finely than a pixel does.
const opaque = 255 * 257

// blend lays a pixel over another. Neither is premultiplied. An opacity of 257 leaves the upper one's alpha as it is.
func blend(under *[4]uint8, over [4]uint8, opacity uint32) {
	alpha := uint32(over[3]) * opacity
	switch alpha {
	case 0:
	case opaque:
		*under = over
	default:
		showing := uint32(under[3]) * (opaque - alpha) / 255
		total := alpha + showing
		for i := range 3 {
			under[i] = uint8((uint32(over[i])*alpha + uint32(under[i])*showing + total/2) / total)
		}
		under[3] = uint8((total + 128) / 257)
	}
}
