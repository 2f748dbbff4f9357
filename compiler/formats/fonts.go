package formats

import (
	"path"
	"slices"
	"strings"

	"tilebake/compiler/art/font"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// IsOutlineFontName reports whether a file is named as a TTF or OTF.
func IsOutlineFontName(name string) bool { return HasExtension(name, ".ttf", ".otf") }

// FontEntries returns the entries under "fonts" that match a file, the last one first.
func (p *Project) FontEntries(name string) (entries []*config.Font) {
	for _, i := range slices.Backward(p.Globs.Fonts.Files(source.Relative(p.Root, name))) {
		entries = append(entries, &p.Config.Fonts[i])
	}
	return entries
}

// FontFor returns the last entry under "fonts" that matches a file and is for its kind of font, or nil.
// So several entries can name one folder, and each takes its own files.
func (p *Project) FontFor(name string) *config.Font {
	for _, entry := range p.FontEntries(name) {
		if (entry.Sizes != nil) == IsOutlineFontName(name) && (entry.Characters == "" || entry.Sizes != nil || HasPixels(name)) {
			return entry
		}
	}
	return nil
}

// NamesByExtension reports whether an entry's globs choose a file for its type, as "*.ttf" or "a.ttf" do.
// A glob such as "fonts" or "fonts/*" does not: it also matches the licence that lies beside the fonts.
func (p *Project) NamesByExtension(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		return p.Matches([]string{glob}, name) && !p.Matches([]string{glob}, WithoutExtension(name)+".other")
	})
}

// NamesExactly reports whether one of an entry's globs spells out the file's name.
func NamesExactly(entry *config.Font, name string) bool {
	return slices.ContainsFunc(entry.Files, func(glob string) bool { return strings.EqualFold(path.Base(glob), path.Base(name)) })
}

// RefuseFont claims a file as a font that has an error, so that it does not ship as an asset instead.
func RefuseFont(at diag.Pos, format string, args ...any) *Claim {
	problems := diag.List{diag.New(diag.BadFont, at, "", format, args...)}
	return &Claim{Why: WhyFont, Art: []Art{{ReadFont: func() (*font.Font, diag.List) { return nil, problems }}}}
}
