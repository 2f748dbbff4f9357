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
type Timeline struct {
	Numbers       []int // of the frames in the editor
	First, Stride int   // the place in the sheet of the first frame, and how far each is from the next
}

// AddTag makes a clip of a tag, with its direction and repeats written out.
func (t Timeline) AddTag(b *sheet.Builder, player *Player, tag Tag, name string, at diag.Pos) {
	if b.Failed() {
		return
	}
	played := player.Play(tag, sheet.MaxSteps)
	b.Within("steps in all the clips", player.steps, sheet.MaxSteps)
	clip := bundle.Clip{Name: cmp.Or(name, strconv.Itoa(tag.From)), Loop: tag.Repeat == 0}
	for _, number := range played {
		if i, found := slices.BinarySearch(t.Numbers, number); found {
			clip.Steps = append(clip.Steps, b.Step(t.First+i*t.Stride))
		}
	}
	b.AddClip(clip, at)
}

// AddSlices gives each frame its boxes, and the pivot of the slice that is named
// "pivot" or else of the first that has one.
func (t Timeline) AddSlices(b *sheet.Builder, all []Slice) {
	if !b.Within("boxes in all the frames", len(all)*len(t.Numbers), sheet.MaxSteps) {
		return
	}
	for _, slice := range all {
		keys := slices.SortedStableFunc(slices.Values(slice.Keys), func(a, b SliceKey) int { return a.Frame - b.Frame })
		var key SliceKey
		for i, number := range t.Numbers {
			for ; len(keys) > 0 && keys[0].Frame <= number; keys = keys[1:] {
				key = keys[0]
			}
			if key.Bounds.Empty() {
				continue
			}
			b.AddBox(t.First+i*t.Stride, slice.Name, key.Bounds)
			frame := &b.Frames[t.First+i*t.Stride]
			if key.Pivot != nil && (frame.Pivot == nil || strings.EqualFold(slice.Name, "pivot")) {
				frame.Pivot = new(key.Bounds.Min.Add(*key.Pivot))
			}
		}
	}
}
