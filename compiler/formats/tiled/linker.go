package tiled

import (
	"image"

	"github.com/zeebo/xxh3"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// A linker shares tilesets and images among maps, and is safe for concurrent
// use. It is good for as long as only maps change.
type linker struct {
	*formats.Build
	projects []project // which give the maps their classes
	verbatim bool      // properties stay as the file has them: nothing is inherited, and name[0] stays a name

	shared memo.Table // tilesets and classes; it is never swept, so nothing else of a map may go in
}

// document opens a file that must be of some type, and adds its problems.
func (l *linker) document(name, wantType string, problems *diag.List) *tmx.Document {
	document := tmx.Load(l.Files, name)
	problems.Extend(document.Problems)
	if document.Type != wantType && !document.Problems.HasErrors() {
		problems.Add(diag.WrongFileType, diag.File(name), "", "this file is not a Tiled %s", wantType)
	}
	for _, link := range document.Links {
		l.Follow(link.Path, link.At, problems)
	}
	return document
}

func (l *linker) image(ref *tmx.Image) (img *scene.Image) {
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
