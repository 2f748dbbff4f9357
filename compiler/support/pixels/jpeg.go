package pixels

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"image/jpeg"
)

// OddJPEG says what sets a JPEG apart from those that every Roku reads, which are
// baseline, and YCbCr or grey. It returns "" for one of those.
func OddJPEG(data []byte) string {
	const baseline, progressive = 0xc0, 0xc2
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	switch frame := frameMarker(data); {
	case frame == progressive:
		return "progressive"
	case frame != baseline || err != nil:
		return "not baseline"
	case config.ColorModel == color.CMYKModel:
		return "CMYK"
	case config.ColorModel == color.RGBAModel:
		return "RGB-coded"
	}
	return ""
}

// frameMarker returns the marker that says how the picture is coded, or 0. It steps
// over the segments before it, since a thumbnail in one has markers of its own.
func frameMarker(data []byte) byte {
	for at := 2; at+4 <= len(data); {
		switch marker := data[at+1]; {
		case data[at] != 0xff || marker == 0xff || marker == 0: // padding
			at++
		case marker&0xf0 == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc:
			return marker
		default:
			at += 2 + int(binary.BigEndian.Uint16(data[at+2:]))
		}
	}
	return 0
}
