// Package sheet builds a sprite sheet from the frames and clips that a reader finds.
// It trims the frames, and keeps one picture for those that are equal or mirror
// each other.
package sheet

import (
	"image"
	"math"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// The limits of one sheet.
const (
	MaxFrames       = 1 << 14
	MaxSteps        = 1 << 18 // in all its clips; and as many boxes in all its frames
	MaxFramePixels  = 1 << 29 // before trimming
	MaxStoredPixels = 1 << 25
	maxCoordinate   = 1 << 20
)

const defaultMs = 100

// A Sheet has no frames if one of its Problems is an error.
type Sheet struct {
	bundle.Timeline
	Pictures []*pixels.Bitmap
	Rows     int // about how many frames, steps and boxes it has in all
	Problems diag.List
}

// A Builder is a sheet that a reader is filling. After an error it takes no more pictures or clips.
type Builder struct {
	Sheet
	Files *source.Files
	Path  string
	Entry config.Sprites

	GridRows [][]int // the frames in each row, if the sheet is a grid

	ms       []int // each frame's own duration
	names    map[string]int
	clips    map[string]bundle.Clip
	pictures map[source.Hash]int

	steps, boxes, scannedPixels, storedPixels int // so far, for the limits
}

// Build lets a reader fill a sheet, and then applies the sheet's entry in the config.
func Build(files *source.Files, name string, entry config.Sprites, fill func(*Builder)) *Sheet {
	b := &Builder{Files: files, Path: name, Entry: entry, names: map[string]int{}, clips: map[string]bundle.Clip{}, pictures: map[source.Hash]int{}}
	fill(b)
	if len(b.Frames) == 0 && !b.Failed() {
		b.Fail(diag.BadSheet, "the sheet has no frames")
	}
	if !b.Failed() {
		b.applyEntry()
	}
	if b.Failed() {
		return &Sheet{Problems: b.Problems}
	}
	b.Rows = 2*len(b.Frames) + b.steps + b.boxes
	return new(b.Sheet)
}

// Failed reports whether there has been an error.
func (b *Builder) Failed() bool { return b.Problems.HasErrors() }

// Fail reports a problem of the whole sheet.
func (b *Builder) Fail(code diag.Code, format string, args ...any) {
	b.Problems.Add(code, diag.File(b.Path), "", format, args...)
}

// Within reports a limit that is passed, unless there is an error already. It returns false in both cases.
func (b *Builder) Within(what string, count, limit int) bool {
	if count > limit && !b.Failed() {
		b.Fail(diag.OverLimit, "%s: more than the limit of %d", what, limit)
	}
	return !b.Failed()
}

// Spend counts pixels that are about to be decoded or looked through, and returns as Within does.
func (b *Builder) Spend(size image.Point) bool {
	b.scannedPixels += size.X * size.Y
	return b.Within("pixels in the images and the frames", b.scannedPixels, MaxFramePixels)
}

// AddFrame returns the frame's number. With 0 for ms, it lasts as long as a frame does by default.
func (b *Builder) AddFrame(name string, size image.Point, ms int) int {
	if _, isTaken := b.names[name]; !isTaken && name != "" {
		b.names[name] = len(b.Frames)
	}
	b.Frames = append(b.Frames, bundle.SheetFrame{Name: name, Size: size})
	if ms <= 0 {
		ms = defaultMs
	}
	b.ms = append(b.ms, min(ms, config.MaxFrameMs))
	return len(b.Frames) - 1
}

// AddBox gives a frame a box.
func (b *Builder) AddBox(frame int, name string, rect image.Rectangle) {
	b.boxes++
	if b.Within("boxes in all the frames", b.boxes, MaxSteps) {
		b.Frames[frame].Boxes = append(b.Frames[frame].Boxes, bundle.Box{Name: name, Rect: rect})
	}
}

// FrameNamed returns the first frame that has a name.
func (b *Builder) FrameNamed(name string) (number int, ok bool) {
	number, ok = b.names[name]
	return number, ok
}

// Round is for descriptions that write 2.0 for 2, or leave a fraction where the art was
// scaled. A number that is too large stays too large, so that the sheet's limit refuses it.
func Round(x, y float64) image.Point {
	round := func(v float64) int {
		if math.Abs(v) <= maxCoordinate {
			return int(math.Round(v))
		}
		return 2 * maxCoordinate
	}
	return image.Pt(round(x), round(y))
}
