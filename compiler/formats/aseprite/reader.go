package aseprite

import (
	"errors"
	"image"
	"path"
	"slices"
	"strconv"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/parallel"
	"tilebake/internal/base/suggest"
)

// Reader claims the Aseprite files that "sprites" names.
var Reader = formats.Each(func(p *formats.Project, name string) *formats.Claim {
	if !formats.HasPixels(name) || p.SpritesFor(name) == nil {
		return nil
	}
	if _, isAseprite := Size(p.Files.Read(name).Data); !isAseprite {
		return nil
	}
	return p.ClaimSheet(name, nil, read)
})

func read(b *sheet.Builder) {
	file, err := Parse(b.Files.Read(b.Path).Data, b.Entry.Layers...)
	if err == nil {
		file.checkLayers(b)
		err = file.addFrames(b)
	}
	failure, _ := errors.AsType[*Error](err)
	switch {
	case failure != nil && failure.OverLimit:
		b.Fail(diag.OverLimit, "%v", err)
	case err != nil:
		b.Fail(diag.BadSheet, "%v", err)
	case b.Within("tags", len(file.Tags), sheet.MaxFrames):
		file.addTimeline(b)
	}
}

// checkLayers reports the entry's layers that the file does not have.
func (f *File) checkLayers(b *sheet.Builder) {
	if b.Entry.Layers == nil {
		return
	}
	var names []string
	for _, l := range f.layers {
		names = append(names, l.names()...)
	}
	for _, name := range b.Entry.Layers {
		if !slices.Contains(names, name) {
			file := source.Relative(path.Dir(b.Entry.At.Text.Path), b.Path)
			b.Problems.Add(diag.UnknownLayer, b.Entry.At, "", "%s has no layer or group named %q%s", file, name, suggest.DidYouMean(name, names))
		}
	}
}

// addFrames draws small frames many at a time, on all cores.
func (f *File) addFrames(b *sheet.Builder) error {
	const batchPixels = 1 << 22
	batch := max(1, batchPixels/(f.Size.X*f.Size.Y))
	for first := 0; first < len(f.Frames) && b.Within("frames", len(f.Frames), sheet.MaxFrames); first += batch {
		count := min(batch, len(f.Frames)-first)
		images, errs := make([]*image.NRGBA, count), make([]error, count)
		parallel.For(count, func(i int) { images[i], errs[i] = f.Draw(first + i) })
		for i, img := range images {
			if errs[i] != nil {
				return errs[i]
			}
			b.AddGrid("", img, f.Size, f.Frames[first+i].Ms)
		}
	}
	return nil
}

// addTimeline adds the tags and slices. If the entry cuts the canvas into a grid, each cell has its own clips.
func (f *File) addTimeline(b *sheet.Builder) {
	// The editor opens a file whose tag outruns its frames, and plays what there is.
	last := len(f.Frames) - 1
	for i, tag := range f.Tags {
		f.Tags[i].From, f.Tags[i].To = min(tag.From, last), min(max(tag.From, tag.To), last)
	}
	player := NewPlayer(f.Tags)
	cells := len(b.Frames) / len(f.Frames)
	for cell := range cells {
		frames := Timeline{Numbers: sheet.Span(0, len(f.Frames)), First: cell, Stride: cells}
		prefix := strconv.Itoa(cell) + "/"
		if cells == 1 {
			prefix = ""
			frames.AddSlices(b, f.Slices)
		}
		for _, tag := range f.Tags {
			frames.AddTag(b, player, tag, prefix+tag.Name, diag.File(b.Path))
		}
	}
}
