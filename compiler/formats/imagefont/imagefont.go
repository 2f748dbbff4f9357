// Package imagefont reads a font that is just an image: a grid of equal cells,
// or a strip as in LÖVE. Its entry in the config lists the characters.
package imagefont

import (
	"errors"
	"fmt"
	"image"

	"golang.org/x/text/unicode/norm"

	"tilebake/compiler/art/font"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/aseprite"
	"tilebake/compiler/support/animated"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// Reader claims each image that an entry under "fonts" matches. An Aseprite file often lies
// beside its export, so it is claimed only if the entry names it by its extension.
var Reader = formats.Each(func(p *formats.Project, name string) *formats.Claim {
	entry := p.FontFor(name)
	if entry == nil || !formats.IsImageName(name) && (!formats.HasPixels(name) || !p.NamesByExtension(entry.Files, name)) {
		return nil
	}
	read := func() (*font.Font, diag.List) { return read(p.Files.Read(name), *entry) }
	return &formats.Claim{Why: formats.WhyFont, Art: []formats.Art{{ReadFont: read}}}
})

const howToSkip = "to leave one out, repeat an earlier character in its place"

func read(file *source.File, entry config.Font) (*font.Font, diag.List) {
	if file.Problems != nil {
		return nil, file.Problems
	}
	at := diag.File(file.Path)
	img, problems := pixels.Open(file.Data, at)
	if img == nil {
		return nil, problems
	}
	if isAnimated(file.Data) {
		return nil, diag.List{diag.New(diag.BadFont, at, "", "this image has several frames, and a font can use only one")}
	}
	characters := []rune(norm.NFC.String(entry.Characters))
	fit, letterSpacing := fitGrid, 0
	if entry.Frame == nil {
		fit = fitStrip
		letterSpacing = 1 // in place of the marker, or the letters would touch
	}
	cells, err := fit(img, entry, characters)
	if err != nil {
		return nil, diag.List{diag.New(diag.BadFont, at, "", "%v", err)}
	}
	made := font.New(cells[0].Dy(), cells[0].Dy())
	for i, c := range characters {
		if _, repeated := made.Glyphs[c]; repeated {
			continue
		}
		if problems := made.Add(c, pixels.Crop(img, cells[i]), image.Point{}, cells[i].Dx(), at); problems != nil {
			return nil, problems
		}
	}
	return made.Finish(entry, letterSpacing), nil
}

// isAnimated is for an image that has been decoded, so it has no errors to report.
func isAnimated(data []byte) bool {
	header, _ := pixels.ReadHeader(data)
	if header.Format == pixels.Aseprite {
		file, err := aseprite.Parse(data)
		return err == nil && len(file.Frames) > 1
	}
	frames, _ := animated.Split(data, header, 1)
	return len(frames) > 1
}

// fitStrip returns a cell for each character, as LÖVE finds them. The top-left pixel has the colour
// of the marker, which divides the glyphs along the top row. That colour is then made clear.
func fitStrip(strip *image.NRGBA, _ config.Font, characters []rune) (cells []image.Rectangle, err error) {
	marker := strip.NRGBAAt(0, 0)
	for x := 0; x < strip.Rect.Dx(); x++ {
		start := x
		for x < strip.Rect.Dx() && strip.NRGBAAt(x, 0) != marker {
			x++
		}
		if x > start {
			cells = append(cells, image.Rect(start, 0, x, strip.Rect.Dy()))
		}
	}
	pixels.KeyOut(strip, marker)
	switch {
	case len(characters) == 0:
		err = errors.New(`this is an image, so its entry needs "characters"; for a BMFont, name only its description`)
	case len(cells) < len(characters):
		err = fmt.Errorf(`the colour of the top-left pixel divides this strip into %d glyphs, but its entry has %d characters; a grid needs "frame"`, len(cells), len(characters))
	case len(cells) > len(characters):
		err = fmt.Errorf("the strip has %d glyphs, but its entry has only %d characters; %s", len(cells), len(characters), howToSkip)
	}
	return cells, err
}
