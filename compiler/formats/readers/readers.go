// Package readers lists the input formats.
package readers

import (
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/aseprite"
	"tilebake/compiler/formats/atlas"
	"tilebake/compiler/formats/bmfont"
	"tilebake/compiler/formats/folder"
	"tilebake/compiler/formats/imagefont"
	"tilebake/compiler/formats/imagesheet"
	"tilebake/compiler/formats/jsonsheet"
	"tilebake/compiler/formats/ldtk"
	"tilebake/compiler/formats/libgdx"
	"tilebake/compiler/formats/sparrow"
	"tilebake/compiler/formats/tiled"
	"tilebake/compiler/formats/truetype"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/source"
)

// All returns the readers, in the order in which they claim files.
func All() []formats.Reader {
	return []formats.Reader{
		ldtk.Reader, // before Tiled, whose maps it can export
		tiled.Reader,
		bmfont.Reader,
		imagefont.Reader,
		truetype.Reader,
		otherFonts,
		atlas.NewReader(jsonsheet.Format, sparrow.Format, libgdx.Format),
		folder.Reader,
		aseprite.Reader,
		imagesheet.Reader,
	}
}

// Verbatim reads a map for prep-level, which takes only Tiled's.
func Verbatim(files *source.Files, name string) (*scene.Scene, diag.List) {
	if ldtk.Reader.IsMap(files, name) {
		return nil, diag.List{diag.New(diag.WrongFileType, diag.File(name), "", `prep-level takes one Tiled map; for an LDtk project, use build with "runtime": "hs2d"`)}
	}
	return tiled.Verbatim(files, name)
}
