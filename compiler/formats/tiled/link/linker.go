// Package link follows a map's references: to tilesets, templates, images,
// classes and files. It hands on a scene, which has nothing left to look up.
package link

import (
	"path"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// Options describe the project around the maps.
type Options struct {
	Repository string   // references that leave it get a warning; may be empty
	Projects   []string // files that define classes
	Keep       []config.Keep
	Amend      []config.Tiles
	IsLossy    func(files ...string) bool // may be nil

	// Target says what a file property in the file from becomes: a pkg:/ path, or a
	// level's ID. When it is nil or gives "", the property stays as typed.
	Target func(from, file string) (value string, isLevel bool, problem string)

	// Verbatim leaves properties as the files have them: nothing is inherited from
	// classes or tiles, and name[0] stays a name. Such a linker serves one map.
	Verbatim bool
}

// A Linker shares tilesets and images among maps, and is safe for concurrent
// use. It is good for as long as only maps change.
type Linker struct {
	Options
	Problems diag.List // of the project files

	files    *source.Files
	projects []project
	shared   memo.Table // never swept, so of a map it holds only the tilesets
}

// New reads the project files.
func New(files *source.Files, options Options) *Linker {
	l := &Linker{Options: options, files: files}
	for _, name := range options.Projects {
		l.loadProject(name)
	}
	return l
}

// Forget frees a map's model, once it is linked for the last time.
func (l *Linker) Forget(name string) { tiled.Forget(l.files, name) }

// Unload frees a map's text, while no map is being linked.
func (l *Linker) Unload(text *diag.Text) { tiled.Unload(l.files, text) }

// document opens a file that must be of some type, and adds its problems.
func (l *Linker) document(name, wantType string, problems *diag.List) *tiled.Document {
	document := tiled.Load(l.files, name)
	problems.Extend(document.Problems)
	if document.Type != wantType && !document.Problems.HasErrors() {
		problems.Add(diag.WrongFileType, diag.File(name), "", "this file is not a Tiled %s", wantType)
	}
	for _, link := range document.Links {
		l.audit(link.Ref, problems)
	}
	return document
}

// audit follows a reference, and warns of what is doubtful about it.
func (l *Linker) audit(ref tiled.Ref, problems *diag.List) source.Match {
	match := ref.Follow(l.files)
	_, inside := source.Within(l.Repository, match.Path)
	_, fromInside := source.Within(l.Repository, ref.At.Text.Path)
	switch {
	case !match.Found:
		problems.Add(diag.BrokenLink, ref.At, "", "%q is not there", ref.Path)
	case match.Absolute:
		problems.Add(diag.UnportablePath, ref.At, "", "%q is an absolute path", ref.Path)
	case l.Repository != "" && fromInside && !inside:
		problems.Add(diag.UnportablePath, ref.At, "", "%q is outside the repository", ref.Path)
	}
	if match.Found && match.Recased {
		problems.Add(diag.LetterCase, ref.At, "", "%q is really named %q", ref.Path,
			source.Relative(path.Dir(ref.At.Text.Path), match.Path))
	}
	return match
}
