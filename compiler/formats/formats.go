// Package formats says what a reader of an input format must do. Each format has
// a folder here, and package readers lists them.
//
// A reader works in two steps. First it claims its files, and says what each
// depends on and will yield; that decides which files ship. Then the build calls
// the function that reads each level, world, sheet and font, on all cores.
package formats

import (
	"tilebake/bundle"
	"tilebake/compiler/art/font"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/internal/base/parallel"
)

// A Reader picks its format's files from those that no earlier reader has claimed.
type Reader func(p *Project, names []string) []Claim

// A Claim is a file or a folder that a reader has taken. If it yields nothing,
// it is an editor's file, and does not ship.
type Claim struct {
	Path     string
	IsFolder bool
	Why      string    // as "tilebake files" prints it
	MayShip  bool      // "ship" can make it an asset too, although it holds levels
	Problems diag.List // those that reading it does not report

	Uses  []string // the files that it is made from, whether they are there or not; they do not ship
	Parts []string // those of Uses that yield nothing of their own, whichever reader claims them
	Reads []string // other files that it depends on, and that still ship

	Levels []Level
	Worlds []World
	Art    []Art // one sheet, or the sizes of a font in their order
}

// A Level is read again whenever the claimed file changes.
type Level struct {
	Name string                                 // a path, of which the part inside the bundle is the level's ID
	Read func(*Build) (*scene.Scene, diag.List) // gives no scene if the file cannot be read
}

// A World is read after the levels of its bundle, whose sizes it needs.
type World struct {
	Name string // as for a Level
	Read func(*Build, Levels) (bundle.World, diag.List)
}

// Levels are those of a bundle. One that did not compile is nil, and has its own error.
type Levels map[LevelKey]*bundle.Level

// A LevelKey is the Path of a Claim, and the Name of one of its levels.
type LevelKey struct{ Path, Name string }

// An Art is a sheet or a font, whose key is the claim's path in the bundle. It is read again
// when the config changes, or a file that the claim lists. Set one of its two functions.
type Art struct {
	ReadSheet func(*Build) *sheet.Sheet
	ReadFont  func() (*font.Font, diag.List) // gives no font if there is an error
	Linked    bool                           // it also depends on what other files of the project become
}

// Each makes a Reader from a function that judges one file at a time, on
// all cores. That function returns nil for a file of another format, and need not set Path.
func Each(claim func(p *Project, name string) *Claim) Reader {
	return func(p *Project, names []string) (claims []Claim) {
		for i, made := range parallel.Map(names, func(name string) *Claim { return claim(p, name) }) {
			if made != nil {
				made.Path = names[i]
				claims = append(claims, *made)
			}
		}
		return claims
	}
}
