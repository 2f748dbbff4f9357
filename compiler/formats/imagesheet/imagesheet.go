// Package imagesheet reads an image, or a folder of them, as a sprite sheet. An image
// is one frame, a grid of them, or the frames of an animated GIF or PNG.
package imagesheet

import (
	"image"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/animated"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// Images claims the images that "sprites" names.
var Images = formats.Each(func(p *formats.Project, name string) *formats.Claim {
	if !formats.HasPixels(name) || p.SpritesFor(name) == nil {
		return nil
	}
	return p.ClaimSheet(name, nil, read)
})

func read(b *sheet.Builder) {
	p := look(b.Files.Read(b.Path))
	if b.Within("frames", len(p.frames), sheet.MaxFrames) && b.Spend(image.Pt(p.size.X*len(p.frames), p.size.Y)) {
		p.addTo(b, "")
	}
}

// A picture is an image, which may be animated.
type picture struct {
	path     string
	size     image.Point
	frames   []animated.Frame
	still    *sheet.Trimmed // until it is added, if it is just one frame
	problems diag.List
}

// look reads no more of an image than its size and its number of frames.
func look(file *source.File) *picture {
	p := &picture{path: file.Path, problems: file.Problems}
	if p.problems != nil {
		return p
	}
	header, problems := pixels.Check(file.Data, diag.File(file.Path))
	if problems != nil {
		p.problems = problems
		return p
	}
	frames, err := animated.Split(file.Data, header, sheet.MaxFrames)
	p.size, p.frames = header.Size, frames
	p.report(err)
	return p
}

func (p *picture) report(err error) {
	if err != nil {
		p.problems.Add(diag.BadImage, diag.File(p.path), "", "cannot read the image: %v", err)
	}
}

func (p *picture) trimStill() {
	if len(p.frames) == 1 {
		p.report(animated.Draw(p.frames, p.size, func(canvas *image.NRGBA, _ int) { p.still = new(sheet.Trim(canvas)) }))
	}
}

// addTo gives the picture's name to the first of its frames, and returns their numbers.
func (p *picture) addTo(b *sheet.Builder, name string) []int {
	first := len(b.Frames)
	if p.still != nil {
		b.AddTrimmed(name, p.size, *p.still)
		p.still = nil
	} else if p.problems == nil {
		p.report(animated.Draw(p.frames, p.size, func(canvas *image.NRGBA, ms int) {
			b.AddGrid(name, canvas, p.size, ms)
			name = ""
		}))
	}
	b.Problems.Extend(p.problems)
	return sheet.Span(first, len(b.Frames)-first)
}
