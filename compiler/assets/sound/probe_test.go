package sound

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"tilebake/compiler/config"
)

// encodings are ffmpeg's arguments for each sample, by its name.
var encodings = map[string]string{
	"pcm.wav": "", "8bit.wav": "-c:a pcm_u8", "24bit.wav": "-c:a pcm_s24le", "float.wav": "-c:a pcm_f32le", "adpcm.wav": "-c:a adpcm_ms", "surround.wav": "-ac 6",
	"cbr.mp3": "", "vbr.mp3": "-q:a 5 -ac 1 -ar 22050 -write_id3v1 1 -metadata title=x", "bare.mp3": "-write_xing 0 -id3v2_version 0 -ar 8000", "layer2.mp3": "-f mp2",
	"vorbis.ogg": "-c:a libvorbis", "a.opus": "", "a.flac": "", "a.m4a": "", "fast.m4a": "-movflags faststart", "a.aac": "", "a.aiff": "",
	"a.wma": "", "a.caf": "", "a.mka": "", "long.ogg": "-af apad=whole_dur=11 -ar 8000",
	"flac.ogg": "-c:a flac", "surround.ogg": "-c:a libvorbis -ac 6", "double.wav": "-c:a pcm_f64le", "rf64.wav": "-rf64 always", "alaw.wav": "-c:a pcm_alaw",
	"ima.aiff": "-c:a adpcm_ima_qt", "alac.caf": "-c:a alac", "long.wav": "-af apad=whole_dur=11 -ar 8000 -ac 1 -c:a pcm_f32le",
	"long.mp3": "-af apad=whole_dur=11 -ar 32000 -b:a 64k -write_xing 0", "long.m4a": "-af aloop=20:13230 -movflags faststart",
}

// encodeSamples has the real ffmpeg write 0.3 s of a stereo tone in each encoding.
var encodeSamples = sync.OnceValues(func() (map[string][]byte, error) {
	dir, err := os.MkdirTemp("", "tilebake-samples-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	args := strings.Fields("-v error -f lavfi -i sine=440:d=0.3,aformat=channel_layouts=stereo")
	for name, encoding := range encodings {
		args = append(append(args, strings.Fields(encoding)...), filepath.Join(dir, name))
	}
	if err := exec.Command("ffmpeg", args...).Run(); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for name := range encodings {
		if files[name], err = os.ReadFile(filepath.Join(dir, name)); err != nil {
			return nil, err
		}
	}
	return files, nil
})

// Samples is for the tests that go through the compiler too.
func Samples(t testing.TB) map[string][]byte {
	t.Helper()
	files, err := encodeSamples()
	if err != nil {
		t.Fatalf("these tests need ffmpeg, which scripts/test installs: %v", err)
	}
	return files
}

func TestWholeSoundsPassAndRokusFormatsArePlayable(t *testing.T) {
	playable := strings.Fields("pcm.wav 8bit.wav 24bit.wav surround.wav cbr.mp3 vbr.mp3 bare.mp3 layer2.mp3 long.mp3 a.flac a.m4a fast.m4a long.m4a a.aac")
	for name, data := range Samples(t) {
		info, err := Probe(strings.ToUpper(name), data)
		if err != nil || info.Playable != slices.Contains(playable, name) {
			t.Errorf("%s: %+v, %v", name, info, err)
		}
		if isLong := strings.HasPrefix(name, "long"); isLong != (info.Seconds > 6) || !isLong && (info.Seconds < 0.27 || info.Seconds > 0.51) {
			t.Errorf("%s lasts %.2f s", name, info.Seconds)
		}
	}
}

func TestSoundsAsOtherProgramsLeaveThem(t *testing.T) {
	s := Samples(t)
	wav, mp3 := s["pcm.wav"], afterID3(s["cbr.mp3"])
	resized := func(at int, size uint32) []byte {
		changed := slices.Clone(wav)
		binary.LittleEndian.PutUint32(changed[at:], size)
		return changed
	}
	id3v1, id3v2 := append([]byte("TAG"), make([]byte, 125)...), []byte("ID3\x03\x00\x00\x00\x00\x00\x02\xff\xfb")
	ape := append([]byte("APETAGEX\xd0\x07\x00\x00\x20\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80"), make([]byte, 8)...)
	for name, data := range map[string][]byte{
		"wrong total.wav":    resized(4, uint32(len(wav)+100)),
		"piped.wav":          resized(bytes.Index(wav, []byte("data"))+4, 0xffffffff),
		"odd chunk.wav":      slices.Concat(wav[:12], []byte("JUNK\x01\x00\x00\x00x\x00"), wav[12:]),
		"padded.mp3":         slices.Concat(id3v2, id3v2, make([]byte, 300), mp3),
		"trailing junk.mp3":  slices.Concat(mp3, []byte("LYRICSBEGIN la la")),
		"joined.mp3":         slices.Concat(mp3, id3v1, id3v2, mp3),
		"split, tagged.mp3":  slices.Concat(s["bare.mp3"][30:len(s["bare.mp3"])-30], id3v1),
		"tagged.flac":        slices.Concat(id3v2, s["a.flac"], ape, ape, id3v1),
		"no padding.wav":     slices.Concat(wav[:12], []byte("JUNK\x01\x00\x00\x00x"), wav[12:]),
		"header counted.wav": resized(bytes.Index(wav, []byte("data"))+4, uint32(len(wav))-40),
		"short frame.mp3":    s["long.mp3"][:len(s["long.mp3"])-3],
		"counted, short.mp3": mp3[:len(mp3)-200],
		"short frame.aac":    s["a.aac"][:len(s["a.aac"])-1],
		"padded inside.mp3":  slices.Concat(mp3[:mp3Frame(mp3).size], make([]byte, 900), mp3[mp3Frame(mp3).size:]),
		"zero padded.mp3":    slices.Concat(s["long.mp3"], make([]byte, 2000)),
		"tagged.ogg":         slices.Concat(s["vorbis.ogg"], id3v1),
	} {
		if _, err := Probe(name, data); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestASoundThatIsCutAnywhereIsAnError(t *testing.T) {
	for name := range strings.FieldsSeq("pcm.wav adpcm.wav cbr.mp3 vorbis.ogg a.opus a.flac a.m4a fast.m4a a.aiff bare.mp3 a.aac a.wma a.caf a.mka") {
		data, passed := Samples(t)[name], 0
		for cut := range data {
			if _, err := Probe(name, data[:cut]); err == nil {
				passed++
			}
		}
		// Nothing tells a cut at the end of a frame that no header counts. An MP3 may lack its last frame, and a WAV a header's worth.
		allowed := map[string]int{"bare.mp3": 7 * 17, "a.aac": 15 * 17, "cbr.mp3": 418 + 17, "a.flac": 4, "pcm.wav": 48, "adpcm.wav": 48, "a.aiff": 48}
		if passed > allowed[name] {
			t.Errorf("%s: %d cuts of %d passed", name, passed, len(data))
		}
	}
}

func TestDamageInsideASoundIsAnError(t *testing.T) {
	for _, name := range []string{"long.ogg", "a.opus", "flac.ogg", "a.flac", "long.mp3"} {
		whole := Samples(t)[name]
		hole, tail := slices.Clone(whole), slices.Clone(whole)
		clear(hole[len(whole)*6/10 : len(whole)*8/10])
		clear(tail[len(whole)*8/10:])
		for how, data := range map[string][]byte{"a hole": hole, "a zeroed tail": tail} {
			if _, err := Probe(name, data); err == nil {
				t.Errorf("%s passed with %s", name, how)
			}
		}
	}
	pages := oggPages(t, Samples(t)["long.ogg"])
	for how, data := range map[string][]byte{
		"without a page":       slices.Concat(slices.Delete(slices.Clone(pages), 4, 5)...),
		"with a page twice":    slices.Concat(slices.Insert(slices.Clone(pages), 4, pages[4])...),
		"with its last zeroed": append(slices.Concat(pages[:len(pages)-1]...), make([]byte, 500)...),
	} {
		if _, err := Probe("a.ogg", data); err == nil {
			t.Errorf("an Ogg passed %s", how)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	s := Samples(t)
	header := s["pcm.wav"][:bytes.Index(s["pcm.wav"], []byte("data"))+4]
	for _, c := range []struct {
		name, data, want string
	}{
		{"a.wav", "", "empty"},
		{"a.ogg", strings.Repeat(string(s["vorbis.ogg"]), 101), "limit of 100 streams"},
		{"a.wav", "to be recorded on Monday", `not a sound: it starts with "to be recorded`},
		{"a.mp3", "#EXTM3U\n#EXTINF:1,\nother.mp3\n", "not a sound"},
		{"a.mp3", string(s["pcm.wav"]), "it is WAV; rename it to end in .wav"},
		{"a.wav", string(s["cbr.mp3"]), "it is MP3"},
		{"a.mp3", string(s["a.m4a"]), "it is MP4"},
		{"a.wav", string(header) + "\x00\x00\x00\x00", "holds no sound"},
		{"a.wav", string(header) + "\x10\x00\x00\x00ab", "2 of 16 bytes"},
	} {
		if _, err := Probe(c.name, []byte(c.data)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// Left to guess the format, ffmpeg would follow this list to the other file.
func TestAPlaylistThatPassedTheCheckWouldOpenNothing(t *testing.T) {
	other := filepath.Join(t.TempDir(), "other.mp3")
	if err := os.WriteFile(other, Samples(t)["cbr.mp3"], 0o600); err != nil {
		t.Fatal(err)
	}
	list := []byte("#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n" + other + "\n#EXT-X-ENDLIST\n")
	program, _ := findFFmpeg()
	if _, err := program.convert(list, Info{demuxer: "mp3"}, config.Sound{To: config.WAV}); err == nil {
		t.Error("ffmpeg followed the list")
	}
}

func FuzzProbe(f *testing.F) {
	for name, data := range Samples(f) {
		f.Add(filepath.Ext(name), data[:min(len(data), 6000)])
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if info, err := Probe(name, data); (err == nil) == (info.Format == "") {
			t.Errorf("%+v, %v", info, err)
		}
	})
}
