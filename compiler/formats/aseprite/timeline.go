package aseprite

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
)

// A Timeline is those of a file's frames that a sheet has, in the editor's order.
type Timeline []Numbers

// Numbers are those of one frame.
type Numbers struct{ InEditor, InSheet int }

// AddTag makes a clip of a tag, with its direction and repeats written out.
func (t Timeline) AddTag(b *sheet.Builder, player *Player, tag Tag, name string, at diag.Pos) {
	if b.Failed() {
		return
	}
	played := player.Play(tag, sheet.MaxSteps)
	b.Within("steps in all the clips", player.steps, sheet.MaxSteps)
	clip := bundle.Clip{Name: cmp.Or(name, strconv.Itoa(tag.From)), Loop: tag.Repeat == 0}
	for _, number := range played {
		if i, found := slices.BinarySearchFunc(t, number, func(frame Numbers, number int) int { return frame.InEditor - number }); found {
			clip.Steps = append(clip.Steps, b.Step(t[i].InSheet))
		}
	}
	b.AddClip(clip, at)
}

// AddSlices gives each frame its boxes, and the pivot of the slice that is named
// "pivot" or else of the first that has one.
func (t Timeline) AddSlices(b *sheet.Builder, all []Slice) {
	if !b.Within("boxes in all the frames", len(all)*len(t), sheet.MaxSteps) {
		return
	}
	for _, slice := range all {
		keys := slices.SortedStableFunc(slices.Values(slice.Keys), func(a, b SliceKey) int { return a.Frame - b.Frame })
		var key SliceKey
		for _, number := range t {
			for ; len(keys) > 0 && keys[0].Frame <= number.InEditor; keys = keys[1:] {
				key = keys[0]
			}
			if key.Bounds.Empty() {
				continue
			}
			b.AddBox(number.InSheet, slice.Name, key.Bounds)
			frame := &b.Frames[number.InSheet]
			if key.Pivot != nil && (frame.Pivot == nil || strings.EqualFold(slice.Name, "pivot")) {
				frame.Pivot = new(key.Bounds.Min.Add(*key.Pivot))
			}
		}
	}
}
