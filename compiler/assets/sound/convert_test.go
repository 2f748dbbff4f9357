package sound

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tilebake/compiler/config"
)

// FFmpeg pipes data through ffmpeg.
func FFmpeg(t testing.TB, data []byte, arguments string) []byte {
	t.Helper()
	cmd := exec.Command("ffmpeg", strings.Fields("-v error "+arguments+" -")...)
	cmd.Stdin = bytes.NewReader(data)
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(arguments, err)
	}
	return out
}

// toWAV converts a sound as a build would, and reads the result.
func toWAV(t *testing.T, name string, data []byte, settings config.Sound) pcm {
	t.Helper()
	settings.To = config.WAV
	info, err := Probe(name, data)
	if err != nil {
		t.Fatal(name, err)
	}
	convert := convertInGo
	if info.needsFFmpeg(settings) {
		program, _ := findFFmpeg()
		convert = program.convert
	}
	if data, err = convert(data, info, settings); err != nil {
		t.Fatal(name, err)
	}
	sound, err := decodeWAV(data)
	if err != nil {
		t.Fatal(name, err)
	}
	return sound
}

func oggPages(t testing.TB, data []byte) (pages [][]byte) {
	for len(data) > 0 {
		_, size, err := readOggPage(data)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, slices.Clone(data[:size]))
		data = data[size:]
	}
	return pages
}

// sealed gives a page that was edited its checksum.
func sealed(page []byte) []byte {
	le.PutUint32(page[22:], oggChecksum(page))
	return page
}

func TestDecodingInGoAgreesWithFFmpeg(t *testing.T) {
	for name, decoder := range map[string]string{"vorbis.ogg": "-c:a libvorbis", "float.wav": "", "double.wav": "", "8bit.wav": "", "24bit.wav": "", "pcm.wav": ""} {
		got, want := toWAV(t, name, Samples(t)[name], config.Sound{}), FFmpeg(t, Samples(t)[name], decoder+" -i - -f s16le")
		if len(want) < 4*12000 {
			t.Fatalf("%s: ffmpeg gave %d bytes", name, len(want))
		}
		for i := range min(len(want)/2, len(got.samples)) {
			if difference := int(got.samples[i]) - int(int16(le.Uint16(want[2*i:]))); difference < -1 || difference > 1 {
				t.Fatalf("%s: sample %d is off by %d", name, i, difference)
			}
		}
	}
}

func TestAWAVHasExactlyItsSourcesSamples(t *testing.T) {
	for name := range strings.FieldsSeq("vorbis.ogg surround.ogg flac.ogg a.opus float.wav rf64.wav alaw.wav a.aiff alac.caf") {
		if sound := toWAV(t, name, Samples(t)[name], config.Sound{}); sound.length()*10 != sound.rate*3 {
			t.Errorf("%s: %d samples at %d Hz are not 0.3 s", name, sound.length(), sound.rate)
		}
	}
	// ADPCM pads its last block.
	adpcm := slices.Clone(Samples(t)["adpcm.wav"])
	le.PutUint32(after(adpcm, "fact")[4:], 13001)
	if got := toWAV(t, "a.wav", adpcm, config.Sound{}).length(); got != 13001 {
		t.Errorf("ADPCM: got %d samples, want 13001", got)
	}
}

func TestOggsAsOtherProgramsLeaveThem(t *testing.T) {
	whole := Samples(t)["long.ogg"]
	want := toWAV(t, "a.ogg", whole, config.Sound{}).samples
	edited := func(edit func(pages [][]byte)) []byte {
		pages := oggPages(t, whole)
		edit(pages)
		for _, page := range pages {
			sealed(page)
		}
		return slices.Concat(pages...)
	}
	moved := func(by int64) []byte {
		return edited(func(pages [][]byte) {
			for _, page := range pages[2:] {
				le.PutUint64(page[6:], le.Uint64(page[6:])+uint64(by))
			}
		})
	}
	pages := oggPages(t, whole)
	unended := edited(func(pages [][]byte) { pages[len(pages)-1][5] = 0 })
	emptyPage := append(slices.Clone(pages[len(pages)-1][:26]), 1, 0)
	emptyPage[18]++
	otherStream := append(slices.Clone(pages[0][:26]), "\x01\x08fishead\x00"...)
	otherStream[14]++
	for name, c := range map[string]struct {
		data []byte
		want []int16
	}{
		"no end mark":          {unended, want},
		"an empty last page":   {slices.Concat(unended, sealed(emptyPage)), want},
		"zeros between pages":  {bytes.Join(pages, make([]byte, 30)), want},
		"tags at both ends":    {slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x00\x00"), unended, []byte("TAG"), make([]byte, 125)), want},
		"an index":             {slices.Concat(sealed(otherStream), whole), want},
		"joined":               {slices.Concat(whole, whole), slices.Concat(want, want)},
		"cut from a long tune": {moved(1 << 30), want},
		"its start trimmed":    {moved(-10), want[20:]},
	} {
		if got := toWAV(t, name+".ogg", c.data, config.Sound{}).samples; !slices.Equal(got, c.want) {
			t.Errorf("%s: got %d samples, want %d, and the same", name, len(got), len(c.want))
		}
	}
}

func TestAVideoMayOutlastItsSound(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a.mp4")
	FFmpeg(t, nil, "-f lavfi -i sine=d=0.3 -f lavfi -i color=s=16x16:r=1:d=3 -c:v mpeg4 "+name+" -f null")
	video, _ := os.ReadFile(name)
	if sound := toWAV(t, name, video, config.Sound{}); sound.length() < 13230 {
		t.Errorf("got %d samples", sound.length())
	}
}

func TestResamplingKeepsLowTonesAndDropsHighOnes(t *testing.T) {
	tone := func(hertz, rate, i int) float64 { return 20000 * math.Sin(2*math.Pi*float64(hertz*i)/float64(rate)) }
	for _, c := range []struct{ hertz, from, to int }{{1000, 44100, 22050}, {8000, 48000, 22050}, {12500, 44100, 22050}, {3000, 11025, 48000}} {
		sound := pcm{c.from, 2, make([]int16, 2*c.from/5)}
		for i := range sound.length() {
			sound.samples[2*i] = quantize(tone(c.hertz, c.from, i))
		}
		got := sound.resample(c.to)
		if got.length() != c.to/5 {
			t.Errorf("%v: %d samples", c, got.length())
		}
		for i := 100; i < got.length()-100; i++ {
			want := 0.0
			if 2*c.hertz < c.to {
				want = tone(c.hertz, c.to, i)
			}
			if math.Abs(float64(got.samples[2*i])-want) > 100 || got.samples[2*i+1] != 0 {
				t.Fatalf("%v: sample %d is %v, want %.0f", c, i, got.samples[2*i:2*i+2], want)
			}
		}
	}
}

// The checksums are mended, so that the changes reach the decoder.
func FuzzVorbis(f *testing.F) {
	whole := Samples(f)["vorbis.ogg"]
	f.Add(uint16(200), []byte{0xff, 0xff, 0xff})
	f.Add(uint16(bytes.Index(whole, []byte("BCV"))+3), []byte{0xff, 0xff, 0xff, 0xff, 0xff})
	f.Add(uint16(39), []byte{1, 0, 1})
	f.Fuzz(func(t *testing.T, at uint16, patch []byte) {
		data := slices.Clone(whole)
		copy(data[int(at)%len(data):], patch)
		rest := data
		for _, page := range oggPages(t, whole) {
			sealed(rest[:len(page)])
			rest = rest[len(page):]
		}
		settings := config.Sound{To: config.WAV, Rate: 8000, Mono: true}
		if info, err := Probe("a.ogg", data); err == nil && !info.needsFFmpeg(settings) {
			if converted, err := convertInGo(data, info, settings); err == nil {
				if _, err := Probe("a.wav", converted); err != nil {
					t.Error(err)
				}
			}
		}
	})
}
