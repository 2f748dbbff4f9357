package assets

import (
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/pack/lossy"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// shrinkPNG returns an asset's data, which is never larger than its file.
func shrinkPNG(asset bundle.Asset, file *source.File, allowLoss bool, encoder *encode.Encoder) []byte {
	name := strings.ToLower(asset.Path)
	if !strings.HasSuffix(name, ".png") {
		return file.Data
	}
	// A nine-patch's border is read as marks, which must keep their colour.
	if allowLoss && !strings.HasSuffix(name, ".9.png") && encode.IsStillPNG(file.Data) {
		return encoder.Convert(memo.Key{}.Text("lossy PNG").Hash(file.Hash), func() []byte { return reducePNG(file.Data) })
	}
	if encoder.Policy == encode.Quick {
		return file.Data
	}
	return encoder.Convert(memo.Key{}.Text("PNG").Hash(file.Hash), func() []byte { return encode.Recompress(file.Data) })
}

// reducePNG compresses tightly for every command, since the size decides which pixels ship.
func reducePNG(file []byte) []byte {
	exact := encode.Recompress(file)
	if img, problems := pixels.Open(file, diag.File("")); problems == nil {
		if reduced := encode.Tight.PNG(lossy.Image(pixels.NewBitmap(img)).NRGBA); len(reduced) < len(exact) {
			return reduced
		}
	}
	return exact
}
