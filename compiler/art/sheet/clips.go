package sheet

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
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

// AddLoop adds a clip that plays some frames again and again.
func (b *Builder) AddLoop(name string, frames []int) {
	b.AddClip(bundle.Clip{Name: name, Loop: true, Steps: b.stepsOf(frames)}, diag.File(b.Path))
}

// Step shows a frame for its own duration.
func (b *Builder) Step(frame int) bundle.Step { return bundle.Step{Frame: frame, Ms: b.ms[frame]} }

func (b *Builder) stepsOf(frames []int) (steps []bundle.Step) {
	for _, frame := range frames {
		steps = append(steps, b.Step(frame))
	}
	return steps
}

// Span lists the numbers of some frames that follow each other.
func Span(first, count int) (frames []int) {
	for i := range count {
		frames = append(frames, first+i)
	}
	return frames
}
