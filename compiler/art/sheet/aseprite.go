package sheet

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"strconv"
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
			r.addGrid(img, file.Size, file.Frames[first+i].Ms)
		}
	}
	if !r.within("tags", len(file.Tags), MaxFrames) {
		return
	}
	// The editor opens a file whose tag outruns its frames, and plays what there is.
	last := len(file.Frames) - 1
	for i, tag := range file.Tags {
		file.Tags[i].From, file.Tags[i].To = min(tag.From, last), min(max(tag.From, tag.To), last)
	}
	player, cells := aseprite.NewPlayer(file.Tags), len(r.Frames)/len(file.Frames)
	for cell := range cells {
		var frames []numbered
		for number := range file.Frames {
			frames = append(frames, numbered{number, number*cells + cell})
		}
		for _, tag := range file.Tags {
			name := tag.Name
			if cells > 1 {
				name = strconv.Itoa(cell) + "/" + name
			}
			r.addTag(player, tag, name, frames, diag.File(r.path))
		}
		if cells == 1 {
			r.addSlices(file.Slices, frames)
		}
	}
}

func (r *reader) failAseprite(err error) {
	code := diag.BadSheet
	if failure, ok := errors.AsType[*aseprite.Error](err); ok && failure.OverLimit {
		code = diag.OverLimit
	}
	r.fail(code, "%v", err)
}

// numbered pairs the number that the editor gives a frame with its number in the sheet.
type numbered struct{ editor, sheet int }

// addTag writes a tag's direction and repeats out. It passes over frames that were not exported.
func (r *reader) addTag(player *aseprite.Player, tag aseprite.Tag, name string, frames []numbered, at diag.Pos) {
	if r.failed() {
		return
	}
	played := player.Play(tag, MaxSteps-r.steps)
	r.within("steps in all the clips", r.steps+len(played), MaxSteps)
	clip := bundle.Clip{Name: cmp.Or(name, strconv.Itoa(tag.From)), Loop: tag.Repeat == 0}
	for _, number := range played {
		if i, found := slices.BinarySearchFunc(frames, number, func(frame numbered, number int) int { return frame.editor - number }); found {
			clip.Steps = append(clip.Steps, bundle.Step{Frame: frames[i].sheet, Ms: r.ms[frames[i].sheet]})
		}
	}
	r.steps += len(played) - len(clip.Steps) // so that the limit bounds the work too
	if clip.Steps != nil {
		r.addClip(clip, at)
	}
}

// addSlices gives each frame its boxes, and the pivot of the slice that is named
// "pivot" or else of the first that has one.
func (r *reader) addSlices(all []aseprite.Slice, frames []numbered) {
	if r.boxes += len(all) * len(frames); !r.within("boxes in all the frames", r.boxes, MaxSteps) {
		return
	}
	for _, slice := range all {
		keys := slices.SortedStableFunc(slices.Values(slice.Keys), func(a, b aseprite.SliceKey) int { return a.Frame - b.Frame })
		var key aseprite.SliceKey
		for _, number := range frames {
			for len(keys) > 0 && keys[0].Frame <= number.editor {
				key, keys = keys[0], keys[1:]
			}
			if key.Bounds.Empty() {
				continue
			}
			frame := &r.Frames[number.sheet]
			frame.Boxes = append(frame.Boxes, bundle.Box{Name: slice.Name, Rect: key.Bounds})
			if key.Pivot != nil && (frame.Pivot == nil || strings.EqualFold(slice.Name, "pivot")) {
				frame.Pivot = new(key.Bounds.Min.Add(*key.Pivot))
			}
		}
	}
}
