package simtests

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tilebake/bundle"
)

// inkNoise is a picture in which any slip shows, and any change in the order of blending.
func inkNoise(width, height int, seed uint64, half uint8) *image.NRGBA {
	img, random := image.NewNRGBA(image.Rect(0, 0, width, height)), rand.New(rand.NewPCG(seed, 1))
	for i := range img.Pix {
		if img.Pix[i] = uint8(random.IntN(256)); i%4 == 3 {
			img.Pix[i] = []uint8{0, half, 255, 255}[random.IntN(4)]
		}
	}
	return img
}

func pngFile(t testing.TB, path string, img image.Image) bundle.File {
	var data bytes.Buffer
	must(t, png.Encode(&data, img))
	return bundle.File{Path: path, Data: data.Bytes()}
}

// fontGame writes the fonts that the manual's entries name. The glyphs of slant.fnt overlap, within a line and between lines.
func fontGame(t *testing.T) string {
	slant := "common lineHeight=12 base=10\npage id=0 file=\"one.png\"\npage id=1 file=\"two.png\"\n" +
		"char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=5 page=0\n" +
		"kerning first=65 second=86 amount=-3\nkerning first=86 second=128512 amount=2\nkerning first=32 second=65 amount=1\n"
	for i, c := range []rune("AVa?é日😀-") {
		slant += fmt.Sprintf("char id=%d x=%d y=%d width=%d height=15 xoffset=%d yoffset=%d xadvance=9 page=%d\n", c, i/2*16, i%3, 10+i%4, i%2-1, i%3-1, i%2)
	}
	strip := inkNoise(27*6, 8, 4, 128)
	for x := range strip.Rect.Dx() {
		if x%6 == 0 {
			draw.Draw(strip, image.Rect(x, 0, x+1, 8), image.NewUniform(color.NRGBA{255, 0, 255, 255}), image.Point{}, draw.Src)
		}
	}
	menu, err := os.ReadFile("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
	must(t, err)
	dir := t.TempDir()
	writeFiles(t, dir, bundle.File{Path: "tilebake.json", Data: []byte(examplesOf(t, "json", "fonts")[0])})
	writeFiles(t, filepath.Join(dir, "asset-bundles/game/fonts"), bundle.File{Path: "slant.fnt", Data: []byte(slant)}, bundle.File{Path: "menu.ttf", Data: menu},
		pngFile(t, "one.png", inkNoise(64, 20, 1, 128)), pngFile(t, "two.png", inkNoise(64, 20, 2, 128)), pngFile(t, "strip.png", strip),
		pngFile(t, "digits.png", inkNoise(40, 16, 3, 0))) // brs-engine tints translucent pixels wrongly
	return dir
}

// A plainFont is a font as its own description has it, read apart from the compiler.
type plainFont struct {
	lineHeight int
	pages      map[int]image.Image
	glyphs     map[rune]map[string]int // by BMFont's names
	kernings   map[[2]rune]int
}

func readPNG(t *testing.T, path string) image.Image {
	data, err := os.ReadFile(path)
	must(t, err)
	img, err := png.Decode(bytes.NewReader(data))
	must(t, err)
	return img
}

func plainBMFont(t *testing.T, path string) plainFont {
	text, err := os.ReadFile(path)
	must(t, err)
	font := plainFont{pages: map[int]image.Image{}, glyphs: map[rune]map[string]int{}, kernings: map[[2]rune]int{}}
	attribute := regexp.MustCompile(`(\w+)="?([^" ]*)`)
	for _, tag := range regexp.MustCompile(`(?m)^\s*<?(\w+) ([^\r\n]*)`).FindAllStringSubmatch(string(text), -1) {
		n, file := map[string]int{}, ""
		for _, pair := range attribute.FindAllStringSubmatch(tag[2], -1) {
			if n[pair[1]], _ = strconv.Atoi(pair[2]); pair[1] == "file" {
				file = pair[2]
			}
		}
		switch tag[1] {
		case "common":
			font.lineHeight = n["lineHeight"]
		case "page":
			font.pages[n["id"]] = readPNG(t, filepath.Join(filepath.Dir(path), file))
		case "char":
			font.glyphs[rune(n["id"])] = n
		case "kerning":
			font.kernings[[2]rune{rune(n["first"]), rune(n["second"])}] = n["amount"]
		}
	}
	return font
}

// plainImageFont reads a grid of square cells or, if side is 0, a strip.
func plainImageFont(t *testing.T, path, characters string, side int) plainFont {
	img := readPNG(t, path)
	size := img.Bounds().Size()
	font, x := plainFont{lineHeight: side, pages: map[int]image.Image{0: img}, glyphs: map[rune]map[string]int{}}, 0
	for i, c := range []rune(characters) {
		if side > 0 {
			font.glyphs[c] = map[string]int{"x": i * side % size.X, "y": i * side / size.X * side, "width": side, "height": side, "xadvance": side}
			continue
		}
		for img.At(x, 0) == img.At(0, 0) {
			x++
		}
		start := x
		for x < size.X && img.At(x, 0) != img.At(0, 0) {
			x++
		}
		font.lineHeight, font.glyphs[c] = size.Y, map[string]int{"x": start, "width": x - start, "height": size.Y, "xadvance": x - start + 1}
	}
	return font
}

// line calls place with each glyph and its pen, and returns the width. A question mark stands in.
func (f plainFont) line(text string, place func(glyph map[string]int, pen int)) (pen int) {
	var previous rune
	for _, c := range text {
		if pen += f.kernings[[2]rune{previous, c}]; f.glyphs[c] == nil {
			c = '?'
		}
		place(f.glyphs[c], pen)
		pen, previous = pen+f.glyphs[c]["xadvance"], c
	}
	return pen
}

// A shownText is what scripts/fonts.brs draws.
type shownText struct {
	Key, Text, Align string
	X, Scale         int
	Tint             int32
	font             plainFont
}

// paint draws the text from y, and returns its width.
func (s shownText) paint(screen *image.RGBA, y int) (widest int) {
	tinted := func(value uint8, shift int) uint8 { return uint8((int(value)*int(uint8(s.Tint>>shift)) + 127) / 255) }
	for row, text := range strings.Split(s.Text, "\n") {
		width := s.font.line(text, func(map[string]int, int) {})
		widest = max(widest, width*s.Scale)
		s.font.line(text, func(g map[string]int, pen int) {
			picture := image.NewNRGBA(image.Rect(0, 0, g["width"]*s.Scale, g["height"]*s.Scale))
			for i := range len(picture.Pix) / 4 {
				x, y := i%picture.Rect.Dx(), i/picture.Rect.Dx()
				c := color.NRGBAModel.Convert(s.font.pages[g["page"]].At(g["x"]+x/s.Scale, g["y"]+y/s.Scale)).(color.NRGBA)
				picture.SetNRGBA(x, y, color.NRGBA{tinted(c.R, 24), tinted(c.G, 16), tinted(c.B, 8), tinted(c.A, 0)})
			}
			at := image.Pt(pen+g["xoffset"]-map[string]int{"center": width / 2, "right": width}[s.Align], row*s.font.lineHeight+g["yoffset"])
			draw.Draw(screen, picture.Rect.Add(at.Mul(s.Scale)).Add(image.Pt(s.X, y)), picture, image.Point{}, draw.Over)
		})
	}
	return widest
}
