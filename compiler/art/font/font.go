package font

import (
	"cmp"
	"image"
	"path"
	"slices"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// A Font is ready to be packed.
type Font struct {
	LineHeight, Base int
	Glyphs           map[rune]Glyph // always with a space and a StandIn
	Kernings         map[[2]rune]int
}

// A Glyph is a character's picture, trimmed.
type Glyph struct {
	Bitmap  *pixels.Bitmap // nil if nothing is drawn
	Offset  image.Point    // from the pen, which is at the line's top
	Advance int
}

type parseKey struct {
	path string
	hash source.Hash
}

type parsed struct {
	*Description
	problems diag.List
}

func load(files *source.Files, file *source.File) parsed {
	return memo.Get(files.Content, parseKey{file.Path, file.Hash}, func() (p parsed) {
		p.Description, p.problems = Parse(file.Path, file.Data)
		return p
	})
}

// IsDescription reports whether a file is a BMFont description, even one with errors further on.
func IsDescription(files *source.Files, name string) bool {
	return load(files, files.Read(name)).LineHeight > 0
}

// Uses lists the images that a description names, whether they are there or not.
func Uses(files *source.Files, name string) (uses []string) {
	if file := files.Read(name); file.Problems == nil {
		for _, page := range load(files, file).Pages {
			uses = append(uses, files.Find(path.Dir(name), page.File).Path)
		}
	}
	slices.Sort(uses)
	return slices.Compact(uses)
}

// Read returns the font that a file and its entry describe, or nil if one of the problems is an error.
func Read(files *source.Files, name string, entry config.Font) (*Font, diag.List) {
	file := files.Read(name)
	if file.Problems != nil {
		return nil, file.Problems
	}
	c := cutter{Font: &Font{Glyphs: map[rune]Glyph{}}}
	if entry.Characters != "" {
		c.cutImage(file, entry)
	} else if _, err := pixels.ReadHeader(file.Data); err == nil {
		c.problems.Add(diag.BadFont, diag.File(name), "", `this is an image, so its entry needs "characters"; for a BMFont, name only its description`)
	} else {
		c.cutBMFont(files, file)
	}
	if c.problems.HasErrors() {
		return nil, c.problems
	}
	c.LineHeight = cmp.Or(entry.LineHeight, c.LineHeight)
	letterSpacing := 0
	if entry.LetterSpacing != nil {
		letterSpacing = *entry.LetterSpacing
	} else if entry.Characters != "" && entry.Frame == nil {
		letterSpacing = 1 // in place of the marker, or the letters would touch
	}
	for id, glyph := range c.Glyphs {
		glyph.Advance += letterSpacing
		c.Glyphs[id] = glyph
	}
	c.complete()
	return c.Font, c.problems
}
