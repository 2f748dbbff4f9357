package aseprite

import (
	"image"
	"image/color"
	"io"
)

// A file is also an image, of its first frame, so that a tileset can be cut from it.
func init() {
	for _, depth := range []string{"\x08\x00", "\x10\x00", "\x20\x00"} {
		image.RegisterFormat("aseprite", "????\xe0\xa5??????"+depth, decodeImage, decodeConfig)
	}
}

func decodeConfig(r io.Reader) (image.Config, error) {
	var header [14]byte
	_, err := io.ReadFull(r, header[:])
	size, _ := Size(header[:])
	return image.Config{ColorModel: color.NRGBAModel, Width: size.X, Height: size.Y}, err
}

func decodeImage(r io.Reader) (image.Image, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	file, err := Parse(data)
	if err != nil {
		return nil, err
	}
	return file.drawGroup(&file.Frames[0], nil, file.Frames[0].cels, image.Rectangle{Max: file.Size})
}
