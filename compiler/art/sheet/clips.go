package sheet

import (
	"cmp"
	"image"
	"maps"
	"path"
	"slices"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/suggest"
)

// AddClip passes over a clip with no steps.
func (b *Builder) AddClip(clip bundle.Clip, at diag.Pos) {
	b.steps += len(clip.Steps)
	if clip.Steps == nil || !b.Within("steps in all the clips", b.steps, MaxSteps) {
		return
	}
	if known, repeated := b.clips[clip.Name]; !repeated {
		b.clips[clip.Name] = clip
	} else if known.Loop != clip.Loop || !slices.Equal(known.Steps, clip.Steps) {
		b.Problems.Add(diag.RepeatedTag, at, "", "more than one clip is named %q", clip.Name)
	}
}

// FrameNumbers finds the first frame of each name.
func (b *Builder) FrameNumbers() map[string]int {
	numbers := map[string]int{}
	for i, frame := range slices.Backward(b.Frames) {
		numbers[frame.Name] = i
	}
	delete(numbers, "")
	return numbers
}

// applyEntry lays the config's pivot and clips over the file's.
func (b *Builder) applyEntry() {
	all := bundle.Clip{Loop: true}
	for i := range b.Frames {
		all.Steps = append(all.Steps, b.Step(i))
		if b.Entry.Pivot != nil {
			b.Frames[i].Pivot = &image.Point{b.Entry.Pivot[0], b.Entry.Pivot[1]}
		}
		b.checkCoordinates(i)
	}
	b.clips[""] = all
	numbers := b.FrameNumbers()
	for _, name := range slices.Sorted(maps.Keys(b.Entry.Clips)) {
		b.applyClip(name, b.Entry.Clips[name], numbers)
	}
	b.Clips = slices.SortedFunc(maps.Values(b.clips), func(a, b bundle.Clip) int { return cmp.Compare(a.Name, b.Name) })
}

func (b *Builder) applyClip(name string, given config.Clip, numbers map[string]int) {
	bad := func(format string, args ...any) {
		where := "clip " + strconv.Quote(name) + " of " + source.Relative(path.Dir(given.At.Text.Path), b.Path)
		b.Problems.Add(diag.BadClip, given.At, where, format, args...)
	}
	clip, inFile := b.clips[name]
	if !inFile {
		clip = bundle.Clip{Name: name, Loop: true}
	}
	if given.Frames != nil {
		clip.Steps = nil
	} else if !inFile {
		bad("it lists no frames, and the sheet has no clip of that name%s", suggest.DidYouMean(name, slices.Sorted(maps.Keys(b.clips))))
		return
	}
	for _, ref := range given.Frames {
		number, named := numbers[ref.Name]
		switch {
		case ref.Name != "" && !named:
			bad("no frame is named %q%s", ref.Name, suggest.DidYouMean(ref.Name, slices.Sorted(maps.Keys(numbers))))
			return
		case ref.Number >= len(b.Frames):
			bad("there is no frame %d: the last is %d", ref.Number, len(b.Frames)-1)
			return
		case !named:
			number = ref.Number
		}
		clip.Steps = append(clip.Steps, b.Step(number))
	}
	if len(given.Ms) > 1 && len(given.Ms) != len(clip.Steps) {
		bad("it has %d frames, and %d durations", len(clip.Steps), len(given.Ms))
		return
	}
	for i := 0; i < len(clip.Steps) && given.Ms != nil; i++ {
		clip.Steps[i].Ms = given.Ms[i%len(given.Ms)]
	}
	if given.Loop != nil {
		clip.Loop = *given.Loop
	}
	delete(b.clips, name)
	b.AddClip(clip, given.At)
}

// checkCoordinates keeps a frame's numbers well within the device's integers, even when scaled.
func (b *Builder) checkCoordinates(number int) {
	frame := b.Frames[number]
	points := []image.Point{frame.Size, frame.Offset, *cmp.Or(frame.Pivot, &image.Point{})}
	for _, box := range frame.Boxes {
		points = append(points, box.Rect.Min, box.Rect.Max)
	}
	for _, p := range points {
		b.Within("a position or size in a frame", max(p.X, -p.X, p.Y, -p.Y), MaxCoordinate)
	}
}
