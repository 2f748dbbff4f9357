package extract

import (
	"image"
	"image/color"

	"tilebake/bundle"
	"tilebake/compiler/support/pixels"
)

// A Recipe says how to make pixels from one image.
type Recipe struct {
	Rect        image.Rectangle
	Transparent color.NRGBA
	Flip        pixels.Flip
	Tint        pixels.Tint
	Size        image.Point // of the result; zero leaves it as it comes

	Turn        pixels.Turn // zero for what stays upright
	Shift       image.Point // of the pixels within their box
	Repeated    bool        // Size is reached by copies, not by scaling
	DeviceTints bool        // the tint is left to the device where that gives the same picture

	// If Cell is not zero, the result is sliced by a grid of cells of that size. At is where its corner lies in the grid.
	Cell, At image.Point

	lossy bool // as its image is
}

// A Result is one bitmap, or its slices that are not blank.
type Result struct {
	Whole  *pixels.Bitmap
	Tinted bool
	Slices []Slice // row by row
}

// A Slice is the part of a result that lies in one cell.
type Slice struct {
	Cell   image.Point
	Bitmap *pixels.Bitmap
}

func (r Recipe) grid() bundle.Grid { return bundle.Grid{TileWidth: r.Cell.X, TileHeight: r.Cell.Y} }

// Cells returns the cells that a sliced result touches.
func (r Recipe) Cells() image.Rectangle {
	return r.grid().Touched(image.Rectangle{Max: r.Size}.Add(r.At))
}

// bitmaps is the most bitmaps that the recipe makes.
func (r Recipe) bitmaps() int {
	if r.Cell == (image.Point{}) {
		return 1
	}
	return r.Cells().Dx() * r.Cells().Dy()
}

// area is about how many pixels the recipe makes.
func (r Recipe) area() int {
	var sliced image.Point
	if r.Cell != sliced {
		sliced = r.grid().Pixels(r.Cells()).Size()
	}
	return max(r.Rect.Dx()*r.Rect.Dy(), r.Size.X*r.Size.Y, sliced.X*sliced.Y)
}

// cut copies the recipe's part of an image. If nothing is scaled or turned before the flip, it flips as it copies.
func (r Recipe) cut(src *image.NRGBA) (img *image.NRGBA, flipLeft pixels.Flip) {
	isPlainSquare := r.Size == r.Rect.Size() && r.Size.X == r.Size.Y && !r.Repeated
	if r.Flip != 0 && isPlainSquare && !r.Rect.Empty() && r.Rect.In(src.Rect) {
		return r.Flip.Apply(src.SubImage(r.Rect).(*image.NRGBA)), 0
	}
	return pixels.Crop(src, r.Rect), r.Flip
}

func (r Recipe) apply(src *image.NRGBA) (result Result) {
	img, flip := r.cut(src)
	pixels.KeyOut(img, r.Transparent)
	result.Tinted = r.Tint != (pixels.Tint{}) && (!r.DeviceTints || r.Tint.NeedsBaking(pixels.NewBitmap(img).Translucent))
	if result.Tinted {
		r.Tint.Apply(img)
	}
	switch {
	case r.Turn != pixels.Turn{}:
		img = r.Turn.Apply(flip.Apply(img), r.Size)
	case r.Repeated:
		img = pixels.Repeat(img, r.Size)
	case flip&pixels.Diagonal != 0:
		img = flip.Apply(pixels.Scale(img, image.Pt(r.Size.Y, r.Size.X)))
	default:
		img = flip.Apply(pixels.Scale(img, r.Size))
	}
	size := img.Rect.Size()
	if shift := image.Pt(min(r.Shift.X, size.X-1), min(r.Shift.Y, size.Y-1)); shift != (image.Point{}) {
		img = pixels.Crop(img, img.Rect.Add(shift))
		pixels.Extrude(img, image.Rectangle{Max: size.Sub(shift)}, 1)
	}
	if r.Cell == (image.Point{}) {
		result.Whole = pixels.NewBitmap(img).AllowingLoss(r.lossy)
		return result
	}
	cells := r.Cells()
	for i := range cells.Dx() * cells.Dy() {
		part, cell := img, cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))
		if box := r.grid().Box(cell).Sub(r.At); box != img.Rect {
			part = pixels.Crop(img, box)
		}
		if bitmap := pixels.NewBitmap(part); !bitmap.Blank {
			result.Slices = append(result.Slices, Slice{cell, bitmap.AllowingLoss(r.lossy)})
		}
	}
	return result
}
