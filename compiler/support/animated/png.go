package animated

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"slices"

	"tilebake/compiler/support/pixels"
)

// A frameControl is the content of an APNG's fcTL chunk.
type frameControl struct {
	Sequence, Width, Height, X, Y uint32
	Delay, PerSecond              uint16
	Dispose, Blend                byte
}

// splitPNG returns no frames for a still image.
func splitPNG(data []byte, size image.Point, limit int) (frames []Frame, err error) {
	const (
		animationControl = "\x00\x00\x00\x08acTL" // the length and the name of the chunk that counts the frames
		sizeBytes        = 8
		sequenceBytes    = 4
	)
	beforePixels, _, _ := bytes.Cut(data, []byte("IDAT"))
	_, count, isAnimated := bytes.Cut(beforePixels, []byte(animationControl))
	if !isAnimated {
		return nil, nil
	}
	chunks := pixels.PictureChunks(data)
	var palette []byte
	for _, c := range chunks {
		var content []byte
		switch c.Name() {
		case "PLTE", "tRNS":
			palette = append(palette, c...)
		case "fcTL":
			frame, ok := pngFrame(c.Data(), size)
			if !ok {
				return nil, errDamaged
			}
			header := slices.Concat(c.Data()[sequenceBytes:][:sizeBytes], chunks[0].Data()[sizeBytes:])
			frame.file = [][]byte{[]byte(pixels.PNGSignature), pixels.AppendChunk(nil, "IHDR", header)}
			frames = append(frames, frame)
		case "IDAT":
			content = c
		case "fdAT":
			content = pixels.AppendChunk(nil, "IDAT", c.Data()[min(sequenceBytes, len(c.Data())):])
		}
		if len(frames) > limit {
			return frames, nil
		}
		// Pixels before the first frame are only for programs that do not animate.
		if content != nil && frames != nil {
			frames[len(frames)-1].file = append(frames[len(frames)-1].file, content)
		}
	}
	if len(count) < 4 || len(frames) == 0 || int64(binary.BigEndian.Uint32(count)) != int64(len(frames)) {
		return nil, errDamaged
	}
	for i, frame := range frames {
		frames[i].file = append(slices.Insert(frame.file, 2, palette), pixels.AppendChunk(nil, "IEND", nil))
	}
	return frames, nil
}

func pngFrame(data []byte, size image.Point) (frame Frame, ok bool) {
	var control frameControl
	_, err := binary.Decode(data, binary.BigEndian, &control)
	frame = Frame{corner: image.Pt(int(control.X), int(control.Y)), blends: control.Blend != 0, dispose: disposal(control.Dispose)}
	frame.area = image.Rect(0, 0, int(control.Width), int(control.Height)).Add(frame.corner)
	perSecond := cmp.Or(int(control.PerSecond), 100)
	frame.ms = (1000*int(control.Delay) + perSecond/2) / perSecond
	return frame, err == nil && !frame.area.Empty() && frame.area.In(image.Rectangle{Max: size})
}
