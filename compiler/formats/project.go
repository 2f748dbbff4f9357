package formats

import (
	"path"
	"slices"

	"tilebake/compiler/amend"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// The reasons for a claim that the config asks for.
const (
	WhySheet = `named under "sprites" in ` + config.FileName
	WhyFont  = `named under "fonts" in ` + config.FileName
)

// A Project is what a reader knows while it claims files.
type Project struct {
	Files      *source.Files
	Root       string // where the config's globs start
	Repository string // the folder with .git, or empty
	Config     *config.Config
	Globs      config.Globs
	Names      []string // every file of the bundles that is neither ignored nor excluded
	SingleMap  bool     // the user named one file, which is meant as a map

	// LevelID gives the ID that a level will have, from its Name.
	LevelID func(name string) string

	// BundleOf returns the folder of the innermost bundle that holds one of Names.
	BundleOf func(name string) string

	// Search lists the files that one of the config's globs matches, also outside the bundles. It reads the disk.
	Search func(glob string) []string
}

// A Build is what a reader knows once every file has its role.
type Build struct {
	*Project

	// Shared keeps what several levels have in common. It lasts for as long as only maps change.
	Shared *memo.Table

	// Watching says that another build may follow, so parsed files are worth keeping.
	Watching bool

	// Amender is for the tiles of a sheet. The build applies it to scenes itself.
	Amender *amend.Amender

	// IsLossy says whether the config allows loss in an image.
	IsLossy func(names ...string) bool

	// Target says what a file is called on the device when the file from names it, or gives "".
	// It is nil for a single map, which ships no other file.
	Target func(from, file string) (value string, isLevel bool, problem string)
}

// Matches reports whether one of the config's globs names a file.
func (p *Project) Matches(globs []string, name string) bool {
	return config.Match(globs, source.Relative(p.Root, name))
}

// Follow finds the file that a reference names, and warns of what is doubtful about the reference.
func (p *Project) Follow(ref string, at diag.Pos, problems *diag.List) source.Match {
	dir := path.Dir(at.Text.Path)
	match := p.Files.Find(dir, ref)
	_, inside := source.Within(p.Repository, match.Path)
	_, fromInside := source.Within(p.Repository, at.Text.Path)
	switch {
	case !match.Found:
		problems.Add(diag.BrokenLink, at, "", "%q is not there", ref)
	case match.Absolute:
		problems.Add(diag.UnportablePath, at, "", "%q is an absolute path", ref)
	case p.Repository != "" && fromInside && !inside:
		problems.Add(diag.UnportablePath, at, "", "%q is outside the repository", ref)
	}
	if match.Found && match.Recased {
		problems.Add(diag.LetterCase, at, "", "%q is really named %q", ref, source.Relative(dir, match.Path))
	}
	return match
}

// SpritesFor returns the last entry under "sprites" that matches a file, or nil.
func (p *Project) SpritesFor(name string) *config.Sprites {
	if i := p.Globs.Sprites.Last(source.Relative(p.Root, name)); i >= 0 {
		return &p.Config.Sprites[i]
	}
	return nil
}

// Pages picks a claim's Parts from the files that a description names: its images, except those
// that the config also cuts into frames or glyphs, by a grid or a layout. So a glob that matches both a description and
// its image does not ship the pixels twice.
func (p *Project) Pages(uses []string) []string {
	return slices.DeleteFunc(slices.Clone(uses), func(name string) bool {
		if font := p.FontFor(name); font != nil {
			return !IsImageName(name) || font.Characters != ""
		}
		sprites := p.SpritesFor(name)
		return !IsImageName(name) || sprites != nil && (sprites.Frame != nil || sprites.Layout != "")
	})
}

// ClaimSheet claims a file that an entry under "sprites" names. uses are the other files that fill reads.
func (p *Project) ClaimSheet(name string, uses []string, fill func(*sheet.Builder)) *Claim {
	read := func(*Build) *sheet.Sheet {
		if problems := p.Files.Read(name).Problems; problems != nil {
			return &sheet.Sheet{Problems: problems}
		}
		return sheet.Build(p.Files, name, *p.SpritesFor(name), fill)
	}
	return &Claim{Why: WhySheet, Uses: uses, Parts: p.Pages(uses), Art: []Art{{ReadSheet: read}}}
}
