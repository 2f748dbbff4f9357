package pixels

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif"  // Tiled reads it
	_ "image/jpeg" // Tiled reads it
	_ "image/png"  // Tiled reads it
	"io"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/bmp"  // Tiled reads it
	_ "golang.org/x/image/webp" // Tiled reads it
)

// MaxPixels is the area of the largest image that is decoded or made.
const MaxPixels = 1 << 25

// PNGSignature starts every PNG.
const PNGSignature = "\x89PNG\r\n\x1a\n"

// Aseprite is the Format of that editor's files, whose picture is their first frame.
// Their reader registers them with package image.
const Aseprite = "aseprite"

// A Header is what can be known of an image without decoding it.
type Header struct {
	Size   image.Point
	Format string
	Deep   bool // 16 bits a sample
}

// MaxPixels is the limit for this kind of image.
func (h Header) MaxPixels() int {
	if h.Deep {
		return MaxPixels / 2
	}
	return MaxPixels
}

// ReadHeader is cheap, whatever the image's size.
func ReadHeader(data []byte) (Header, error) {
	if size, pixelBytes := plainHeader(data); pixelBytes != 0 {
		return Header{Size: size, Format: "png"}, nil
	}
	config, format, err := image.DecodeConfig(withoutNotes(data))
	if len(data) == 0 {
		err = errors.New("the file is empty")
	} else if errors.Is(err, image.ErrFormat) {
		err = errors.New("it is not a PNG, JPEG, GIF, BMP or WebP")
	}
	deep := config.ColorModel == color.NRGBA64Model || config.ColorModel == color.RGBA64Model || config.ColorModel == color.Gray16Model
	return Header{image.Pt(config.Width, config.Height), format, deep}, err
}

// Decode returns the pixels of an image whose header is within MaxPixels.
func Decode(data []byte, header Header) (*image.NRGBA, error) { return DecodeOver(nil, data, header) }

// DecodeOver is Decode, and may take the memory of an image that is no longer needed.
func DecodeOver(spare, data []byte, header Header) (*image.NRGBA, error) {
	if img := decodePlain(spare, data); img != nil {
		return img, nil
	}
	decoded, _, err := image.Decode(withoutNotes(data))
	if err != nil {
		return nil, err
	}
	var img *image.NRGBA
	switch src := decoded.(type) {
	case *image.NRGBA:
		img = src
	case *image.RGBA: // decoders use it for opaque images only
		img = &image.NRGBA{Pix: src.Pix, Stride: src.Stride, Rect: src.Rect}
	case *image.Paletted:
		img = expand(spare, src)
	case *image.NRGBA64:
		img = narrow(src.Pix, src.Rect)
	case *image.RGBA64:
		img = narrow(src.Pix, src.Rect)
	case *image.Gray16:
		wide := image.NewRGBA64(src.Rect)
		draw.Draw(wide, src.Rect, src, src.Rect.Min, draw.Src)
		img = narrow(wide.Pix, src.Rect)
	case *image.NYCbCrA:
		img = fromVideo(&src.YCbCr, src)
	case *image.YCbCr:
		if header.Format == "webp" {
			img = fromVideo(src, nil)
		}
	}
	if img == nil {
		img = imaging.Clone(decoded)
	}
	if img.Rect.Size() != header.Size { // a GIF's first frame may be a part of its canvas
		img = Crop(img, image.Rectangle{Max: header.Size}.Sub(decoded.Bounds().Min))
	}
	return img, nil
}

// withoutNotes skips the chunks of a PNG that do not change its pixels. Tiled
// draws a file in which those are damaged, as some optimisers leave them.
func withoutNotes(data []byte) io.Reader {
	if !bytes.HasPrefix(data, []byte(PNGSignature)) {
		return bytes.NewReader(data)
	}
	var kept []io.Reader
	start := 0
	for at := len(PNGSignature); at+12 <= len(data); {
		name, end := data[at+4:at+8], at+12+int(binary.BigEndian.Uint32(data[at:]))
		if isOptional(name) && string(name) != "tRNS" && end <= len(data) {
			kept = append(kept, bytes.NewReader(data[start:at]))
			start = end
		}
		at = end
	}
	return io.MultiReader(append(kept, bytes.NewReader(data[start:]))...)
}

// over returns an image in the memory of spare, if that is large enough. The caller must set every pixel.
func over(spare []byte, size image.Point) *image.NRGBA {
	if cap(spare) < 4*size.X*size.Y {
		return New(size)
	}
	return &image.NRGBA{Pix: spare[:4*size.X*size.Y], Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
}

func expand(spare []byte, src *image.Paletted) *image.NRGBA {
	var colours [256][4]byte
	for i, entry := range src.Palette[:min(len(src.Palette), len(colours))] {
		c := color.NRGBAModel.Convert(entry).(color.NRGBA)
		colours[i] = [4]byte{c.R, c.G, c.B, c.A}
	}
	img := over(spare, src.Rect.Size())
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:]
		for x, index := range src.Pix[y*src.Stride:][:img.Rect.Dx()] {
			*(*[4]byte)(row[4*x:]) = colours[index]
		}
	}
	return img
}

// narrow rounds 16-bit samples, as Tiled does. imaging would truncate them.
func narrow(wide []byte, bounds image.Rectangle) *image.NRGBA {
	img := image.NewNRGBA(bounds)
	for i := range img.Pix {
		sample := int(wide[2*i])<<8 | int(wide[2*i+1])
		img.Pix[i] = uint8((sample - sample>>8 + 0x80) >> 8)
	}
	return img
}

// fromVideo converts lossy WebP, whose samples have video's narrow range. Go
// would read them with JPEG's full range, and wash the picture out.
func fromVideo(src *image.YCbCr, alpha *image.NYCbCrA) *image.NRGBA {
	img := image.NewNRGBA(src.Rect)
	clamp := func(v int) uint8 { return uint8(min(max((v+128)>>8, 0), 255)) }
	for y := range src.Rect.Dy() {
		for x := range src.Rect.Dx() {
			c := src.YCbCrAt(x, y)
			luma, blue, red := 298*(int(c.Y)-16), int(c.Cb)-128, int(c.Cr)-128
			pixel := color.NRGBA{clamp(luma + 409*red), clamp(luma - 100*blue - 208*red), clamp(luma + 516*blue), 255}
			if alpha != nil {
				pixel.A = alpha.A[alpha.AOffset(x, y)]
			}
			img.SetNRGBA(x, y, pixel)
		}
	}
	return img
}
