package bmfont

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"tilebake/compiler/art/font"
	"tilebake/internal/testkit/fonttest"
)

type files = fonttest.Files

var paint = fonttest.Paint

func described(content string, others files) fonttest.Case {
	all := files{"a.fnt": content, "a page.png": paint("#.r +.b"), "b.png": paint("... .#.")}
	maps.Copy(all, others)
	return fonttest.Case{Reader: Reader, Name: "a.fnt", Files: all}
}

const asText = `info face="A = B" size=8 charset= unicode=1 padding=0, 0, 0, 0
common lineHeight=9 base=7 scaleW=3 scaleH=2 pages=2 packed=0
page id=0 file="a page.png"
page id=1 file=b.png
chars count=3
char id=34   letter=""" x=0 y=0 width=3 height=2 xoffset=-1 yoffset=2 xadvance=4 page=0 chnl=15
char id=128512 x=0 y=0 width=3 height=2 xoffset= 1 yoffset=0 xadvance=4.6 page=1 chnl=15
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15 letter=" "
kernings count=1
kerning first=34 second=128512 amount=-2
`

const asXML = `<?xml version="1.0" encoding="ISO-8859-1"?>
<font><info face="A & B"/><common lineHeight="9" base="7"/>
<pages><page id="1" file="b.png"/><page id="0" file='a&#32;page.png'/></pages>
<chars count="4"><!-- one too many -->
<char id="34" x="0" y="0" width="3" height="2" xoffset="-1" yoffset="2" xadvance="4"/>
<char id="128512" x="0" y="0" width="3" height="2" xoffset="1" yoffset="0" xadvance="5" page="1"></char>
<char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="2" page="0"/>
</chars><kernings><kerning first="34" second="128512" amount="-2"/></kernings></font>`

const asJSON = `{"pages": ["a page.png", "b.png"],
"chars": [{"id": 34, "char": "\"", "x": 0, "y": 0, "width": 3, "height": 2, "xoffset": -1, "yoffset": 2, "xadvance": 4, "page": 0},
{"id": 128512, "x": 0, "y": 0, "width": 3, "height": 2, "xoffset": 1, "yoffset": 0, "xadvance": 4.6, "page": 1},
{"id": 32, "x": 0, "y": 0, "width": 0, "height": 0, "xoffset": 0, "yoffset": 0, "xadvance": 2, "page": 0}],
"info": {"face": "A B", "charset": ["a"], "unicode": true, "padding": [0, 0]}, "common": {"lineHeight": 9, "base": 7, "pages": 2, "packed": false},
"kernings": [{"first": 34, "second": 128512, "amount": -2}]}`

const asXMLInJSON = `{"font": {"common": {"-lineHeight": "9", "-base": "7"}, "pages": {"page": [{"@id": "1", "@file": "b.png"}, {"@id": "0", "@file": "a page.png"}]},
"chars": {"_count": "3", "char": [{"id": "34", "x": "0", "y": "0", "width": "3", "height": "2", "xoffset": "-1", "yoffset": "2", "xadvance": "4"},
{"id": "128512", "x": "0", "y": "0", "width": "3", "height": "2", "xoffset": "1", "yoffset": "0", "xadvance": "5", "page": "1"},
{"id": "32", "x": "0", "y": "0", "width": "0", "height": "0", "xoffset": "0", "yoffset": "0", "xadvance": "2"}]},
"kernings": {"count": "1", "kerning": {"first": "34", "second": "128512", "amount": "-2"}}}}`

// asBinary has a block on each line: its type, its length and its records.
const asBinary = "BMF\x03" +
	"\x01\x10\x00\x00\x00" + "\x08\x00\xc0\x00\x64\x00\x01\x00\x00\x00\x00\x01\x01\x00A\x00" +
	"\x02\x0f\x00\x00\x00" + "\x09\x00\x07\x00\x03\x00\x02\x00\x02\x00\x00\x00\x04\x04\x04" +
	"\x03\x11\x00\x00\x00" + "a page.png\x00b.png\x00" +
	"\x04\x3c\x00\x00\x00" + "\x22\x00\x00\x00\x00\x00\x00\x00\x03\x00\x02\x00\xff\xff\x02\x00\x04\x00\x00\x0f" +
	"\x00\xf6\x01\x00\x00\x00\x00\x00\x03\x00\x02\x00\x01\x00\x00\x00\x05\x00\x01\x0f" +
	"\x20\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x00\x0f" +
	"\x05\x0a\x00\x00\x00" + "\x22\x00\x00\x00\x00\xf6\x01\x00\xfe\xff"

func expectTheSample(t *testing.T, content string) {
	t.Helper()
	made := described(content, nil).Expect(t, map[rune]string{'"': "(-1,2) 4 #.r +.b", '😀': "(2,1) 5 #", ' ': "(0,0) 2"})
	if diff := cmp.Diff([]any{9, 7, map[[2]rune]int{{'"', '😀'}: -2}}, []any{made.LineHeight, made.Base, made.Kernings}); diff != "" {
		t.Error(diff)
	}
}

func TestBMFontInAnyFormHoweverItIsSaved(t *testing.T) {
	expectTheSample(t, asBinary)
	for _, clean := range []string{asText, asXML, asJSON, asXMLInJSON} {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		for _, saved := range []string{
			clean, "\ufeff" + clean, wide, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
			strings.ReplaceAll(clean, " x", "\tx"), strings.Replace(clean, "A ", "\xe9 ", 1), strings.Replace(clean, "b.png", `.\\b.png`, 1),
		} {
			expectTheSample(t, saved)
		}
	}
}

func oneGlyph(head string, id, channel int) string {
	return fmt.Sprintf("%s\npage id=0 file=p.png\nchar id=%d x=0 y=0 width=3 height=1 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=%d", head, id, channel)
}

func TestPagesThatAreNotPlainPictures(t *testing.T) {
	for _, c := range []struct {
		head       string
		channel    int
		page, want string
	}{
		{"alphaChnl=0", 15, "#gk", "(0,0) 3 #+"},
		{"alphaChnl=4", 15, "#gk", "(0,0) 3 #gk"},
		{"alphaChnl=1", 15, "#k.", "(0,0) 3 #k"},
		{"packed=1", 1, "rgb", "(1,0) 3 +#"},
		{"packed=1", 4, "rgb", "(0,0) 3 #+"},
		{"packed=1", 15, "rgb", "(0,0) 3 rgb"},
		{"\ndistanceField fieldType=msdf distanceRange=4", 15, "r|#", "(1,0) 3 ##"},
	} {
		described(oneGlyph("common lineHeight=1 "+c.head, 'A', c.channel), files{"p.png": paint(c.page)}).Expect(t, map[rune]string{'A': c.want})
	}
}

func TestAPageMayBeCroppedOrPadded(t *testing.T) {
	for _, page := range []string{"#.#", "#.#..... ........"} {
		described(oneGlyph("common lineHeight=1 scaleW=4 scaleH=4", 'A', 15), files{"p.png": paint(page)}).Expect(t, map[rune]string{'A': "(0,0) 3 #.#"})
	}
}

func TestAMissingPageIsLookedForBesideTheDescription(t *testing.T) {
	for written, really := range map[string]string{`C:\art\p.png`: "p.png", "old.png": "a.png", "old_0.tga": "a.png", "old_0.png": "a_0.png", `""`: "a.png"} {
		font := described(strings.Replace(oneGlyph("common lineHeight=1", 'A', 15), "p.png", written, 1), files{really: paint("#.r")})
		font.Expect(t, map[rune]string{'A': "(0,0) 3 #.r"})
		if uses := font.Claim().Uses; len(uses) != 1 || uses[0] != really {
			t.Errorf("for %s it uses %v", written, uses)
		}
	}
}

func TestADamagedDescriptionIsNeverTakenForAnAsset(t *testing.T) {
	for _, c := range []struct {
		name, content, glob string
		claimed             bool
	}{
		{"a.xml", asXML[:60], "*", true},
		{"a.xml", "<<<<<<< HEAD\n" + asXML, "*", true},
		{"a.xml", strings.Replace(asXML, `"9"`, `"nine"`, 1), "*", true},
		{"a.txt", asText[:20], "*", true},
		{"a.txt", "page id" + strings.SplitN(asText, "page id", 2)[1], "*", true},
		{"a.txt", "", "*", true},
		{"a.txt", "\x00\x00\x00", "*", true},
		{"a.json", asJSON[:30], "*", true},
		{"style.json", `{"title": {"lineHeight": 12}}`, "*", false},
		{"a.font", "in", "*", true},
		{"a.txt", "in", "a.txt", true},
		{"OFL.txt", "This font is free to use.", "*.txt", false},
		{"strings.xml", `<strings><font name="big"/></strings>`, "*.xml", false},
	} {
		file := fonttest.Case{Reader: Reader, Name: c.name, Files: files{c.name: c.content}}
		file.Entry.Files = []string{c.glob}
		if claimed := file.Claim() != nil; claimed != c.claimed {
			t.Errorf("%+v: claimed is %v", c, claimed)
		} else if claimed {
			if _, problems := file.Read(); !problems.HasErrors() {
				t.Errorf("%+v has no error", c)
			}
		}
	}
}

func TestIdsAreInTheStatedCharset(t *testing.T) {
	for head, id := range map[string]rune{`charset="RUSSIAN" unicode=0`: 'Ж', `charset="" unicode=0`: 'Æ', `charset="RUSSIAN" unicode=1`: 'Æ'} {
		described(oneGlyph("info "+head+"\ncommon lineHeight=1", 0xc6, 0), files{"p.png": paint("###")}).Expect(t, map[rune]string{id: "(0,0) 3 ###"})
	}
}

func TestTheStandInIsTheFontsOwnOrElseABox(t *testing.T) {
	for id, want := range map[int]string{-1: "(0,0) 3 r", 0xfffd: "(0,0) 3 r", '?': "(0,0) 3 r", 'A': "(1,1) 5 ### #.# ###"} {
		described(oneGlyph("common lineHeight=6 base=4", id, 0), files{"p.png": paint("r..")}).Expect(t, map[rune]string{font.StandIn: want, ' ': "(0,0) 2"})
	}
}

func TestProblemsTellWhatAndWhere(t *testing.T) {
	upTo := func(text, end string) string { return strings.Split(text, end)[0] }
	edit := func(old, with string) string { return strings.Replace(asText, old, with, 1) }
	for _, c := range []struct{ content, want string }{
		{"", "0 bad-font this is not a BMFont"},
		{"BMF\x03\x01", "0 bad-font cannot read this binary BMFont: it is cut short"},
		{"BMF\x02", "0 bad-font cannot read this binary BMFont: it is of version 2"},
		{asBinary[:len(asBinary)-1], "0 bad-font cannot read this binary BMFont: it is cut short"},
		{asBinary[:45], "0 bad-font the font has no glyphs"},
		{upTo(asJSON, `"info"`), "5 bad-font this is not well-formed JSON: it is cut short"},
		{strings.Replace(asJSON, `4.6,`, `4.6`, 1), "3 bad-font this is not well-formed JSON"},
		{strings.Replace(asJSON, `4.6`, `"wide"`, 1), `3 bad-font xadvance is "wide"`},
		{edit("xoffset=-1", "xoffset=left"), `6 bad-font xoffset is "left"`},
		{edit("width=3", "width=3000"), "6 bad-font width is 3000, and must be from 0 to 2048"},
		{edit("width=3", "width=NaN"), "6 bad-font width is NaN"},
		{edit("x=0", "x=2"), "6 bad-font this glyph lies outside its page, which is 3×2"},
		{edit("page=1", "page=2"), "7 bad-font this glyph is on page 2"},
		{edit("b.png", "gone.png"), `4 missing-file the image "gone.png"`},
		{edit("b.png", "b.tga"), "4 bad-font this page is TGA"},
		{edit("b.png", "a.fnt"), "0 bad-image"},
		{edit("chars ", "<<<<<<< HEAD\nchars "), "5 merge-conflict"},
		{upTo(asText, "xadvance"), "6 bad-font this char has no xadvance"},
		{upTo(asText, "char id=128512"), "5 bad-font the file ends after 1 of these 3 glyphs"},
		{edit("chars count=3", "chars count=9"), "5 glyph-count the font has only 3 of these 9 glyphs"},
		{edit("id=1 file", "id=0 file"), `4 bad-font this page has the same id as "a page.png"`},
		{edit("b.png", "large.png"), `4 bad-font this describes an image of 3×2, but large.png is 6×4`},
		{upTo(asXML, "</chars>"), "8 bad-font this is not well-formed XML: it is cut short"},
		{asText + strings.Repeat("page file=b.png\n", maxPages), "265 over-limit"},
	} {
		described(c.content, files{"b.tga": "", "large.png": paint("...... ...... ..##.. ..##..")}).ExpectProblem(t, c.want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(asText)
	f.Add(asXML)
	f.Add(asJSON)
	f.Add(asXMLInJSON)
	f.Add(asBinary)
	f.Fuzz(func(t *testing.T, content string) { described(content, nil).ExpectFontOrError(t) })
}
