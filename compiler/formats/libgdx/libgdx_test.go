package libgdx_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tilebake/compiler/art/sheet"
	. "tilebake/internal/testkit/sheettest"
)

const oldForm = `
p.png
size: 2,2
format: RGBA8888
filter: Nearest,Nearest
walk
  rotate: true
  xy: 0, 1
  size: 1, 2
  orig: 3, 3
  offset: 1, 0
  index: 10
door
  rotate: 180
  xy: 0, 0
  size: 2, 1
  split: 1, 1, 0, 0
  orig: 2, 1
  offset: 0, 0
  index: -1

q.png
walk
  rotate: 270
  xy: 0, 0
  size: 1, 2
  index: 9
`

const newForm = `hash:abc
p.png
size:2,2
walk
index:10
bounds:0,1,1,2
offsets:1,0,3,3
rotate:90
door
bounds:0,0,2,1
rotate:180

C:\art\q.png
walk
bounds:0,0,1,2
rotate:270
index:9`

func project(name, text string) Files {
	return Files{name: text, "p.png": PNG("ab/cd"), "q.png": PNG("ef")}
}

func TestAnAtlasAsPeopleSaveIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(oldForm)
	for name, text := range map[string]string{
		"old.atlas": oldForm, "new.atlas.txt": newForm, "utf16.pack": utf16, "crlf": "\ufeff" + strings.ReplaceAll(oldForm, "\n", "\r\n"),
	} {
		t.Run(name, func(t *testing.T) {
			s := project(name, text).MustRead(t, name, `"clips": {"named": {"frames": ["walk_9", "door"]}}`)
			Same(t, []string{".../.c./.d.", "ba", "f/e"}, s.Spell())
			Same(t, map[string]string{"walk": "2@100 0@100...", "named": "2@100 1@100..."}, s.SpellClips())
		})
	}
}

func TestPremultipliedColoursAreRestored(t *testing.T) {
	var file bytes.Buffer
	_ = png.Encode(&file, &image.NRGBA{Pix: []byte{51, 17, 0, 51}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
	s := Files{"s.atlas": "p.png\npma: true\na\nbounds: 0,0,1,1", "p.png": file.String()}.MustRead(t, "s.atlas", "")
	Same(t, []byte{255, 85, 0, 51}, s.Frame(0).Pix)
}

func TestProblems(t *testing.T) {
	for text, want := range map[string]string{
		"\n":         "0 bad-sheet empty",
		oldForm[:80]: `6 bad-sheet "walk" has no place`,
		strings.Replace(oldForm, "2,2", "4,4", 1):                            "2 bad-sheet p.png is 2×2",
		strings.Replace(oldForm, "xy: 0, 1", "xy: 0", 1):                     `6 bad-sheet "0" as its xy`,
		strings.Replace(oldForm, "180", "45", 1):                             `13 bad-sheet "45" as its rotate`,
		strings.Replace(oldForm, "q.png", "gone.png", 1):                     "22 missing-file gone.png",
		"images {\n  image: \"/a.png\"\n}":                                   "0 unknown-sheet-format s.atlas is not",
		"p.png\n" + strings.Repeat("a\nbounds:0,0,1,1\n", sheet.MaxFrames+1): "0 over-limit 16384",
	} {
		project("s.atlas", text).ExpectProblem(t, "s.atlas", "", want)
	}
}

func FuzzAtlas(f *testing.F) {
	f.Add(oldForm)
	f.Add(newForm)
	f.Fuzz(func(t *testing.T, text string) { project("s.atlas", text).ExpectSheetOrError(t, "s.atlas") })
}
