package sound

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"math/bits"
	"slices"
)

const oggMagic = "OggS"

// These bound the time and memory that one file can cost. Hours of music stay within them.
const (
	maxOggStreams  = 100
	maxOggSegments = 1_000_000
)

// An oggPage is the unit that an Ogg file is stored and checksummed in.
type oggPage struct {
	first, last      bool  // of its stream
	position         int64 // the samples so far, or -1 if no packet ends here
	stream, sequence uint32
	segments, body   []byte // the segments' sizes, and their bytes
}

// An oggStream is one sound of a file. A file may have several, one after another.
type oggStream struct {
	packets [][]byte
	// The first page of sound tells where the stream starts, and the last where it ends.
	firstPosition, lastPosition int64
	firstPackets                int // up to the end of the first page of sound

	partial  []byte // a packet that goes on in the next page
	sequence uint32
	ended    bool
}

// readOggPage returns the page that data starts with, and its size.
func readOggPage(data []byte) (oggPage, int, error) {
	const headerBytes, firstFlag, lastFlag = 27, 2, 4
	if len(data) < headerBytes || len(data) < headerBytes+int(data[26]) {
		return oggPage{}, 0, errCutShort
	}
	segments := data[headerBytes : headerBytes+int(data[26])]
	size := headerBytes + len(segments)
	for _, segment := range segments {
		size += int(segment)
	}
	if size > len(data) {
		return oggPage{}, 0, errCutShort
	}
	if oggChecksum(data[:size]) != le.Uint32(data[22:]) {
		return oggPage{}, 0, fmt.Errorf("%w: page %d fails its checksum", errDamaged, le.Uint32(data[18:]))
	}
	return oggPage{
		first: data[5]&firstFlag != 0, last: data[5]&lastFlag != 0, position: int64(le.Uint64(data[6:])),
		stream: le.Uint32(data[14:]), sequence: le.Uint32(data[18:]), segments: segments, body: data[headerBytes+len(segments) : size],
	}, size, nil
}

// oggChecksum is CRC-32 with the order of the bits reversed, over a page whose own checksum is zero.
func oggChecksum(page []byte) uint32 {
	reversed := make([]byte, len(page))
	for i, b := range page {
		reversed[i] = bits.Reverse8(b)
	}
	clear(reversed[22:26])
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, reversed))
}

// add joins a page's segments into packets.
func (s *oggStream) add(page oggPage) {
	const fullSegment = 255 // any shorter one ends a packet
	for _, size := range page.segments {
		s.partial = append(s.partial, page.body[:size]...)
		page.body = page.body[size:]
		if size < fullSegment && len(s.partial) > 0 {
			s.packets = append(s.packets, s.partial)
			s.partial = nil
		}
	}
	if page.position > 0 && s.firstPosition == 0 {
		s.firstPosition, s.firstPackets = page.position, len(s.packets)
	}
	s.lastPosition = max(s.lastPosition, page.position)
	s.sequence = page.sequence
	s.ended = page.last
}

// readOgg returns a file's sounds. It passes over other streams, such as an index
// or cover art, and over bytes between pages, so long as no page is missing.
func readOgg(data []byte) (streams []*oggStream, err error) {
	open, segments := map[uint32]*oggStream{}, 0
	for data = afterID3(data); ; {
		start := bytes.Index(data, []byte(oggMagic))
		if start < 0 {
			break
		}
		page, size, err := readOggPage(data[start:])
		if err != nil {
			return nil, err
		}
		data = data[start+size:]
		segments += len(page.segments)
		if segments > maxOggSegments || len(streams) > maxOggStreams {
			return nil, fmt.Errorf("is past the limit of %d streams or %d segments", maxOggStreams, maxOggSegments)
		}
		stream := open[page.stream]
		switch {
		case page.first:
			stream = new(oggStream)
			open[page.stream] = stream
			streams = append(streams, stream)
		case stream == nil || page.sequence != stream.sequence+1:
			return nil, fmt.Errorf("%w: the page before page %d is missing", errDamaged, page.sequence)
		}
		stream.add(page)
	}
	streams = slices.DeleteFunc(streams, func(s *oggStream) bool { return s.codec().rate <= 0 })
	if len(streams) == 0 {
		return nil, errors.New("holds no Vorbis, Opus, FLAC or Speex")
	}
	// Some encoders never mark the end, so a whole last page has to do.
	if last := streams[len(streams)-1]; !last.ended && (last.lastPosition == 0 || last.partial != nil || len(beforeTags(data)) > 0) {
		return nil, errCutShort
	}
	return streams, nil
}

// An oggCodec is what a stream's first packet tells.
type oggCodec struct {
	name           string
	rate, channels int
	delay          int // the samples at the start that a decoder drops
	packetSamples  int // at most
	headers        int // the packets before the sound
}

func (s *oggStream) codec() oggCodec {
	if len(s.packets) == 0 {
		return oggCodec{}
	}
	switch p := s.packets[0]; {
	case has(p, 0, "\x01vorbis") && len(p) >= 30:
		longBlock := 1 << field(p[28:], 0, 4)
		return oggCodec{name: "Vorbis", rate: int(le.Uint32(p[12:])), channels: int(p[11]), packetSamples: longBlock / 2, headers: 3}
	case has(p, 0, "OpusHead") && len(p) >= 12:
		return oggCodec{name: "Opus", rate: 48000, channels: int(p[9]), delay: int(le.Uint16(p[10:])), packetSamples: 5760, headers: 2}
	case has(p, 0, "\x7fFLAC") && len(p) >= 17+flacInfoBytes:
		rate, channels, _ := flacInfo(p[17:])
		return oggCodec{name: "FLAC", rate: rate, channels: channels, packetSamples: 65535, headers: 2}
	case has(p, 0, "Speex   ") && len(p) >= 52:
		return oggCodec{name: "Speex", rate: int(le.Uint32(p[36:])), channels: int(le.Uint32(p[48:])), packetSamples: 6400, headers: 2}
	}
	return oggCodec{}
}

func checkOgg(data []byte, info *Info) error {
	streams, err := readOgg(data)
	if err != nil {
		return err
	}
	first := streams[0].codec()
	info.Format = "Ogg " + first.name
	info.Rate, info.Channels = first.rate, first.channels
	info.bytes = 0
	info.exact = true
	var samples float64
	for _, s := range streams {
		codec := s.codec()
		if codec.name != first.name || codec.rate != first.rate || codec.channels != first.channels {
			return errors.New("joins sounds that differ in codec, rate or channels")
		}
		samples += float64(s.lastPosition) - float64(codec.delay)
		// A sound that was cut from a longer one keeps counting from that one's start.
		if s.firstPosition > int64(s.firstPackets*codec.packetSamples) {
			samples -= float64(s.firstPosition - 1)
			info.exact = false
		}
		for _, packet := range s.packets[min(codec.headers, len(s.packets)):] {
			info.bytes += len(packet)
		}
	}
	if samples <= 0 || info.bytes == 0 || info.Channels == 0 {
		return errSilent
	}
	info.setLength(samples, float64(first.rate))
	if first.name == "Vorbis" {
		info.decode = decodeVorbis
	}
	return nil
}
