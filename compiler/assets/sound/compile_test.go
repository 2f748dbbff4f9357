package sound_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/assets/sound"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// compile returns what would ship, by path.
func compile(t *testing.T, entries string, files map[string][]byte) (map[string][]byte, diag.List) {
	t.Helper()
	fsys := fstest.MapFS{"game/tilebake.json": {Data: []byte(`{"bundles": [{"name": "b", "path": "."}], "sounds": [` + entries + `]}`)}}
	for name, data := range files {
		fsys["game/"+name] = &fstest.MapFile{Data: data}
	}
	result, shipped := compiler.Compile(compiler.Options{FS: fsys, Path: "game"}), map[string][]byte{}
	for _, file := range result.Files {
		if name, ok := strings.CutPrefix(file.Path, "asset-bundles/b/"); ok {
			shipped[name] = file.Data
		}
	}
	return shipped, result.Diagnostics
}

// describe gives a WAV's channels, rate and bits, and its length in tenths of a second.
func describe(wav []byte) string {
	le := binary.LittleEndian
	header, data := wav[20:], wav[44:]
	return fmt.Sprint(le.Uint16(header[2:]), le.Uint32(header[4:]), le.Uint16(header[14:]), (10*len(data)+5000)/int(le.Uint32(header[8:])))
}

func TestEntriesConvertAndTheLastWins(t *testing.T) {
	s := sound.Samples(t)
	shipped, problems := compile(t, `{"files": ["a"], "to": "wav"}, {"files": ["**/small*"], "to": "wav", "rate": 22050, "mono": true},
		{"files": ["**/tune*"], "to": "mp3", "kbps": 64}`, map[string][]byte{
		"a/small.ogg": s["vorbis.ogg"], "a/small.WAV": s["float.wav"], "a/wide.wav": s["surround.wav"], "a/-i http: x.mp4": s["a.m4a"],
		"a/tune.flac": s["a.flac"], "a/credits.txt": []byte("by us"), "b/kept.mp3": s["long.mp3"],
	})
	want := []string{"a/-i_http__x.mp4.wav", "a/credits.txt", "a/small.WAV", "a/small.ogg.wav", "a/tune.flac.mp3", "a/wide.wav", "b/kept.mp3"}
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(shipped))); diff != "" || problems != nil {
		t.Fatal(diff, problems)
	}
	for name, want := range map[string]string{"a/small.ogg.wav": "1 22050 16 3", "a/small.WAV": "1 22050 16 3", "a/wide.wav": "2 44100 16 3", "a/-i_http__x.mp4.wav": "2 44100 16 3"} {
		if got := describe(shipped[name]); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	if tune := shipped["a/tune.flac.mp3"]; len(tune) < 64000/8*3/10 || len(tune) > 64000/8*4/10 || !bytes.Equal(shipped["b/kept.mp3"], s["long.mp3"]) {
		t.Error("the tune is not at 64 kbit/s, or a sound with no entry changed")
	}
}

func TestWhatARokuCannotPlayIsConvertedByDefault(t *testing.T) {
	files, want := map[string][]byte{}, []string{}
	for name, suffix := range map[string]string{
		"vorbis.ogg": ".wav", "float.wav": "", "adpcm.wav": "", "a.opus": ".wav", "a.wma": ".wav", "long.ogg": ".mp3", "long.wav": ".mp3", "24bit.wav": "", "long.mp3": "",
	} {
		files[name] = sound.Samples(t)[name]
		want = append(want, name+suffix)
	}
	shipped, problems := compile(t, "", files)
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(maps.Keys(shipped))); diff != "" || problems != nil {
		t.Fatal(diff, problems)
	}
	for name, data := range shipped {
		before, _ := sound.Probe(name, files[name])
		if after, err := sound.Probe(name, data); err != nil || !after.Playable || before.Playable != bytes.Equal(data, files[name]) {
			t.Errorf("%s: %+v, %v", name, after, err)
		}
	}
}

func TestMusicGetsNoHigherBitRateThanItsSource(t *testing.T) {
	for sourceKbps, want := range map[int]int{32: 64, 100: 96, 200: 128} {
		// Opus can hold a bit rate exactly.
		tune := sound.FFmpeg(t, nil, fmt.Sprintf("-f lavfi -i sine=d=10.5 -c:a libopus -compression_level 0 -vbr off -b:a %dk -f ogg", sourceKbps))
		files := source.New(fstest.MapFS{"a.ogg": {Data: tune}}, new(memo.Table))
		if got := sound.DefaultConversion(files, "a.ogg"); got == nil || got.To != config.MP3 || got.Kbps != want {
			t.Errorf("from %d kbit/s: got %+v, want %d", sourceKbps, got, want)
		}
	}
}

func TestShipKeepsASoundAsItIs(t *testing.T) {
	ogg := sound.Samples(t)["vorbis.ogg"]
	shipped, problems := compile(t, `], "ship": ["a.ogg"`, map[string][]byte{"a.ogg": ogg, "b.ogg": ogg})
	if !bytes.Equal(shipped["a.ogg"], ogg) || shipped["b.ogg.wav"] == nil || problems != nil {
		t.Error(slices.Sorted(maps.Keys(shipped)), problems)
	}
}

func TestPastingTheFixesForShortMP3sEndsTheWarnings(t *testing.T) {
	s := sound.Samples(t)
	files := map[string][]byte{"sfx/a.mp3": s["cbr.mp3"], "sfx/b.mp3": s["cbr.mp3"], `!{"x"}[1]/a*.mp3`: s["cbr.mp3"], `!{"x"}[1]/ab.mp3`: s["long.mp3"]}
	_, problems := compile(t, "", files)
	var entries []string
	for _, d := range problems {
		_, entry, _ := strings.Cut(d.Fix, "tilebake.json: ")
		entries = append(entries, entry)
	}
	if len(entries) != 3 || entries[2] != `{"files": ["sfx/*.mp3"], "to": "wav"}` || problems.HasErrors() {
		t.Fatal(problems)
	}
	shipped, problems := compile(t, strings.Join(entries, ","), files)
	if problems != nil || shipped["!{_x_}[1]/a_.mp3.wav"] == nil || shipped["!{_x_}[1]/ab.mp3"] == nil {
		t.Error(entries, problems)
	}
}

func TestEffectsNeedNoFFmpeg(t *testing.T) {
	s := sound.Samples(t)
	t.Setenv("PATH", t.TempDir())
	shipped, problems := compile(t, `{"files": ["small*"], "to": "wav", "rate": 11025, "mono": true}`,
		map[string][]byte{"a.ogg": s["vorbis.ogg"], "b.wav": s["float.wav"], "small.ogg": s["vorbis.ogg"], "small.wav": s["24bit.wav"]})
	if len(shipped) != 4 || problems != nil {
		t.Error(problems)
	}
}

func TestEveryCodeHasAFixture(t *testing.T) {
	s := sound.Samples(t)
	ogg := s["vorbis.ogg"]
	for _, entry := range diag.BadSound.Section() {
		t.Run(string(entry.Code), func(t *testing.T) {
			name, data := "a.ogg", ogg
			switch entry.Code {
			case diag.BadSound:
				data = ogg[:len(ogg)/2]
			case diag.SoundFormat:
				name, data = "a.mid", []byte("MThd\x00\x00\x00\x06\x00\x00\x00\x01\x00\x60")
			case diag.EffectNotWAV:
				name, data = "a.mp3", s["cbr.mp3"]
			case diag.NoFFmpeg:
				data = s["flac.ogg"]
				t.Setenv("PATH", t.TempDir())
			case diag.ConversionFailed:
				name, data = "a.m4a", slices.Clone(s["long.m4a"])
				clear(data[len(data)/2 : len(data)/2+2000])
			}
			_, problems := compile(t, map[string]string{"a.m4a": `{"files": ["*"], "to": "wav"}`}[name], map[string][]byte{name: data})
			if len(problems) != 1 || problems[0].Code != entry.Code || strings.Contains(problems[0].Message, "0x") || strings.Contains(problems[0].Message, os.TempDir()) {
				t.Error(problems)
			}
		})
	}
}

func TestAPropertyNamesTheConvertedFile(t *testing.T) {
	shipped, problems := compile(t, "", map[string][]byte{
		"a.ogg": sound.Samples(t)["vorbis.ogg"], "a.wav": sound.Samples(t)["pcm.wav"],
		"map.tmx": []byte(`<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
			<properties><property name="tune" type="file" value="a.ogg"/></properties></map>`),
	})
	if !bytes.Contains(shipped["map.json"], []byte("pkg:/asset-bundles/b/a.ogg.wav")) || shipped["a.ogg"] != nil || problems != nil {
		t.Errorf("%s\n%v", shipped["map.json"], problems)
	}
}

func TestEntriesThatAreWrong(t *testing.T) {
	for entry, want := range map[string]string{
		`"files": ["*.txt"], "to": "wav"`:                         "matches a.txt, but no sound",
		`"to": "wav"`:                                             "files is missing",
		`"files": ["*"], "to": "ogg"`:                             `cannot be "ogg"`,
		`"files": ["*"], "to": "wav", "kbps": 64`:                 "for MP3 only",
		`"files": ["*"], "to": "mp3", "kbps": 100`:                "96, 112",
		`"files": ["*"], "to": "mp3", "rate": 20000`:              "16000, 22050",
		`"files": ["*"], "to": "mp3", "rate": 22050, "kbps": 320`: "at 22050 Hz",
	} {
		if _, problems := compile(t, "{"+entry+"}", map[string][]byte{"a.txt": {}}); len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("got %v, want %q", problems, want)
		}
	}
}

// A few megabytes of Ogg can be gigabytes of WAV.
func TestConvertedSoundsCountAgainstTheMemoryLimit(t *testing.T) {
	ogg := sound.Samples(t)["vorbis.ogg"]
	files := source.New(fstest.MapFS{"a.ogg": {Data: ogg}}, new(memo.Table))
	files.Memory = new(memory.Ledger)
	files.Memory.Reserve("", "", memory.Limit-len(ogg)-100)
	sound.Compile([]sound.Job{{Asset: &bundle.Asset{Source: "a.ogg", Data: ogg}, Conversion: &config.Sound{To: config.WAV}}}, sound.Options{Files: files})
	if files.Memory.Refusal() == nil {
		t.Error("there is still room")
	}
}
