package export

import (
	"cmp"
	"maps"
	"slices"

	"tilebake/compiler/formats/aseprite"
)

// A file is one of the editor's: one run, or several if it was split by layer or by tag.
type file struct {
	runs   []*run
	parts  map[part]bool // of its runs
	named  map[int]bool  // the tags that its frames' names hold
	tags   []int
	slices []aseprite.Slice
}

// A part is what tells the runs of a file apart.
type part struct{ title, layer string }

func (f *file) title() phrase { return f.runs[0].title }

// An arrangement is the files of a sheet, if its names are read in one way.
type arrangement struct {
	*Sheet
	reading
	files     []*file
	isPartial bool // every frame names its tag, so tags that none names were not exported
	isOdd     bool // a file lists its tags in an order that the editor seldom has
	lostTags  []int
}

// arrange returns nil if the tags contradict the reading.
func arrange(s *Sheet, names *names, way reading) *arrangement {
	all := names.read(way)
	if all == nil {
		return nil
	}
	runs := findRuns(s, all, way, names.isDefault)
	if runs == nil || len(runs)*max(len(s.Tags), len(s.Slices)) > MaxPairs {
		return nil
	}
	a := &arrangement{Sheet: s, reading: way}
	a.isPartial = way.fromTag && !slices.ContainsFunc(all, func(one name) bool { return one.tag == "" })
	for _, r := range runs {
		if a.files == nil || !a.joins(a.files[len(a.files)-1], r) {
			a.files = append(a.files, &file{parts: map[part]bool{}, named: map[int]bool{}})
		}
		f := a.files[len(a.files)-1]
		f.runs = append(f.runs, r)
		f.parts[part{r.title.key(), r.layer}] = true
		maps.Copy(f.named, r.named)
	}
	if !a.placeTags() {
		return nil
	}
	return a
}

// joins reports whether a run is another layer or tag of the file before it.
func (a *arrangement) joins(f *file, r *run) bool {
	for tag := range r.named {
		if f.named[tag] {
			return true
		}
	}
	if f.parts[part{r.title.key(), r.layer}] {
		return a.fromTag && (len(r.title) > 0 || a.layers)
	}
	return a.layers && r.title.key() == f.title().key()
}

// plays reports whether a run gets a clip for one of its file's tags.
func (a *arrangement) plays(f *file, r *run, index int) bool {
	tag := a.Tags[index]
	switch {
	case a.fromTag && f.named[index]:
		return r.named[index]
	case a.isPartial:
		return r.TagNumbers[0] <= tag.From && tag.From <= tag.To && tag.To <= r.last()
	}
	return r.count(tag.From, tag.To) > 0
}

func (a *arrangement) result() Result {
	result := Result{LostTags: a.lostTags, LostSlices: a.placeSlices()}
	filesWith := map[string]int{}
	for _, f := range a.files {
		for name := range a.tagNames(f) {
			filesWith[name]++
		}
	}
	for _, f := range a.files {
		var tags []aseprite.Tag
		for _, index := range f.tags {
			tags = append(tags, a.Tags[index])
		}
		for _, r := range f.runs {
			r.Tags, r.Slices = tags, f.slices
			for _, index := range f.tags {
				if a.plays(f, r, index) {
					name := a.Tags[index].Name
					r.Clips = append(r.Clips, Clip{f.prefix(r, filesWith[name] > 1) + name, index})
				}
			}
			result.Timelines = append(result.Timelines, r.Timeline)
		}
	}
	return result
}

func (a *arrangement) tagNames(f *file) map[string]bool {
	names := map[string]bool{}
	for _, index := range f.tags {
		names[a.Tags[index].Name] = true
	}
	return names
}

// prefix goes before the name of a run's clip, as in "king/" or "king/shadow/".
func (f *file) prefix(r *run, nameIsShared bool) (prefix string) {
	if nameIsShared && len(f.title()) > 0 {
		prefix = f.title().String() + "/"
	}
	if layer := cmp.Or(r.layer, r.title.String()); len(f.parts) > 1 && layer != "" {
		prefix += layer + "/"
	}
	return prefix
}

// placeSlices returns the slices whose file cannot be told. A slice's name may
// be that of a tag, or hold its file's title; or else every file may have one.
func (a *arrangement) placeSlices() (lost []int) {
	owners, known := map[string][]*file{}, phrases{}
	for _, f := range a.files {
		names := a.tagNames(f)
		names[f.title().String()] = true
		for name := range names {
			known.add(name)
			key := newPhrase(name).key()
			owners[key] = slices.Compact(append(owners[key], f))
		}
	}
	namesakes, seen := map[string]int{}, map[string]int{}
	for _, slice := range a.Slices {
		namesakes[slice.Name]++
	}
	for i, slice := range a.Slices {
		found, _ := known.cut(newPhrase(slice.Name))
		var owner *file
		switch candidates := owners[found.key()]; {
		case len(a.files) == 1:
			owner = a.files[0]
		case found != nil && len(candidates) == 1:
			owner = candidates[0]
		case namesakes[slice.Name] == len(a.files):
			owner = a.files[seen[slice.Name]]
			seen[slice.Name]++
		default:
			lost = append(lost, i)
			continue
		}
		owner.slices = append(owner.slices, slice)
	}
	return lost
}
