// Package sound checks sound files, and converts them to what a Roku plays.
package sound

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"
)

// Info is what a sound's headers tell.
type Info struct {
	Format   string  // as messages name it
	Playable bool    // Roku lists the format for roAudioResource or roAudioPlayer
	Seconds  float64 // 0 if the file does not say
	Rate     int     // samples a second; 0 if unknown
	Channels int     // 0 if unknown

	bytes   int                       // of the sound itself, without tags or cover art
	exact   bool                      // Seconds is right to the sample, so anything decoded past it is padding
	demuxer string                    // ffmpeg's name for the format, if it reads it
	decode  func([]byte) (pcm, error) // set if the sound can be decoded without ffmpeg
}

// effectSeconds is the length up to which a sound is taken for an effect.
const effectSeconds = 10

// IsEffect reports whether a sound is short enough to be an effect, and not music.
func (i Info) IsEffect() bool { return i.Seconds > 0 && i.Seconds <= effectSeconds }

// Kbps is the sound's average bit rate, or 0 if its length is unknown.
func (i Info) Kbps() int {
	if i.Seconds == 0 {
		return 0
	}
	return int(math.Round(float64(i.bytes) * 8 / 1000 / i.Seconds))
}

// setLength takes a length in ticks. A header that gives no sensible length leaves it unknown.
func (i *Info) setLength(ticks, perSecond float64) {
	const shortest, longest = 1e-6, 1e6
	if seconds := ticks / perSecond; seconds > shortest && seconds < longest {
		i.Seconds = seconds
	}
}

type format struct {
	name       string
	playable   bool
	demuxer    string
	extensions string
	signature  func(data []byte) bool
	check      func(data []byte, info *Info) error // nil where only the signature is known
}

// formats is in the order of trial. MP3 is last, as its signature is the weakest.
var formats = []format{
	{"WAV", true, "wav", ".wav .wave", either(form("RIFF", "WAVE"), form("RF64", "WAVE")), checkWAV},
	{"AIFF", false, "aiff", ".aif .aiff .aifc", either(form("FORM", "AIFF"), form("FORM", "AIFC")), checkAIFF},
	{"Ogg", false, "ogg", ".ogg .oga .opus", at(0, oggMagic), checkOgg},
	{"FLAC", true, "flac", ".flac", at(0, "fLaC"), checkFLAC},
	{"MP4", true, "mov", ".m4a", at(4, "ftyp"), checkMP4},
	{"WebM", false, "matroska", ".weba .mka", at(0, "\x1a\x45\xdf\xa3"), checkWebM},
	{"WMA", false, "asf", ".wma", at(0, "\x30\x26\xb2\x75\x8e\x66\xcf\x11"), checkWMA},
	{"CAF", false, "caf", ".caf", at(0, "caff"), checkCAF},
	{"MIDI", false, "", ".mid .midi", either(at(0, "MThd"), form("RIFF", "RMID")), nil},
	{"tracker music", false, "libopenmpt", ".xm .s3m", either(at(0, "Extended Module:"), at(0, "IMPM"), at(44, "SCRM"), at(1080, "M.K.")), nil},
	{"AAC", true, "aac", ".aac", frameReader(aacFrame).starts, checkAAC},
	{"MP3", true, "mp3", ".mp3", frameReader(mp3Frame).starts, checkMP3},
}

func at(offset int, magic string) func([]byte) bool {
	return func(data []byte) bool { return has(data, offset, magic) }
}

func has(data []byte, offset int, magic string) bool {
	return offset >= 0 && offset+len(magic) <= len(data) && string(data[offset:offset+len(magic)]) == magic
}

func form(container, kind string) func([]byte) bool {
	return func(data []byte) bool { return has(data, 0, container) && has(data, 8, kind) }
}

func either(signatures ...func([]byte) bool) func([]byte) bool {
	return func(data []byte) bool {
		return slices.ContainsFunc(signatures, func(signature func([]byte) bool) bool { return signature(data) })
	}
}

func named(name string) *format {
	extension := strings.ToLower(path.Ext(name))
	return find(func(f format) bool { return slices.Contains(strings.Fields(f.extensions), extension) })
}

func recognised(data []byte) *format {
	return find(func(f format) bool { return f.signature(data) })
}

func find(matches func(format) bool) *format {
	if i := slices.IndexFunc(formats, matches); i >= 0 {
		return &formats[i]
	}
	return nil
}

// MayHoldSound reports whether an entry can convert a file of this name. Some
// names are also those of videos or of other files, so only an entry makes them sounds.
func MayHoldSound(name string) bool {
	return named(name) != nil || slices.Contains([]string{".mp4", ".webm", ".mod", ".it"}, strings.ToLower(path.Ext(name)))
}

var (
	errCutShort = errors.New("is cut short")
	errSilent   = errors.New("holds no sound")
	errDamaged  = errors.New("is damaged")
)

// Probe checks that a file is a whole sound, in the format that its name says. It decodes nothing.
func Probe(name string, data []byte) (Info, error) {
	if len(data) == 0 {
		return Info{}, errors.New("this sound is an empty file")
	}
	body := afterID3(data)
	want, got := named(name), recognised(body)
	if got == nil && want != nil && want.name == "MP3" {
		// Players look for the first frame, so taggers and cutters leave bytes before it.
		body = body[frameReader(mp3Frame).seek(body):]
		got = recognised(body)
	}
	switch {
	case got == nil && (len(data) < 12 || len(body) == 0 && has(data, 0, "ID3")):
		return Info{}, fmt.Errorf("this file %w, or is not a sound", errCutShort)
	case got == nil:
		return Info{}, fmt.Errorf("this is named %s, but it is not a sound: it starts with %.16q", path.Ext(name), data[:min(len(data), 64)])
	case want != nil && want != got:
		return Info{}, fmt.Errorf("this is named %s, but it is %s; rename it to end in %s", path.Ext(name), got.name, strings.Fields(got.extensions)[0])
	}
	info := Info{Format: got.name, Playable: got.playable, demuxer: got.demuxer, bytes: len(body)}
	if got.check != nil {
		if err := got.check(body, &info); err != nil {
			return Info{}, fmt.Errorf("this %s file %w", got.name, err)
		}
	}
	if want == nil { // it may be a video, whose length is not that of its sound
		info.Seconds = 0
	}
	return info, nil
}
