package pixels

import (
	"image"

	"tilebake/compiler/diag"
)

// Check reads an image's header, and says why Decode may not be given it.
func Check(data []byte, at diag.Pos) (header Header, problems diag.List) {
	header, err := ReadHeader(data)
	switch size := header.Size; {
	case err != nil:
		problems.Add(diag.BadImage, at, "", "cannot read the image: %v", err)
	case size.X <= 0 || size.Y <= 0:
		problems.Add(diag.BadImage, at, "", "the image has no pixels")
	case size.X > header.MaxPixels()/size.Y:
		problems.Add(diag.OverLimit, at, "", "the image is %d×%d, more than the limit of %d pixels", size.X, size.Y, header.MaxPixels())
	}
	return header, problems
}

// Open checks and decodes an image. It gives pixels or problems.
func Open(data []byte, at diag.Pos) (*image.NRGBA, diag.List) {
	header, problems := Check(data, at)
	if problems != nil {
		return nil, problems
	}
	img, err := Decode(data, header)
	if err != nil {
		problems.Add(diag.BadImage, at, "", "cannot read the image: %v", err)
	}
	return img, problems
}
