package selftest

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/disintegration/imaging"

	"tilebake/compiler/encode"
)

// madeFiles returns the project's files that are easier to read as code: its
// pictures, its sounds and its one large map.
func madeFiles() map[string][]byte {
	return map[string][]byte{
		"images/pattern.png":         picture("RGB/YC ", 1),
		bundleDir + "sprite.png":     picture("RGBRRR/YC RRR", 1),
		bundleDir + "font.png":       picture("R  B/RRB ", 1),
		bundleDir + "tiles.png":      picture("RGh CCRR/BY CCCRR", 1),
		bundleDir + "tree.png":       picture("GG/GG/GG/GG", 1),
		bundleDir + "backdrop.png":   picture("RRGG/BBYY", 1),
		bundleDir + "blocks.png":     picture("RRGGBB  /RRGGBB h", 16),
		bundleDir + "field.tmx":      field(),
		bundleDir + "8-bit.wav":      silence(32000, 8, false),
		bundleDir + "16-bit.wav":     silence(44100, 16, false),
		bundleDir + "24-bit.wav":     silence(44100, 24, false),
		bundleDir + "96-kHz.wav":     silence(96000, 16, false),
		bundleDir + "extensible.wav": silence(44100, 16, true),
	}
}

// picture returns a PNG with a square for each letter. "/" ends a row, a space is clear, and h is half red.
func picture(letters string, side int) []byte {
	colors := map[rune]color.NRGBA{
		'R': {255, 0, 0, 255}, 'G': {0, 255, 0, 255}, 'B': {0, 0, 255, 255},
		'Y': {255, 255, 0, 255}, 'C': {0, 255, 255, 255}, 'h': {255, 0, 0, 128},
	}
	rows := strings.Split(letters, "/")
	pixels := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			pixels.SetNRGBA(x, y, colors[letter])
		}
	}
	return encode.Quick.PNG(imaging.Resize(pixels, side*len(rows[0]), side*len(rows), imaging.NearestNeighbor))
}

// field returns a map whose ground has red, green and blue columns in turn, under two thin layers of a translucent tile.
func field() []byte {
	const width, height, translucent = 100, 40, 4
	size := fmt.Sprintf(`width="%d" height="%d"`, width, height)
	text := fmt.Appendf(nil, `<map orientation="orthogonal" %s tilewidth="32" tileheight="32"><tileset firstgid="1" source="blocks.tsx"/>`, size)
	for i, gap := range []int{1, 3, 7} { // from one of the layer's tiles to the next
		gids := slices.Repeat([]string{"0"}, width*height)
		for cell := 0; cell < len(gids); cell += gap {
			gids[cell] = fmt.Sprint(translucent)
			if i == 0 {
				gids[cell] = fmt.Sprint(1 + cell%width%3)
			}
		}
		text = fmt.Appendf(text, `<layer id="%d" name="%[1]d" %s><data encoding="csv">%s</data></layer>`, i+1, size, strings.Join(gids, ","))
	}
	return append(text, "</map>"...)
}

// silence returns a WAV file of a tenth of a second, in one channel.
func silence(rate, bits int, extensible bool) []byte {
	const integerFormat, extensibleFormat, centreSpeaker = 1, 0xFFFE, 4
	const integerGUID = "\x01\x00\x00\x00\x00\x00\x10\x00\x80\x00\x00\xAA\x00\x38\x9B\x71"
	tag, extension := integerFormat, []byte(nil)
	if extensible {
		tag = extensibleFormat
		extension = append(littleEndian(uint16(22), uint16(bits), uint32(centreSpeaker)), integerGUID...)
	}
	format := littleEndian(uint16(tag), uint16(1), uint32(rate), uint32(rate*bits/8), uint16(bits/8), uint16(bits), extension)
	chunk := func(name string, data []byte) []byte { return littleEndian([]byte(name), uint32(len(data)), data) }
	return chunk("RIFF", littleEndian([]byte("WAVE"), chunk("fmt ", format), chunk("data", make([]byte, rate/10*bits/8))))
}

func littleEndian(values ...any) (data []byte) {
	for _, value := range values {
		data, _ = binary.Append(data, binary.LittleEndian, value) // each has a fixed size
	}
	return data
}
