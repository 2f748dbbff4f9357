// Package fonttest lets the tests of the font readers draw their inputs and state their glyphs as text.
package fonttest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tilebake/compiler/art/font"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

var inks = map[rune]color.NRGBA{
	'#': {255, 255, 255, 255}, '+': {255, 255, 255, 128}, '|': {255, 255, 0, 255},
	'k': {0, 0, 0, 255}, 'g': {128, 128, 128, 255}, 'r': {255, 0, 0, 255}, 'b': {0, 0, 255, 255}, '.': {},
}

// Paint makes a PNG from rows of inks, with spaces between the rows.
func Paint(art string) string {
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

// Spell gives a glyph's offset, advance and rows.
func Spell(glyph font.Glyph) string {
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

// Files are the content of a project, by name.
type Files map[string]string

// A Case is a file of a project, and the entry under "fonts" that names it. The entry's glob is * unless it has one.
type Case struct {
	Reader formats.Reader
	Name   string
	Files  Files
	Entry  config.Font
}

// Claim returns the reader's claim of the file, or nil.
func (c Case) Claim() *formats.Claim {
	fsys := fstest.MapFS{}
	for name, data := range c.Files {
		fsys[name] = &fstest.MapFile{Data: []byte(data)}
	}
	c.Entry.At = diag.File(config.FileName)
	if c.Entry.Files == nil {
		c.Entry.Files = []string{"*"}
	}
	p := &formats.Project{
		Files: source.New(fsys, new(memo.Table)), Root: ".",
		Config: &config.Config{Fonts: []config.Font{c.Entry}}, Names: slices.Sorted(maps.Keys(c.Files)),
	}
	p.Globs = p.Config.Globs()
	p.Search = func(glob string) []string {
		return slices.DeleteFunc(slices.Clone(p.Names), func(name string) bool { return !p.Matches([]string{glob}, name) })
	}
	if claims := c.Reader(p, []string{c.Name}); claims != nil {
		return &claims[0]
	}
	return nil
}

// Read returns the first font of the file, which the reader must claim.
func (c Case) Read() (*font.Font, diag.List) {
	claim := c.Claim()
	made, problems := claim.Art[0].ReadFont()
	return made, append(problems, claim.Problems...)
}

// Expect reads a font that has no problems, and compares some of its glyphs with how Spell gives them.
func (c Case) Expect(t *testing.T, want map[rune]string) *font.Font {
	t.Helper()
	made, problems := c.Read()
	if problems != nil {
		t.Fatal(problems)
	}
	for id, want := range want {
		if got := Spell(made.Glyphs[id]); got != want {
			t.Errorf("%q is %s, want %s", id, got, want)
		}
	}
	return made
}

// ExpectProblem compares the font's one problem with the start of "line code message".
func (c Case) ExpectProblem(t *testing.T, want string) {
	t.Helper()
	made, problems := c.Read()
	if len(problems) != 1 || (made == nil) != problems.HasErrors() ||
		!strings.HasPrefix(fmt.Sprint(problems[0].Line, " ", problems[0].Code, " ", problems[0].Message), want) {
		t.Errorf("got %+v\nwant %s", problems, want)
	}
}

// ExpectFontOrError is for fuzz tests.
func (c Case) ExpectFontOrError(t *testing.T) {
	t.Helper()
	if made, problems := c.Read(); (made == nil) != problems.HasErrors() || made != nil && made.Glyphs[font.StandIn].Bitmap == nil {
		t.Errorf("%+v, %v", made, problems)
	}
}
