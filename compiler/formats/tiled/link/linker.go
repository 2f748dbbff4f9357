// Package link follows a map's references: to tilesets, templates, images,
// classes and files. It hands on a scene, which has nothing left to look up.
package link

import (
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/internal/base/memo"
)

// A Linker shares tilesets and images among maps, and is safe for concurrent
// use. It is good for as long as only maps change.
type Linker struct {
	*formats.Build
	Projects []Project // which give the maps their classes
	Verbatim bool      // properties stay as the file has them: nothing is inherited, and name[0] stays a name

	shared memo.Table // tilesets and classes; it is never swept, so nothing else of a map may go in
}

// document opens a file that must be of some type, and adds its problems.
func (l *Linker) document(name, wantType string, problems *diag.List) *tmx.Document {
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
