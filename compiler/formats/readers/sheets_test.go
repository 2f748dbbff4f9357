package readers_test

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/internal/testkit/asegen"
	"tilebake/internal/testkit/sheettest"
)

type files = sheettest.Files

func TestGridIsTrimmedAndStoredOnce(t *testing.T) {
	s := files{"a.png": sheettest.PNG("########/#ab.#.ab/#c..#.c./########/#ba.#.../#.c.#...")}.MustRead(t, "a.png", `"frame": [3, 2], "margin": 1, "spacing": 1, "pivot": [1, 2],
		"clips": {"walk": {"frames": [0, 1], "ms": [5]}, "hit": {"frames": [2, 3], "ms": [7, 8], "loop": false}, "idle": {"frames": [1]}}`)
	sheettest.Same(t, []string{"ab./c..", ".ab/.c.", "ba./.c.", ".../..."}, s.Spell())
	sheettest.Same(t, 2, len(s.Pictures)) // with the blank one
	sheettest.Same(t, image.Pt(2, 2), s.Pictures[0].Rect.Size())
	sheettest.Same(t, new(image.Pt(1, 2)), s.Frames[3].Pivot)
	sheettest.Same(t, map[string]string{"walk": "0@5 1@5...", "hit": "2@7 3@8", "idle": "1@100..."}, s.SpellClips())
}

func TestClipsOfRowsAndRanges(t *testing.T) {
	s := files{"a.png": sheettest.PNG("abc/def")}.MustRead(t, "a.png", `"frame": [1, 1],
		"clips": {"row": {"row": 1}, "part": {"row": 0, "count": 2, "ms": [1, 2]}, "ranges": {"frames": ["1-2", 0, "5-4"]}}`)
	sheettest.Same(t, map[string]string{"row": "3@100 4@100 5@100...", "part": "0@1 1@2...", "ranges": "1@100 2@100 0@100 5@100 4@100..."}, s.SpellClips())

	named := files{"s.json": strings.NewReplacer(`"a"`, `"0-1"`).Replace(hash), "p.png": sheettest.PNG("ab/cd")}
	sheettest.Same(t, "1@30...", named.MustRead(t, "s.json", `"clips": {"c": {"frames": ["0-1"]}}`).SpellClips()["c"])
}

// layered has a letter on each layer.
func layered() files {
	var chunks [][]byte
	layers := []asegen.Layer{{Name: "body"}, {Name: "gear", Group: true, Hidden: true}, {Name: "sword", Depth: 1}, {Name: "hat", Depth: 1, Hidden: true}}
	for _, layer := range layers {
		chunks = append(chunks, layer.Chunk())
	}
	for x, layer := range []int{0, 2, 3} {
		chunks = append(chunks, asegen.Cel{Layer: layer, X: x}.Image(sheettest.Paint(layers[layer].Name[:1])))
	}
	return files{"a.ase": string(asegen.File{Width: 3, Height: 1, Frames: []asegen.Frame{{Chunks: chunks}}}.Bytes())}
}

func TestLayersCanBeChosen(t *testing.T) {
	for layers, want := range map[string]string{`"body", "sword"`: "bs.", `"gear"`: ".s.", `"gear/hat"`: "..h", `"hat", "gear"`: ".sh"} {
		sheettest.Same(t, []string{want}, layered().MustRead(t, "a.ase", `"layers": [`+layers+`]`).Spell())
	}
}

func TestAnImageIsOneFrame(t *testing.T) {
	sheettest.Same(t, []string{"..a/..."}, files{"a.png": sheettest.PNG("..a/...")}.MustRead(t, "a.png", "").Spell())
}

func tagged(chunks ...[]byte) files {
	file := asegen.File{Width: 2, Height: 1}
	for i, letter := range []string{"a", "b", "c"} {
		file.Frames = append(file.Frames, asegen.Frame{Ms: i + 1, Chunks: [][]byte{asegen.Cel{X: i % 2}.Image(sheettest.Paint(letter))}})
	}
	file.Frames[0].Chunks = slices.Concat([][]byte{asegen.Layer{}.Chunk()}, chunks, file.Frames[0].Chunks)
	return files{"a.ase": string(file.Bytes())}
}

func TestTagsAreClips(t *testing.T) {
	tag := func(name string, from, to, direction, repeat int) asegen.Tag {
		return asegen.Tag{Name: name, From: from, To: to, Direction: direction, Repeat: repeat}
	}
	s := tagged(asegen.Tags(tag("on", 0, 9, 0, 0), tag("bounce", 0, 2, 2, 0), tag("out", 0, 2, 2, 1), tag("thrice", 0, 2, 3, 3))).MustRead(t, "a.ase", "")
	sheettest.Same(t, []string{"a.", ".b", "c."}, s.Spell())
	sheettest.Same(t, map[string]string{"on": "0@1 1@2 2@3...", "bounce": "0@1 1@2 2@3 1@2...", "out": "0@1 1@2 2@3", "thrice": "2@3 1@2 0@1 1@2 2@3 1@2 0@1"}, s.SpellClips())

	s = tagged(asegen.Tags(tag("back twice", 0, 1, 1, 2), tag("pair", 0, 1, 2, 0), tag("changed", 0, 1, 0, 0), tag("", 2, 2, 2, 2))).
		MustRead(t, "a.ase", `"clips": {"changed": {"loop": false, "ms": 9}}`)
	sheettest.Same(t, map[string]string{"back twice": "1@2 0@1 1@2 0@1", "pair": "0@1 1@2...", "changed": "0@9 1@9", "2": "2@3 2@3"}, s.SpellClips())

	s = tagged(asegen.Tags(tag("all", 0, 2, 0, 1), tag("back", 0, 2, 1, 1), tag("inner", 1, 2, 1, 2), tag("innermost", 2, 2, 0, 2))).MustRead(t, "a.ase", "")
	sheettest.Same(t, map[string]string{
		"all": "0@1 2@3 2@3 1@2 2@3 2@3 1@2", "back": "1@2 2@3 2@3 1@2 2@3 2@3 0@1", "inner": "2@3 2@3 1@2 2@3 2@3 1@2", "innermost": "2@3 2@3",
	}, s.SpellClips())
}

func TestAGridOfAnAnimationKeepsEveryFrameAndTag(t *testing.T) {
	file := tagged(asegen.Tags(asegen.Tag{Name: "go", From: 1, To: 2}))
	sheettest.Same(t, map[string]string{"go": "1@2 2@3..."}, file.MustRead(t, "a.ase", `"frame": [2, 1]`).SpellClips())
	s := file.MustRead(t, "a.ase", `"frame": [1, 1]`)
	sheettest.Same(t, []string{"a", ".", ".", "b", "c", "."}, s.Spell())
	sheettest.Same(t, map[string]string{"0/go": "2@2 4@3...", "1/go": "3@2 5@3..."}, s.SpellClips())
}

func TestAnExportsTagsAndSlicesKeepTheEditorsNumbers(t *testing.T) {
	export := func(tags string) files {
		return files{"s.png": sheettest.PNG("ab"), "s.json": `{"frames": {"h 0.ase": {` + whole + `}, "h 2.ase": {` + whole + `}, "h 3.ase": {` + whole + `}}, "meta": {
			"app": "aseprite", "frameTags": [` + tags + `], "slices": [{"name": "b", "keys": [{"frame": 3, "bounds": {"w": 1, "h": 1}}]}]}}`}
	}
	s := export(`{"name": "a", "to": 2, "direction": "reverse"}, {"name": "b", "from": 3, "to": 3}`).MustRead(t, "s.json", "")
	sheettest.Same(t, map[string]string{"a": "1@100 0@100...", "b": "2@100..."}, s.SpellClips())
	sheettest.Same(t, []int{0, 0, 1}, []int{len(s.Frames[0].Boxes), len(s.Frames[1].Boxes), len(s.Frames[2].Boxes)})

	part := files{"s.png": sheettest.PNG("ab"), "s.json": `{"frames": {"h 0.ase": {` + whole + `}}, "meta": {"app": "aseprite", "frameTags": [{"name": "a", "from": 4, "to": 4}]}}`}
	sheettest.Same(t, diag.AmbiguousExport, part.Read(t, "s.json", "").Problems[0].Code)
	sheettest.Same(t, map[string]string{"a": "0@100..."}, part.MustRead(t, "s.json", `"clips": {"a": {"frames": [0]}}`).SpellClips())
}

func TestSlicesAreBoxesAndPivots(t *testing.T) {
	s := tagged(
		asegen.Slice("blade", true, asegen.Key{Frame: 1, X: -3, Y: 1, Width: 2, Height: 4, PivotX: 1}),
		asegen.Slice("Pivot", true, asegen.Key{Frame: 2, X: 5, Width: 1, Height: 1, PivotY: 2}),
		asegen.Slice("gone", false, asegen.Key{Width: 1, Height: 1}, asegen.Key{Frame: 1}),
	).MustRead(t, "a.ase", "")
	var got []string
	for _, frame := range s.Frames {
		got = append(got, fmt.Sprint(frame.Pivot, frame.Boxes))
	}
	sheettest.Same(t, []string{"<nil> [{gone (0,0)-(1,1)}]", "(-2,1) [{blade (-3,1)-(-1,5)}]", "(5,2) [{blade (-3,1)-(-1,5)} {Pivot (5,0)-(6,1)}]"}, got)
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
				"art/s.json": text, "art/p.png": sheettest.PNG("ab/cd"), "art/q.png": sheettest.PNG("ab"),
				"art/p.json": `{"frames": {"a": {` + turned + `}}, "meta": {"related_multi_packs": ["s.json"]}}`,
			}.MustRead(t, "art/s.json", `"clips": {"named": {"frames": ["a", 0]}}`)
			sheettest.Same(t, []string{"ab", ".d./.c."}, s.Spell())
			sheettest.Same(t, map[string]string{"go": "1@30 0@100...", "named": "1@30 0@100..."}, s.SpellClips())
			sheettest.Same(t, []*image.Point{nil, {X: 2, Y: 2}}, []*image.Point{s.Frames[0].Pivot, s.Frames[1].Pivot})
		})
	}
}

func TestAsepritesJSON(t *testing.T) {
	padded := `"same name": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "trimmed": false, "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 1, "h": 1}, "duration": 7}`
	s := files{"s.png": sheettest.PNG(".../.a./..."), "s.json": `{"frames": {` + padded + `,` + padded + `}, "meta": {
		"frameTags": [{"name": "t", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "2", "color": "#000000ff"}],
		"slices": [{"name": "b", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}, "pivot": {"x": 1, "y": 1}}]}]}}`}.MustRead(t, "s.json", "")
	sheettest.Same(t, []string{"a", "a"}, s.Spell())
	sheettest.Same(t, map[string]string{"t": "1@7 0@7 1@7"}, s.SpellClips())
	sheettest.Same(t, "(2,3) [{b (1,2)-(4,6)}]", fmt.Sprint(s.Frames[1].Pivot, s.Frames[1].Boxes))
}

func TestProblems(t *testing.T) {
	edited := func(old, with string) files {
		return files{"s.json": strings.Replace(hash, old, with, 1), "p.png": sheettest.PNG("ab/cd")}
	}
	grid := files{"s.png": sheettest.PNG("abc")}
	untested := diag.BadSheet.Section()
	for _, test := range []struct {
		files       files
		entry, want string // the code, the line and a part of the message
	}{
		{edited(`"meta"`, `meta`), "", "bad-sheet 3 not valid JSON"},
		{edited(`"p.png"}}`, `"p.png"`), "", "bad-sheet 3 cut short"},
		{edited(hash, ""), "", "bad-sheet 0 empty"},
		{edited(hash, `{"name": "a package"}`), "", "unknown-sheet-format 0 not a sprite sheet"},
		{edited(hash, `{"frames": [], "meta": {"image": "p.png"}}`), "", "bad-sheet 0 no frames"},
		{edited(`"w": 3`, `"w": "wide"`), "", "bad-sheet 2 cannot have this value"},
		{edited(`"animations"`, "<<<<<<< HEAD\n"), "", "merge-conflict 3 markers"},
		{edited(`"w": 2`, `"w": 3`), "", "bad-sheet 1 p.png is 2×2"},
		{edited(whole, whole+`, "triangles": [[0, 1, 2]]`), "", "bad-sheet 1 polygon"},
		{edited(`"w": 3`, `"w": 2000000000`), "", "over-limit 0 position or size"},
		{edited(hash, `{"frames": [`+strings.Repeat("{},", sheet.MaxFrames)+`{}]}`), "", "over-limit 0 limit of 16384"},
		{edited("p.png", "gone.png"), "", "missing-file 3 gone.png"},
		{edited("p.png", "P.png"), "", "letter-case 3 p.png"},
		{edited(`["a", "z"]`, `["y"]`), "", `bad-clip 3 no frame is named "y"`},
		{edited(`"image"`, `"frameTags": [{"from": 1, "to": 2}], "image"`), "", "ambiguous-export 3 frames 1 to 2"},
		{edited(`"image"`, `"size": {"w": 4, "h": 4}, "image"`), "", "bad-sheet 3 p.png is 2×2"},
		{grid, `"frame": [1, 1], "clips": {"c": {"frames": [3]}}`, "bad-clip 1 the last is 2"},
		{grid, `"clips": {"c": {"loop": false}}`, "bad-clip 1 no clip of that name"},
		{grid, `"clips": {"c": {"frames": [0, 0, 0], "ms": [1, 2]}}`, "bad-clip 1 2 durations"},
		{grid, `"frame": [1, 1], "clips": {"c": {"frames": ["1-3"]}}`, "bad-clip 1 no frame 3"},
		{grid, `"frame": [1, 1], "clips": {"c": {"row": 1}}`, "bad-clip 1 no row 1"},
		{grid, `"frame": [1, 1], "clips": {"c": {"row": 0, "count": 4}}`, "bad-clip 1 a row that has 3"},
		{grid, `"clips": {"c": {"row": 0}}`, "bad-clip 1 not a grid"},
		{layered(), `"layers": ["swords"]`, `unknown-layer 1 did you mean "sword"`},
		{grid, `"frame": [2, 1]`, "off-grid 0 beyond its 1×1 frames"},
		{grid, `"frame": [4, 4]`, "bad-sheet 0 too small"},
		{files{"s.png": "text"}, "", "bad-image 0 cannot read"},
		{files{"s.png": sheettest.PNG(strings.Repeat("a", 2049))}, "", "over-limit 0 2049×1 once trimmed"},
		{files{"s.png": sheettest.PNG(strings.Repeat("a", sheet.MaxFrames+1))}, `"frame": [1, 1]`, "over-limit 0 frames"},
		{files{"s.ase": tagged()["a.ase"][:200]}, "", "bad-sheet 0 at byte 128"},
		{files{"s.ase": tagged(asegen.Tags(asegen.Tag{Name: "t"}, asegen.Tag{Name: "t", To: 1}))["a.ase"]}, "", `repeated-tag 0 "t"`},
		{files{"s.ase": tagged(asegen.Tags(asegen.Tag{To: 2, Repeat: 65535}, asegen.Tag{To: 2, Repeat: 65535}))["a.ase"]}, "", "over-limit 0 steps"},
	} {
		name := slices.Max(slices.Collect(maps.Keys(test.files)))
		want := strings.SplitN(test.want, " ", 3)
		test.files.ExpectProblem(t, name, test.entry, want[1]+" "+want[0]+" "+want[2])
		untested = slices.DeleteFunc(untested, func(e diag.Entry) bool { return string(e.Code) == want[0] })
	}
	sheettest.Same(t, 0, len(untested))
}

func FuzzSheet(f *testing.F) {
	f.Add(hash, true)
	f.Add(`{"textures": [{"image": "p.png", "frames": [{`+turned+`}]}], "meta": {"frameTags": [{"to": 0, "repeat": "2"}], "slices": [{"keys": [{"frame": 0}]}]}}`, true)
	f.Add(tagged(asegen.Tags(asegen.Tag{To: 2, Direction: 2}), asegen.Slice("s", true, asegen.Key{Width: 1, Height: 1}))["a.ase"], false)
	page := sheettest.PNG("ab/cd")
	f.Fuzz(func(t *testing.T, data string, isJSON bool) {
		name := map[bool]string{true: "s.json", false: "s.ase"}[isJSON]
		files{name: data, "p.png": page}.ExpectSheetOrError(t, name)
	})
}
