package sound

import (
	"bytes"
	"math"
	"math/bits"
)

// These formats are only measured, and checked for being whole. ffmpeg decodes them.

func checkAIFF(data []byte, info *Info) error {
	header, err := chunk(data, be, "COMM")
	if err != nil {
		return err
	}
	samples, err := chunk(data, be, "SSND")
	if err != nil {
		return err
	}
	if len(header) < 18 || len(samples) <= 8 {
		return errSilent
	}
	const exponentBias = 16383 + 63 // of an 80-bit float whose fraction is read as an integer
	rate := math.Ldexp(float64(be.Uint64(header[10:])), int(be.Uint16(header[8:]))-exponentBias)
	length := float64(be.Uint32(header[2:]))
	if has(header, 18, "ima4") { // which counts packets
		length *= 64
	}
	info.Channels = int(be.Uint16(header))
	info.setLength(length, rate)
	return nil
}

func checkMP4(data []byte, info *Info) error {
	var index, samples []byte
	for len(data) >= 8 {
		size := uint64(be.Uint32(data))
		if size == 0 {
			size = uint64(len(data))
		} else if size == 1 && len(data) >= 16 {
			size = be.Uint64(data[8:])
		}
		isIndex, isSamples := has(data, 4, "moov"), has(data, 4, "mdat")
		if size < 8 || size > uint64(len(data)) {
			if isIndex || isSamples {
				return errCutShort
			}
			break
		}
		if isIndex {
			index = data[8:size]
		} else if isSamples && size > 8 {
			samples = data[8:size]
		}
		data = data[size:]
	}
	if index == nil {
		return errCutShort
	} else if samples == nil {
		return errSilent
	}
	info.bytes = len(samples)
	if header := after(index, "mvhd\x00"); len(header) >= 19 {
		info.setLength(float64(be.Uint32(header[15:])), float64(be.Uint32(header[11:])))
	}
	return nil
}

// after returns what follows the first marker, or nil.
func after(data []byte, marker string) []byte {
	_, rest, _ := bytes.Cut(data, []byte(marker))
	return rest
}

func checkWMA(data []byte, info *Info) error {
	const fileProperties = "\xa1\xdc\xab\x8c\x47\xa9\xcf\x11\x8e\xe4\x00\xc0\x0c\x20\x53\x65"
	header := after(data, fileProperties)
	if len(header) < 72 || le.Uint64(header[24:]) > uint64(len(data)) {
		return errCutShort
	}
	playTime, preroll := float64(le.Uint64(header[48:]))/1e7, float64(le.Uint64(header[64:]))/1e3
	info.setLength(playTime-preroll, 1)
	return nil
}

func checkWebM(data []byte, info *Info) error {
	const segmentID, duration32, duration64 = "\x18\x53\x80\x67", "\x44\x89\x84", "\x44\x89\x88"
	segment := after(data, segmentID)
	if len(segment) < 8 || segment[0] == 0 {
		return errCutShort
	}
	// A size starts with a zero bit for each byte after its first. A live recording sets all of its bits.
	width := bits.LeadingZeros8(segment[0]) + 1
	if size := field(segment, width, 7*width); size != 1<<(7*width)-1 && size > len(segment)-width {
		return errCutShort
	}
	header, _, _ := bytes.Cut(segment, []byte("\x1f\x43\xb6\x75")) // the first cluster of sound
	if duration := after(header, duration64); len(duration) >= 8 {
		info.setLength(math.Float64frombits(be.Uint64(duration)), 1000)
	} else if duration := after(header, duration32); len(duration) >= 4 {
		info.setLength(float64(math.Float32frombits(be.Uint32(duration))), 1000)
	}
	return nil
}

func checkCAF(data []byte, info *Info) error {
	const fileHeader, chunkHeader, toTheEnd = 8, 12, math.MaxUint64
	chunks := map[string][]byte{}
	for data = data[min(fileHeader, len(data)):]; len(data) >= chunkHeader; {
		size, body := be.Uint64(data[4:]), data[chunkHeader:]
		if size == toTheEnd {
			size = uint64(len(body))
		} else if size > uint64(len(body)) {
			return errCutShort
		}
		chunks[string(data[:4])] = body[:size]
		data = body[size:]
	}
	header, samples, packets := chunks["desc"], chunks["data"], chunks["pakt"]
	if len(header) < 28 || len(samples) <= 4 {
		return errCutShort
	}
	rate, packetBytes, packetSamples := math.Float64frombits(be.Uint64(header)), be.Uint32(header[16:]), be.Uint32(header[20:])
	if len(packets) >= 16 {
		info.setLength(float64(be.Uint64(packets[8:])), rate)
	} else {
		info.setLength(float64(len(samples)-4)/float64(packetBytes)*float64(packetSamples), rate)
	}
	return nil
}
