package main

import (
	"bytes"
	"image"
	"io/fs"
	"testing"

	"tilebake/examples"
)

// Sizes are compared and not pixels, as rounding differs between processors.
func TestTheGameHasEveryFileAtItsSize(t *testing.T) {
	size := func(data []byte) image.Point {
		if picture, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil {
			return image.Pt(picture.Width, picture.Height)
		}
		return image.Pt(len(data), 0)
	}
	for name, drawn := range files() {
		if saved, _ := fs.ReadFile(examples.Platformer, name); size(saved) != size(drawn) {
			t.Errorf("%s is stale: run go generate ./examples", name)
		}
	}
}
