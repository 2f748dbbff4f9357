package lower

import (
	"image"
	"image/color"

	"tilebake/bundle"
	"tilebake/compiler/link"
	"tilebake/compiler/pixels"
)

// A look is a recipe for pixels from one image.
type look struct {
	rect image.Rectangle
	key  color.NRGBA // the colour that is transparent
	flip pixels.Flip
	tint pixels.Tint
	size image.Point // of the result; zero leaves it as it comes

	turn     pixels.Turn // zero for what stays upright
	slip     image.Point
	repeated bool // size is reached by copies, not by scaling
	optional bool // the tint is left to the device where that gives the same picture

	// With a grid, the result is laid with its corner at a point of a cell, and sliced.
	grid, at image.Point
}

// A cut is what a look gives: one bitmap, or its slices that are not blank.
type cut struct {
	whole  *pixels.Bitmap
	tinted bool
	slices []slice // row by row
}

type slice struct {
	cell   image.Point
	bitmap *pixels.Bitmap
}

// keyOf is the transparent colour, which Tiled ignores in a collection of images.
func keyOf(tile *link.Tile) color.NRGBA {
	if tile.Tileset.Image == nil {
		return color.NRGBA{}
	}
	return tile.Image.Transparent
}

// place takes a variant's own pixels to those of its cell, on whose bottom-left corner it stands.
func (v variant) place() affine {
	return translation(pt(0, float64(v.grid.Y-v.size.Y))).after(fit(v.tile, v.flip, toPoint(v.size)))
}

func (v variant) look() look {
	box := pixelBox(v.place(), v.tile)
	return look{
		rect: v.tile.Rect, key: keyOf(v.tile), flip: v.flip, tint: v.tint,
		size: image.Pt(max(box.Dx(), 1), max(box.Dy(), 1)), grid: v.grid, at: box.Min,
	}
}

// cells returns the cells that a sliced look touches.
func (l look) cells() image.Rectangle {
	floor := bundle.FloorDiv
	last := l.at.Add(l.size).Sub(image.Pt(1, 1))
	return image.Rect(floor(l.at.X, l.grid.X), floor(l.at.Y, l.grid.Y), floor(last.X, l.grid.X)+1, floor(last.Y, l.grid.Y)+1)
}

// area is about how many pixels the look makes.
func (l look) area() int {
	cells := image.Pt(0, 0)
	if l.grid != cells {
		cells = l.cells().Size()
	}
	return max(l.rect.Dx()*l.rect.Dy(), l.size.X*l.size.Y, cells.X*l.grid.X*cells.Y*l.grid.Y)
}

func (l look) apply(src *image.NRGBA) (c cut) {
	img := pixels.Crop(src, l.rect)
	pixels.KeyOut(img, l.key)
	if c.tinted = l.tint != (pixels.Tint{}) && (!l.optional || l.tint.NeedsBaking(pixels.NewBitmap(img).Translucent)); c.tinted {
		l.tint.Apply(img)
	}
	switch {
	case l.turn != pixels.Turn{}:
		img = l.turn.Apply(l.flip.Apply(img), l.size)
	case l.repeated:
		img = pixels.Repeat(img, l.size)
	case l.flip&pixels.Diagonal != 0:
		img = l.flip.Apply(pixels.Scale(img, image.Pt(l.size.Y, l.size.X)))
	default:
		img = l.flip.Apply(pixels.Scale(img, l.size))
	}
	if size := img.Rect.Size(); l.slip != (image.Point{}) && min(size.X, size.Y) > 1 {
		img = pixels.Crop(img, img.Rect.Add(l.slip))
		pixels.Extrude(img, bounds(size.Sub(l.slip)), 1)
	}
	if l.grid == (image.Point{}) {
		c.whole = pixels.NewBitmap(img)
		return c
	}
	cells := l.cells()
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			part := img
			if r := bounds(l.grid).Add(image.Pt(x*l.grid.X, y*l.grid.Y)).Sub(l.at); r != img.Rect {
				part = pixels.Crop(img, r)
			}
			if bitmap := pixels.NewBitmap(part); !bitmap.Blank {
				c.slices = append(c.slices, slice{image.Pt(x, y), bitmap})
			}
		}
	}
	return c
}
