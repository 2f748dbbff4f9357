package bundle

import "image"

// MaxImageSide is the longest side of a bitmap on a Roku.
const MaxImageSide = 2048

// An Image is a file that the device loads as one bitmap.
type Image struct {
	Path          string
	Width, Height int
	Data          []byte // PNG or JPEG
}

// TextureBytes is what the image costs once loaded.
func (i *Image) TextureBytes() int { return TextureBytes(i.Width, i.Height) }

func totalTextureBytes(images []*Image) (total int) {
	for _, img := range images {
		total += img.TextureBytes()
	}
	return total
}

// TextureBytes is the cost of a bitmap on a Roku, which pads each side to a
// multiple of 32 pixels.
func TextureBytes(width, height int) int {
	padded := func(side int) int { return (side + 31) / 32 * 32 }
	return 4 * padded(width) * padded(height)
}

// A Region is a rectangle of an image.
type Region struct {
	Image *Image
	From  image.Rectangle
	Flip  Flip // only a kind's pixels have one
}

// A Picture is anything that is drawn whole, such as an image layer or a frame.
// It has several parts when it is larger than a bitmap may be, and none if it is blank.
type Picture struct {
	Width, Height int
	Opaque        bool
	Baked         bool // the tint and opacity of its layer and object are in its pixels
	Parts         []Part
	Kind          *int // set if the picture is just that kind's region
}

// A Part is a region, placed in a Picture.
type Part struct {
	Region
	At image.Point
}
