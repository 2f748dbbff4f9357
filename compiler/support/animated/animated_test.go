package animated

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
)

func drawAll(data []byte) (pictures [][]byte, durations []int, err error) {
	header, problems := pixels.Check(data, diag.File("a"))
	if problems != nil || header.Size.X*header.Size.Y > 1<<16 {
		return nil, nil, errDamaged
	}
	frames, err := Split(data, header, 100)
	if err != nil || len(frames) > 100 {
		return nil, nil, errDamaged
	}
	err = Draw(frames, header.Size, func(canvas *image.NRGBA, ms int) {
		pictures = append(pictures, pixels.NewBitmap(pixels.Crop(canvas, canvas.Rect)).Pix)
		durations = append(durations, ms)
	})
	return pictures, durations, err
}

func ffmpeg(t testing.TB, args ...string) []byte {
	t.Helper()
	out, err := exec.Command("ffmpeg", append([]string{"-v", "error"}, args...)...).Output()
	if err != nil {
		t.Fatal("ffmpeg: ", err)
	}
	return out
}

// encoded is a moving test card. ffmpeg stores only what changes from one frame to the next.
func encoded(t testing.TB, format, colours string) (name string, data []byte) {
	name = filepath.Join(t.TempDir(), "a")
	ffmpeg(t, "-f", "lavfi", "-i", "testsrc=s=32x24:r=5:d=1", "-pix_fmt", colours, "-f", format, name)
	data, _ = os.ReadFile(name)
	return name, data
}

func TestFramesAreAsFFmpegDrawsThem(t *testing.T) {
	for _, kind := range [][2]string{{"gif", "rgb8"}, {"apng", "rgba"}, {"apng", "rgb24"}} {
		name, data := encoded(t, kind[0], kind[1])
		pictures, durations, err := drawAll(data)
		if want := ffmpeg(t, "-i", name, "-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"); err != nil || !bytes.Equal(slices.Concat(pictures...), want) {
			t.Errorf("%s: the pixels differ (%v)", kind, err)
		}
		if !slices.Equal(durations, []int{200, 200, 200, 200, 200}) {
			t.Errorf("%s: the durations are %v", kind, durations)
		}
		if _, _, err := drawAll(data[:len(data)-30]); err == nil {
			t.Errorf("%s: a file that is cut short has no error", kind)
		}
	}
}

// dots is a GIF of four pixels in a row, each frame of which sets one.
func dots(disposals ...byte) []byte {
	made := gif.GIF{Disposal: disposals, Config: image.Config{Width: 4, Height: 1}}
	for i := range disposals {
		made.Image = append(made.Image, image.NewPaletted(image.Rect(i, 0, i+1, 1), color.Palette{color.White}))
		made.Delay = append(made.Delay, i)
	}
	var out bytes.Buffer
	_ = gif.EncodeAll(&out, &made)
	return out.Bytes()
}

func TestAFrameIsDisposedOf(t *testing.T) {
	pictures, durations, err := drawAll(dots(gif.DisposalNone, gif.DisposalBackground, gif.DisposalPrevious, gif.DisposalNone))
	var got []string
	for _, picture := range pictures {
		var row []byte
		for pixel := range slices.Chunk(picture, 4) {
			row = append(row, ".#"[pixel[3]/255])
		}
		got = append(got, string(row))
	}
	if err != nil || !slices.Equal(got, []string{"#...", "##..", "#.#.", "#..#"}) || !slices.Equal(durations, []int{0, 10, 20, 30}) {
		t.Error(got, durations, err)
	}
}

func TestTranslucentPixelsBlend(t *testing.T) {
	canvas, img := pixels.New(image.Pt(2, 1)), pixels.New(image.Pt(2, 1))
	copy(canvas.Pix, []byte{0, 0, 200, 255})
	copy(img.Pix, []byte{100, 0, 0, 51, 9, 8, 7, 2})
	blend(canvas, image.Point{}, img)
	if !bytes.Equal(canvas.Pix, []byte{20, 0, 160, 255, 9, 8, 7, 2}) {
		t.Error(canvas.Pix)
	}
}

func FuzzAnimation(f *testing.F) {
	_, apng := encoded(f, "apng", "rgba")
	f.Add(apng)
	f.Add(dots(gif.DisposalBackground, gif.DisposalPrevious))
	f.Fuzz(func(t *testing.T, data []byte) {
		if pictures, _, err := drawAll(data); err == nil && len(pictures) == 0 {
			t.Error("no frames, and no error")
		}
	})
}
