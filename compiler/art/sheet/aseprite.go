package sheet

import (
	"errors"
	"image"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/aseprite"
	"tilebake/internal/base/parallel"
)

func (r *reader) readAseprite(data []byte) {
	file, err := aseprite.Parse(data)
	if err != nil {
		r.failAseprite(err)
		return
	}
	// Small frames are drawn many at a time, on all cores.
	const batchPixels = 1 << 22
	batch := max(1, batchPixels/(file.Size.X*file.Size.Y))
	for first := 0; first < len(file.Frames) && r.within("frames", len(file.Frames), MaxFrames); first += batch {
		count := min(batch, len(file.Frames)-first)
		images, errs := make([]*image.NRGBA, count), make([]error, count)
		parallel.For(count, func(i int) { images[i], errs[i] = file.Draw(first + i) })
		for i, img := range images {
			if errs[i] != nil {
				r.failAseprite(errs[i])
				return
			}
			r.cut(r.addFrame("", file.Size, file.Frames[first+i].Ms), img, img.Rect, img.Rect.Min)
		}
	}
	if r.failed() {
		return
	}
	for _, tag := range file.Tags {
		// The editor opens a file whose tag outruns its frames, and plays what there is.
		last := len(r.Frames) - 1
		tag.From, tag.To = min(tag.From, last), min(max(tag.From, tag.To), last)
		r.addTag(tag, diag.File(r.path))
	}
	r.addSlices(file.Slices, r.Frames)
}

func (r *reader) failAseprite(err error) {
	code := diag.BadSheet
	if failure, ok := errors.AsType[*aseprite.Error](err); ok && failure.OverLimit {
		code = diag.OverLimit
	}
	r.fail(code, "%v", err)
}

// addTag writes a tag's direction and repeats out.
func (r *reader) addTag(tag aseprite.Tag, at diag.Pos) {
	if !r.within("steps in all the clips", r.steps+(tag.To-tag.From+1)*max(tag.Repeat, 1), MaxSteps) {
		return
	}
	var pass []bundle.Step
	for frame := tag.From; frame <= tag.To; frame++ {
		pass = append(pass, bundle.Step{Frame: frame, Ms: r.ms[frame]})
	}
	if tag.Direction == aseprite.Reverse || tag.Direction == aseprite.PingPongReverse {
		slices.Reverse(pass)
	}
	clip := bundle.Clip{Name: tag.Name, Loop: tag.Repeat == 0, Steps: slices.Repeat(pass, max(tag.Repeat, 1))}
	if bounces := tag.Direction >= aseprite.PingPong && len(pass) > 1; bounces {
		// A frame at which it turns is shown once.
		clip.Steps = clip.Steps[:len(pass)]
		for range max(tag.Repeat-1, 0) {
			slices.Reverse(pass)
			clip.Steps = append(clip.Steps, pass[1:]...)
		}
		if slices.Reverse(pass); clip.Loop {
			clip.Steps = append(clip.Steps, pass[1:len(pass)-1]...)
		}
	}
	r.addClip(clip, at)
}

// addSlices gives each frame its boxes, and the pivot of the slice that is named
// "pivot" or else of the first that has one.
func (r *reader) addSlices(all []aseprite.Slice, frames []bundle.SheetFrame) {
	if r.boxes += len(all) * len(frames); !r.within("boxes in all the frames", r.boxes, MaxSteps) {
		return
	}
	for _, slice := range all {
		keys := slices.SortedStableFunc(slices.Values(slice.Keys), func(a, b aseprite.SliceKey) int { return a.Frame - b.Frame })
		var key aseprite.SliceKey
		for i := range frames {
			for len(keys) > 0 && keys[0].Frame <= i {
				key, keys = keys[0], keys[1:]
			}
			if key.Bounds.Empty() {
				continue
			}
			frame := &frames[i]
			frame.Boxes = append(frame.Boxes, bundle.Box{Name: slice.Name, Rect: key.Bounds})
			if key.Pivot != nil && (frame.Pivot == nil || strings.EqualFold(slice.Name, "pivot")) {
				frame.Pivot = new(key.Bounds.Min.Add(*key.Pivot))
			}
		}
	}
}
