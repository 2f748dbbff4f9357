package report

import (
	"image"
	"math"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/pack/lossy"
	"tilebake/compiler/support/pixels"
)

// swatchSide is the most pixels that a swatch has each way.
const swatchSide = 192

// A swatch is some of a file's pixels, exact and lossy, as two PNG files.
type swatch struct {
	files   [2][]byte
	size    image.Point
	quality float64
}

// wholeImage gives an asset as a region, if it is a PNG.
func wholeImage(asset bundle.Asset) (bundle.Region, bool) {
	header, err := pixels.ReadHeader(asset.Data)
	return bundle.Region{Image: &bundle.Image{Data: asset.Data}, From: image.Rectangle{Max: header.Size}}, err == nil && encode.IsStillPNG(asset.Data)
}

// newSwatch lays pieces out in rows, from the one that lost most. It returns nil if none changed.
func newSwatch(pairs []pair) *swatch {
	decoded := map[*bundle.Image]*image.NRGBA{}
	var pieces [2][]*pixels.Bitmap
	for _, both := range pairs {
		for side, region := range both {
			if decoded[region.Image] == nil {
				decoded[region.Image], _ = pixels.Open(region.Image.Data, diag.File(""))
				if decoded[region.Image] == nil {
					return nil // a damaged asset, which has its error
				}
			}
			pieces[side] = append(pieces[side], cut(decoded[region.Image], region)...)
		}
	}
	worst, most := 0, 0.0
	var total lossy.Loss
	for i := range pieces[0] {
		loss := lossy.Measure(pieces[0][i], pieces[1][i])
		total = total.Plus(loss)
		if loss.Squares > most {
			worst, most = i, loss.Squares
		}
	}
	if most == 0 {
		return nil
	}
	s := &swatch{quality: math.Floor(total.Decibels())}
	for side, all := range pieces {
		img := layOut(slices.Concat(all[worst:], all[:worst]))
		s.files[side] = encode.Quick.PNG(img)
		s.size = img.Rect.Size()
	}
	return s
}

// cut gives a region as the device shows it, in pieces that fit a swatch.
func cut(page *image.NRGBA, region bundle.Region) (pieces []*pixels.Bitmap) {
	size := region.From.Size()
	for top := 0; top < size.Y; top += swatchSide {
		for left := 0; left < size.X; left += swatchSide {
			piece := pixels.New(image.Pt(min(swatchSide, size.X-left), min(swatchSide, size.Y-top)))
			for y := range piece.Rect.Dy() {
				for x := range piece.Rect.Dx() {
					from := region.From.Min.Add(region.Flip.Source(left+x, top+y, size))
					piece.SetNRGBA(x, y, page.NRGBAAt(from.X, from.Y))
				}
			}
			pieces = append(pieces, pixels.NewBitmap(piece))
		}
	}
	return pieces
}

func layOut(pieces []*pixels.Bitmap) *image.NRGBA {
	img := pixels.New(image.Pt(swatchSide, swatchSide))
	var at image.Point
	var used image.Rectangle
	for _, piece := range pieces {
		if at.X+piece.Rect.Dx() > swatchSide {
			at = image.Pt(0, used.Max.Y)
		}
		if box := piece.Rect.Add(at); box.In(img.Rect) {
			pixels.Paste(img, at, piece.NRGBA)
			used = used.Union(box)
			at.X = box.Max.X
		}
	}
	return pixels.Crop(img, used)
}
