package config

import (
	"github.com/go-json-experiment/json"

	"tilebake/compiler/diag"
)

// MaxFrameMs is the longest that a clip shows one frame: an hour.
const MaxFrameMs = 3_600_000

// Sprites makes files sprite sheets, and says what they cannot say themselves.
type Sprites struct {
	Files   []string        `json:"files"`
	Folders []string        `json:"folders"` // each is one sheet, of the images below it
	Layout  string          `json:"layout"`  // a description, for each image that Files matches
	Layers  []string        `json:"layers"`  // of an Aseprite file
	Frame   []int           `json:"frame"`   // width and height, for an image that is a grid
	Margin  int             `json:"margin"`
	Spacing int             `json:"spacing"`
	Pivot   []int           `json:"pivot"` // x and y
	Clips   map[string]Clip `json:"clips"`
	At      diag.Pos        `json:"-"`
}

// A Clip is an animation. What it leaves out comes from the file's clip of the same name.
type Clip struct {
	Frames []FrameRef `json:"frames"`
	Row    *int       `json:"row"`   // of a grid, in place of Frames
	Count  int        `json:"count"` // of that row's frames; 0 for all
	Ms     Durations  `json:"ms"`
	Loop   *bool      `json:"loop"`
	At     diag.Pos   `json:"-"`
}

// A FrameRef is a frame's number or, where Name is set, its name or a range such as "8-11".
type FrameRef struct {
	Number int
	Name   string
}

func (FrameRef) forms() string { return "a frame's number or its name" }

// UnmarshalJSON takes either.
func (f *FrameRef) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		f.Number = -1
		return json.Unmarshal(text, &f.Name)
	}
	return json.Unmarshal(text, &f.Number)
}

// Durations are those of a clip's frames, or one for them all.
type Durations []int

func (Durations) forms() string { return "a whole number, or a list of them" }

// UnmarshalJSON takes a number as a list of one.
func (d *Durations) UnmarshalJSON(text []byte) error {
	if text[0] == '[' {
		return json.Unmarshal(text, (*[]int)(d))
	}
	*d = Durations{0}
	return json.Unmarshal(text, &(*d)[0])
}

// maxFrameSide bounds the numbers of a grid, and a pivot.
const maxFrameSide = 1 << 14

func (p *parser) sprites(key string, entry Sprites) {
	if entry.Folders == nil || p.has(key+".files") {
		p.files(key, entry.Files)
	}
	p.globs(key+".folders", entry.Folders)
	p.notEmpty(key+".folders", len(entry.Folders))
	p.notEmpty(key+".layers", len(entry.Layers))
	if p.has(key + ".layout") {
		p.folder(key+".layout", entry.Layout)
		p.without(key, "layout", "frame", "folders")
	}
	p.pair(key+".frame", entry.Frame, "[width, height]", 1, maxFrameSide)
	p.pair(key+".pivot", entry.Pivot, "[x, y]", -maxFrameSide, maxFrameSide)
	for name, value := range map[string]int{".margin": entry.Margin, ".spacing": entry.Spacing} {
		p.between(key+name, value, 0, maxFrameSide)
		if value != 0 && entry.Frame == nil {
			p.bad(key+name, `is for a grid, which needs a "frame" too`)
		}
	}
	for name, clip := range entry.Clips {
		if name == "" {
			p.bad(member(key+".clips", name), "needs a name")
		}
		p.clip(member(key+".clips", name), clip)
	}
}

func (p *parser) clip(key string, clip Clip) {
	p.notEmpty(key+".frames", len(clip.Frames))
	p.notEmpty(key+".ms", len(clip.Ms))
	if clip.Row != nil {
		p.between(key+".row", *clip.Row, 0, maxFrameSide)
		p.without(key, "row", "frames")
	}
	p.between(key+".count", clip.Count, 1, maxFrameSide)
	if p.has(key+".count") && clip.Row == nil {
		p.bad(key+".count", `counts the frames of a row, so it needs a "row" too`)
	}
	for i, frame := range clip.Frames {
		if frame.Name == "" && frame.Number < 0 {
			p.bad(element(key+".frames", i), "must be a number from 0, or a name")
		}
	}
	for i, ms := range clip.Ms {
		at := element(key+".ms", i)
		if !p.has(at) {
			at = key + ".ms"
		}
		p.between(at, ms, 1, MaxFrameMs)
	}
}

func (p *parser) notEmpty(key string, length int) {
	if p.has(key) && length == 0 {
		p.bad(key, "is empty")
	}
}

// without refuses the keys of an object that cannot stand beside one that it has.
func (p *parser) without(object, given string, others ...string) {
	for _, other := range others {
		if p.has(object + "." + other) {
			p.bad(object+"."+other, "cannot be used with %q", given)
		}
	}
}
