package sound

import (
	"encoding/binary"
	"fmt"
)

// A frameSize gives the size of the frame that data starts with, or 0 if it starts with none.
type frameSize func(data []byte) int

// The bit rates of MPEG audio, in kbit/s. Old files named .mp3 may be of layer II.
var (
	layer2Rates = [16]int{0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384}
	mpeg1Rates  = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	mpeg2Rates  = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
)

func mp3Frame(data []byte) int {
	const layer2, layer3 = 0xe4, 0xe2 // with the end of the sync word
	if len(data) < 4 || data[0] != 0xff || data[1]&0xe6 != layer2 && data[1]&0xe6 != layer3 {
		return 0
	}
	version := data[1] >> 3 & 3
	samples, kbps := 576, mpeg2Rates[data[2]>>4]
	if version == 3 {
		samples, kbps = 1152, mpeg1Rates[data[2]>>4]
	}
	if data[1]&0xe6 == layer2 {
		if samples = 1152; version == 3 {
			kbps = layer2Rates[data[2]>>4]
		}
	}
	rate := [4]int{44100, 48000, 32000}[data[2]>>2&3] * [4]int{1, 0, 2, 4}[version] / 4
	if kbps == 0 || rate == 0 {
		return 0
	}
	return samples*kbps*125/rate + int(data[2]>>1&1)
}

func aacFrame(data []byte) int {
	if len(data) < 7 || data[0] != 0xff || data[1]&0xf6 != 0xf0 {
		return 0
	}
	if size := int(binary.BigEndian.Uint32(data[2:]) >> 5 & 0x1fff); size >= 7 {
		return size
	}
	return 0
}

// starts wants a run of frames, as two bytes of anything may look like one.
func (size frameSize) starts(data []byte) bool {
	for i := range 3 {
		n := size(data)
		if n == 0 {
			return i > 0 && len(beforeTags(data)) < 7
		}
		data = data[min(n, len(data)):]
	}
	return true
}

// seek returns where a run of frames starts that has at least two, or else the end of data.
func (size frameSize) seek(data []byte) int {
	for i := range data {
		if n := size(data[i:]); n > 0 && i+n < len(data) && size(data[i+n:]) > 0 && size.starts(data[i+n:]) {
			return i
		}
	}
	return len(data)
}

// count passes over whatever lies between frames, as players do.
func (size frameSize) count(data []byte) (frames int, err error) {
	rest := beforeTags(data)
	tagged := len(rest) < len(data) // then the file's end is there, even if a cutter left half a frame
	for len(rest) > 0 {
		switch n := size(rest); {
		case !tagged && (n > len(rest) || n == 0 && len(rest) < 7 && rest[0] == 0xff):
			return 0, errCutShort
		case n == 0:
			rest = rest[size.seek(rest):]
		default:
			frames, rest = frames+1, rest[min(n, len(rest)):]
		}
	}
	return frames, nil
}

func checkAAC(data []byte, _ *Info) error {
	_, err := frameSize(aacFrame).count(data)
	return err
}

func checkMP3(data []byte, _ *Info) error {
	frames, err := frameSize(mp3Frame).count(data)
	if err != nil {
		return err
	}
	// Most encoders start with a silent frame that counts the others. Where that
	// count lies depends on the version and the channels.
	for _, at := range []int{13, 21, 36} {
		if len(data) < at+12 || !has(data, at, "Xing") && !has(data, at, "Info") || data[at+7]&1 == 0 {
			continue
		}
		if stated := int64(binary.BigEndian.Uint32(data[at+8:])); int64(frames) < stated {
			return fmt.Errorf("%w: it has %d of %d frames", errCutShort, frames-1, stated)
		} else if frames == 1 {
			return errSilent
		}
	}
	return nil
}

// afterID3 skips the tags that a file starts with.
func afterID3(data []byte) []byte {
	for has(data, 0, "ID3") && len(data) >= 10 && data[3] < ' ' {
		size := 0
		for _, b := range data[6:10] {
			size = size<<7 | int(b&0x7f)
		}
		data = data[min(10+size, len(data)):]
	}
	return data
}

// beforeTags drops the ID3v1 and APE tags that a file ends with.
func beforeTags(data []byte) []byte {
	if has(data, len(data)-128, "TAG") {
		data = data[:len(data)-128]
	}
	const apeFooter = 32 // and its header, which the size leaves out, if the top flag says that there is one
	if has(data, len(data)-apeFooter, "APETAGEX") {
		footer := data[len(data)-apeFooter:]
		size := int64(binary.LittleEndian.Uint32(footer[12:])) + apeFooter*int64(footer[23]>>7)
		data = data[:max(int64(len(data))-size, 0)]
	}
	return data
}
