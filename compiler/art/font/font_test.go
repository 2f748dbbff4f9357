package font

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

var inks = map[rune]color.NRGBA{
	'#': {255, 255, 255, 255}, '+': {255, 255, 255, 128}, '|': {255, 255, 0, 255},
	'k': {0, 0, 0, 255}, 'g': {128, 128, 128, 255}, 'r': {255, 0, 0, 255}, 'b': {0, 0, 255, 255}, '.': {},
}

// paint makes a PNG of rows that are parted by spaces.
func paint(art string) string {
	rows := strings.Fields(art)
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, ink := range row {
			img.SetNRGBA(x, y, inks[ink])
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, img)
	return file.String()
}

// spell gives a glyph's offset, advance and rows.
func spell(glyph Glyph) string {
	text := fmt.Sprint(glyph.Offset, glyph.Advance)
	if glyph.Bitmap == nil {
		return text
	}
	for y := range glyph.Bitmap.Rect.Dy() {
		text += " "
		for x := range glyph.Bitmap.Rect.Dx() {
			for name, ink := range inks {
				if ink == glyph.Bitmap.NRGBAAt(x, y) {
					text += string(name)
				}
			}
		}
	}
	return text
}

type files map[string]string

func read(content string, entry config.Font, others files) (*Font, diag.List) {
	fsys := fstest.MapFS{"font": {Data: []byte(content)}, "a page.png": {Data: []byte(paint("#.r +.b"))}, "b.png": {Data: []byte(paint("... .#."))}}
	for name, data := range others {
		fsys[name] = &fstest.MapFile{Data: []byte(data)}
	}
	entry.At = diag.File("tilebake.json")
	return Read(source.New(fsys, new(memo.Table)), "font", entry)
}

func expect(t *testing.T, content string, entry config.Font, others files, want map[rune]string) *Font {
	t.Helper()
	font, problems := read(content, entry, others)
	if problems != nil {
		t.Fatal(problems)
	}
	for id, want := range want {
		if got := spell(font.Glyphs[id]); got != want {
			t.Errorf("%q is %s, want %s", id, got, want)
		}
	}
	return font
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

func TestBMFontInEitherFormHoweverItIsSaved(t *testing.T) {
	for _, clean := range []string{asText, asXML} {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		for _, saved := range []string{
			clean, "\ufeff" + clean, wide, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
			strings.ReplaceAll(clean, " x", "\tx"), strings.Replace(clean, "A ", "\xe9 ", 1), strings.Replace(clean, "b.png", `.\B.png`, 1),
		} {
			font := expect(t, saved, config.Font{}, nil, map[rune]string{'"': "(-1,2) 4 #.r +.b", '😀': "(2,1) 5 #", ' ': "(0,0) 2"})
			if diff := cmp.Diff([]any{9, 7, map[[2]rune]int{{'"', '😀'}: -2}}, []any{font.LineHeight, font.Base, font.Kernings}); diff != "" {
				t.Error(diff)
			}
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
		expect(t, oneGlyph("common lineHeight=1 "+c.head, 'A', c.channel), config.Font{}, files{"p.png": paint(c.page)}, map[rune]string{'A': c.want})
	}
}

func TestAPageMayBeCroppedOrPadded(t *testing.T) {
	for _, page := range []string{"#.#", "#.#..... ........"} {
		expect(t, oneGlyph("common lineHeight=1 scaleW=4 scaleH=4", 'A', 15), config.Font{}, files{"p.png": paint(page)}, map[rune]string{'A': "(0,0) 3 #.#"})
	}
}

func TestIdsAreInTheStatedCharset(t *testing.T) {
	for head, id := range map[string]rune{`charset="RUSSIAN" unicode=0`: 'Ж', `charset="" unicode=0`: 'Æ', `charset="RUSSIAN" unicode=1`: 'Æ'} {
		expect(t, oneGlyph("info "+head+"\ncommon lineHeight=1", 0xc6, 0), config.Font{}, files{"p.png": paint("###")}, map[rune]string{id: "(0,0) 3 ###"})
	}
}

func TestTheStandInIsTheFontsOwnOrElseABox(t *testing.T) {
	for id, want := range map[int]string{-1: "(0,0) 3 r", 0xfffd: "(0,0) 3 r", '?': "(0,0) 3 r", 'A': "(1,1) 5 ### #.# ###"} {
		expect(t, oneGlyph("common lineHeight=6 base=4", id, 0), config.Font{}, files{"p.png": paint("r..")}, map[rune]string{StandIn: want, ' ': "(0,0) 2"})
	}
}

func TestGridsAndStrips(t *testing.T) {
	grid := config.Font{Characters: "ae\u0301ba", Frame: []int{2, 1}, Margin: 1, Spacing: 1}
	expect(t, paint("|||||| |#.|.r |||||| |bb|##"), grid, nil, map[rune]string{'a': "(0,0) 2 #", 'é': "(1,0) 2 r", 'b': "(0,0) 2 bb"})

	for _, background := range []string{".", "k"} { // with an unused cell and an edge
		art := strings.ReplaceAll("#..r...", ".", background)
		expect(t, paint(art), config.Font{Characters: "ab", Frame: []int{2, 1}}, nil, nil)
	}

	strip, art := config.Font{Characters: " ab"}, paint("|..||#|.rr |..||+||r.")
	if font := expect(t, art, strip, nil, map[rune]string{' ': "(0,0) 3", 'a': "(0,0) 2 # +", 'b': "(1,0) 4 rr r."}); font.LineHeight != 2 {
		t.Errorf("the line is %d high", font.LineHeight)
	}
	strip.LetterSpacing, strip.LineHeight = new(0), 5
	if font := expect(t, art, strip, nil, map[rune]string{'a': "(0,0) 1 # +"}); font.LineHeight != 5 {
		t.Errorf("the line is %d high", font.LineHeight)
	}
}

func TestProblemsTellWhatAndWhere(t *testing.T) {
	upTo := func(text, end string) string { return strings.Split(text, end)[0] }
	edit := func(old, with string) string { return strings.Replace(asText, old, with, 1) }
	for _, c := range []struct {
		content string
		entry   config.Font
		want    string
	}{
		{content: "", want: "0 bad-font this is not a BMFont"},
		{content: "BMF\x03\x01", want: "0 bad-font this is BMFont's binary form"},
		{content: paint("#"), want: `0 bad-font this is an image, so its entry needs "characters"`},
		{content: edit("xoffset=-1", "xoffset=left"), want: `6 bad-font xoffset is "left"`},
		{content: edit("width=3", "width=3000"), want: "6 bad-font width is 3000, and must be from 0 to 2048"},
		{content: edit("width=3", "width=NaN"), want: "6 bad-font width is NaN"},
		{content: edit("x=0", "x=2"), want: "6 bad-font this glyph lies outside its page, which is 3×2"},
		{content: edit("page=1", "page=2"), want: "7 bad-font this glyph is on page 2"},
		{content: edit("b.png", "gone.png"), want: `4 missing-file the image "gone.png"`},
		{content: edit("b.png", "b.tga"), want: "4 bad-font this page is TGA"},
		{content: edit("b.png", "font"), want: "0 bad-image"},
		{content: edit("chars ", "<<<<<<< HEAD\nchars "), want: "5 merge-conflict"},
		{content: upTo(asText, "xadvance"), want: "6 bad-font this char has no xadvance"},
		{content: upTo(asText, "char id=128512"), want: "5 bad-font the file ends after 1 of these 3 glyphs"},
		{content: edit("chars count=3", "chars count=9"), want: "5 glyph-count the font has only 3 of these 9 glyphs"},
		{content: edit("id=1 file", "id=0 file"), want: `4 bad-font this page has the same id as "a page.png"`},
		{content: edit("b.png", "large.png"), want: `4 bad-font the font was made for an image of 3×2, but "large.png" is 6×4`},
		{content: upTo(asXML, "</chars>"), want: "8 bad-font this is not well-formed XML: it is cut short"},
		{content: asText + strings.Repeat("page file=b.png\n", maxPages), want: "265 over-limit"},
		{paint("|#|#|"), config.Font{Characters: "abc"}, "0 bad-font the colour of the top-left pixel divides this strip into 2 glyphs"},
		{paint("|#|#|"), config.Font{Characters: "a"}, "0 bad-font the strip has 2 glyphs"},
		{paint("#.#.#..."), config.Font{Characters: "ab", Frame: []int{2, 1}}, "0 bad-font the image is 8×1, which holds 4 cells of 2×1, of which the first 3 are used"},
		{paint("#k#k#kkk"), config.Font{Characters: "ab", Frame: []int{2, 1}}, "0 bad-font the image is 8×1, which holds 4 cells of 2×1, of which the first 3 are used"},
		{paint("#..#..r."), config.Font{Characters: "ab", Frame: []int{3, 1}}, "0 bad-font the image is 8×1, which holds 2 cells of 3×1 and leaves a painted edge"},
		{paint("#.#. #.#. .r.r"), config.Font{Characters: "ab", Frame: []int{2, 2}}, "0 bad-font the image is 4×3, which holds 2 cells of 2×2 and leaves a painted edge"},
		{paint("#.#..."), config.Font{Characters: " ab", Frame: []int{2, 1}}, "0 bad-font the cell for the space is painted and the cell for 'b' is empty"},
		{paint("#####"), config.Font{Characters: "abc", Frame: []int{2, 1}}, "0 bad-font the image is 5×1, which holds 2 cells"},
	} {
		font, problems := read(c.content, c.entry, files{"b.tga": "", "large.png": paint("...... ...... ..##.. ..##..")})
		if len(problems) != 1 || (font == nil) != problems.HasErrors() ||
			!strings.HasPrefix(fmt.Sprint(problems[0].Line, " ", problems[0].Code, " ", problems[0].Message), c.want) {
			t.Errorf("got %+v\nwant %s", problems, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(asText, "", 0)
	f.Add(asXML, "", 0)
	f.Add(paint("|#|#|"), "ab", 0)
	f.Add(paint("#.#."), "ab", 2)
	f.Fuzz(func(t *testing.T, content, characters string, side int) {
		entry := config.Font{Characters: characters}
		if side > 0 && side <= bundle.MaxImageSide {
			entry.Frame = []int{side, 1}
		}
		if font, problems := read(content, entry, nil); (font == nil) != problems.HasErrors() || font != nil && font.Glyphs[StandIn].Bitmap == nil {
			t.Errorf("%+v, %v", font, problems)
		}
	})
}
