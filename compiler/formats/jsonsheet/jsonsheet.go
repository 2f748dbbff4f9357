// Package jsonsheet reads the JSON sheets of TexturePacker, Aseprite and the packers that write their formats.
package jsonsheet

import (
	"cmp"
	"image"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/pixels"
)

// Reader claims the JSON files that "sprites" names.
var Reader = formats.Reader{Claim: formats.Each(func(p *formats.Project, name string) *formats.Claim {
	if !formats.HasExtension(name, ".json") || p.SpritesFor(name) == nil {
		return nil
	}
	return p.ClaimSheet(name, findPages(p.Files, name).uses, read)
})}

func read(b *sheet.Builder) {
	found := findPages(b.Files, b.Path)
	b.Problems.Extend(found.problems)
	var pages []sheet.Page
	for _, p := range found.pages {
		made := sheet.Page{Image: p.image, Shared: len(found.documents) > 1}
		for _, frame := range p.frames {
			made.Regions = append(made.Regions, p.region(frame, &b.Problems))
		}
		pages = append(pages, made)
	}
	b.AddAtlas(pages)
	numbers, first := b.FrameNumbers(), 0
	for _, d := range found.documents {
		count := len(d.Frames)
		for _, p := range d.Textures {
			count += len(p.value.Frames)
		}
		if !b.Failed() {
			addExport(b, d, first, count)
			addAnimations(b, d, numbers)
		}
		first += count
	}
}

func (d *document) region(item located[jsonFrame], problems *diag.List) sheet.Region {
	given := item.value
	made := sheet.Region{Name: cmp.Or(item.key, given.Filename), At: d.at(item.offset), Ms: int(min(given.Duration, config.MaxFrameMs))}
	switch {
	case given.Frame == nil || given.Frame.W < 0 || given.Frame.H < 0:
		problems.Add(diag.BadSheet, made.At, made.Where(), `it has no "frame" that gives its place and size`)
		return made
	case given.Triangles != nil:
		problems.Add(diag.BadSheet, made.At, made.Where(), "it is trimmed to a polygon, so others may lie in its rectangle: export with the trim mode Trim")
	}
	made.Rect = given.Frame.rect()
	if given.Kept != nil { // Aseprite's "inner padding" lies within the frame's rectangle
		if extra := made.Rect.Size().Sub(given.Kept.size()); extra.X > 0 && extra.X == extra.Y && extra.X%2 == 0 {
			made.Rect = made.Rect.Inset(extra.X / 2)
		}
	}
	made.Size = made.Rect.Size()
	if given.Rotated {
		made.Rect.Max = made.Rect.Min.Add(image.Pt(made.Size.Y, made.Size.X))
		made.Upright = pixels.Diagonal | pixels.Vertical // it is stored a quarter turn clockwise
	}
	if given.Trimmed == nil || *given.Trimmed {
		if given.Source != nil {
			made.Size = given.Source.size()
		}
		// Where nothing was trimmed away, this is a cell's place on the canvas: Aseprite's --split-grid.
		if given.Kept != nil && (given.Source == nil || given.Kept.size() != given.Source.size()) {
			made.Offset = given.Kept.corner()
		}
	}
	if pivot := cmp.Or(given.Anchor, given.Pivot); pivot != nil {
		made.Pivot = new(nearest(pivot.X*float64(made.Size.X), pivot.Y*float64(made.Size.Y)))
	}
	return made
}

func addAnimations(b *sheet.Builder, d *document, numbers map[string]int) {
	for _, animation := range d.Animations {
		clip := bundle.Clip{Name: animation.key, Loop: true}
		for _, name := range animation.value {
			if number, ok := numbers[name.value]; ok {
				clip.Steps = append(clip.Steps, b.Step(number))
			} else {
				b.Problems.Add(diag.BadClip, d.at(name.offset), "animation "+strconv.Quote(clip.Name), "no frame is named %q", name.value)
			}
		}
		b.AddClip(clip, d.at(animation.offset))
	}
}
