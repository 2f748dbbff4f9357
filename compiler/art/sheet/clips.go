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

func (r *reader) addClip(clip bundle.Clip, at diag.Pos) {
	r.steps += len(clip.Steps)
	if !r.within("steps in all the clips", r.steps, MaxSteps) {
		return
	}
	if known, repeated := r.clips[clip.Name]; !repeated {
		r.clips[clip.Name] = clip
	} else if known.Loop != clip.Loop || !slices.Equal(known.Steps, clip.Steps) {
		r.Problems.Add(diag.RepeatedTag, at, "", "more than one clip is named %q", clip.Name)
	}
}

// frameNumbers finds the first frame of each name.
func (r *reader) frameNumbers() map[string]int {
	numbers := map[string]int{}
	for i, frame := range slices.Backward(r.Frames) {
		numbers[frame.Name] = i
	}
	delete(numbers, "")
	return numbers
}

// applyEntry lays the config's pivot and clips over the file's.
func (r *reader) applyEntry() {
	all := bundle.Clip{Loop: true}
	for i := range r.Frames {
		all.Steps = append(all.Steps, bundle.Step{Frame: i, Ms: r.ms[i]})
		if r.entry.Pivot != nil {
			r.Frames[i].Pivot = &image.Point{r.entry.Pivot[0], r.entry.Pivot[1]}
		}
		r.checkCoordinates(i)
	}
	r.clips[""] = all
	numbers := r.frameNumbers()
	for _, name := range slices.Sorted(maps.Keys(r.entry.Clips)) {
		r.applyClip(name, r.entry.Clips[name], numbers)
	}
	r.Clips = slices.SortedFunc(maps.Values(r.clips), func(a, b bundle.Clip) int { return cmp.Compare(a.Name, b.Name) })
}

func (r *reader) applyClip(name string, given config.Clip, numbers map[string]int) {
	bad := func(format string, args ...any) {
		where := "clip " + strconv.Quote(name) + " of " + source.Relative(path.Dir(given.At.Text.Path), r.path)
		r.Problems.Add(diag.BadClip, given.At, where, format, args...)
	}
	clip, inFile := r.clips[name]
	clip.Name, clip.Loop = name, clip.Loop || !inFile
	if given.Frames != nil {
		clip.Steps = nil
	} else if !inFile {
		bad("it lists no frames, and the sheet has no clip of that name%s", suggest.DidYouMean(name, slices.Sorted(maps.Keys(r.clips))))
		return
	}
	for _, ref := range given.Frames {
		number, named := numbers[ref.Name]
		switch {
		case ref.Name != "" && !named:
			bad("no frame is named %q%s", ref.Name, suggest.DidYouMean(ref.Name, slices.Sorted(maps.Keys(numbers))))
			return
		case ref.Number >= len(r.Frames):
			bad("there is no frame %d: the last is %d", ref.Number, len(r.Frames)-1)
			return
		case !named:
			number = ref.Number
		}
		clip.Steps = append(clip.Steps, bundle.Step{Frame: number, Ms: r.ms[number]})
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
	delete(r.clips, name)
	r.addClip(clip, given.At)
}

// checkCoordinates keeps a frame's numbers well within the device's integers, even when scaled.
func (r *reader) checkCoordinates(number int) {
	frame := r.Frames[number]
	points := []image.Point{frame.Size, frame.Offset, *cmp.Or(frame.Pivot, &image.Point{})}
	for _, box := range frame.Boxes {
		points = append(points, box.Rect.Min, box.Rect.Max)
	}
	for _, p := range points {
		r.within("a position or size in a frame", max(p.X, -p.X, p.Y, -p.Y), maxCoordinate)
	}
}
