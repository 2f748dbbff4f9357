package link

import (
	"github.com/zeebo/xxh3"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

func (l *Linker) image(ref *tmx.Image) *scene.Image {
	img := &scene.Image{Embedded: ref.Embedded, Transparent: ref.Transparent, NamedAt: ref.Source.At, At: ref.Source.At}
	img.Size.X, img.Size.Y = min(ref.Width, tmx.MaxTileSide), min(ref.Height, tmx.MaxTileSide)
	file := &source.File{Data: ref.Embedded, Hash: xxh3.Hash128(ref.Embedded)}
	if ref.Embedded == nil {
		match := ref.Source.Follow(l.Files)
		if img.Path, img.At = match.Path, diag.File(match.Path); !match.Found {
			img.Problems.Add(diag.MissingFile, ref.Source.At, "", "the image %q is not there", ref.Source.Path)
			return img
		}
		file = l.Files.Read(match.Path)
	}
	img.Lossy = l.IsLossy != nil && l.IsLossy(img.At.Text.Path)
	if img.Problems = file.Problems; img.Problems != nil {
		return img
	}
	var header pixels.Header
	if header, img.Problems = pixels.Check(file.Data, img.At); img.Problems == nil {
		img.Header, img.Data, img.Hash = header, file.Data, file.Hash
	}
	return img
}
