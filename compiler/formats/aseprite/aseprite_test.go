package aseprite_test

import (
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/google/go-cmp/cmp"

	"tilebake/compiler/formats/aseprite"
	"tilebake/compiler/support/pixels"
	. "tilebake/internal/testkit/asegen"
	"tilebake/internal/testkit/oracle"
)

func draw(t *testing.T, data []byte, frame int) *pixels.Bitmap {
	t.Helper()
	file, err := aseprite.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	img, err := file.Draw(frame)
	if err != nil {
		t.Fatal(err)
	}
	return pixels.NewBitmap(pixels.Crop(img, image.Rectangle{Max: file.Size}))
}

func TestFramesEqualAsepritesExports(t *testing.T) {
	for _, export := range oracle.AsepriteExports(t) {
		data, err := os.ReadFile(export.Source)
		want, openErr := imaging.Open(export.Image)
		if err := errors.Join(err, openErr); err != nil {
			t.Fatal(err)
		}
		if draw(t, data, export.Frame).Hash != pixels.NewBitmap(imaging.Clone(want)).Hash {
			t.Errorf("frame %d differs from %s", export.Frame, filepath.Base(export.Image))
		}
	}
}

var red, green, blue, none = []byte{255, 0, 0, 255}, []byte{0, 255, 0, 255}, []byte{0, 0, 255, 255}, []byte{0, 0, 0, 0}

func still(width, height int, chunks ...[]byte) File {
	return File{Width: width, Height: height, Frames: []Frame{{Chunks: chunks}}}
}

func with(file File, change func(*File)) File {
	change(&file)
	return file
}

func dot(cel Cel, colour []byte) []byte { return cel.Pixels(1, 1, colour...) }

// What the corpus has no export of. The last frame is drawn.
func drawings() map[string]struct {
	file File
	want []byte
} {
	plain := Layer{}.Chunk()
	halfGroup := still(1, 1, Layer{Group: true, Fade: 127}.Chunk(), Layer{Depth: 1}.Chunk(), Layer{Depth: 1}.Chunk(), dot(Cel{Layer: 1}, red), dot(Cel{Layer: 2}, green))
	palette := Palette(color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255})
	indexed := func(f *File) { f.Depth, f.Transparent = 8, 1 }
	tiles := Tileset(2, 2, 2, slices.Concat(none, none, none, none, red, green, blue, none)...)
	tile := func(cell uint32) File { return still(2, 2, tiles, Layer{Tilemap: true}.Chunk(), Cel{}.Tiles(1, cell)) }
	mode := func(number int) File {
		return still(1, 1, plain, Layer{Blend: number}.Chunk(), dot(Cel{}, []byte{200, 100, 0, 255}), dot(Cel{Layer: 1}, []byte{50, 200, 255, 255}))
	}
	return map[string]struct {
		file File
		want []byte
	}{
		"a z-index brings a cel forward":  {still(1, 1, plain, plain, dot(Cel{Z: 1}, red), dot(Cel{Layer: 1}, green)), red},
		"a z-index counts hidden layers":  {still(1, 1, plain, Layer{Hidden: true}.Chunk(), plain, dot(Cel{Z: 1}, red), dot(Cel{Layer: 2}, green)), green},
		"nothing is behind a background":  {still(1, 1, Layer{Background: true}.Chunk(), plain, dot(Cel{}, red), dot(Cel{Layer: 1, Z: -5}, green)), green},
		"a hidden group hides its layers": {still(1, 1, Layer{Group: true, Hidden: true}.Chunk(), Layer{Depth: 1, Blend: 12}.Chunk(), dot(Cel{Layer: 1}, red)), none},
		"a layer after a hidden group":    {still(1, 1, Layer{Group: true, Hidden: true}.Chunk(), Layer{Depth: 1}.Chunk(), plain, dot(Cel{Layer: 2}, red)), red},
		"a reference layer":               {still(1, 1, Layer{Reference: true}.Chunk(), dot(Cel{}, red)), none},
		"opacities multiply":              {still(1, 1, Layer{Fade: 127}.Chunk(), dot(Cel{Fade: 127}, red)), []byte{255, 0, 0, 64}},
		"an old group has no opacity":     {halfGroup, green},
		"a composed group fades as one":   {with(halfGroup, func(f *File) { f.ComposeGroups = true }), []byte{0, 255, 0, 128}},
		"a cel partly off the canvas":     {still(2, 1, plain, Cel{X: -1}.Pixels(2, 1, slices.Concat(red, green)...)), slices.Concat(green, none)},
		"the transparent index":           {with(still(2, 1, palette, plain, Cel{}.Pixels(2, 1, 0, 1)), indexed), slices.Concat(red, none)},
		"that index on a background":      {with(still(2, 1, palette, Layer{Background: true}.Chunk(), Cel{}.Pixels(2, 1, 0, 1)), indexed), slices.Concat(red, green)},
		"grey":                            {with(still(1, 1, plain, Cel{}.Pixels(1, 1, 9, 200)), func(f *File) { f.Depth = 16 }), []byte{9, 9, 9, 200}},
		"a linked cel in a new palette": {with(still(1, 1, palette, plain, Cel{}.Pixels(1, 1, 0)), func(f *File) {
			indexed(f)
			f.Frames = append(f.Frames, Frame{Chunks: [][]byte{Palette(color.NRGBA{0, 0, 255, 255}), Cel{}.Link(0)}})
		}), blue},
		"a tile flipped across":   {tile(1 | FlipX), slices.Concat(green, red, none, blue)},
		"a tile flipped down":     {tile(1 | FlipY), slices.Concat(blue, none, red, green)},
		"a tile turned clockwise": {tile(1 | FlipX | Diagonal), slices.Concat(blue, red, none, green)},
		"a tile that is gone":     {tile(7), slices.Concat(none, none, none, none)},
		"overlay":                 {mode(3), []byte{167, 157, 0, 255}},
		"hard light":              {mode(8), []byte{78, 188, 255, 255}},
		"exclusion":               {mode(11), []byte{172, 144, 255, 255}},
	}
}

func TestDrawing(t *testing.T) {
	for name, test := range drawings() {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, draw(t, test.file.Bytes(), len(test.file.Frames)-1).Pix); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	plain := Layer{}.Chunk()
	whole := still(1, 1, plain, dot(Cel{}, red)).Bytes()
	flipped := slices.Clone(whole)
	flipped[len(flipped)-1]++
	huge := still(4096, 4096, plain, Cel{}.Pixels(4096, 4096))
	for range 40 {
		huge.Frames = append(huge.Frames, Frame{Chunks: [][]byte{Cel{}.Link(0)}})
	}
	for want, data := range map[string][]byte{
		"not an Aseprite file":               []byte("ASEF, a file of swatches"),
		"cut short or damaged (at byte 128)": whole[:len(whole)-1],
		"pixels are cut short or damaged":    flipped,
		`"sky" has the blend mode Hue`:       still(1, 1, Layer{Name: "sky", Blend: 12}.Chunk(), dot(Cel{}, red)).Bytes(),
		"cel for layer 3":                    still(1, 1, plain, dot(Cel{Layer: 3}, red)).Bytes(),
		"are not in this file":               still(1, 1, Layer{Tilemap: true}.Chunk(), Cel{}.Tiles(1, 1)).Bytes(),
		"on the canvas: more than":           still(9000, 9000).Bytes(),
		"in one cel: more than":              still(1, 1, plain, Cel{}.Pixels(9000, 9000)).Bytes(),
		"in the tilesets: more than":         still(1, 1, Tileset(16, 16, 1<<30)).Bytes(),
		"in all the frames: more than":       huge.Bytes(),
	} {
		file, err := aseprite.Parse(data)
		if err == nil {
			_, err = file.Draw(0)
		}
		if failure, ok := errors.AsType[*aseprite.Error](err); !ok || !strings.Contains(err.Error(), want) || failure.OverLimit != strings.HasSuffix(want, "more than") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzAseprite(f *testing.F) {
	for _, test := range drawings() {
		f.Add(test.file.Bytes())
	}
	f.Add(still(1, 1, Tags(Tag{Name: "a"}), Slice("b", true, Key{Width: 1, Height: 1})).Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := aseprite.Parse(data)
		for frame := 0; err == nil && frame < len(file.Frames); frame++ {
			if img, err := file.Draw(frame); err == nil && !img.Rect.In(image.Rectangle{Max: file.Size}) {
				t.Errorf("frame %d covers %v of %v", frame, img.Rect, file.Size)
			}
		}
	})
}
