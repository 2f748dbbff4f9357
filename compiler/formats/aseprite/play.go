package aseprite

import (
	"cmp"
	"slices"
)

// A Player works out which frames the editor shows when it plays a tag. A tag that
// lies inside another keeps its own direction and repeats while the outer one plays.
type Player struct {
	tags  []Tag         // by their first frames, and then the longest first
	inner map[Tag][]Tag // the outermost tags inside each
	steps int           // that it has listed so far
}

// NewPlayer takes all the tags of one file.
func NewPlayer(tags []Tag) *Player {
	byPlace := func(a, b Tag) int { return cmp.Or(a.From-b.From, b.To-a.To) }
	return &Player{tags: slices.SortedStableFunc(slices.Values(tags), byPlace), inner: map[Tag][]Tag{}}
}

// Play lists a tag's frames; for a tag that repeats for ever, those of one round.
// It stops as soon as it has more than limit.
func (p *Player) Play(tag Tag, limit int) []int {
	frames := p.play(nil, tag, false, limit)
	endsWhereItStarts := tag.Repeat == 0 && tag.bounces() && len(frames) > 1 && frames[0] == frames[len(frames)-1]
	if endsWhereItStarts && len(frames) <= limit {
		frames = frames[:len(frames)-1]
	}
	p.steps += len(frames)
	return frames
}

func (t Tag) bounces() bool { return t.Direction >= PingPong && t.From < t.To }

// play appends all the passes through a tag. backwards is the way in which the tag around it is going.
func (p *Player) play(frames []int, tag Tag, backwards bool, limit int) []int {
	if tag.Direction == Reverse || tag.Direction == PingPongReverse {
		backwards = !backwards
	}
	passes := max(tag.Repeat, 1)
	if tag.Repeat == 0 && tag.bounces() {
		passes = 2
	}
	for pass := 0; pass < passes && len(frames) <= limit; pass++ {
		turn := len(frames)
		frames = p.pass(frames, tag, backwards, limit)
		if !tag.bounces() {
			continue
		}
		backwards = !backwards
		if pass > 0 && len(frames) <= limit && frames[turn] == frames[turn-1] {
			frames = slices.Delete(frames, turn, turn+1) // the frame at which it turns is shown once
		}
	}
	return frames
}

// pass appends one run through a tag, from one of its ends to the other.
func (p *Player) pass(frames []int, tag Tag, backwards bool, limit int) []int {
	inner := p.inside(tag)
	frame, step := tag.From, 1
	if backwards {
		frame, step = tag.To, -1
	}
	for tag.From <= frame && frame <= tag.To && len(frames) <= limit {
		i, _ := slices.BinarySearchFunc(inner, frame, func(t Tag, frame int) int { return t.To - frame })
		if i < len(inner) && inner[i].From <= frame {
			frames = p.play(frames, inner[i], backwards, limit)
			frame += step * (inner[i].To - inner[i].From + 1)
		} else {
			frames = append(frames, frame)
			frame += step
		}
	}
	return frames
}

// inside leaves out tags with just the same frames, which are other ways to play them.
func (p *Player) inside(outer Tag) []Tag {
	inner, known := p.inner[outer]
	if known {
		return inner
	}
	free := outer.From
	for _, tag := range p.tags {
		if tag.From > outer.To {
			break
		}
		if free <= tag.From && tag.From <= tag.To && tag.To <= outer.To && tag.To-tag.From < outer.To-outer.From {
			inner = append(inner, tag)
			free = tag.To + 1
		}
	}
	p.inner[outer] = inner
	return inner
}
