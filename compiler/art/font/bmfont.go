package font

import (
	"cmp"
	"image"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tilebake/bundle"
	"tilebake/compiler/diag"
)

// Parse reads a BMFont description, as text or XML. With an error, it holds what came before that.
func Parse(name string, data []byte) (*Description, diag.List) {
	r := reader{Description: newDescription(), text: &diag.Text{Path: name}}
	if len(data) > maxFileBytes {
		r.problems.Add(diag.OverLimit, diag.File(name), "", "the font is larger than the limit of %d MiB", maxFileBytes>>20)
		return r.Description, r.problems
	}
	decoded, _, _ := transform.Bytes(utf.BOMOverride(utf.UTF8.NewDecoder()), data)
	body := string(decoded)
	switch start := strings.TrimSpace(body); {
	case strings.HasPrefix(start, "BMF"):
		r.fail(0, "this is BMFont's binary form; export it as text or XML")
	case strings.HasPrefix(start, "{"):
		r.fail(0, "this is JSON; export the font as BMFont text or XML")
	default:
		r.text.Body = body
		if r.problems = diag.Conflict(r.text); r.problems != nil {
			break
		}
		if !strings.HasPrefix(start, "<") {
			textTags(body, r.read)
			r.checkEnd()
		} else if offset, err := xmlTags(body, r.read); err != nil {
			r.fail(offset, "this is not well-formed XML: %v", err)
		}
	}
	if r.problems == nil {
		r.finish()
	}
	return r.Description, r.problems
}

type reader struct {
	*Description
	text     *diag.Text
	problems diag.List
	charset  *charmap.Charmap // nil if ids are Unicode

	hasCommon bool
	lastTag   string
	lists     [2]list // of glyphs, and of kerning pairs
}

// A list has as many entries as the tag before it states.
type list struct{ offset, stated, found int }

// isShort forgives one missing entry, since well-known programs count one too many.
func (l list) isShort() bool { return l.found < l.stated-1 }

func (r *reader) at(offset int) diag.Pos { return diag.Pos{Text: r.text, Offset: offset} }

func (r *reader) fail(offset int, format string, args ...any) {
	if r.problems == nil { // the rest of a broken line would say nothing new
		r.problems.Add(diag.BadFont, r.at(offset), "", format, args...)
	}
}

func (r *reader) limit(t tag, count, most int, what string) {
	if count > most && r.problems == nil {
		r.problems.Add(diag.OverLimit, r.at(t.offset), "", "the font has more than the limit of %d %s", most, what)
	}
}

// number rounds, since some programs write fractions.
func (r *reader) number(t tag, name string, low, high int) int {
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

func (r *reader) metric(t tag, name string) int { return r.number(t, name, -maxMetric, maxMetric) }

func (r *reader) optional(t tag, name string, otherwise int) int {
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

func (r *reader) character(t tag, name string) rune {
	if text, _ := t.get(name); text == "4294967295" {
		return StandIn
	}
	id := r.number(t, name, int(StandIn), unicode.MaxRune)
	if r.charset != nil && id >= 0x80 && id <= 0xff {
		if c := r.charset.DecodeByte(byte(id)); c != unicode.ReplacementChar {
			return c
		}
	}
	return rune(id)
}

func (r *reader) read(t tag) bool {
	r.lastTag = t.name
	switch t.name {
	case "info":
		if isUnicode, _ := t.get("unicode"); isUnicode == "0" {
			name, _ := t.get("charset")
			r.charset = charsets[name]
		}
	case "common":
		const holdsZero = 3 // below it: the glyph, its outline, or both
		r.hasCommon, r.LineHeight = true, r.number(t, "lineHeight", 0, maxMetric)
		r.Base = r.LineHeight
		if _, given := t.get("base"); given {
			r.Base = r.metric(t, "base")
		}
		// Programs that do not know the size write 0 or 1.
		if size := image.Pt(r.optional(t, "scaleW", 0), r.optional(t, "scaleH", 0)); size.X > 1 && size.Y > 1 {
			r.PageSize = size
		}
		r.packed, r.alphaIsGlyph = r.optional(t, "packed", 0) == 1, r.optional(t, "alphaChnl", holdsZero) < holdsZero
	case "distanceField":
		r.distanceRange = float64(r.number(t, "distanceRange", 1, maxMetric))
	case "page":
		file, _ := t.get("file")
		id := r.optional(t, "id", len(r.Pages))
		if file == "" {
			r.fail(t.offset, "this page has no file")
		} else if other, taken := r.Pages[id]; taken && other.File != file {
			r.fail(t.offset, "this page has the same id as %q", other.File)
		}
		r.Pages[id] = Page{file, r.at(t.offset)}
		r.limit(t, len(r.Pages), maxPages, "pages")
	case "chars":
		r.lists[0] = list{t.offset, r.optional(t, "count", 0), r.lists[0].found}
	case "kernings":
		r.lists[1] = list{t.offset, r.optional(t, "count", 0), r.lists[1].found}
	case "char":
		id, corner := r.character(t, "id"), image.Pt(r.metric(t, "x"), r.metric(t, "y"))
		size := image.Pt(r.number(t, "width", 0, bundle.MaxImageSide), r.number(t, "height", 0, bundle.MaxImageSide))
		r.Glyphs[id] = Place{
			Rect: image.Rectangle{corner, corner.Add(size)}, Offset: image.Pt(r.metric(t, "xoffset"), r.metric(t, "yoffset")),
			Advance: r.metric(t, "xadvance"), Page: r.optional(t, "page", 0), channel: r.optional(t, "chnl", 0), at: r.at(t.offset),
		}
		r.lists[0].found++
		r.limit(t, r.lists[0].found, maxGlyphs, "glyphs")
	case "kerning":
		r.Kernings[[2]rune{r.character(t, "first"), r.character(t, "second")}] = r.metric(t, "amount")
		r.lists[1].found++
		r.limit(t, r.lists[1].found, maxKernings, "kerning pairs")
	}
	return r.problems == nil
}

// checkEnd refuses a text that stops among its glyphs. Unlike XML, that form has no mark at its end.
func (r *reader) checkEnd() {
	if glyphs := r.lists[0]; r.lastTag == "char" && glyphs.isShort() {
		r.fail(glyphs.offset, "the file ends after %d of these %d glyphs; if the rest were removed on purpose, correct the count", glyphs.found, glyphs.stated)
	}
}

func (r *reader) finish() {
	if !r.hasCommon {
		r.text.Body = ""
		r.fail(0, `this is not a BMFont description, which has a "common" line`)
	} else if len(r.Glyphs) == 0 {
		r.fail(len(r.text.Body), "the font has no glyphs")
	}
	for i, l := range r.lists {
		if l.isShort() && r.problems == nil {
			r.problems.Add(diag.GlyphCount, r.at(l.offset), "", "the font has only %d of these %d %s, so it may be cut short", l.found, l.stated, [2]string{"glyphs", "kerning pairs"}[i])
		}
	}
	r.LineHeight = cmp.Or(r.LineHeight, r.Base)
}
