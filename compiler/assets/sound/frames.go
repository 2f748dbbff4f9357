package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
)

// A frame is the header of one of the pieces that an MP3 or AAC file is a run of.
type frame struct{ size, samples, rate, channels int }

// A frameReader reads the frame that data starts with. Its size is 0 if there is none.
type frameReader func(data []byte) frame

// field returns some bits of a header, counted from its first and highest.
func field(header []byte, start, width int) int {
	var word [8]byte
	copy(word[:], header[start/8:])
	return int(binary.BigEndian.Uint64(word[:]) << (start % 8) >> (64 - width))
}

const (
	syncByte         = 0xff // starts every frame
	frameHeaderBytes = 7    // at most
)

// The bit rates of MPEG audio, in kbit/s. Old files named .mp3 may be of layer II.
var (
	layer2Rates = [16]int{0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384}
	mpeg1Rates  = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	mpeg2Rates  = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
)

func mp3Frame(data []byte) frame {
	const sync, mpeg1, layer2, layer3, monoMode = 0x7ff, 3, 2, 1, 3
	if len(data) < 4 || data[0] != syncByte || field(data, 0, 11) != sync {
		return frame{}
	}
	version, layer, bitRate := field(data, 11, 2), field(data, 13, 2), field(data, 16, 4)
	f := frame{samples: 1152, channels: 2}
	kbps := mpeg2Rates[bitRate]
	switch {
	case layer == layer3 && version == mpeg1:
		kbps = mpeg1Rates[bitRate]
	case layer == layer3:
		f.samples = 576
	case layer != layer2:
		return frame{}
	case version == mpeg1:
		kbps = layer2Rates[bitRate]
	}
	// MPEG 2 has half of MPEG 1's sample rates, and MPEG 2.5 a quarter.
	f.rate = [4]int{44100, 48000, 32000}[field(data, 20, 2)] * [4]int{1, 0, 2, 4}[version] / 4
	if kbps == 0 || f.rate == 0 {
		return frame{}
	}
	if field(data, 24, 2) == monoMode {
		f.channels = 1
	}
	padding := field(data, 22, 1)
	f.size = f.samples*kbps*1000/8/f.rate + padding
	return f
}

var aacRates = [16]int{96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000, 7350}

func aacFrame(data []byte) frame {
	const sync = 0xfff
	if len(data) < frameHeaderBytes || data[0] != syncByte || field(data, 0, 12) != sync || field(data, 13, 2) != 0 {
		return frame{}
	}
	f := frame{size: field(data, 30, 13), samples: 1024, rate: aacRates[field(data, 18, 4)], channels: field(data, 23, 3)}
	if f.size < frameHeaderBytes || f.rate == 0 {
		return frame{}
	}
	return f
}

// starts wants a run of frames, as two bytes of anything may look like one.
func (read frameReader) starts(data []byte) bool {
	for i := range 3 {
		size := read(data).size
		if size == 0 {
			return i > 0 && len(beforeTags(data)) < frameHeaderBytes
		}
		data = data[min(size, len(data)):]
	}
	return true
}

// seek returns where a run of frames starts that has at least two, or else the end of data.
func (read frameReader) seek(data []byte) int {
	for i := range data {
		if size := read(data[i:]).size; size > 0 && i+size < len(data) && read.starts(data[i+size:]) {
			return i
		}
	}
	return len(data)
}

// A run is what a walk through a file's frames found.
type run struct {
	frames int
	cut    bool  // the file ends in the middle of a frame, or in many zeros
	hole   error // the first place where frames seem to be lost
}

// walk measures a sound. As players do, it passes over whatever lies between frames.
func (read frameReader) walk(data []byte, info *Info) (r run) {
	const spareBytes = 16 // some encoders leave out the last frame's padding
	rest := beforeTags(data)
	endsInTag := len(rest) < len(data) // then the file's end is there, even if a cutter left half a frame
	var last frame
	info.bytes = 0
	for len(rest) > 0 {
		f := read(rest)
		if f.size == 0 {
			gap := rest[:read.seek(rest)]
			rest = rest[len(gap):]
			if len(rest) == 0 {
				r.cut = len(gap) < frameHeaderBytes && gap[0] == syncByte || endsInZeros(gap, len(data))
			} else if r.hole == nil && len(gap) >= last.size-1 && !holdsTag(gap) {
				r.hole = fmt.Errorf("%w: frames are lost after %.1f seconds", errDamaged, info.Seconds)
			}
			continue
		}
		if f.size > len(rest)+spareBytes {
			r.cut = true
			break
		}
		r.frames++
		last = f
		info.bytes += f.size
		info.Seconds += float64(f.samples) / float64(f.rate)
		rest = rest[min(f.size, len(rest)):]
	}
	info.Rate, info.Channels = last.rate, last.channels
	r.cut = r.cut && !endsInTag
	return r
}

// holdsTag tells the seam between two files that were joined.
func holdsTag(gap []byte) bool {
	return slices.ContainsFunc([]string{"ID3", "TAG"}, func(magic string) bool { return bytes.Contains(gap, []byte(magic)) })
}

// endsInZeros tells a copy that stopped halfway from the padding that a tagger leaves.
func endsInZeros(tail []byte, fileBytes int) bool {
	const mostPadding = 4096
	zeros := len(tail) - len(bytes.TrimRight(tail, "\x00"))
	return zeros > max(mostPadding, fileBytes/20)
}

func checkAAC(data []byte, info *Info) error {
	r := frameReader(aacFrame).walk(data, info)
	if r.cut || r.frames == 0 {
		return errCutShort
	}
	return r.hole
}

func checkMP3(data []byte, info *Info) error {
	r := frameReader(mp3Frame).walk(data, info)
	switch stated := statedFrames(data); {
	case r.hole != nil && int64(r.frames) != stated+1: // where the count is met, the hole is only padding
		return r.hole
	case r.frames == 0, stated < 0 && r.cut:
		return errCutShort
	case int64(r.frames) < stated: // the frame that states the count is among them, so the last may be missing
		return fmt.Errorf("%w: it has %d of %d frames", errCutShort, r.frames-1, stated)
	case stated >= 0 && r.frames == 1:
		return errSilent
	}
	return nil
}

// statedFrames reads the silent frame that most encoders start with, which counts
// the others. It returns -1 if there is none.
func statedFrames(data []byte) int64 {
	const hasCount = 1
	for _, at := range []int{13, 21, 36} { // the place depends on the version and the channels
		if len(data) >= at+12 && (has(data, at, "Xing") || has(data, at, "Info")) && data[at+7]&hasCount != 0 {
			return int64(binary.BigEndian.Uint32(data[at+8:]))
		}
	}
	return -1
}
