// Package animated draws the frames of an animated GIF or PNG, as a browser shows them.
package animated

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"tilebake/compiler/support/pixels"
)

// A Frame is a change to the canvas. It is a still image of its own, so that only one is decoded at a time.
type Frame struct {
	file    [][]byte        // the parts of a still image
	corner  image.Point     // where that image goes
	area    image.Rectangle // what is disposed of afterwards
	blends  bool            // or else it replaces what is there
	dispose disposal
	ms      int
}

// A disposal is what becomes of a frame's area before the next frame is drawn.
type disposal int

// The disposals, as APNG numbers them.
const (
	keep disposal = iota
	erase
	restore
)

var errDamaged = errors.New("the animation is cut short or damaged")

// Split returns an image's frames; a still image has one. It stops once it has more than limit.
func Split(data []byte, header pixels.Header, limit int) (frames []Frame, err error) {
	switch header.Format {
	case "gif":
		frames, err = splitGIF(data, limit)
	case "png":
		frames, err = splitPNG(data, header.Size, limit)
	}
	if frames == nil && err == nil {
		frames = []Frame{{file: [][]byte{data}}}
	}
	return frames, err
}

// Draw calls show with the canvas after each frame. The canvas changes once show returns.
func Draw(frames []Frame, size image.Point, show func(canvas *image.NRGBA, ms int)) error {
	var canvas *image.NRGBA
	spare, release := pixels.Scratch(4 * size.X * size.Y)
	defer release()
	for i, frame := range frames {
		img, err := frame.decode(spare)
		if err != nil && len(frames) > 1 {
			return fmt.Errorf("frame %d: %w", i, err)
		} else if err != nil {
			return err
		}
		if len(frames) == 1 && img.Rect.Size() == size {
			show(img, frame.ms)
			return nil
		}
		if canvas == nil {
			canvas = pixels.New(size)
		}
		var before *image.NRGBA
		switch frame.dispose {
		case erase:
			before = pixels.New(frame.area.Size())
		case restore:
			before = pixels.Crop(canvas, frame.area)
		}
		if frame.blends {
			blend(canvas, frame.corner, img)
		} else {
			pixels.Paste(canvas, frame.corner, img)
		}
		show(canvas, frame.ms)
		if before != nil {
			pixels.Paste(canvas, frame.area.Min, before)
		}
	}
	return nil
}

func (f Frame) decode(spare []byte) (*image.NRGBA, error) {
	data := slices.Concat(f.file...)
	header, err := pixels.ReadHeader(data)
	if err != nil {
		return nil, err
	}
	return pixels.DecodeOver(spare, data, header)
}

// blend lays img over the canvas, which it must not overhang. Package draw would
// premultiply, and so lose colour at low alpha.
func blend(canvas *image.NRGBA, corner image.Point, img *image.NRGBA) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			above := img.Pix[img.PixOffset(x, y):][:4]
			below := canvas.Pix[canvas.PixOffset(corner.X+x, corner.Y+y):][:4]
			if above[3] == 0 {
				continue
			}
			shown, through := 255*int(above[3]), int(below[3])*(255-int(above[3]))
			total := shown + through
			for i := range 3 {
				below[i] = byte((int(above[i])*shown + int(below[i])*through + total/2) / total)
			}
			below[3] = byte((total + 127) / 255)
		}
	}
}
