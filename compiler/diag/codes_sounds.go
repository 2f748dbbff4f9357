package diag

// Problems of sounds.
const (
	BadSound         Code = "bad-sound"
	SoundFormat      Code = "sound-format"
	EffectNotWAV     Code = "effect-not-wav"
	NoFFmpeg         Code = "no-ffmpeg"
	ConversionFailed Code = "conversion-failed"
)

var soundCodes = []Entry{
	{BadSound, Error, "A sound is empty, cut short, damaged, or not what its name says.", "Restore the file or export it again. If the game does not play it, add it to exclude in tilebake.json."},
	{SoundFormat, Warning, "A Roku cannot play a sound, and tilebake does not convert it: it is MIDI, or it is outside the bundles.", "Move it into a bundle, where it is converted, or save it as WAV or MP3."},
	{EffectNotWAV, Warning, "A short sound is not a WAV. A Roku can mix only WAV, so it plays as music, and stops other music.", "Convert it with an entry under \"sounds\" in tilebake.json."},
	{NoFFmpeg, Error, "Converting a sound needs ffmpeg, which is not on the PATH.", "Install ffmpeg, or save the sound as WAV or MP3. To ship it unconverted, list it under ship in tilebake.json."},
	{ConversionFailed, Error, "A sound cannot be decoded or converted.", "Export the sound again, as WAV or Ogg. If ffmpeg lacks an encoder, install a full build of it."},
}
