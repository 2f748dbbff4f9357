package config

import (
	"fmt"
	"slices"
	"strings"

	"tilebake/compiler/diag"
)

// A Sound says what some sounds are converted to.
type Sound struct {
	Files []string `json:"files"`
	To    string   `json:"to"`
	Kbps  int      `json:"kbps"` // of an MP3; 0 for the default
	Rate  int      `json:"rate"` // in Hz; 0 keeps the source's
	Mono  bool     `json:"mono"`
	At    diag.Pos `json:"-"`
}

// The formats that a sound can be converted to.
const (
	WAV = "wav"
	MP3 = "mp3"
)

func (p *parser) sound(key string, sound Sound) {
	p.files(key, sound.Files)
	p.required(key+".to", sound.To)
	p.oneOf(key+".to", sound.To, WAV, MP3)
	p.between(key+".rate", sound.Rate, 8000, 48000)
	if p.has(key+".rate") && sound.To == MP3 {
		p.inMP3(key+".rate", sound.Rate, "", 8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000)
	}
	switch key := key + ".kbps"; {
	case !p.has(key):
	case sound.To == WAV:
		p.bad(key, `is for MP3 only; "rate" and "mono" make a WAV smaller`)
	case sound.Rate == 0:
		p.inMP3(key, sound.Kbps, ` with no "rate"`, MP3BitRates(0)...)
	default:
		p.inMP3(key, sound.Kbps, fmt.Sprintf(" at %d Hz", sound.Rate), MP3BitRates(sound.Rate)...)
	}
}

// MP3BitRates lists the kbps that an MP3 can have at a sample rate, which is 0 if it is not known.
// Given any other, the encoder would quietly take the nearest.
func MP3BitRates(rate int) []int {
	switch {
	case rate == 0 || rate >= 32000:
		return []int{32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	case rate >= 16000:
		return []int{8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
	}
	return []int{8, 16, 24, 32, 40, 48, 56, 64}
}

func (p *parser) inMP3(key string, value int, when string, allowed ...int) {
	if !slices.Contains(allowed, value) {
		p.bad(key, "cannot be %d: an MP3%s has one of %s", value, when, strings.ReplaceAll(strings.Trim(fmt.Sprint(allowed), "[]"), " ", ", "))
	}
}
