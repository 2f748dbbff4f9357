package sound

import (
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
