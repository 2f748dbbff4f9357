package fit

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/assets/sound"
	"tilebake/compiler/config"
	"tilebake/compiler/encode"
	"tilebake/internal/base/parallel"
)

// A soundFile is a sound of the zip, and how far the ladder has come with it.
type soundFile struct {
	bundle.Asset
	info   sound.Info // of the sound as it ships now
	zipped int        // its bytes now, compressed as the estimates are

	mono  bool // an earlier step has mixed it down
	bytes int  // the estimate after its earlier steps
}

// isEffect is false for a short MP3, since the game plays that as music.
func (s *soundFile) isEffect() bool { return s.info.Format == "WAV" && s.info.IsEffect() }

// findSounds leaves out the sounds that are hosted, and those that the config has a say in.
func (l *ladder) findSounds() {
	result := l.now.Result
	theirs := slices.Clone(result.Config.Ship)
	for _, entry := range result.Config.Sounds {
		theirs = append(theirs, entry.Files...)
	}
	index := config.IndexGlobs(theirs)
	for _, b := range result.Bundles {
		for _, asset := range b.Assets {
			l.allSounds = append(l.allSounds, asset.Source)
			if !asset.Sound || b.URL != "" || index.Files(l.relative(asset.Source)) != nil {
				continue
			}
			if info, _ := sound.Probe(asset.Path, asset.Data); info.Seconds > 0 {
				zipped := len(encode.Quick.Deflate(asset.Data))
				l.sounds = append(l.sounds, &soundFile{Asset: asset, info: info, zipped: zipped, bytes: zipped})
			}
		}
	}
}

// soundSteps offers each sound the settings that lower gives, which are nil if the rung is not for it.
func (l *ladder) soundSteps(lower func(*soundFile) *config.Sound) []step {
	steps := parallel.Map(l.sounds, func(s *soundFile) step {
		settings := lower(s)
		if settings == nil {
			return step{}
		}
		before, after := s.bytes, s.estimate(*settings)
		if !isWorthIt(before, after) {
			return step{}
		}
		s.bytes = after
		s.mono = settings.Mono
		return step{s.Source, settings, before - after}
	})
	return slices.DeleteFunc(steps, func(s step) bool { return s.sound == nil })
}

// estimate gives a sound's bytes in the zip, without running ffmpeg.
func (s *soundFile) estimate(settings config.Sound) int {
	// A lower rate can make a WAV compress so much worse that the zip grows, so it is really converted.
	if converted := sound.ConvertWithoutFFmpeg(s.Path, s.Data, settings); converted != nil {
		return len(encode.Quick.Deflate(converted))
	}
	if settings.To == config.WAV {
		return s.bytes
	}
	const encoderPadding = 0.1 // seconds
	bytes := int((s.info.Seconds + encoderPadding) * float64(settings.Kbps) * 1000 / 8)
	if s.info.Format == "MP3" && s.zipped < len(s.Data) { // it will compress about as well as it does now
		bytes = bytes * s.zipped / len(s.Data)
	}
	return bytes
}

func lossless(l *ladder) []step {
	return l.soundSteps(func(s *soundFile) *config.Sound { return sound.LosslessConversion(s.Path, s.Data) })
}

// music is the rung of an MP3 with this bit rate, and at most this sample rate and number of channels.
func music(kbps, rate, channels int) rung {
	return func(l *ladder) []step {
		return l.soundSteps(func(s *soundFile) *config.Sound {
			if s.isEffect() || kbps >= s.info.Kbps() || !slices.Contains(config.MP3BitRates(min(rate, s.info.Rate)), kbps) {
				return nil
			}
			settings := s.lowered(config.MP3, rate, channels)
			settings.Kbps = kbps
			return settings
		})
	}
}

// effects is the rung of a 16-bit WAV with at most this sample rate and number of channels.
func effects(rate, channels int) rung {
	return func(l *ladder) []step {
		return l.soundSteps(func(s *soundFile) *config.Sound {
			const bits = 16
			if kbps := min(rate, s.info.Rate) * min(channels, s.info.Channels) * bits / 1000; !s.isEffect() || kbps+1 >= s.info.Kbps() {
				return nil
			}
			return s.lowered(config.WAV, rate, channels)
		})
	}
}

// lowered returns settings that name only what they reduce.
func (s *soundFile) lowered(to string, rate, channels int) *config.Sound {
	settings := &config.Sound{To: to, Mono: s.mono || channels == 1 && s.info.Channels != 1}
	if rate < s.info.Rate {
		settings.Rate = rate
	}
	return settings
}
