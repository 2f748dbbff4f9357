// Package aseprite reads Aseprite's own files, by the specification that comes
// with its source, and draws their frames as the editor does.
package aseprite

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
)

// The limits. Each is checked from headers, before anything is inflated.
const (
	MaxImagePixels = 1 << 25 // of the canvas, of one cel, and of all the tilesets
	MaxDrawnPixels = 1 << 29 // of the cels and groups in all the frames
	MaxLayers      = 1 << 12
	maxNesting     = 100
)

// A File is parsed, but its pixels are inflated only when a frame is drawn. It
// is safe for concurrent use.
type File struct {
	Size   image.Point
	Frames []Frame
	Tags   []Tag
	Slices []Slice

	pixelBytes  int // 4 for RGBA, 2 for grey, 1 for indexed
	transparent byte
	flags       int
	layers      []*layer
	tilesets    map[int]*tileset
}

// A Frame is one picture of the timeline.
type Frame struct {
	Ms int

	cels    []*cel
	palette *[256]color.NRGBA
}

// A Direction is the order in which a tag plays.
type Direction int

// The directions, as files number them.
const (
	Forward Direction = iota
	Reverse
	PingPong
	PingPongReverse
)

// A Tag names a run of frames.
type Tag struct {
	Name      string
	From, To  int // both included
	Direction Direction
	Repeat    int // 0 for ever; each way of a ping-pong counts as one
}

// A Slice is a named box that may change from frame to frame.
type Slice struct {
	Name string
	Keys []SliceKey
}

// A SliceKey holds from its frame until the next key.
type SliceKey struct {
	Frame  int
	Bounds image.Rectangle // empty while the slice is hidden
	Pivot  *image.Point    // from the corner of Bounds
}

// An Error says why a file cannot be read.
type Error struct {
	Offset    int // of the chunk at fault
	OverLimit bool
	Reason    string
}

func (e *Error) Error() string { return fmt.Sprintf("%s (at byte %d)", e.Reason, e.Offset) }

const (
	headerBytes = 128
	fileMagic   = 0xA5E0
	frameMagic  = 0xF1FA
)

// Size gives the canvas of what starts as an Aseprite file does.
func Size(data []byte) (size image.Point, ok bool) {
	if len(data) < 14 {
		return size, false
	}
	word := func(at int) int { return int(binary.LittleEndian.Uint16(data[at:])) }
	depth := word(12)
	return image.Pt(word(8), word(10)), word(4) == fileMagic && (depth == 8 || depth == 16 || depth == 32)
}
