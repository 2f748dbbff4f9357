package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

var le, be = binary.LittleEndian, binary.BigEndian

// chunk returns the body of a RIFF or AIFF file's chunk. The size of the whole
// file is ignored, since sound generators often get it wrong.
func chunk(data []byte, order binary.ByteOrder, name string) ([]byte, error) {
	const unknownSize = 0x7f000000 // and above: left by a program that wrote to a pipe
	for rest := data[12:]; len(rest) >= 8; {
		size, body := int64(order.Uint32(rest[4:])), rest[8:]
		switch found := has(rest, 0, name); {
		case found && size <= int64(len(body)):
			return body[:size], nil
		case found && (size >= unknownSize || isMiscounted(size, body)):
			return body, nil
		case found:
			return nil, fmt.Errorf("%w: its %q chunk has %d of %d bytes", errCutShort, name, len(body), size)
		}
		rest = body[min(size, int64(len(body))):]
		if size%2 == 1 && has(rest, 0, "\x00") { // the padding, which some programs leave out
			rest = rest[1:]
		}
	}
	return nil, fmt.Errorf("%w: it has no %q chunk", errCutShort, name)
}

// isMiscounted allows for programs that count a header's bytes in with the samples.
func isMiscounted(size int64, body []byte) bool {
	const headerBytes = 48
	return size-int64(len(body)) <= headerBytes && len(body) > 16*headerBytes
}

// The encodings of a WAV file.
const (
	integerWAV    = 1
	adpcmWAV      = 2
	floatWAV      = 3
	imaWAV        = 0x11
	extensibleWAV = 0xfffe // the real one follows
)

type wav struct {
	encoding, channels, rate, bits int
	bytesPerSecond                 float64
	samples                        []byte
}

func parseWAV(data []byte) (w wav, err error) {
	header, err := chunk(data, le, "fmt ")
	if err != nil {
		return w, err
	}
	if len(header) < 16 || le.Uint16(header[2:]) == 0 || le.Uint32(header[4:]) == 0 {
		return w, errors.New("has no channels or no sample rate")
	}
	w = wav{
		encoding: int(le.Uint16(header)), channels: int(le.Uint16(header[2:])), rate: int(le.Uint32(header[4:])),
		bytesPerSecond: float64(le.Uint32(header[8:])), bits: int(le.Uint16(header[14:])),
	}
	if w.encoding == extensibleWAV && len(header) >= 26 {
		w.encoding = int(le.Uint16(header[24:]))
	}
	if (w.encoding == adpcmWAV || w.encoding == imaWAV) && len(header) >= 20 { // ffmpeg states the wrong rate for these
		blockBytes, blockSamples := le.Uint16(header[12:]), le.Uint16(header[18:])
		w.bytesPerSecond = float64(w.rate) * float64(blockBytes) / float64(blockSamples)
	}
	w.samples, err = chunk(data, le, "data")
	if err == nil && len(w.samples) < max(1, w.channels*w.bits/8) {
		return w, errSilent
	}
	return w, err
}

func checkWAV(data []byte, info *Info) error {
	w, err := parseWAV(data)
	if err != nil {
		return err
	}
	info.Rate, info.Channels = w.rate, w.channels
	info.bytes = len(w.samples)
	info.setLength(float64(len(w.samples)), w.bytesPerSecond)
	switch {
	case has(data, 0, "RF64"):
		info.Format = "RF64 WAV"
	case w.encoding == floatWAV:
		info.Format = "floating-point WAV"
	case w.encoding != integerWAV:
		info.Format = "compressed WAV"
		// The last block is padded, and this chunk has the true length. Some programs fill it with nonsense.
		if fact, _ := chunk(data, le, "fact"); len(fact) >= 4 && math.Abs(float64(le.Uint32(fact))/float64(w.rate)-info.Seconds) < lengthTolerance {
			info.setLength(float64(le.Uint32(fact)), float64(w.rate))
			info.exact = true
		}
	}
	info.Playable = info.Format == "WAV"
	if w.sampleReader() != nil {
		info.setLength(float64(len(w.samples)/(w.bits/8)/w.channels), float64(w.rate))
		info.decode = decodeWAV
	}
	return nil
}

// sampleReader returns nil for an encoding that is left to ffmpeg.
func (w wav) sampleReader() func([]byte) int16 {
	switch [2]int{w.encoding, w.bits} {
	case [2]int{integerWAV, 8}:
		return func(b []byte) int16 { return (int16(b[0]) - 128) * 256 }
	case [2]int{integerWAV, 16}, [2]int{integerWAV, 24}, [2]int{integerWAV, 32}:
		return func(b []byte) int16 { return int16(le.Uint16(b[w.bits/8-2:])) }
	case [2]int{floatWAV, 32}:
		return func(b []byte) int16 { return quantize(float64(math.Float32frombits(le.Uint32(b))) * fullScale) }
	case [2]int{floatWAV, 64}:
		return func(b []byte) int16 { return quantize(math.Float64frombits(le.Uint64(b)) * fullScale) }
	}
	return nil
}

func decodeWAV(data []byte) (pcm, error) {
	w, err := parseWAV(data)
	if err != nil {
		return pcm{}, err
	}
	read, width := w.sampleReader(), w.bits/8
	if read == nil {
		return pcm{}, errors.New("is not PCM")
	}
	samples := make([]int16, len(w.samples)/width/w.channels*w.channels)
	for i := range samples {
		samples[i] = read(w.samples[i*width:])
	}
	return pcm{w.rate, w.channels, samples}, nil
}

// wav writes a 16-bit file with the plainest header.
func (p pcm) wav() []byte {
	const headerBytes, formatBytes = 44, 16
	dataBytes, blockBytes := 2*len(p.samples), 2*p.channels
	out := make([]byte, 0, headerBytes+dataBytes)
	out = le.AppendUint32(append(out, "RIFF"...), uint32(headerBytes-8+dataBytes))
	out = le.AppendUint32(append(out, "WAVEfmt "...), formatBytes)
	out = le.AppendUint16(out, integerWAV)
	out = le.AppendUint16(out, uint16(p.channels))
	out = le.AppendUint32(out, uint32(p.rate))
	out = le.AppendUint32(out, uint32(p.rate*blockBytes))
	out = le.AppendUint16(out, uint16(blockBytes))
	out = le.AppendUint16(out, 16)
	out = le.AppendUint32(append(out, "data"...), uint32(dataBytes))
	out, _ = binary.Append(out, le, p.samples) // samples have a fixed size
	return out
}
