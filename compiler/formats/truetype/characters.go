package truetype

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
)

// characters are those to draw. One is true if the user asked for it, and false if the font may lack it.
type characters map[rune]bool

// findTexts lists the files that "charactersFrom" names. They may lie outside the bundles, as a game's scripts do.
func findTexts(p *formats.Project, entry *config.Font) (texts []string, problems diag.List) {
	for _, glob := range entry.CharactersFrom {
		found := p.Search(glob)
		if len(found) == 0 {
			problems.Add(diag.UnmatchedFiles, entry.At, "", `%q under "charactersFrom" matches no file`, glob)
		}
		texts = append(texts, found...)
	}
	slices.Sort(texts)
	return slices.Compact(texts), problems
}

func wantedCharacters(files *source.Files, entry config.Font, texts []string) (wanted characters, problems diag.List) {
	const softHyphen = '\u00ad' // which the runtime leaves out if the font has no glyph for it
	wanted = characters{' ': false}
	for c := ' '; c <= unicode.MaxLatin1 && entry.Characters == ""; c++ {
		if !unicode.IsControl(c) && c != softHyphen {
			wanted[c] = false
		}
	}
	wanted.add(entry.Characters + norm.NFC.String(entry.Characters))
	for _, name := range texts {
		file := files.Read(name)
		problems.Extend(file.Problems)
		switch text := source.Text(file.Data); {
		case strings.ContainsRune(text, 0): // an image or a sound that lies among the texts
		case !utf8.ValidString(text):
			problems.Add(diag.BadFont, diag.File(name), "", `"charactersFrom" names this file, which is neither UTF-8 nor UTF-16; save it as UTF-8`)
		default:
			wanted.add(text)
			wanted.add(escapedCharacters(text))
		}
	}
	return wanted, problems
}

func (wanted characters) add(text string) {
	for _, c := range text {
		if !unicode.IsControl(c) {
			wanted[c] = true
		}
	}
}

var (
	jsonEscape = regexp.MustCompile(`\\u[0-9a-fA-F]{4}`)
	xmlEscape  = regexp.MustCompile(`&#?\w+;`)
)

// escapedCharacters returns the characters that a text spells as JSON does, \u00e9, or as XML does, &#233;.
func escapedCharacters(text string) string {
	var units []uint16
	for _, escape := range jsonEscape.FindAllString(text, -1) {
		unit, _ := strconv.ParseUint(escape[len(`\u`):], 16, 16) // the pattern allows nothing else
		units = append(units, uint16(unit))
	}
	return string(utf16.Decode(units)) + html.UnescapeString(strings.Join(xmlEscape.FindAllString(text, -1), ""))
}
