package assets

import (
	"bytes"
	"errors"
	"image/jpeg"

	"golang.org/x/image/bmp"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/pixels"
)

// checkImage reports a file that is named as an image and that a device could
// not load. It reads only the header.
func checkImage(file string, data []byte, budgets config.Budgets) (problems diag.List) {
	if !formats.IsImageName(file) {
		return nil
	}
	header, err := pixels.ReadHeader(data)
	size, format := header.Size, header.Format
	_, rareJPEG := errors.AsType[jpeg.UnsupportedError](err)
	switch at := diag.File(file); {
	case (rareJPEG || format == "jpeg" && err == nil) && pixels.OddJPEG(data) != "":
		problems.Add(diag.OddJPEG, at, "", "this JPEG is %s, so a Roku may not read it", pixels.OddJPEG(data))
	case errors.Is(err, bmp.ErrUnsupported):
		// The file is whole. Go cannot read this kind of BMP, but a Roku may.
	case err != nil:
		problems.Add(diag.DamagedAsset, at, "", "this is not a readable image: %v", err)
	case format == "png" && bytes.LastIndex(data, []byte("IEND")) < 0:
		problems.Add(diag.DamagedAsset, at, "", "this image is cut short")
	case max(size.X, size.Y) > budgets.ImageSize:
		problems.Add(diag.ImageBudget, at, "", "no map uses this image, so it ships as an asset, and it is %d×%d pixels, over the budget of %d a side",
			size.X, size.Y, budgets.ImageSize)
	}
	return problems
}
