package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// chunk returns the body of a RIFF or AIFF file's chunk. The size of the whole
// file is ignored, since sound generators often get it wrong.
func chunk(data []byte, order binary.ByteOrder, name string) ([]byte, error) {
	const unknownSize = 0x7f000000 // and above: left by a program that wrote to a pipe
	for rest := data[12:]; len(rest) >= 8; {
		size, body := int64(order.Uint32(rest[4:])), rest[8:]
		switch found := has(rest, 0, name); {
		case found && size >= unknownSize:
			return body, nil
		case found && size > int64(len(body)):
			return nil, fmt.Errorf("%w: its %q chunk has %d of %d bytes", errCutShort, name, len(body), size)
		case found:
			return body[:size], nil
		}
		rest = body[min(size+size&1, int64(len(body))):]
	}
	return nil, fmt.Errorf("%w: it has no %q chunk", errCutShort, name)
}

func checkWAV(data []byte, info *Info) error {
	const pcm, float, extensible = 1, 3, 0xfffe
	le := binary.LittleEndian
	header, err := chunk(data, le, "fmt ")
	if err != nil {
		return err
	}
	if len(header) < 16 || le.Uint16(header[2:]) == 0 || le.Uint32(header[4:]) == 0 {
		return errors.New("has no channels or no sample rate")
	}
	encoding := le.Uint16(header)
	if encoding == extensible && len(header) >= 26 {
		encoding = le.Uint16(header[24:])
	}
	if info.Playable = encoding == pcm; encoding == float {
		info.Format = "floating-point WAV"
	} else if encoding != pcm {
		info.Format = "compressed WAV"
	}
	samples, err := chunk(data, le, "data")
	if err == nil && len(samples) == 0 {
		return errSilent
	}
	info.Long = int64(len(samples)) > effectSeconds*int64(le.Uint32(header[8:]))
	return err
}

// effectSeconds is the length up to which a sound is taken for an effect.
const effectSeconds = 10

func checkAIFF(data []byte, info *Info) error {
	if _, err := chunk(data, binary.BigEndian, "COMM"); err != nil {
		return err
	}
	samples, err := chunk(data, binary.BigEndian, "SSND")
	if err == nil && len(samples) <= 8 {
		return errSilent
	}
	info.Long = len(samples) > effectSeconds*44100*4
	return err
}

func checkMP4(data []byte, _ *Info) error {
	var hasIndex, hasSamples bool
	for len(data) >= 8 {
		size := uint64(binary.BigEndian.Uint32(data))
		if size == 0 {
			size = uint64(len(data))
		} else if size == 1 && len(data) >= 16 {
			size = binary.BigEndian.Uint64(data[8:])
		}
		isIndex, isSamples := has(data, 4, "moov"), has(data, 4, "mdat")
		if size < 8 || size > uint64(len(data)) {
			if isIndex || isSamples {
				return errCutShort
			}
			break
		}
		hasIndex, hasSamples = hasIndex || isIndex, hasSamples || isSamples && size > 8
		data = data[size:]
	}
	if !hasIndex {
		return errCutShort
	} else if !hasSamples {
		return errSilent
	}
	return nil
}

func checkOgg(data []byte, info *Info) error {
	const headerBytes, endOfStream = 27, 4
	le := binary.LittleEndian
	var samples int64
	rate, ended := int64(48000), false // Opus always counts at this rate
	for has(data, 0, "OggS") {
		if len(data) < headerBytes || len(data) < headerBytes+int(data[26]) {
			return errCutShort
		}
		body := headerBytes + int(data[26])
		end := body
		for _, size := range data[headerBytes:body] {
			end += int(size)
		}
		if end > len(data) {
			return errCutShort
		}
		if packet := data[body:end]; has(packet, 0, "\x01vorbis") && len(packet) >= 16 {
			rate = int64(le.Uint32(packet[12:]))
		}
		samples, ended = max(samples, int64(le.Uint64(data[6:]))), data[5]&endOfStream != 0
		data = data[end:]
	}
	// Some encoders never mark the end, so a whole last page has to do.
	if !ended && (samples == 0 || len(data) > 0 && len(data) < len("OggS")) {
		return errCutShort
	} else if samples == 0 {
		return errSilent
	}
	info.Long = samples > effectSeconds*rate
	return nil
}

func checkFLAC(data []byte, _ *Info) error {
	data = beforeTags(data[4:])
	for last := false; !last; {
		if len(data) < 4 {
			return errCutShort
		}
		end := 4 + int(binary.BigEndian.Uint32(data)&0xffffff)
		if end > len(data) {
			return errCutShort
		}
		last, data = data[0]&0x80 != 0, data[end:]
	}
	if len(data) == 0 {
		return errSilent
	}
	// Frames have no size, but each ends in its CRC-16, so that of all of them is zero.
	var table [256]uint16
	for i := range table {
		table[i] = uint16(i) << 8
		for range 8 {
			table[i] = table[i]<<1 ^ 0x8005*(table[i]>>15)
		}
	}
	var crc uint16
	for _, b := range data {
		crc = crc<<8 ^ table[byte(crc>>8)^b]
	}
	if crc != 0 {
		return fmt.Errorf("%w or damaged", errCutShort)
	}
	return nil
}
