package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/aseprite"
	"tilebake/compiler/formats/aseprite/export"
	"tilebake/compiler/support/pixels"
)

func (r *reader) readJSON() {
	found := findPages(r.files, r.path)
	r.Problems.Extend(found.problems)
	var pages []atlasPage
	for _, p := range found.pages {
		made := atlasPage{image: p.image, shared: len(found.documents) > 1}
		for _, frame := range p.frames {
			made.regions = append(made.regions, p.region(frame, &r.Problems))
		}
		pages = append(pages, made)
	}
	r.addAtlas(pages)
	numbers, first := r.frameNumbers(), 0
	for _, d := range found.documents {
		count := len(d.Frames)
		for _, p := range d.Textures {
			count += len(p.value.Frames)
		}
		if !r.failed() {
			r.addExport(d, first, count)
			r.addAnimations(d, numbers)
		}
		first += count
	}
}

func (d *document) region(item located[jsonFrame], problems *diag.List) region {
	given := item.value
	made := region{name: cmp.Or(item.key, given.Filename), at: d.at(item.offset), ms: int(min(given.Duration, config.MaxFrameMs))}
	switch {
	case given.Frame == nil || given.Frame.W < 0 || given.Frame.H < 0:
		problems.Add(diag.BadSheet, made.at, made.where(), `it has no "frame" that gives its place and size`)
		return made
	case given.Triangles != nil:
		problems.Add(diag.BadSheet, made.at, made.where(), "it is trimmed to a polygon, so others may lie in its rectangle: export with the trim mode Trim")
	}
	made.rect = given.Frame.rect()
	if given.Kept != nil { // Aseprite's "inner padding" lies within the frame's rectangle
		if extra := made.rect.Size().Sub(given.Kept.size()); extra.X > 0 && extra.X == extra.Y && extra.X%2 == 0 {
			made.rect = made.rect.Inset(extra.X / 2)
		}
	}
	made.size = made.rect.Size()
	if given.Rotated {
		made.rect.Max = made.rect.Min.Add(image.Pt(made.size.Y, made.size.X))
		made.upright = pixels.Diagonal | pixels.Vertical // it is stored a quarter turn clockwise
	}
	if given.Trimmed == nil || *given.Trimmed {
		if given.Source != nil {
			made.size = given.Source.size()
		}
		// Where nothing was trimmed away, this is a cell's place on the canvas: Aseprite's --split-grid.
		if given.Kept != nil && (given.Source == nil || given.Kept.size() != given.Source.size()) {
			made.offset = given.Kept.corner()
		}
	}
	if pivot := cmp.Or(given.Anchor, given.Pivot); pivot != nil {
		made.pivot = new(nearest(pivot.X*float64(made.size.X), pivot.Y*float64(made.size.Y)))
	}
	return made
}

// addExport adds the tags and slices of a document, whose frames start at first.
func (r *reader) addExport(d *document, first, count int) {
	given := &export.Sheet{App: d.Meta.App, Version: string(bytes.Trim(d.Meta.Version, `"`)), Tags: d.tags(&r.Problems), Slices: d.slices()}
	if r.failed() || given.Tags == nil && given.Slices == nil {
		return
	}
	for _, frame := range r.Frames[first:][:count] {
		given.Frames = append(given.Frames, export.Frame{Name: frame.Name, Size: frame.Size})
	}
	for _, layer := range d.Meta.Layers {
		given.Layers = append(given.Layers, layer.value.Name)
	}
	found := export.Match(given)
	for _, timeline := range found.Timelines {
		pair := func(numbers []int) (frames []numbered) {
			for i, number := range numbers {
				frames = append(frames, numbered{number, first + timeline.First + i})
			}
			return frames
		}
		player, frames := aseprite.NewPlayer(timeline.Tags), pair(timeline.TagNumbers)
		for _, clip := range timeline.Clips {
			r.addTag(player, given.Tags[clip.Tag], clip.Name, frames, d.at(d.Meta.Tags[clip.Tag].offset))
		}
		r.addSlices(timeline.Slices, pair(timeline.SliceNumbers))
	}
	lost := slices.DeleteFunc(found.LostTags, func(i int) bool { return r.entry.Clips[given.Tags[i].Name].Frames != nil })
	if len(lost) > 0 {
		tag := given.Tags[lost[0]]
		r.Problems.Add(diag.AmbiguousExport, d.at(d.Meta.Tags[lost[0]].offset), "tag "+strconv.Quote(tag.Name),
			"it has frames %d to %d in the editor, and the names of the sheet's %d frames do not tell which those are%s", tag.From, tag.To, count, andOthers(len(lost), "tags"))
	}
	if lost := found.LostSlices; lost != nil {
		slice := d.Meta.Slices[lost[0]]
		r.Problems.Add(diag.AmbiguousExport, d.at(slice.offset), "slice "+strconv.Quote(slice.value.Name),
			"the sheet does not tell which frames it is on: name it after its file or a tag, or export without slices%s", andOthers(len(lost), "slices"))
	}
}

func andOthers(count int, what string) string {
	if count == 1 {
		return ""
	}
	return fmt.Sprintf(" (%d %s are like this)", count, what)
}

func (d *document) tags(problems *diag.List) (all []aseprite.Tag) {
	directions := []string{"forward", "reverse", "pingpong", "pingpong_reverse"}
	for _, item := range d.Meta.Tags {
		tag := item.value
		direction := slices.Index(directions, cmp.Or(tag.Direction, "forward"))
		repeat, err := strconv.ParseUint(cmp.Or(string(bytes.Trim(tag.Repeat, `"`)), "0"), 10, 16)
		if direction < 0 || err != nil {
			problems.Add(diag.BadSheet, d.at(item.offset), "tag "+strconv.Quote(tag.Name), "its direction or repeat is not one that Aseprite writes")
		}
		all = append(all, aseprite.Tag{Name: tag.Name, From: int(tag.From), To: int(tag.To), Direction: aseprite.Direction(direction), Repeat: int(repeat)})
	}
	return all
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
