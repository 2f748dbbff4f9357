package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/suggest"
)

// applyEntry lays the config's pivot and clips over the file's.
func (b *Builder) applyEntry() {
	for i := range b.Frames {
		if b.Entry.Pivot != nil {
			b.Frames[i].Pivot = &image.Point{b.Entry.Pivot[0], b.Entry.Pivot[1]}
		}
		b.checkCoordinates(b.Frames[i])
	}
	b.clips[""] = bundle.Clip{Loop: true, Steps: b.stepsOf(Span(0, len(b.Frames)))}
	for _, name := range slices.Sorted(maps.Keys(b.Entry.Clips)) {
		given := b.Entry.Clips[name]
		clip, err := b.amend(name, given)
		if err != nil {
			where := "clip " + strconv.Quote(name) + " of " + source.Relative(path.Dir(given.At.Text.Path), b.Path)
			b.Problems.Add(diag.BadClip, given.At, where, "%v", err)
		}
		delete(b.clips, name)
		b.AddClip(clip, given.At)
	}
	b.Clips = slices.SortedFunc(maps.Values(b.clips), func(a, b bundle.Clip) int { return cmp.Compare(a.Name, b.Name) })
}

// amend takes what the config's clip leaves out from the file's clip of that name.
func (b *Builder) amend(name string, given config.Clip) (bundle.Clip, error) {
	clip, inFile := b.clips[name]
	if !inFile {
		clip = bundle.Clip{Name: name, Loop: true}
	}
	frames, err := b.framesOf(given)
	switch {
	case err != nil:
		return clip, err
	case frames != nil:
		clip.Steps = b.stepsOf(frames)
	case !inFile:
		return clip, fmt.Errorf("it lists no frames, and the sheet has no clip of that name%s", suggest.DidYouMean(name, slices.Sorted(maps.Keys(b.clips))))
	}
	if len(given.Ms) > 1 && len(given.Ms) != len(clip.Steps) {
		return clip, fmt.Errorf("it has %d frames, and %d durations", len(clip.Steps), len(given.Ms))
	}
	for i := 0; i < len(clip.Steps) && given.Ms != nil; i++ {
		clip.Steps[i].Ms = given.Ms[i%len(given.Ms)]
	}
	if given.Loop != nil {
		clip.Loop = *given.Loop
	}
	return clip, nil
}

// framesOf returns nil for a clip that does not give its frames.
func (b *Builder) framesOf(given config.Clip) (frames []int, err error) {
	if given.Row != nil {
		return b.row(*given.Row, given.Count)
	}
	for _, ref := range given.Frames {
		first, last, err := b.lookUp(ref)
		if err != nil || len(frames) > MaxSteps {
			return frames, err
		}
		span := Span(min(first, last), max(first-last, last-first)+1)
		if first > last {
			slices.Reverse(span)
		}
		frames = append(frames, span...)
	}
	return frames, nil
}

func (b *Builder) row(row, count int) ([]int, error) {
	switch {
	case b.GridRows == nil:
		return nil, errors.New(`it names a row, but the sheet is not a grid: give the entry a "frame"`)
	case row >= len(b.GridRows):
		return nil, fmt.Errorf("there is no row %d: the last is %d", row, len(b.GridRows)-1)
	case count > len(b.GridRows[row]):
		return nil, fmt.Errorf("it takes %d frames of a row that has %d", count, len(b.GridRows[row]))
	}
	return b.GridRows[row][:cmp.Or(count, len(b.GridRows[row]))], nil
}

var frameRange = regexp.MustCompile(`^([0-9]{1,9})-([0-9]{1,9})$`)

// lookUp gives the ends of a range such as "8-11". For one frame they are the same.
func (b *Builder) lookUp(ref config.FrameRef) (first, last int, err error) {
	first, last = ref.Number, ref.Number
	if number, isNamed := b.names[ref.Name]; isNamed {
		first, last = number, number
	} else if ends := frameRange.FindStringSubmatch(ref.Name); ends != nil {
		first, _ = strconv.Atoi(ends[1])
		last, _ = strconv.Atoi(ends[2])
	} else if ref.Name != "" {
		err = fmt.Errorf("no frame is named %q%s", ref.Name, suggest.DidYouMean(ref.Name, slices.Sorted(maps.Keys(b.names))))
	}
	if highest := max(first, last); highest >= len(b.Frames) {
		err = fmt.Errorf("there is no frame %d: the last is %d", highest, len(b.Frames)-1)
	}
	return first, last, err
}

// checkCoordinates keeps a frame's numbers well within the device's integers, even when scaled.
func (b *Builder) checkCoordinates(frame bundle.SheetFrame) {
	points := []image.Point{frame.Size, frame.Offset, *cmp.Or(frame.Pivot, &image.Point{})}
	for _, box := range frame.Boxes {
		points = append(points, box.Rect.Min, box.Rect.Max)
	}
	for _, p := range points {
		b.Within("a position or size in a frame", max(p.X, -p.X, p.Y, -p.Y), maxCoordinate)
	}
}
