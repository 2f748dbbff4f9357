package truetype

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"tilebake/compiler/art/font"
	"tilebake/compiler/config"
	"tilebake/internal/testkit/fonttest"
)

func outlines(content string, entry config.Font) fonttest.Case {
	return fonttest.Case{Reader: Reader, Name: "a.ttf", Files: fonttest.Files{"a.ttf": content}, Entry: entry}
}

// words writes 16-bit numbers.
func words(numbers ...int) (t table) {
	for _, n := range numbers {
		t = binary.BigEndian.AppendUint16(t, uint16(n))
	}
	return t
}

// tinyFont has the glyphs a and b, each a rectangle, and 1000 units to the em. Its tables are
// padded and out of order. With 6 pixels to the em, a pixel is 166.67 units.
func tinyFont(left int, changes map[string]table) string {
	box := func(width, height int) table {
		return words(1, left, 0, left+width, height, 3, 0, 0x0101, 0x0101, left, 0, width, 0, 0, height, 0, -height)
	}
	tables := map[string]table{
		"head": slices.Concat(make(table, 18), words(1000), make(table, 36)),
		"hhea": slices.Concat(words(1, 0, 667, -167, 167), make(table, 24), words(3)),
		"maxp": slices.Concat(words(1, 0, 3), make(table, 26)),
		"cmap": words(0, 1, 3, 1, 0, 12, 6, 14, 0, 'a', 2, 1, 2),
		"hmtx": words(500, 0, 500, left, 333, left, 0),
		"loca": words(0, 0, 17, 34),
		"glyf": slices.Concat(box(333, 333), box(167, 500)),
		"kern": words(0, 1, 0, 20, 1, 1, 0, 0, 0, 1, 2, -167),
	}
	maps.Copy(tables, changes)
	directory, body := words(1, 0, len(tables), 0, 0, 0), table{}
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(tables))) {
		directory = slices.Concat(directory, table(name), words(0, 0, 0, 12+16*len(tables)+len(body), 0, len(tables[name])))
		body = append(body, tables[name]...)
	}
	return string(directory) + string(body)
}

func TestAPixelFontIsCrispThoughItsPointsAreOffTheGrid(t *testing.T) {
	for _, left := range []int{0, 10, 83} {
		made := outlines(tinyFont(left, nil), config.Font{Sizes: []int{6}}).Expect(t, map[rune]string{'a': "(0,3) 3 ## ##", 'b': "(0,2) 2 # # #"})
		if diff := cmp.Diff([]any{8, 5, map[[2]rune]int{{'a', 'b'}: -1}}, []any{made.LineHeight, made.Base, made.Kernings}); diff != "" {
			t.Error(diff)
		}
	}
}

func TestWithoutSmoothingNoPixelIsTranslucentAndNoStrokeIsLost(t *testing.T) {
	for size := 8; size <= 14; size++ {
		made := outlines(readFile(t, dejaVu), config.Font{Sizes: []int{size}, Characters: "lI|-_.aW", Smooth: new(false)}).Expect(t, nil)
		for _, c := range "lI|-_.aW" {
			if bitmap := made.Glyphs[c].Bitmap; bitmap == nil || bitmap.Translucent {
				t.Errorf("at size %d, %q is %s", size, c, fonttest.Spell(made.Glyphs[c]))
			}
		}
	}
}

func TestQuirksThatOtherProgramsOverlook(t *testing.T) {
	for what, changes := range map[string]map[string]table{
		"a symbol font":            {"cmap": words(0, 1, 3, 0, 0, 12, 6, 14, 0, 0xF000+'a', 2, 1, 2)},
		"vertical kerning":         {"kern": words(0, 1, 0, 20, 0, 1, 0, 0, 0, 1, 2, -167)},
		"unknown glyph names":      {"post": words(4, 0)},
		"a GPOS with no kerning":   {"GPOS": words(1, 0, 10, 10, 10, 0)},
		"metrics only for Windows": {"hhea": slices.Concat(make(table, 34), words(3)), "OS/2": slices.Concat(make(table, 74), words(667, 167))},
	} {
		t.Run(what, func(t *testing.T) {
			outlines(tinyFont(0, changes), config.Font{Sizes: []int{6}}).Expect(t, map[rune]string{'a': "(0,3) 3 ## ##"})
		})
	}
	moved := map[string]table{"hmtx": words(500, 0, 500, 167, 333, 0)}
	outlines(tinyFont(0, moved), config.Font{Sizes: []int{6}}).Expect(t, map[rune]string{'a': "(1,3) 3 ## ##"})
}

// gpos has two lookups for the same pair. The second is an extension, and its records also have a placement.
var gpos = slices.Concat(
	words(1, 0, 10, 32, 48),
	words(1), table("DFLT"), words(8, 4, 0, 0, 0xFFFF, 1, 0, 0),
	words(1), table("kern"), words(8, 0, 2, 0, 1),
	words(2, 6, 38),
	words(2, 0, 1, 8), words(1, 18, 4, 0, 1, 12, 1, 2, -167, 1, 1, 1),
	words(9, 0, 1, 8, 1, 2, 0, 8), words(1, 20, 6, 0, 1, 12, 1, 2, 99, -333, 1, 1, 1),
)

func TestTheLookupsOfGPOSAddUpAndReplaceTheOldTable(t *testing.T) {
	made := outlines(tinyFont(0, map[string]table{"GPOS": gpos}), config.Font{Sizes: []int{6}}).Expect(t, nil)
	if diff := cmp.Diff(map[[2]rune]int{{'a', 'b'}: -3}, made.Kernings); diff != "" {
		t.Error(diff)
	}
}

func drawnCharacters(made *font.Font) string {
	var drawn []rune
	for _, c := range slices.Sorted(maps.Keys(made.Glyphs)) {
		if c != font.StandIn && made.Glyphs[c].Bitmap != nil {
			drawn = append(drawn, c)
		}
	}
	return string(drawn)
}

func TestWhichCharactersAreDrawn(t *testing.T) {
	if got := drawnCharacters(outlines(readFile(t, dejaVu), config.Font{Sizes: []int{8}}).Expect(t, nil)); len([]rune(got)) != 188 || !strings.HasSuffix(got, "þÿ") {
		t.Errorf("by default: %s", got)
	}
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String("Ж\r\n")
	c := outlines(readFile(t, dejaVu), config.Font{Sizes: []int{8}, Characters: "e\u0301", CharactersFrom: []string{"text"}})
	maps.Copy(c.Files, fonttest.Files{"text/a.json": `\u0101\ud83d\ude00`, "text/b.txt": wide, "text/c.tmx": "\ufeff&#937;", "text/d.png": "Z\x00", "e.txt": "Z"})
	if got := drawnCharacters(c.Expect(t, nil)); got != "#&013789;\\deuéā\u0301ΩЖ😀" {
		t.Errorf("from files: %s", got)
	}
}

func TestProblemsNameTheirCause(t *testing.T) {
	tiny, six := tinyFont(0, nil), config.Font{Sizes: []int{6}}
	for _, c := range []struct {
		content string
		entry   config.Font
		want    string
	}{
		{"", six, "0 bad-font this is not a TTF or OTF"},
		{"wOF2", six, "0 bad-font this is a WOFF"},
		{"ttcf", six, "0 bad-font this is a collection"},
		{tiny[:len(tiny)-1], six, "0 bad-font the font is cut short"},
		{tinyFont(0, map[string]table{"cmap": nil}), six, "0 bad-font the font is damaged: invalid cmap"},
		{tinyFont(0, map[string]table{"glyf": nil}), six, "0 bad-font the font has neither TrueType nor CFF outlines"},
		{tinyFont(0, map[string]table{"loca": words(0, 0, 9, 34)}), six, `0 bad-font cannot read the glyph for 'a'`},
		{tiny, config.Font{Sizes: []int{6}, Characters: "xyz"}, "0 bad-font the font has no outline for any of the characters"},
		{tiny, config.Font{Sizes: []int{6}, Characters: "ax\u200by"}, `0 missing-glyph the font has no glyph for "xy"`},
		{tiny, config.Font{Sizes: []int{6}, CharactersFrom: []string{"*.json"}}, `0 unmatched-files "*.json" under "charactersFrom"`},
		{tiny, config.Font{Sizes: []int{6}, CharactersFrom: []string{"latin.txt"}}, `0 bad-font "charactersFrom" names this file, which is neither UTF-8`},
		{tinyFont(0, map[string]table{"head": slices.Concat(make(table, 18), words(16), make(table, 34))}), config.Font{Sizes: []int{1024}}, "0 over-limit at size 1024, the glyph for 'a' is larger"},
	} {
		file := outlines(c.content, c.entry)
		file.Files["latin.txt"] = "caf\xe9"
		file.ExpectProblem(t, c.want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(tinyFont(0, nil), true)
	f.Add(tinyFont(10, map[string]table{"GPOS": gpos}), false)
	f.Add(readFile(f, libertine), true)
	f.Fuzz(func(t *testing.T, content string, smooth bool) {
		outlines(content, config.Font{Sizes: []int{12}, Characters: "abAV", Smooth: &smooth}).ExpectFontOrError(t)
	})
}

func BenchmarkLatin1(b *testing.B) {
	content := readFile(b, dejaVu)
	for _, size := range []int{16, 96} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				outlines(content, config.Font{Sizes: []int{size}}).Read()
			}
		})
	}
}
