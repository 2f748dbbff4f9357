package link

import (
	"image"

	"github.com/zeebo/xxh3"

	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/source"
)

func (l *Linker) image(ref *tmx.Image) (img *scene.Image) {
	if ref.Embedded == nil {
		img = l.Image(ref.Source.Path, ref.Source.At)
	} else {
		img = l.ImageOf(&source.File{Data: ref.Embedded, Hash: xxh3.Hash128(ref.Embedded)}, ref.Source.At)
	}
	img.Embedded, img.Transparent = ref.Embedded, ref.Transparent
	if img.Problems != nil {
		img.Size = image.Pt(min(ref.Width, tmx.MaxTileSide), min(ref.Height, tmx.MaxTileSide))
	}
	return img
}
