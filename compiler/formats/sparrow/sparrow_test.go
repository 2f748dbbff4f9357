package sparrow_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tilebake/compiler/art/sheet"
	. "tilebake/internal/testkit/sheettest"
)

const description = `<?xml version="1.0" encoding="utf-16"?>
<TextureAtlas imagePath="p.png" width="2" height="2">
	<SubTexture name="R&D_10.png" x="0" y="0" width="2.0" height="1"/>
	<SubTexture name="R&D_9.png" x="0" y="1" width="2" height="1" rotated="true" frameX="-1" frameY="0" frameWidth="3" frameHeight="2"/>
	<SubTexture name="hit0000" x="0" y="0" width="2" height="1" frameX="0" frameY="0" frameWidth="3" frameHeight="1" flipX="true" pivotX="1.2" pivotY="-3"/>
	<SubTexture name="hit0001" x="0" y="0" width="0" height="0" frameWidth="1" frameHeight="1"/>
</TextureAtlas>`

func TestASheetAsPeopleSaveIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(description)
	for what, text := range map[string]string{
		"clean": description, "UTF-16": utf16, "BOM and CRLF": "\ufeff" + strings.ReplaceAll(description, "\n", "\r\n"),
		"with an image that was renamed": strings.Replace(description, "p.png", "sheet.png", 1),
	} {
		t.Run(what, func(t *testing.T) {
			s := Files{"p.xml": text, "p.png": PNG("ab/cd")}.MustRead(t, "p.xml", "")
			Same(t, []string{"ab", ".d./.c.", ".ba", "."}, s.Spell())
			Same(t, map[string]string{"R&D": "1@100 0@100...", "hit": "2@100 3@100..."}, s.SpellClips())
			Same(t, []*image.Point{nil, {X: 1, Y: -3}}, []*image.Point{s.Frames[1].Pivot, s.Frames[3].Pivot})
		})
	}
}

func TestSeveralPages(t *testing.T) {
	page := func(name string) string {
		return fmt.Sprintf(`<TextureAtlas imagePath="%s.png"><SubTexture name="a%[1]s" width="1" height="1"/></TextureAtlas>`, name)
	}
	s := Files{"s.xml": page("2") + page("1"), "1.png": PNG("a"), "2.png": PNG("b")}.MustRead(t, "s.xml", "")
	Same(t, []string{"b", "a"}, s.Spell())
	Same(t, map[string]string{"a": "1@100 0@100..."}, s.SpellClips())
}

func TestProblems(t *testing.T) {
	for text, want := range map[string]string{
		"":                "0 bad-sheet empty",
		description[:45]:  "0 bad-sheet cut short",
		description[:150]: "3 bad-sheet unexpected EOF",
		strings.Replace(description, `width="2" height="2"`, `width="4" height="4"`, 1): "2 bad-sheet p.png is 2×2",
		strings.Replace(description, `y="1"`, `y="2"`, 1):                               "4 bad-sheet reaches to 2, 3, and p.png is",
		strings.Replace(description, `y="1"`, `y="top"`, 1):                             `4 bad-sheet cannot have the value "top"`,
		strings.Replace(description, `width="2.0"`, "", 1):                              "3 bad-sheet needs a width",
		strings.Replace(description, `frameWidth="3"`, `frameWidth="1e30"`, 1):          "0 over-limit position or size",

		`<TextureAtlas imagePath="p.png"/>`: "0 bad-sheet no frames",
		`<TextureAtlas imagePath="p.png"><sprite n="a" x="0" y="0" w="1" h="1"/></TextureAtlas>`:   "0 unknown-sheet-format p.xml is not",
		`<TextureAtlas>` + strings.Repeat(`<SubTexture width="1" height="1"/>`, sheet.MaxFrames+1): "0 over-limit 16384",
	} {
		Files{"p.xml": text, "p.png": PNG("ab/cd")}.ExpectProblem(t, "p.xml", "", want)
	}
}

func FuzzSparrow(f *testing.F) {
	f.Add(description)
	page := PNG("ab/cd")
	f.Fuzz(func(t *testing.T, text string) { Files{"s.xml": text, "p.png": page}.ExpectSheetOrError(t, "s.xml") })
}
