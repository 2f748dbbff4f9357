package sheet

import (
	"bytes"
	"cmp"
	"image"
	"slices"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/aseprite"
	"tilebake/compiler/support/pixels"
)

func (r *reader) readJSON() {
	found := findPages(r.files, r.path)
	r.Problems.Extend(found.problems)
	type run struct{ first, count int }
	runs, pageStarts := map[*document]run{}, make([]int, len(found.pages))
	for i, p := range found.pages {
		if !r.within("frames", len(r.Frames)+len(p.frames), MaxFrames) {
			return
		}
		pageStarts[i] = len(r.Frames)
		runs[p.document] = run{len(r.Frames) - runs[p.document].count, runs[p.document].count + len(p.frames)}
		for _, frame := range p.frames {
			r.addFrame(cmp.Or(frame.key, frame.value.Filename), image.Point{}, int(min(frame.value.Duration, config.MaxFrameMs)))
		}
	}

	// In one order from whichever page is named, so that they come to share their bitmaps.
	order := make([]int, len(found.pages))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(found.pages[a].image, found.pages[b].image) })
	for _, i := range order {
		if !r.failed() {
			r.cutPage(found.pages[i], pageStarts[i])
		}
	}
	numbers := r.frameNumbers()
	for _, d := range found.documents {
		if own := runs[d]; !r.failed() {
			r.addJSONTags(d, own.first, own.count)
			r.addSlices(d.slices(), r.Frames[own.first:][:own.count])
			r.addAnimations(d, numbers)
		}
	}
}

func (r *reader) cutPage(p page, first int) {
	img := r.open(p.image)
	if img == nil || !r.spend(img.Rect.Size()) {
		return
	}
	for i, item := range p.frames {
		given, frame := item.value, &r.Frames[first+i]
		bad := func(format string, args ...any) {
			r.Problems.Add(diag.BadSheet, p.at(item.offset), "frame "+strconv.Quote(frame.Name), format, args...)
		}
		if given.Frame == nil || given.Frame.W < 0 || given.Frame.H < 0 {
			bad(`it has no "frame" that gives its place and size`)
			continue
		}
		part := given.Frame.rect()
		if given.Rotated {
			part.Max = part.Min.Add(image.Pt(part.Dy(), part.Dx()))
		}
		switch {
		case !part.In(img.Rect):
			bad("it reaches to %d, %d, and the image is %d×%d", part.Max.X, part.Max.Y, img.Rect.Dx(), img.Rect.Dy())
		case given.Triangles != nil:
			bad("it is trimmed to a polygon, so others may lie in its rectangle: export with the trim mode Trim")
		case r.spend(part.Size()):
			r.cutFrame(first+i, given, img, part)
		}
	}
}

// spend counts pixels that are decoded or looked through.
func (r *reader) spend(size image.Point) bool {
	r.scanned += size.X * size.Y
	return r.within("pixels in the images and the frames", r.scanned, MaxFramePixels)
}

func (r *reader) cutFrame(number int, given jsonFrame, img *image.NRGBA, part image.Rectangle) {
	frame, at := &r.Frames[number], image.Point{}
	if given.Rotated && !part.Empty() { // it is stored a quarter turn clockwise
		img = (pixels.Diagonal | pixels.Vertical).Apply(pixels.Crop(img, part))
		part = img.Rect
	}
	if given.Kept != nil { // Aseprite's "inner padding" lies within the frame's rectangle
		if extra := part.Size().Sub(given.Kept.size()); extra.X > 0 && extra.X == extra.Y && extra.X%2 == 0 {
			part = part.Inset(extra.X / 2)
		}
	}
	frame.Size = part.Size()
	if given.Trimmed == nil || *given.Trimmed {
		if given.Source != nil {
			frame.Size = given.Source.size()
		}
		if given.Kept != nil {
			at = given.Kept.corner()
		}
	}
	if pivot := cmp.Or(given.Anchor, given.Pivot); pivot != nil {
		frame.Pivot = new(nearest(pivot.X*float64(frame.Size.X), pivot.Y*float64(frame.Size.Y)))
	}
	r.cut(number, img, part, at)
}

func (r *reader) addJSONTags(d *document, first, count int) {
	directions := []string{"forward", "reverse", "pingpong", "pingpong_reverse"}
	for _, item := range d.Meta.Tags {
		tag, at, where := item.value, d.at(item.offset), "tag "+strconv.Quote(item.value.Name)
		direction := slices.Index(directions, cmp.Or(tag.Direction, "forward"))
		repeat, err := strconv.ParseUint(cmp.Or(string(bytes.Trim(tag.Repeat, `"`)), "0"), 10, 16)
		switch {
		case tag.From < 0 || tag.From > tag.To || int(tag.To) >= count:
			r.Problems.Add(diag.BadClip, at, where, "it runs from frame %d to %d, and the last is %d", tag.From, tag.To, count-1)
		case direction < 0 || err != nil:
			r.Problems.Add(diag.BadSheet, at, where, "its direction or repeat is not one that Aseprite writes")
		default:
			r.addTag(aseprite.Tag{Name: tag.Name, From: first + int(tag.From), To: first + int(tag.To), Direction: aseprite.Direction(direction), Repeat: int(repeat)}, at)
		}
	}
}

func (r *reader) addAnimations(d *document, numbers map[string]int) {
	for _, animation := range d.Animations {
		clip := bundle.Clip{Name: animation.key, Loop: true}
		for _, name := range animation.value {
			if number, ok := numbers[name.value]; ok {
				clip.Steps = append(clip.Steps, bundle.Step{Frame: number, Ms: r.ms[number]})
			} else {
				r.Problems.Add(diag.BadClip, d.at(name.offset), "animation "+strconv.Quote(clip.Name), "no frame is named %q", name.value)
			}
		}
		if clip.Steps != nil {
			r.addClip(clip, d.at(animation.offset))
		}
	}
}

func (d *document) slices() (all []aseprite.Slice) {
	for _, item := range d.Meta.Slices {
		slice := aseprite.Slice{Name: item.value.Name}
		for _, given := range item.value.Keys {
			key := aseprite.SliceKey{Frame: int(given.value.Frame), Bounds: given.value.Bounds.rect()}
			if given.value.Pivot != nil {
				key.Pivot = new(given.value.Pivot.corner())
			}
			slice.Keys = append(slice.Keys, key)
		}
		all = append(all, slice)
	}
	return all
}
