package sound

import (
	"cmp"
	"fmt"
	"math"

	"tilebake/compiler/config"
	"tilebake/compiler/support/source"
)

const (
	maxSamples      = source.MaxFileBytes/2 - 64 // of a 16-bit WAV, in all its channels
	lengthTolerance = 0.3                        // seconds by which a header and a decoder may disagree
)

var errTooLarge = fmt.Errorf("the result is larger than the limit of %d MiB", source.MaxFileBytes>>20)

// needsFFmpeg is false for what effects are usually made from: Vorbis and uncompressed WAV, in mono or stereo.
func (i Info) needsFFmpeg(settings config.Sound) bool {
	const lowestRate, highestRate = 4000, 384000
	if i.isAlready(settings) {
		return false
	}
	return settings.To != config.WAV || i.decode == nil || i.Channels > 2 || i.Rate < lowestRate || i.Rate > highestRate ||
		i.Seconds*float64(max(i.Rate, settings.Rate)*i.Channels) > maxSamples
}

// isAlready reports whether a sound is an MP3 with these settings, which encoding again could only harm.
func (i Info) isAlready(settings config.Sound) bool {
	return i.Format == "MP3" && settings.To == config.MP3 && settings.Kbps == i.Kbps() &&
		cmp.Or(settings.Rate, i.Rate) == i.Rate && (!settings.Mono || i.Channels == 1)
}

// ConvertWithoutFFmpeg returns what a conversion makes of a sound, or nil if it needs ffmpeg or fails.
func ConvertWithoutFFmpeg(name string, data []byte, settings config.Sound) []byte {
	info, err := Probe(name, data)
	if err != nil || info.needsFFmpeg(settings) {
		return nil
	}
	converted, _ := convertInGo(data, info, settings)
	return converted
}

func convertInGo(data []byte, info Info, settings config.Sound) ([]byte, error) {
	if info.isAlready(settings) {
		return beforeTags(afterID3(data)), nil
	}
	sound, err := info.decode(afterID3(data))
	if err != nil {
		return nil, err
	}
	if err := checkLength(float64(sound.length())/float64(sound.rate), info); err != nil {
		return nil, err
	}
	if settings.Mono {
		sound = sound.mono()
	}
	return sound.resample(cmp.Or(settings.Rate, sound.rate)).wav(), nil
}

// checkLength catches damage that a decoder passes over in silence.
func checkLength(seconds float64, source Info) error {
	if seconds < source.Seconds-lengthTolerance {
		return fmt.Errorf("it is damaged: only %.1f of its %.1f seconds can be decoded", seconds, source.Seconds)
	}
	return nil
}

// withExactLength gives a WAV that ffmpeg made the length that its source states.
// ffmpeg keeps the padding of a last block, and misjudges an Ogg that has one page of sound.
func withExactLength(converted []byte, source Info) ([]byte, error) {
	sound, err := decodeWAV(converted)
	if err != nil {
		return nil, err
	}
	exact := make([]int16, max(1, int(math.Round(source.Seconds*float64(sound.rate))))*sound.channels)
	copy(exact, sound.samples)
	sound.samples = exact
	return sound.wav(), nil
}
