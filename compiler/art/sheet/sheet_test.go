package sheet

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

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
	"tilebake/internal/testkit/asegen"
)

// Pictures are spelt as rows of letters, parted by "/". A dot is clear.

func paint(rows string) *image.NRGBA {
	lines := strings.Split(rows, "/")
	img := pixels.New(image.Pt(len(lines[0]), len(lines)))
	for y, line := range lines {
		for x, letter := range []byte(line) {
			if letter != '.' {
				img.SetNRGBA(x, y, color.NRGBA{letter, 0, 0, 255})
			}
		}
	}
	return img
}

func pngOf(rows string) string {
	var out bytes.Buffer
	_ = png.Encode(&out, paint(rows))
	return out.String()
}

// spell puts each frame together again.
func (s *Sheet) spell() (frames []string) {
	for _, frame := range s.Frames {
		img := pixels.New(frame.Size)
		picture := s.Pictures[frame.Picture].NRGBA
		if frame.Mirrored {
			picture = pixels.Horizontal.Apply(picture)
		}
		pixels.Paste(img, frame.Offset, picture)
		var rows []string
		for row := range slices.Chunk(img.Pix, img.Stride) {
			var letters []byte
			for pixel := range slices.Chunk(row, 4) {
				letters = append(letters, max(pixel[0], '.'))
			}
			rows = append(rows, string(letters))
		}
		frames = append(frames, strings.Join(rows, "/"))
	}
	return frames
}

// clips spells steps as frame@ms, and ends a clip that loops with "...".
func (s *Sheet) clips() map[string]string {
	spelt := map[string]string{}
	for _, clip := range s.Clips[1:] {
		for _, step := range clip.Steps {
			spelt[clip.Name] += fmt.Sprintf("%d@%d ", step.Frame, step.Ms)
		}
		if spelt[clip.Name] = strings.TrimSpace(spelt[clip.Name]); clip.Loop {
			spelt[clip.Name] += "..."
		}
	}
	return spelt
}

type files map[string]string

func (f files) open() *source.Files {
	disk := fstest.MapFS{}
	for name, data := range f {
		disk[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return source.New(disk, new(memo.Table))
}

func (f files) read(t testing.TB, name, entry string) *Sheet {
	t.Helper()
	var sprites config.Sprites
	if err := json.Unmarshal([]byte("{"+entry+"}"), &sprites); err != nil {
		t.Fatal(err)
	}
	for name, clip := range sprites.Clips {
		clip.At = diag.File("tilebake.json")
		sprites.Clips[name] = clip
	}
	return Read(f.open(), name, sprites)
}

func (f files) mustRead(t *testing.T, name, entry string) *Sheet {
	t.Helper()
	s := f.read(t, name, entry)
	if s.Problems != nil {
		t.Fatal(s.Problems)
	}
	return s
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestGridIsTrimmedAndStoredOnce(t *testing.T) {
	s := files{"a.png": pngOf("########/#ab.#.ab/#c..#.c./########/#ba.#.../#.c.#...")}.mustRead(t, "a.png", `"frame": [3, 2], "margin": 1, "spacing": 1, "pivot": [1, 2],
		"clips": {"walk": {"frames": [0, 1], "ms": [5]}, "hit": {"frames": [2, 3], "ms": [7, 8], "loop": false}, "idle": {"frames": [1]}}`)
	same(t, []string{"ab./c..", ".ab/.c.", "ba./.c.", ".../..."}, s.spell())
	same(t, 2, len(s.Pictures)) // with the blank one
	same(t, image.Pt(2, 2), s.Pictures[0].Rect.Size())
	same(t, new(image.Pt(1, 2)), s.Frames[3].Pivot)
	same(t, map[string]string{"walk": "0@5 1@5...", "hit": "2@7 3@8", "idle": "1@100..."}, s.clips())
}

func TestAnImageIsOneFrame(t *testing.T) {
	same(t, []string{"..a/..."}, files{"a.png": pngOf("..a/...")}.mustRead(t, "a.png", "").spell())
}

func tagged(chunks ...[]byte) files {
	file := asegen.File{Width: 2, Height: 1}
	for i, letter := range []string{"a", "b", "c"} {
		file.Frames = append(file.Frames, asegen.Frame{Ms: i + 1, Chunks: [][]byte{asegen.Cel{X: i % 2}.Image(paint(letter))}})
	}
	file.Frames[0].Chunks = slices.Concat([][]byte{asegen.Layer{}.Chunk()}, chunks, file.Frames[0].Chunks)
	return files{"a.ase": string(file.Bytes())}
}

func TestTagsAreClips(t *testing.T) {
	tag := func(name string, from, to, direction, repeat int) asegen.Tag {
		return asegen.Tag{Name: name, From: from, To: to, Direction: direction, Repeat: repeat}
	}
	s := tagged(asegen.Tags(tag("on", 0, 9, 0, 0), tag("bounce", 0, 2, 2, 0), tag("out", 0, 2, 2, 1), tag("thrice", 0, 2, 3, 3))).mustRead(t, "a.ase", "")
	same(t, []string{"a.", ".b", "c."}, s.spell())
	same(t, map[string]string{"on": "0@1 1@2 2@3...", "bounce": "0@1 1@2 2@3 1@2...", "out": "0@1 1@2 2@3", "thrice": "2@3 1@2 0@1 1@2 2@3 1@2 0@1"}, s.clips())

	s = tagged(asegen.Tags(tag("back twice", 0, 1, 1, 2), tag("pair", 0, 1, 2, 0), tag("changed", 0, 1, 0, 0), tag("", 2, 2, 2, 2))).
		mustRead(t, "a.ase", `"clips": {"changed": {"loop": false, "ms": 9}}`)
	same(t, map[string]string{"back twice": "1@2 0@1 1@2 0@1", "pair": "0@1 1@2...", "changed": "0@9 1@9", "2": "2@3 2@3"}, s.clips())

	s = tagged(asegen.Tags(tag("all", 0, 2, 0, 1), tag("back", 0, 2, 1, 1), tag("inner", 1, 2, 1, 2), tag("innermost", 2, 2, 0, 2))).mustRead(t, "a.ase", "")
	same(t, map[string]string{
		"all": "0@1 2@3 2@3 1@2 2@3 2@3 1@2", "back": "1@2 2@3 2@3 1@2 2@3 2@3 0@1", "inner": "2@3 2@3 1@2 2@3 2@3 1@2", "innermost": "2@3 2@3",
	}, s.clips())
}

func TestAGridOfAnAnimationKeepsEveryFrameAndTag(t *testing.T) {
	file := tagged(asegen.Tags(asegen.Tag{Name: "go", From: 1, To: 2}))
	same(t, map[string]string{"go": "1@2 2@3..."}, file.mustRead(t, "a.ase", `"frame": [2, 1]`).clips())
	s := file.mustRead(t, "a.ase", `"frame": [1, 1]`)
	same(t, []string{"a", ".", ".", "b", "c", "."}, s.spell())
	same(t, map[string]string{"0/go": "2@2 4@3...", "1/go": "3@2 5@3..."}, s.clips())
}

func TestAnExportsTagsAndSlicesKeepTheEditorsNumbers(t *testing.T) {
	export := func(tags string) files {
		return files{"s.png": pngOf("ab"), "s.json": `{"frames": {"h 0.ase": {` + whole + `}, "h 2.ase": {` + whole + `}, "h 3.ase": {` + whole + `}}, "meta": {
			"app": "aseprite", "frameTags": [` + tags + `], "slices": [{"name": "b", "keys": [{"frame": 3, "bounds": {"w": 1, "h": 1}}]}]}}`}
	}
	s := export(`{"name": "a", "to": 2, "direction": "reverse"}, {"name": "b", "from": 3, "to": 3}`).mustRead(t, "s.json", "")
	same(t, map[string]string{"a": "1@100 0@100...", "b": "2@100..."}, s.clips())
	same(t, []int{0, 0, 1}, []int{len(s.Frames[0].Boxes), len(s.Frames[1].Boxes), len(s.Frames[2].Boxes)})

	part := files{"s.png": pngOf("ab"), "s.json": `{"frames": {"h 0.ase": {` + whole + `}}, "meta": {"app": "aseprite", "frameTags": [{"name": "a", "from": 4, "to": 4}]}}`}
	same(t, diag.AmbiguousExport, part.read(t, "s.json", "").Problems[0].Code)
	same(t, map[string]string{"a": "0@100..."}, part.mustRead(t, "s.json", `"clips": {"a": {"frames": [0]}}`).clips())
}

func TestSlicesAreBoxesAndPivots(t *testing.T) {
	s := tagged(
		asegen.Slice("blade", true, asegen.Key{Frame: 1, X: -3, Y: 1, Width: 2, Height: 4, PivotX: 1}),
		asegen.Slice("Pivot", true, asegen.Key{Frame: 2, X: 5, Width: 1, Height: 1, PivotY: 2}),
		asegen.Slice("gone", false, asegen.Key{Width: 1, Height: 1}, asegen.Key{Frame: 1}),
	).mustRead(t, "a.ase", "")
	var got []string
	for _, frame := range s.Frames {
		got = append(got, fmt.Sprint(frame.Pivot, frame.Boxes))
	}
	same(t, []string{"<nil> [{gone (0,0)-(1,1)}]", "(-2,1) [{blade (-3,1)-(-1,5)}]", "(5,2) [{blade (-3,1)-(-1,5)} {Pivot (5,0)-(6,1)}]"}, got)
}

const (
	whole  = `"frame": {"x": 0, "y": 0, "w": 2, "h": 1}`
	turned = `"frame": {"x": 0, "y": 1, "w": 1, "h": 2}, "rotated": true, "trimmed": true, "duration": 30,
		"spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 2}, "sourceSize": {"w": 3, "h": 2}, "pivot": {"x": 0.5, "y": 1}`
	hash = `{"frames": {"z": {` + whole + `}, "a": {` + turned + `}},
"animations": {"go": ["a", "z"]}, "meta": {"image": "p.png"}}`
)

func TestJSONInEveryLayout(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(hash)
	for name, text := range map[string]string{
		"hash": hash, "with a BOM and CRLF": "\ufeff" + strings.ReplaceAll(hash, "\n", "\r\n"), "UTF-16": utf16,
		"with decimal points":            strings.ReplaceAll(hash, `"h": 2`, `"h": 2.0`),
		"a path on the artist's machine": strings.Replace(hash, "p.png", `C:\\art\\p.png`, 1),
		"array":                          `{"frames": [{"filename": "z", ` + whole + `}, {"filename": "a", ` + turned + `}], "animations": {"go": ["a", "z"]}, "meta": {"image": "p.png"}}`,
		"pages in one file": `{"textures": [{"image": "q.png", "frames": [{"filename": "z", ` + whole + `}]}, {"image": "p.png", "frames": [{"filename": "a", ` + turned + `}]}],
			"animations": {"go": ["a", "z"]}}`,
		"a file for each page": `{"frames": {"z": {` + whole + `}}, "animations": {"go": ["a", "z"]}, "meta": {"image": "q.png", "related_multi_packs": ["p.json"]}}`,
	} {
		t.Run(name, func(t *testing.T) {
			s := files{
				"art/s.json": text, "art/p.png": pngOf("ab/cd"), "art/q.png": pngOf("ab"),
				"art/p.json": `{"frames": {"a": {` + turned + `}}, "meta": {"related_multi_packs": ["s.json"]}}`,
			}.mustRead(t, "art/s.json", `"clips": {"named": {"frames": ["a", 0]}}`)
			same(t, []string{"ab", ".d./.c."}, s.spell())
			same(t, map[string]string{"go": "1@30 0@100...", "named": "1@30 0@100..."}, s.clips())
			same(t, []*image.Point{nil, {X: 2, Y: 2}}, []*image.Point{s.Frames[0].Pivot, s.Frames[1].Pivot})
		})
	}
}

func TestAsepritesJSON(t *testing.T) {
	padded := `"same name": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "trimmed": false, "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 1, "h": 1}, "duration": 7}`
	s := files{"s.png": pngOf(".../.a./..."), "s.json": `{"frames": {` + padded + `,` + padded + `}, "meta": {
		"frameTags": [{"name": "t", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "2", "color": "#000000ff"}],
		"slices": [{"name": "b", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}, "pivot": {"x": 1, "y": 1}}]}]}}`}.mustRead(t, "s.json", "")
	same(t, []string{"a", "a"}, s.spell())
	same(t, map[string]string{"t": "1@7 0@7 1@7"}, s.clips())
	same(t, "(2,3) [{b (1,2)-(4,6)}]", fmt.Sprint(s.Frames[1].Pivot, s.Frames[1].Boxes))
}

func TestProblems(t *testing.T) {
	edited := func(old, with string) files {
		return files{"s.json": strings.Replace(hash, old, with, 1), "p.png": pngOf("ab/cd")}
	}
	grid := files{"s.png": pngOf("abc")}
	untested := diag.SpriteCodes()
	for _, test := range []struct {
		files       files
		entry, want string // the code, the line and a part of the message
	}{
		{edited(`"meta"`, `meta`), "", "bad-sheet 3 not valid JSON"},
		{edited(`"p.png"}}`, `"p.png"`), "", "bad-sheet 3 cut short"},
		{edited(hash, ""), "", "bad-sheet 0 empty"},
		{edited(hash, `{"name": "a package"}`), "", "bad-sheet 0 not a sprite sheet"},
		{edited(hash, `{"frames": [], "meta": {"image": "p.png"}}`), "", "bad-sheet 0 no frames"},
		{edited(`"w": 3`, `"w": "wide"`), "", "bad-sheet 2 cannot have this value"},
		{edited(`"animations"`, "<<<<<<< HEAD\n"), "", "merge-conflict 3 markers"},
		{edited(`"w": 2`, `"w": 3`), "", "bad-sheet 1 the image is 2×2"},
		{edited(whole, whole+`, "triangles": [[0, 1, 2]]`), "", "bad-sheet 1 polygon"},
		{edited(`"w": 3`, `"w": 2000000000`), "", "over-limit 0 position or size"},
		{edited(hash, `{"frames": [`+strings.Repeat("{},", MaxFrames)+`{}]}`), "", "over-limit 0 limit of 16384"},
		{edited("p.png", "gone.png"), "", "missing-file 3 gone.png"},
		{edited("p.png", "P.png"), "", "letter-case 3 p.png"},
		{edited(`["a", "z"]`, `["y"]`), "", `bad-clip 3 no frame is named "y"`},
		{edited(`"image"`, `"frameTags": [{"from": 1, "to": 2}], "image"`), "", "ambiguous-export 3 frames 1 to 2"},
		{edited(`"image"`, `"size": {"w": 4, "h": 4}, "image"`), "", "bad-sheet 3 p.png is 2×2"},
		{grid, `"frame": [1, 1], "clips": {"c": {"frames": [3]}}`, "bad-clip 0 the last is 2"},
		{grid, `"clips": {"c": {"loop": false}}`, "bad-clip 0 no clip of that name"},
		{grid, `"clips": {"c": {"frames": [0, 0, 0], "ms": [1, 2]}}`, "bad-clip 0 2 durations"},
		{grid, `"frame": [2, 1]`, "off-grid 0 beyond its 1×1 frames"},
		{grid, `"frame": [4, 4]`, "bad-sheet 0 too small"},
		{files{"s.png": "text"}, "", "bad-image 0 cannot read"},
		{files{"s.png": pngOf(strings.Repeat("a", 2049))}, "", "over-limit 0 2049×1 once trimmed"},
		{files{"s.png": pngOf(strings.Repeat("a", MaxFrames+1))}, `"frame": [1, 1]`, "over-limit 0 frames"},
		{files{"s.ase": tagged()["a.ase"][:200]}, "", "bad-sheet 0 at byte 128"},
		{files{"s.ase": tagged(asegen.Tags(asegen.Tag{Name: "t"}, asegen.Tag{Name: "t", To: 1}))["a.ase"]}, "", `repeated-tag 0 "t"`},
		{files{"s.ase": tagged(asegen.Tags(asegen.Tag{To: 2, Repeat: 65535}, asegen.Tag{To: 2, Repeat: 65535}))["a.ase"]}, "", "over-limit 0 steps"},
	} {
		name := slices.Max(slices.Collect(maps.Keys(test.files)))
		want := strings.SplitN(test.want, " ", 3)
		got := test.files.read(t, name, test.entry).Problems
		if len(got) != 1 || string(got[0].Code) != want[0] || fmt.Sprint(got[0].Line) != want[1] || !strings.Contains(got[0].Message, want[2]) {
			t.Errorf("want %s, got %+v", test.want, got)
		}
		untested = slices.DeleteFunc(untested, func(e diag.Entry) bool { return string(e.Code) == want[0] })
	}
	same(t, 0, len(untested))
}

func FuzzSheet(f *testing.F) {
	f.Add(hash, true)
	f.Add(`{"textures": [{"image": "p.png", "frames": [{`+turned+`}]}], "meta": {"frameTags": [{"to": 0, "repeat": "2"}], "slices": [{"keys": [{"frame": 0}]}]}}`, true)
	f.Add(tagged(asegen.Tags(asegen.Tag{To: 2, Direction: 2}), asegen.Slice("s", true, asegen.Key{Width: 1, Height: 1}))["a.ase"], false)
	page := pngOf("ab/cd")
	f.Fuzz(func(t *testing.T, data string, isJSON bool) {
		name := map[bool]string{true: "s.json", false: "s.ase"}[isJSON]
		s := files{name: data, "p.png": page}.read(t, name, "")
		if s.Problems.HasErrors() == (len(s.Frames) > 0) {
			t.Fatalf("%d frames, and %v", len(s.Frames), s.Problems)
		}
		for _, clip := range s.Clips {
			if len(clip.Steps) == 0 || slices.ContainsFunc(clip.Steps, func(step bundle.Step) bool { return step.Ms < 1 || uint(step.Frame) >= uint(len(s.Frames)) }) {
				t.Errorf("%+v cannot be played", clip)
			}
		}
	})
}
