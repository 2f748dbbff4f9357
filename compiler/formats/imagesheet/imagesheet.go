// Package imagesheet reads an image as a sprite sheet: one frame, a grid of them,
// or the frames of an animated GIF or PNG.
package imagesheet

import (
	"image"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/animated"
	"tilebake/compiler/support/pixels"
)

// Reader claims the images that "sprites" names.
var Reader = formats.Reader{Claim: formats.Each(func(p *formats.Project, name string) *formats.Claim {
	if !formats.HasPixels(name) || p.SpritesFor(name) == nil {
		return nil
	}
	return p.ClaimSheet(name, nil, read)
})}

func read(b *sheet.Builder) {
	data := b.Files.Read(b.Path).Data
	header, problems := pixels.Check(data, diag.File(b.Path))
	if problems != nil {
		b.Problems.Extend(problems)
		return
	}
	frames, err := animated.Split(data, header, sheet.MaxFrames)
	if err == nil && b.Within("frames", len(frames), sheet.MaxFrames) && b.Spend(image.Pt(header.Size.X*len(frames), header.Size.Y)) {
		err = animated.Draw(frames, header.Size, func(canvas *image.NRGBA, ms int) { b.AddGrid("", canvas, header.Size, ms) })
	}
	if err != nil {
		b.Fail(diag.BadImage, "cannot read the image: %v", err)
	}
}
