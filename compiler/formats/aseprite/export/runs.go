package export

import (
	"image"
	"slices"
)

// A run is frames that follow each other both in the sheet and in the editor, though perhaps with gaps.
type run struct {
	Timeline
	title phrase
	layer string
	size  image.Point
	named map[int]bool // the tags that its frames' names hold
}

func (r *run) last() int { return r.TagNumbers[len(r.TagNumbers)-1] }

// count returns how many of its frames have a number from one to another.
func (r *run) count(from, to int) int {
	first, _ := slices.BinarySearch(r.TagNumbers, from)
	end, _ := slices.BinarySearch(r.TagNumbers, to+1)
	return end - first
}

// A numberer works out the editor's number of each frame in turn.
type numberer struct {
	*Sheet
	reading
	base int // the number that a name gives the first frame

	namesakes map[string][]int // the tags of each name that frames may still belong to
	isUnique  map[string]bool
	owners    map[int]string   // for each tag, the title of the first frame that named it
	latest    map[tagInRun]int // the number of the last frame that named it
	previous  int              // the last tag that a frame named; one that is listed after this frame's lies inside it
}

type tagInRun struct {
	tag          int
	title, layer string
}

// findRuns returns nil if a frame's name puts it in a tag that has no such frame.
func findRuns(s *Sheet, all []name, way reading, isDefault bool) (runs []*run) {
	n := &numberer{Sheet: s, reading: way, namesakes: map[string][]int{}, isUnique: map[string]bool{}, owners: map[int]string{}, latest: map[tagInRun]int{}}
	n.base = n.findBase(all, isDefault)
	for i, tag := range s.Tags {
		key := newPhrase(tag.Name).key()
		n.isUnique[key] = n.namesakes[key] == nil
		n.namesakes[key] = append(n.namesakes[key], i)
	}
	byCounting := !way.numbers || s.closesGaps() && !way.layers
	var current *run
	for i, one := range all {
		continues := i > 0 && one.layer == current.layer && s.Frames[i].Size == current.size
		if continues && one.title.key() != current.title.key() {
			continues = way.anyTitle && one.number != noNumber && all[i-1].number != noNumber
		}
		if continues && way.numbers && !way.fromTag {
			continues = one.number == noNumber || one.number > all[i-1].number
		}
		next := 0
		if continues {
			next = current.last() + 1
		}
		written := one.number
		if byCounting {
			one.number = noNumber
		}
		number, tag, ok := n.number(one, next)
		if !ok {
			return nil
		}
		if !continues || number < next {
			current = &run{Timeline: Timeline{First: i}, title: one.title, layer: one.layer, size: s.Frames[i].Size, named: map[int]bool{}}
			runs = append(runs, current)
		}
		current.TagNumbers = append(current.TagNumbers, number)
		if written != noNumber && !way.fromTag {
			number = written - n.base
		}
		current.SliceNumbers = append(current.SliceNumbers, number)
		if one.tag != "" {
			current.named[tag] = true
		}
	}
	return runs
}

// findBase tells {frame1}, which counts from 1, from {frame} with an empty first frame left out.
func (n *numberer) findBase(all []name, isDefault bool) int {
	var numbers []int
	for _, one := range all {
		if one.number != noNumber {
			numbers = append(numbers, one.number)
		}
	}
	if numbers == nil {
		return 0
	}
	lowest, highest := slices.Min(numbers), slices.Max(numbers)
	if n.fromTag {
		return min(lowest, 1)
	}
	lastTagged := 0
	for _, tag := range n.Tags {
		lastTagged = max(lastTagged, tag.To)
	}
	if span := highest - lowest; span == lastTagged || span > lastTagged && !isDefault {
		return lowest
	}
	return 0
}

// number returns a frame's number in the editor, and the tag that it names. next
// is the number that would carry on the run before it.
func (n *numberer) number(one name, next int) (number, tag int, ok bool) {
	number = next
	if one.number != noNumber {
		number = one.number - n.base
	}
	if one.tag == "" {
		return number, 0, true
	}
	title := one.title.key()
	for candidates := n.namesakes[one.tag]; len(candidates) > 0; candidates = candidates[1:] {
		n.namesakes[one.tag] = candidates
		tag = candidates[0]
		from, to := n.Tags[tag].From, n.Tags[tag].To
		owner, isOwned := n.owners[tag]
		latest, isStarted := n.latest[tagInRun{tag, title, one.layer}]
		inTag := number
		switch {
		case one.number == noNumber && (next < from || next > to || !isStarted && n.previous < tag):
			inTag = from
		case one.number != noNumber && n.fromTag:
			inTag += from
		}
		isAnotherFiles := isOwned && owner != title && !n.isUnique[one.tag]
		if from <= inTag && inTag <= to && !isAnotherFiles && (!isStarted || inTag > latest) {
			n.owners[tag] = title
			n.latest[tagInRun{tag, title, one.layer}] = inTag
			n.previous = tag
			return inTag, tag, true
		}
	}
	return 0, 0, false
}
