package bmfont

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"

	"tilebake/bundle"
	"tilebake/compiler/art/font"
	"tilebake/compiler/art/page"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// The limits of one description.
const (
	maxFileBytes = 16 << 20
	maxPages     = 256
	maxMetric    = 1 << 14 // any position, size, offset or advance
)

// parse reads a description in any of its forms. After an error, the description holds what came before that.
func parse(file *source.File) *description {
	d := &description{pages: map[int]page.Ref{}, glyphs: map[rune]place{}, kernings: map[[2]rune]int{}, problems: file.Problems}
	r := parser{description: d, text: &diag.Text{Path: file.Path}}
	r.limit(0, len(file.Data), maxFileBytes, "bytes")
	if d.problems != nil {
		return d
	}
	if bytes.HasPrefix(file.Data, []byte(binaryMark)) {
		if err := binaryTags(file.Data, r.read); err != nil {
			r.fail(0, "cannot read this binary BMFont: %v", err)
		}
	} else {
		r.readText(textOf(file))
	}
	r.finish()
	return d
}

// textOf replaces invalid bytes, since the name of the face may be in any character set.
func textOf(file *source.File) string { return strings.ToValidUTF8(source.Text(file.Data), "\ufffd") }

// structuredForm returns the name of the form that a text is in, and its reader. For the plain text form, that is nil.
func structuredForm(body string) (name string, tags func(string, func(tag)) (int, error)) {
	switch start := strings.TrimSpace(body); {
	case strings.HasPrefix(start, "<"):
		return "XML", xmlTags
	case strings.HasPrefix(start, "{"):
		return "JSON", jsonTags
	}
	return "", nil
}

func (r *parser) readText(body string) {
	r.text.Body = body
	r.problems = diag.Conflict(r.text)
	form, tags := structuredForm(body)
	if tags == nil {
		textTags(body, r.read)
		r.checkEnd()
	} else if offset, err := tags(body, r.read); err != nil {
		r.fail(offset, "this is not well-formed %s: %v", form, err)
	}
}

type parser struct {
	*description
	text    *diag.Text
	charset *charmap.Charmap // nil if ids are Unicode

	hasCommon              bool
	lastTag                string
	glyphList, kerningList list
}

// A list has as many entries as the tag before it states.
type list struct{ offset, stated, found int }

// isShort forgives one missing entry, since well-known programs count one too many.
func (l list) isShort() bool { return l.found < l.stated-1 }

func (r *parser) at(offset int) diag.Pos { return diag.Pos{Text: r.text, Offset: offset} }

func (r *parser) fail(offset int, format string, args ...any) {
	if r.problems == nil { // the rest of a broken line would say nothing new
		r.problems.Add(diag.BadFont, r.at(offset), "", format, args...)
	}
}

func (r *parser) limit(offset, count, most int, what string) {
	if count > most && r.problems == nil {
		r.problems.Add(diag.OverLimit, r.at(offset), "", "the font has more than the limit of %d %s", most, what)
	}
}

// number rounds, since some programs write fractions.
func (r *parser) number(t tag, name string, low, high int) int {
	text, ok := t.get(name)
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	switch {
	case !ok:
		r.fail(t.offset, "this %s has no %s", t.name, name)
	case err != nil:
		r.fail(t.offset, "%s is %.40q, which is not a number", name, text)
	case !(n >= float64(low) && n <= float64(high)):
		r.fail(t.offset, "%s is %.40s, and must be from %d to %d", name, text, low, high)
	default:
		return int(math.Round(n))
	}
	return 0
}

func (r *parser) metric(t tag, name string) int { return r.number(t, name, -maxMetric, maxMetric) }

func (r *parser) optional(t tag, name string, otherwise int) int {
	if text, _ := t.get(name); text == "" {
		return otherwise
	}
	return r.number(t, name, -1, math.MaxInt32)
}

// charsets are the Windows character sets that BMFont numbers glyphs in when "unicode" is off.
var charsets = map[string]*charmap.Charmap{
	"ANSI": charmap.Windows1252, "EASTEUROPE": charmap.Windows1250, "RUSSIAN": charmap.Windows1251, "GREEK": charmap.Windows1253,
	"TURKISH": charmap.Windows1254, "HEBREW": charmap.Windows1255, "ARABIC": charmap.Windows1256, "BALTIC": charmap.Windows1257,
	"VIETNAMESE": charmap.Windows1258, "THAI": charmap.Windows874, "OEM": charmap.CodePage437, "MAC": charmap.Macintosh,
}

func (r *parser) character(t tag, name string) rune {
	if text, _ := t.get(name); text == "4294967295" {
		return font.StandIn
	}
	id := r.number(t, name, int(font.StandIn), unicode.MaxRune)
	if r.charset != nil && id >= 0x80 && id <= 0xff {
		if c := r.charset.DecodeByte(byte(id)); c != unicode.ReplacementChar {
			return c
		}
	}
	return rune(id)
}

func (r *parser) read(t tag) {
	if r.problems != nil {
		return
	}
	r.lastTag = t.name
	switch t.name {
	case "info":
		if isUnicode, _ := t.get("unicode"); isUnicode == "0" {
			name, _ := t.get("charset")
			r.charset = charsets[name]
		}
	case "common":
		r.hasCommon = true
		r.lineHeight = r.number(t, "lineHeight", 0, maxMetric)
		r.base = r.lineHeight
		if _, given := t.get("base"); given {
			r.base = r.metric(t, "base")
		}
		r.lineHeight = cmp.Or(r.lineHeight, r.base)
		// Programs that do not know the size write 0 or 1.
		if size := image.Pt(r.optional(t, "scaleW", 0), r.optional(t, "scaleH", 0)); size.X > 1 && size.Y > 1 {
			r.pageSize = size
		}
		r.packed = r.optional(t, "packed", 0) == 1
		const holdsZero = 3 // a channel with a lower number holds the glyph, its outline, or both
		r.alphaIsGlyph = r.optional(t, "alphaChnl", holdsZero) < holdsZero
	case "distanceField":
		r.distanceRange = float64(r.number(t, "distanceRange", 1, maxMetric))
	case "page":
		file, _ := t.get("file")
		id := r.optional(t, "id", len(r.pages))
		if other, taken := r.pages[id]; taken && other.File != file {
			r.fail(t.offset, "this page has the same id as %q", other.File)
		}
		r.pages[id] = page.Ref{File: file, At: r.at(t.offset)}
		r.limit(t.offset, len(r.pages), maxPages, "pages")
	case "chars":
		r.glyphList = list{t.offset, r.optional(t, "count", 0), r.glyphList.found}
	case "kernings":
		r.kerningList = list{t.offset, r.optional(t, "count", 0), r.kerningList.found}
	case "char":
		id, corner := r.character(t, "id"), image.Pt(r.metric(t, "x"), r.metric(t, "y"))
		size := image.Pt(r.number(t, "width", 0, bundle.MaxImageSide), r.number(t, "height", 0, bundle.MaxImageSide))
		r.glyphs[id] = place{
			rect: image.Rectangle{corner, corner.Add(size)}, offset: image.Pt(r.metric(t, "xoffset"), r.metric(t, "yoffset")),
			advance: r.metric(t, "xadvance"), page: r.optional(t, "page", 0), channel: r.optional(t, "chnl", 0), at: r.at(t.offset),
		}
		r.glyphList.found++
		r.limit(t.offset, r.glyphList.found, font.MaxGlyphs, "glyphs")
	case "kerning":
		r.kernings[[2]rune{r.character(t, "first"), r.character(t, "second")}] = r.metric(t, "amount")
		r.kerningList.found++
		r.limit(t.offset, r.kerningList.found, font.MaxKernings, "kerning pairs")
	}
}

// checkEnd refuses a text that stops among its glyphs. Unlike XML, that form has no mark at its end.
func (r *parser) checkEnd() {
	if glyphs := r.glyphList; r.lastTag == "char" && glyphs.isShort() {
		r.fail(glyphs.offset, "the file ends after %d of these %d glyphs; if the rest were removed on purpose, correct the count", glyphs.found, glyphs.stated)
	}
}

func (r *parser) finish() {
	if !r.hasCommon {
		r.text.Body = ""
		r.fail(0, `this is not a BMFont description, which has a "common" line or member`)
	} else if len(r.glyphs) == 0 {
		r.fail(len(r.text.Body), "the font has no glyphs")
	}
	if len(r.pages) == 0 && r.problems == nil { // the image is then looked for by the description's own name
		r.pages[0] = page.Ref{At: r.at(0)}
	}
	for id, ref := range r.pages {
		r.pages[id] = page.Ref{File: ref.File, At: ref.At, Size: r.pageSize, Only: len(r.pages) == 1, Misfit: diag.BadFont}
	}
	r.checkCount(r.glyphList, "glyphs")
	r.checkCount(r.kerningList, "kerning pairs")
}

func (r *parser) checkCount(l list, what string) {
	if l.isShort() && r.problems == nil {
		r.problems.Add(diag.GlyphCount, r.at(l.offset), "", "the font has only %d of these %d %s, so it may be cut short", l.found, l.stated, what)
	}
}
