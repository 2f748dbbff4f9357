// Package truetype draws the glyphs of a TTF or OTF font, at the sizes that the config asks for.
package truetype

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"
	"unicode"

	"tilebake/compiler/art/font"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
)

// Reader yields a font for each size. They share one reading of the file.
var Reader = formats.Each(func(p *formats.Project, name string) *formats.Claim {
	entry := p.FontFor(name)
	if entry == nil || !formats.IsOutlineFontName(name) {
		return nil
	}
	claim := &formats.Claim{Why: formats.WhyFont}
	claim.Reads, claim.Problems = findTexts(p, entry)
	open := sync.OnceValues(func() (*face, diag.List) { return openFace(p.Files, name, *entry, claim.Reads) })
	for _, size := range entry.Sizes {
		claim.Art = append(claim.Art, formats.Art{ReadFont: func() (*font.Font, diag.List) {
			f, problems := open()
			if f == nil {
				return nil, problems
			}
			made, drawProblems := f.draw(size, *entry)
			return made, slices.Concat(problems, drawProblems)
		}})
	}
	return claim
})

// maxSegments bounds the lines and curves in all the glyphs that are drawn.
const maxSegments = 1 << 22

var errLimit = errors.New("the font has more than the limit")

// A face is what is needed of a font file for some characters. Its lengths are in the font's own units.
type face struct {
	at                       diag.Pos
	unitsPerEm               int
	ascent, descent, lineGap int // descent is positive below the baseline
	glyphs                   map[rune]outline
	kernings                 map[[2]rune]int
}

// openFace returns nil if one of the problems is an error.
func openFace(files *source.Files, name string, entry config.Font, texts []string) (*face, diag.List) {
	content := files.Read(name)
	wanted, problems := wantedCharacters(files, entry, texts)
	problems.Extend(content.Problems)
	if problems.HasErrors() {
		return nil, problems
	}
	f := &face{at: diag.File(name), glyphs: map[rune]outline{}}
	missing, err := f.read(content.Data, wanted)
	switch {
	case errors.Is(err, errLimit):
		return nil, append(problems, diag.New(diag.OverLimit, f.at, "", "%v", err))
	case err != nil:
		return nil, append(problems, diag.New(diag.BadFont, f.at, "", "%v", err))
	case missing != nil:
		const shown = 20
		more := ""
		if len(missing) > shown {
			more = fmt.Sprintf(" and %d more characters", len(missing)-shown)
		}
		problems.Add(diag.MissingGlyph, f.at, "", "the font has no glyph for %q%s", string(missing[:min(len(missing), shown)]), more)
	}
	return f, problems
}

// read fills the face. It returns the characters that the user asked for and the font lacks.
func (f *face) read(data []byte, wanted characters) (missing []rune, err error) {
	file, err := parseFile(data)
	if err != nil {
		return nil, err
	}
	f.unitsPerEm = int(file.UnitsPerEm())
	f.ascent, f.descent, f.lineGap = file.lineMetrics()
	byGlyph := map[int][]rune{}
	points := 0
	for _, c := range slices.Sorted(maps.Keys(wanted)) {
		index := file.glyphFor(c)
		if index == 0 {
			if wanted[c] && !unicode.In(c, unicode.Z, unicode.Cf, unicode.Variation_Selector) {
				missing = append(missing, c)
			}
			continue
		}
		f.glyphs[c], err = file.outline(index)
		if err != nil {
			return nil, fmt.Errorf("cannot read the glyph for %q: %w", c, err)
		}
		points += len(f.glyphs[c].segments)
		if points > maxSegments {
			return nil, fmt.Errorf("%w of %d lines and curves in these glyphs", errLimit, maxSegments)
		}
		byGlyph[index] = append(byGlyph[index], c)
	}
	if points == 0 {
		return nil, errors.New(`the font has no outline for any of the characters; list some that it has under "characters"`)
	}
	f.kernings, err = file.kernings(byGlyph)
	return missing, err
}

// draw returns the font at a size, in pixels to the em.
func (f *face) draw(size int, entry config.Font) (*font.Font, diag.List) {
	scale := float64(size) / float64(f.unitsPerEm)
	round := func(units int) int { return int(math.Round(float64(units) * scale)) }
	roundUp := func(units int) int { return (max(units, 0)*size + f.unitsPerEm - 1) / f.unitsPerEm }
	made := font.New(max(roundUp(f.ascent)+roundUp(f.descent)+round(max(f.lineGap, 0)), 1), roundUp(f.ascent))
	made.Size = size
	pen := pen{scale: scale, smooth: entry.Smooth == nil || *entry.Smooth, snap: f.isPixelFont(scale)}
	for _, c := range slices.Sorted(maps.Keys(f.glyphs)) {
		picture, corner, err := pen.draw(f.glyphs[c])
		if err != nil {
			return nil, diag.List{diag.New(diag.OverLimit, f.at, "", "at size %d, the glyph for %q %v", size, c, err)}
		}
		corner.Y += made.Base
		if problems := made.Add(c, picture, corner, round(f.glyphs[c].advance), f.at); problems != nil {
			return nil, problems
		}
	}
	for pair, units := range f.kernings {
		if amount := round(units); amount != 0 {
			made.Kernings[pair] = amount
		}
	}
	return made.Finish(entry, 0), nil
}
