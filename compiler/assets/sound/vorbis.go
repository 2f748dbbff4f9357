package sound

import (
	"errors"
	"math"
	"math/bits"

	"github.com/jfreymuth/vorbis"
)

var errVorbis = errors.New("its Vorbis data cannot be decoded")

// decodeVorbis takes a file that checkOgg has passed.
func decodeVorbis(data []byte) (sound pcm, err error) {
	defer func() {
		if recover() != nil { // the library trusts the numbers in a file's headers
			err = errVorbis
		}
	}()
	streams, err := readOgg(data)
	if err != nil {
		return pcm{}, err
	}
	for _, stream := range streams {
		sound.rate, sound.channels = stream.codec().rate, stream.codec().channels
		samples, err := stream.decodeVorbis(maxSamples - len(sound.samples))
		if err != nil {
			return pcm{}, err
		}
		sound.samples = append(sound.samples, samples...)
	}
	if len(sound.samples) == 0 {
		return pcm{}, errVorbis
	}
	return sound, nil
}

func (s *oggStream) decodeVorbis(room int) (samples []int16, err error) {
	var decoder vorbis.Decoder
	identification, setup := s.packets[0], s.packets[2] // the tags lie between them
	if !codebooksAreSafe(setup) || decoder.ReadHeader(identification) != nil || decoder.ReadHeader(setup) != nil {
		return nil, errVorbis
	}
	channels := decoder.Channels()
	buffer := make([]float32, decoder.BufferSize())
	start := 0 // the position of the first decoded sample
	for i := 3; i < len(s.packets); i++ {
		decoded, err := decoder.DecodeInto(s.packets[i], buffer)
		if err != nil {
			return nil, errVorbis
		}
		for _, sample := range decoded {
			samples = append(samples, quantize(float64(sample)*fullScale))
		}
		if len(samples) > room {
			return nil, errTooLarge
		}
		// Where the first page is also the last, its position trims the end and not the start.
		if i+1 == s.firstPackets && s.firstPosition < s.lastPosition {
			start = int(s.firstPosition) - len(samples)/channels
		}
	}
	// Packets hold whole blocks, and the positions say which of those samples are the sound's.
	decoded, end := len(samples)/channels, int(s.lastPosition)-start
	if end > decoded || float64(decoded-end) > lengthTolerance*float64(decoder.SampleRate()) { // more than padding, so the position is wrong
		end = decoded
	}
	return samples[max(0, -start)*channels : end*channels], nil
}

// codebooksAreSafe reads the codebooks that start a setup header. The library would
// take gigabytes for one that claims a vast size, and would never finish with an empty one.
func codebooksAreSafe(setup []byte) bool {
	const mostValues = 1 << 22 // a hundred times what encoders write
	r := bitReader{data: setup[len("\x05vorbis"):]}
	values := 0
	for range r.read(8) + 1 {
		r.read(24) // a fixed pattern
		dimensions, entries := r.read(16), r.read(24)
		values += entries * dimensions
		if dimensions == 0 || values > mostValues || r.readCodeLengths(entries) == 0 {
			return false
		}
		const noTable, latticeTable = 0, 1
		if table := r.read(4); table != noTable {
			r.position += 64 // the least value, and the step between values
			valueBits := r.read(4) + 1
			r.read(1)
			count := entries * dimensions
			if table == latticeTable {
				count = int(math.Pow(float64(entries), 1/float64(dimensions)))
			}
			r.position += count * valueBits
		}
	}
	return r.position <= 8*len(r.data)
}

// readCodeLengths returns how many of a codebook's entries have a code, or 0 if the list is broken.
func (r *bitReader) readCodeLengths(entries int) (used int) {
	const lengthBits, longestCode = 5, 32
	if ordered := r.read(1) == 1; ordered {
		for length := r.read(lengthBits); length < longestCode && used < entries; length++ {
			used += r.read(bits.Len(uint(entries - used)))
		}
		if used != entries {
			return 0
		}
		return used
	}
	sparse := r.read(1) == 1
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.position += lengthBits
			used++
		}
	}
	return used
}

// A bitReader reads the lowest bit first, and gives zeros past the end.
type bitReader struct {
	data     []byte
	position int
}

func (r *bitReader) read(width int) (value int) {
	for i := range width {
		if r.position < 8*len(r.data) {
			value |= int(r.data[r.position/8]>>(r.position%8)&1) << i
		}
		r.position++
	}
	return value
}
