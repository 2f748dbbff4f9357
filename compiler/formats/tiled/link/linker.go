// Package link follows a map's references: to tilesets, templates, images,
// classes and files. It hands on a scene, which has nothing left to look up.
package link

import (
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// A Linker shares tilesets and images among maps, and is safe for concurrent
// use. It is good for as long as only maps change.
type Linker struct {
	*formats.Build
	projects Projects
	verbatim bool
	shared   memo.Table // tilesets and classes; it is never swept, so nothing else of a map may go in
}

// New makes a linker that gives maps the classes of these projects.
func New(b *formats.Build, projects Projects) *Linker { return &Linker{Build: b, projects: projects} }

// NewVerbatim makes a linker for one map, whose properties stay as the file has them:
// nothing is inherited from classes or tiles, and name[0] stays a name.
func NewVerbatim(files *source.Files) *Linker {
	return &Linker{Build: &formats.Build{Project: &formats.Project{Files: files}}, verbatim: true}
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
