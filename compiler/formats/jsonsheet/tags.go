package jsonsheet

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/aseprite"
	"tilebake/compiler/formats/aseprite/export"
)

// addExport adds the tags and slices of the document, whose frames start at first.
func (d *document) addExport(b *sheet.Builder, first, count int) {
	given := &export.Sheet{App: d.Meta.App, Version: string(bytes.Trim(d.Meta.Version, `"`)), Tags: d.tags(&b.Problems), Slices: d.slices()}
	if b.Failed() || given.Tags == nil && given.Slices == nil {
		return
	}
	given.Frames = b.Frames[first:][:count]
	for _, layer := range d.Meta.Layers {
		given.Layers = append(given.Layers, layer.Value.Name)
	}
	found := export.Match(given)
	for _, timeline := range found.Timelines {
		player, frames := aseprite.NewPlayer(timeline.Tags), aseprite.Timeline{Numbers: timeline.TagNumbers, First: first + timeline.First, Stride: 1}
		for _, clip := range timeline.Clips {
			frames.AddTag(b, player, given.Tags[clip.Tag], clip.Name, d.at(d.Meta.Tags[clip.Tag].Offset))
		}
		frames.Numbers = timeline.SliceNumbers
		frames.AddSlices(b, timeline.Slices)
	}
	lost := slices.DeleteFunc(found.LostTags, func(i int) bool { return b.Entry.Clips[given.Tags[i].Name].Frames != nil })
	if len(lost) > 0 {
		tag := given.Tags[lost[0]]
		b.Problems.Add(diag.AmbiguousExport, d.at(d.Meta.Tags[lost[0]].Offset), "tag "+strconv.Quote(tag.Name),
			"it has frames %d to %d in the editor, and the names of the sheet's %d frames do not tell which those are%s", tag.From, tag.To, count, andOthers(len(lost), "tags"))
	}
	if lost := found.LostSlices; lost != nil {
		slice := d.Meta.Slices[lost[0]]
		b.Problems.Add(diag.AmbiguousExport, d.at(slice.Offset), "slice "+strconv.Quote(slice.Value.Name),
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
		tag := item.Value
		direction := slices.Index(directions, cmp.Or(tag.Direction, "forward"))
		repeat, err := strconv.ParseUint(cmp.Or(string(bytes.Trim(tag.Repeat, `"`)), "0"), 10, 16)
		if direction < 0 || err != nil {
			problems.Add(diag.BadSheet, d.at(item.Offset), "tag "+strconv.Quote(tag.Name), "its direction or repeat is not one that Aseprite writes")
		}
		all = append(all, aseprite.Tag{Name: tag.Name, From: int(tag.From), To: int(tag.To), Direction: aseprite.Direction(direction), Repeat: int(repeat)})
	}
	return all
}

func (d *document) slices() (all []aseprite.Slice) {
	for _, item := range d.Meta.Slices {
		slice := aseprite.Slice{Name: item.Value.Name}
		for _, given := range item.Value.Keys {
			key := aseprite.SliceKey{Frame: int(given.Value.Frame), Bounds: given.Value.Bounds.rect()}
			if given.Value.Pivot != nil {
				key.Pivot = new(given.Value.Pivot.corner())
			}
			slice.Keys = append(slice.Keys, key)
		}
		all = append(all, slice)
	}
	return all
}
