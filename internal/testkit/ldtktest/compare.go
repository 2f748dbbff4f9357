package ldtktest

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"github.com/disintegration/imaging"
)

// Compare allows 3/255 in each channel, since renderers round differently where they blend.
// Only the opaque pixels of want are compared.
func Compare(got image.Image, want *image.NRGBA) error {
	const blendError = 3
	pixels := imaging.Clone(got)
	var wrong []image.Point
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			a, b := pixels.NRGBAAt(x, y), want.NRGBAAt(x, y)
			off := func(a, b uint8) bool { return max(a, b)-min(a, b) > blendError }
			if b.A == 255 && (off(a.R, b.R) || off(a.G, b.G) || off(a.B, b.B)) {
				wrong = append(wrong, image.Pt(x, y))
			}
		}
	}
	if wrong == nil {
		return nil
	}
	at := wrong[0]
	return fmt.Errorf("%d of %v pixels differ; the first, at %v, is %v and should be %v", len(wrong), want.Rect.Size(), at, pixels.At(at.X, at.Y), want.At(at.X, at.Y))
}

// Export returns LDtk's own picture of the level, or nil if the project has none. project is the project's path less its extension.
func (l *Saved) Export(t testing.TB, project string) *image.NRGBA {
	t.Helper()
	stem := filepath.Join(project, "png", l.Identifier)
	if _, err := os.Stat(stem + ".png"); err == nil {
		return l.withoutWrongBackground(t, OpenImage(t, stem+".png"))
	}
	if _, err := os.Stat(stem + "_bg.png"); err == nil { // an image for each layer, of which this project has one
		return imaging.Overlay(OpenImage(t, stem+"_bg.png"), OpenImage(t, stem+"__Collisions.png"), image.Point{}, 1)
	}
	return nil
}

// withoutWrongBackground clears the pixels in which an export is not what the editor shows. LDtk 1.5 forgets
// to scale the background image when it exports, so the whole export must first match a picture with that fault.
func (l *Saved) withoutWrongBackground(t testing.TB, export *image.NRGBA) *image.NRGBA {
	t.Helper()
	if l.Background == nil {
		return export
	}
	unscaled := *l
	unscaled.Background = new(*l.Background)
	unscaled.Background.Scale = []float64{1, 1}
	faulty, right := unscaled.Render(t, l.Bounds()), l.Render(t, l.Bounds())
	if err := Compare(faulty, export); err != nil {
		t.Errorf("%s, with its background unscaled: %v", l.ID, err)
	}
	for y := range l.PxHei {
		for x := range l.PxWid {
			if faulty.NRGBAAt(x, y) != right.NRGBAAt(x, y) {
				export.SetNRGBA(x, y, color.NRGBA{})
			}
		}
	}
	return export
}
