// Package readers lists the input formats.
package readers

import (
	"cmp"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/aseprite"
	"tilebake/compiler/formats/atlas"
	"tilebake/compiler/formats/bmfont"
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
		ldtk.Claim, // before Tiled, whose maps it can export
		tiled.Claim,
		bmfont.Reader,
		imagefont.Reader,
		truetype.Reader,
		otherFonts,
		atlas.NewReader(jsonsheet.Format, sparrow.Format, libgdx.Format),
		imagesheet.Folders,
		aseprite.Reader,
		imagesheet.Images,
	}
}

// MapExtensions are those of the files that always hold levels.
var MapExtensions = append([]string{".ldtk"}, tiled.MapExtensions...)

// IsMap reports whether a file holds levels, even if it is broken or lies outside every bundle.
func IsMap(files *source.Files, name string) bool {
	return ldtk.IsProject(files, name) || tiled.IsMap(files, name)
}

// WhySource says what an editor's own file is, by its name alone, or returns "".
func WhySource(name string) string {
	if formats.HasExtension(name, ".aseprite", ".ase", ".xcf", ".psd") {
		return "an artist's working file"
	}
	return cmp.Or(ldtk.WhySource(name), tiled.WhySource(name))
}

// Verbatim reads a map for prep-level, which takes only Tiled's.
func Verbatim(files *source.Files, name string) (*scene.Scene, diag.List) {
	if ldtk.IsProject(files, name) {
		return nil, diag.List{diag.New(diag.WrongFileType, diag.File(name), "", `prep-level takes one Tiled map; for an LDtk project, use build with "runtime": "hs2d"`)}
	}
	return tiled.Verbatim(files, name)
}
