package compiler_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

func encoded(picture image.Image, format imaging.Format) string {
	var data strings.Builder
	must(0, imaging.Encode(&data, picture, format))
	return data.String()
}

func pngChunk(name string, data []byte) string {
	body := append([]byte(name), data...)
	return string(binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body)))
}

func pngHeader(width, height int, colorType, depth, interlace byte) string {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", append(size, depth, colorType, 0, 0, interlace))
}

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	must(w.Write(data))
	must(0, w.Close())
	return packed.Bytes()
}

// noisePNG is 8×8 pixels of any colour type, since Go's encoder writes only some.
// With keyed, a tRNS chunk makes the first pixel's colour transparent.
func noisePNG(colorType, depth, interlace byte, keyed bool) string {
	const grey, rgb, indexed = 0, 2, 3
	random := rand.NewChaCha8([32]byte{colorType, depth})
	noise := func(n int) []byte {
		data := make([]byte, n)
		must(random.Read(data))
		return data
	}
	bits := int(depth) * map[byte]int{grey: 1, rgb: 3, indexed: 1, 4: 2, 6: 4}[colorType]
	passes := []image.Point{{8, 8}}
	if interlace == 1 {
		passes = []image.Point{{1, 1}, {1, 1}, {2, 1}, {2, 2}, {4, 2}, {4, 4}, {8, 4}}
	}
	var rows []byte
	for _, pass := range passes {
		for range pass.Y {
			rows = append(append(rows, 0), noise((pass.X*bits+7)/8)...)
		}
	}
	clear(rows[1:][:(bits+7)/8])
	file := pngHeader(8, 8, colorType, depth, interlace)
	if colorType == indexed {
		file += pngChunk("PLTE", noise(3<<depth))
	}
	if key := map[byte][]byte{grey: make([]byte, 2), rgb: make([]byte, 6), indexed: {0, 128}}[colorType]; keyed {
		file += pngChunk("tRNS", key)
	}
	return file + pngChunk("IDAT", deflate(rows)) + pngChunk("IEND", nil)
}

func mapOfImage(name string) string {
	return replace(tmx(4, 2, "", sheet(), terrain("1 2 0 0 / 3 4 0 0"), imageLayer("sky", `offsetx="8"`, name)), "sheet.png", name)
}

func TestImageFormats(t *testing.T) {
	t.Parallel()
	indexed := image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{color.Transparent, color.White, color.NRGBA{200, 30, 9, 255}})
	for i := range indexed.Pix {
		indexed.Pix[i] = uint8(i * i / 5 % 3)
	}
	var gifFile strings.Builder
	must(0, gif.Encode(&gifFile, indexed, nil))
	plainPNG := artPNG(8, 8, 1)
	cases := files{
		"opaque.bmp": encoded(art(8, 8, 1), imaging.BMP),
		"keyed.gif":  gifFile.String(),
		"gamma.png":  plainPNG[:33] + pngChunk("gAMA", []byte{0, 1, 0x86, 0xa0}) + plainPNG[33:],
	}
	for colorType, depths := range map[byte][]byte{0: {1, 2, 4, 8, 16}, 2: {8, 16}, 3: {1, 2, 4, 8}, 4: {8, 16}, 6: {8, 16}} {
		for _, depth := range depths {
			name := fmt.Sprintf("type%d-depth%d", colorType, depth)
			cases[name+".png"], cases[name+"-interlaced.png"] = noisePNG(colorType, depth, 0, false), noisePNG(colorType, depth, 1, false)
			if colorType < 4 {
				cases[name+"-keyed.png"] = noisePNG(colorType, depth, 0, true)
			}
		}
	}
	for name, data := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := compileMap(t, mapOfImage(name), files{name: data})
			if name != "type2-depth16-keyed.png" {
				l.drawsLikeTiled()
				return
			}
			// Qt 5 garbles this type, so the judge is Tiled's picture of it without the key.
			want := picture(t, compileMap(t, mapOfImage(name), files{name: noisePNG(2, 16, 0, false)}).sourcePath(), oracle.View{})
			want.Set(0, 0, oracle.Backdrop)
			want.Set(8, 0, oracle.Backdrop)
			samePicture(t, "the prepared JSON", picture(t, l.preparedPath(), oracle.View{}), want)
		})
	}
}

// Debian's Tiled has no WebP reader. The file is art(8, 8, 1), saved losslessly.
func TestWebP(t *testing.T) {
	t.Parallel()
	l := compileMap(t, mapOfImage("art.webp"), files{"art.webp": string(must(os.ReadFile("testdata/art.webp")))})
	l.looksLike(stamp{0, 0, art(8, 8, 1)}, stamp{8, 0, art(8, 8, 1)})
}

func TestJPEG(t *testing.T) {
	t.Parallel()
	photo := encoded(imaging.Blur(art(8, 8, 1), 4), imaging.JPEG)
	l := compileMap(t, mapOfImage("photo.jpg"), files{"photo.jpg": photo})
	shipped := l.layer("sky").Picture.Parts[0].Image
	equal(t, "the image layer ships as it is", l.files()[shipped.Path] == photo, true)

	// Decoders differ in how they enlarge the colour planes.
	got, want := picture(t, l.preparedPath(), oracle.View{}), picture(t, l.sourcePath(), oracle.View{})
	if err := want.Compare(got, oracle.Tolerance{Lossy: 8}); err != nil {
		t.Error(err)
	}
}

func TestAJPEGThatARokuMayNotReadBecomesAPNG(t *testing.T) {
	t.Parallel()
	extended := strings.Replace(encoded(art(8, 8, 1), imaging.JPEG), "\xff\xc0", "\xff\xc1", 1)
	l := compileMap(t, mapOfImage("photo.jpg"), files{"photo.jpg": extended})
	shipped := l.layer("sky").Picture.Parts[0].Image
	equal(t, "its name", path.Ext(shipped.Path), ".png")
	equal(t, "its pixels", decode(l.files()[shipped.Path]), decode(extended))
}

func TestImageLayersOver2048AreSplit(t *testing.T) {
	t.Parallel()
	for name, data := range (files{"wide.png": artPNG(4200, 6, 1), "high.png": artPNG(6, 2049, 1)}) {
		for _, repeat := range []string{"", `repeatx="1" repeaty="1"`} {
			size := decode(data).Rect.Max.Div(grid)
			l := compileMap(t, tmx(size.X+9, size.Y+9, "", imageLayer("sky", `offsetx="3" `+repeat, name)), files{name: data})
			l.paintsLikeTiled().drawsLikeTiled()
			for _, stored := range l.Images() {
				if size := decode(string(stored.Data)).Rect.Max; max(size.X, size.Y) > 2048 {
					t.Errorf("%s is %v", stored.Path, size)
				}
			}
		}
	}
}

func TestAMissingImageIsAnErrorOnlyIfItIsDrawn(t *testing.T) {
	t.Parallel()
	things := collection("", tile(0, `<image source="wall.png"/>`), tile(1, `<image source="gone.png"/>`), tile(2, `<image source="wall.png"/>`, animation(1, 100)))
	gone := tileset(11, "gone", 4, 4, "")
	for _, c := range []struct {
		source string
		want   diag.Code
	}{
		{simple("1", sheet(), gone), diag.BrokenLink},
		{simple("21", things), diag.BrokenLink},
		{simple("11", sheet(), gone), diag.MissingFile},
		{simple("22", things), diag.MissingFile},
		{simple("23", things), diag.MissingFile},
		{tmx(1, 1, "", things, objects(object(`gid="22"`))), diag.MissingFile},
		{tmx(1, 1, "", imageLayer("sky", "", "gone.png")), diag.MissingFile},
	} {
		b := attempt(t, folder(t, withArt(files{"map.tmx": c.source})))
		if !slices.ContainsFunc(b.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == c.want }) || b.Diagnostics.HasErrors() != (c.want == diag.MissingFile) {
			t.Errorf("want %s for\n%sgot:\n%s", c.want, c.source, listing(b.Diagnostics))
		}
	}
}

func TestAnAssetOverItsBudgetIsRefusedWithoutBeingCompressed(t *testing.T) {
	t.Parallel()
	wide := mapgen.PNG(image.NewNRGBA(image.Rect(0, 0, 4096, 64)))
	tight := options(folder(t, files{"map.tmx": tmx(1, 1, ""), "wide.png": wide}))
	tight.Encoding = encode.Tight
	result := compiler.Compile(tight)
	wantCodes(t, result.Diagnostics, diag.ImageBudget)
	equal(t, "its bytes", len(result.Bundles[0].Assets[0].Data), len(wide))
}

func TestPNGWithADamagedNote(t *testing.T) {
	damaged := artPNG(16, 8, 1)
	const afterHeader = 33
	damaged = damaged[:afterHeader] + "\x00\x00\x00\x03tEXta\x00bCRC!" + damaged[afterHeader:]
	compileMap(t, mapOfImage("art.png"), files{"art.png": damaged}).drawsLikeTiled()
}
