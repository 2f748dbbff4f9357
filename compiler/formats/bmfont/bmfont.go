// Package bmfont reads AngelCode's BMFont descriptions, and cuts their glyphs from their pages.
package bmfont

import (
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tilebake/compiler/art/font"
	"tilebake/compiler/art/page"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
)

// Reader passes over other files, so that a glob may name a whole folder with its licence.
var Reader = formats.Each(claim)

// A description says where a font's glyphs lie, and how they are spaced.
type description struct {
	lineHeight, base int
	pages            map[int]page.Ref
	pageSize         image.Point // zero if it is not stated
	glyphs           map[rune]place
	kernings         map[[2]rune]int
	problems         diag.List

	// These say what the pixels of a page mean, where they are not just a picture.
	packed        bool    // each glyph lies in one colour channel
	alphaIsGlyph  bool    // a page with no alpha then holds the glyphs' opacity as grey
	distanceRange float64 // of a distance field, in pixels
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
	if entry == nil || !formats.HasExtension(name, ".fnt", ".xml", ".txt", ".json", ".font", ".bin") {
		return nil
	}
	file := p.Files.Read(name)
	if !formats.HasExtension(name, ".fnt", ".font") && !formats.NamesExactly(entry, name) && isSomethingElse(file) {
		return nil
	}
	d := parse(file)
	var uses []string
	for _, number := range slices.Sorted(maps.Keys(d.pages)) {
		found, _ := d.pages[number].Find(p.Files)
		uses = append(uses, found)
	}
	read := func() (*font.Font, diag.List) { return d.cut(p.Files, *entry) }
	return &formats.Claim{Why: formats.WhyFont, Uses: uses, Parts: p.Pages(uses), Art: []formats.Art{{ReadFont: read}}}
}

// marks are what even a part of a description is likely to have.
var marks = regexp.MustCompile(`common\s+lineHeight|xadvance|\binfo\s+face\b|<font>\s*<(info|common)|^BMF`)

// isSomethingElse reports whether a file is sound text, XML or JSON, with no sign of being a description.
func isSomethingElse(file *source.File) bool {
	text := strings.TrimSpace(textOf(file))
	if marks.MatchString(text) || text == "" {
		return false
	}
	if _, tags := structuredForm(text); tags != nil {
		_, err := tags(text, func(tag) {})
		return err == nil
	}
	return !strings.ContainsRune(text, 0) || formats.HasExtension(file.Path, ".bin")
}
