package sound

import (
	"slices"

	"tilebake/compiler/config"
	"tilebake/compiler/support/source"
)

// MayBeUnplayable reports whether a file of this name can be a sound that a Roku does not play.
func MayBeUnplayable(name string) bool {
	format := named(name)
	return format != nil && (!format.playable || format.name == "WAV")
}

// DefaultConversion returns how a file is converted when no entry says. It is
// nil unless the file is a whole sound that a Roku cannot play and ffmpeg could read.
func DefaultConversion(files *source.Files, name string) *config.Sound {
	if !MayBeUnplayable(name) {
		return nil
	}
	info, err := probeOnce(files.Content, files.Read(name))
	if err != nil || info.Playable || info.demuxer == "" {
		return nil
	}
	if info.IsEffect() {
		return &config.Sound{To: config.WAV}
	}
	// A bit rate above the source's would add bytes, and no quality.
	kbps := 64
	for _, higher := range []int{80, 96, 112, 128} {
		if higher <= info.Kbps() {
			kbps = higher
		}
	}
	return &config.Sound{To: config.MP3, Kbps: kbps}
}

// LosslessConversion returns a conversion that keeps every sample and may make a sound smaller, or nil.
// It drops tags, such as cover art, and the second of two channels that are the same.
func LosslessConversion(name string, data []byte) *config.Sound {
	info, _ := Probe(name, data)
	if info.Format == "MP3" && slices.Contains(config.MP3BitRates(0), info.Kbps()) {
		return &config.Sound{To: config.MP3, Kbps: info.Kbps()}
	}
	if info.Format != "WAV" {
		return nil
	}
	w, _ := parseWAV(afterID3(data))
	if w.bits != 16 || w.channels > 2 {
		return nil
	}
	sameChannels := w.channels == 2
	for pair := w.samples; sameChannels && len(pair) >= 4; pair = pair[4:] {
		sameChannels = le.Uint16(pair) == le.Uint16(pair[2:])
	}
	const plainHeaders = 200 // bytes
	if !sameChannels && len(data)-len(w.samples) <= plainHeaders {
		return nil
	}
	return &config.Sound{To: config.WAV, Mono: sameChannels}
}
