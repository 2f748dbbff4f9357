package animated

import (
	"encoding/binary"
	"image"
)

// The bytes that start a GIF's blocks, and the label of the extension that times a frame.
const (
	gifExtension = 0x21
	gifImage     = 0x2c
	gifTrailer   = 0x3b
	gifControl   = 0xf9
)

// The lengths of a GIF's parts, without the palettes that may follow them.
const (
	gifHeaderBytes     = 13
	gifDescriptorBytes = 10
	gifControlBytes    = 8
)

// splitGIF takes a file whose header and palette are whole.
func splitGIF(data []byte, limit int) (frames []Frame, err error) {
	const flagsAt = 10
	header := data[:gifHeaderBytes+paletteBytes(data[flagsAt])]
	var control []byte
	// Browsers show a file that lacks only its trailer.
	for rest := data[len(header):]; len(rest) > 0 && rest[0] != gifTrailer && len(frames) <= limit; {
		length := blockBytes(rest)
		if length == 0 {
			return nil, errDamaged
		}
		block := rest[:length]
		rest = rest[length:]
		switch {
		case block[0] == gifImage:
			frames = append(frames, gifFrame(header, control, block))
			control = nil
		case block[1] == gifControl && length == gifControlBytes:
			control = block
		}
	}
	return frames, nil
}

func gifFrame(header, control, block []byte) Frame {
	word := func(data []byte, at int) int { return int(binary.LittleEndian.Uint16(data[at:])) }
	frame := Frame{file: [][]byte{header, control, block, {gifTrailer}}, blends: true}
	frame.area = image.Rect(0, 0, word(block, 5), word(block, 7)).Add(image.Pt(word(block, 1), word(block, 3)))
	if control != nil {
		const methodShift, methodMask, toBackground, toPrevious = 2, 7, 2, 3
		switch control[3] >> methodShift & methodMask {
		case toBackground:
			frame.dispose = erase
		case toPrevious:
			frame.dispose = restore
		}
		frame.ms = 10 * word(control, 4)
	}
	return frame
}

// blockBytes is the length of the image or the extension that data starts with, or 0 if there is no whole one.
func blockBytes(data []byte) int {
	var at int
	switch {
	case data[0] == gifExtension:
		at = 2
	case data[0] == gifImage && len(data) >= gifDescriptorBytes:
		const codeSizeBytes = 1
		at = gifDescriptorBytes + paletteBytes(data[gifDescriptorBytes-1]) + codeSizeBytes
	default:
		return 0
	}
	// Each piece of the content starts with its length, and an empty one ends it.
	for at < len(data) && data[at] != 0 {
		at += 1 + int(data[at])
	}
	if at >= len(data) {
		return 0
	}
	return at + 1
}

func paletteBytes(flags byte) int {
	const hasPalette, sizeMask = 0x80, 7
	if flags&hasPalette == 0 {
		return 0
	}
	return 3 << (1 + flags&sizeMask)
}
