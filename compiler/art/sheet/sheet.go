// Package sheet reads sprite sheets of every format into frames and clips. It
// trims the frames, and keeps one picture for those that are equal or mirror
// each other.
package sheet

import (
	"image"
	"path"
	"strings"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/aseprite"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// The limits of one sheet.
const (
	MaxFrames       = 1 << 14
	MaxSteps        = 1 << 18 // in all its clips; and as many boxes in all its frames
	MaxFramePixels  = 1 << 29 // before trimming
	MaxStoredPixels = 1 << 25
	MaxJSONBytes    = 8 << 20

	maxCoordinate = 1 << 20
	defaultMs     = 100
)

// A Sheet has no frames if one of its Problems is an error.
type Sheet struct {
	bundle.Timeline
	Pictures []*pixels.Bitmap
	Rows     int // about how many frames, steps and boxes it has in all
	Problems diag.List
}

type reader struct {
	Sheet
	files *source.Files
	path  string
	entry config.Sprites

	ms      []int // each frame's own duration
	clips   map[string]bundle.Clip
	stored  store
	steps   int
	boxes   int
	scanned int
	offGrid bool // that has been reported
}

// Read reads a sheet in any format but Tiled's, as its entry in the config describes it.
func Read(files *source.Files, name string, entry config.Sprites) *Sheet {
	r := newReader(files, name, entry)
	file := files.Read(name)
	_, isAseprite := aseprite.Size(file.Data)
	switch {
	case file.Problems != nil:
		r.Problems.Extend(file.Problems)
	case isJSON(name):
		r.readJSON()
	case isAseprite:
		r.readAseprite(file.Data)
	default:
		r.readImage(file.Data)
	}
	return r.finish()
}

func newReader(files *source.Files, name string, entry config.Sprites) *reader {
	return &reader{files: files, path: name, entry: entry, clips: map[string]bundle.Clip{}, stored: store{byHash: map[xxh3.Uint128]int{}}}
}

func isJSON(name string) bool { return strings.EqualFold(path.Ext(name), ".json") }

func (r *reader) failed() bool { return r.Problems.HasErrors() }

func (r *reader) fail(code diag.Code, format string, args ...any) {
	r.Problems.Add(code, diag.File(r.path), "", format, args...)
}

// within reports a limit that is passed, unless there is an error already.
func (r *reader) within(what string, count, limit int) bool {
	if count > limit && !r.failed() {
		r.fail(diag.OverLimit, "%s: more than the limit of %d", what, limit)
	}
	return !r.failed()
}

// addFrame returns the frame's number.
func (r *reader) addFrame(name string, size image.Point, ms int) int {
	r.Frames = append(r.Frames, bundle.SheetFrame{Name: name, Size: size})
	if ms <= 0 {
		ms = defaultMs
	}
	r.ms = append(r.ms, min(ms, config.MaxFrameMs))
	return len(r.Frames) - 1
}

func (r *reader) finish() *Sheet {
	if len(r.Frames) == 0 && !r.failed() {
		r.fail(diag.BadSheet, "the sheet has no frames")
	}
	if !r.failed() {
		r.applyEntry()
	}
	if r.failed() {
		return &Sheet{Problems: r.Problems}
	}
	r.Rows = 2*len(r.Frames) + r.steps + r.boxes
	return new(r.Sheet)
}
