// Package bmfont reads AngelCode's BMFont descriptions, and cuts their glyphs from their pages.
package bmfont

import (
	"image"
	"maps"
	"path"
	"slices"

	"tilebake/compiler/art/font"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
)

// Reader passes over other files, so that a glob may name a whole folder with its licence.
var Reader = formats.Reader{Claim: formats.Each(claim)}

// A description says where a font's glyphs lie, and how they are spaced.
type description struct {
	lineHeight, base int
	pages            map[int]pageRef
	pageSize         image.Point // zero if it is not stated
	glyphs           map[rune]place
	kernings         map[[2]rune]int
	problems         diag.List

	// These say what the pixels of a page mean, where they are not just a picture.
	packed        bool    // each glyph lies in one colour channel
	alphaIsGlyph  bool    // a page with no alpha then holds the glyphs' opacity as grey
	distanceRange float64 // of a distance field, in pixels
}

type pageRef struct {
	file string
	at   diag.Pos
}

// A place is a glyph in a description.
type place struct {
	page, channel int
	rect          image.Rectangle
	offset        image.Point // from the pen, which is at the line's top
	advance       int
	at            diag.Pos
}

func claim(p *formats.Project, name string) *formats.Claim {
	entry := p.FontFor(name)
	if entry == nil || !formats.HasExtension(name, ".fnt", ".xml", ".txt", ".font") {
		return nil
	}
	d := parse(p.Files.Read(name))
	if d.lineHeight == 0 && !formats.HasExtension(name, ".fnt") {
		return nil
	}
	var uses []string
	for _, number := range slices.Sorted(maps.Keys(d.pages)) {
		uses = append(uses, p.Files.Find(path.Dir(name), d.pages[number].file).Path)
	}
	read := func(*formats.Build) (*font.Font, diag.List) { return d.cut(p.Files, *entry) }
	return &formats.Claim{Why: formats.WhyFont, Uses: uses, Parts: p.Pages(uses), Fonts: []formats.Font{{Read: read}}}
}
