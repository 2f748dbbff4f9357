// Package sheettest lets the tests of the sheet readers draw their inputs and state their frames as text.
//
// A picture is spelt as rows of letters, parted by "/". A dot is clear.
package sheettest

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

	"github.com/google/go-cmp/cmp"

	"tilebake/bundle"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/readers"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// Paint draws a picture.
func Paint(rows string) *image.NRGBA {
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

// PNG is the file of a picture.
func PNG(rows string) string {
	var out bytes.Buffer
	_ = png.Encode(&out, Paint(rows))
	return out.String()
}

// Same compares two values.
func Same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// A Sheet is what a reader made.
type Sheet struct{ *sheet.Sheet }

// Frame puts a frame together again.
func (s Sheet) Frame(number int) *image.NRGBA {
	frame := s.Frames[number]
	picture := s.Pictures[frame.Picture].NRGBA
	if frame.Mirrored {
		picture = pixels.Horizontal.Apply(picture)
	}
	img := pixels.New(frame.Size)
	pixels.Paste(img, frame.Offset, picture)
	return img
}

// Spell gives each frame's picture.
func (s Sheet) Spell() (frames []string) {
	for number := range s.Frames {
		img := s.Frame(number)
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

// SpellClips gives steps as frame@ms, and ends a clip that loops with "...".
func (s Sheet) SpellClips() map[string]string {
	spelt := map[string]string{}
	for _, clip := range s.Clips[1:] {
		var steps []string
		for _, step := range clip.Steps {
			steps = append(steps, fmt.Sprintf("%d@%d", step.Frame, step.Ms))
		}
		spelt[clip.Name] = strings.Join(steps, " ")
		if clip.Loop {
			spelt[clip.Name] += "..."
		}
	}
	return spelt
}

// Files are the content of a project, by name.
type Files map[string]string

// Read reads the sheet at a path. entry is the keys of its entry under "sprites", less its glob.
func (f Files) Read(t testing.TB, name, entry string) Sheet {
	t.Helper()
	disk := fstest.MapFS{}
	for name, data := range f {
		disk[name] = &fstest.MapFile{Data: []byte(data)}
	}
	keys := fmt.Sprintf(`"files": [%q]`, name)
	if _, isFile := f[name]; !isFile {
		keys = fmt.Sprintf(`"folders": [%q]`, name)
	}
	if entry != "" {
		keys += ", " + entry
	}
	settings, problems := config.Parse(&diag.Text{Path: config.FileName, Body: `{"sprites": [{` + keys + `}]}`})
	if problems != nil {
		return Sheet{&sheet.Sheet{Problems: problems}}
	}
	p := &formats.Project{Files: source.New(disk, new(memo.Table)), Root: ".", Config: &settings, Globs: settings.Globs(), Names: slices.Sorted(maps.Keys(f))}
	p.BundleOf = func(string) string { return "." }
	for _, reader := range readers.All() {
		for _, claim := range reader(p, p.Names) {
			if claim.Path == name && claim.Art != nil {
				return Sheet{claim.Art[0].ReadSheet(nil)}
			}
		}
	}
	return Sheet{&sheet.Sheet{Problems: diag.List{diag.New(diag.UnmatchedFiles, diag.File(name), "", "no reader takes this for a sheet")}}}
}

// MustRead reads a sheet that has no problems.
func (f Files) MustRead(t *testing.T, name, entry string) Sheet {
	t.Helper()
	s := f.Read(t, name, entry)
	if s.Problems != nil {
		t.Fatal(s.Problems)
	}
	return s
}

// ExpectProblem compares a sheet's one problem with want: its line, its code and a part of its message.
func (f Files) ExpectProblem(t *testing.T, name, entry, want string) {
	t.Helper()
	parts := strings.SplitN(want, " ", 3)
	got := f.Read(t, name, entry).Problems
	if len(got) != 1 || fmt.Sprint(got[0].Line) != parts[0] || string(got[0].Code) != parts[1] || !strings.Contains(got[0].Message, parts[2]) {
		t.Errorf("want %s, got %+v", want, got)
	}
}

// ExpectSheetOrError is for fuzz tests.
func (f Files) ExpectSheetOrError(t *testing.T, name string) {
	t.Helper()
	s := f.Read(t, name, "")
	if s.Problems.HasErrors() == (len(s.Frames) > 0) {
		t.Fatalf("%d frames, and %v", len(s.Frames), s.Problems)
	}
	for _, clip := range s.Clips {
		if len(clip.Steps) == 0 || slices.ContainsFunc(clip.Steps, func(step bundle.Step) bool { return step.Ms < 1 || uint(step.Frame) >= uint(len(s.Frames)) }) {
			t.Errorf("%+v cannot be played", clip)
		}
	}
}
