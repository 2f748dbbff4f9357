// Package export works out which frames of a sheet that Aseprite exported belong
// to each of its tags and slices.
//
// Tags and slices keep the numbers that the frames have in the editor. But the
// sheet may leave out empty frames, hold only one tag or a range of frames, list
// the frames again for each layer or tag, or hold several files one after another.
// Only the frames' names tell, and the user chooses their format. So the names are
// read in each way that Aseprite can write them, until the tags fit.
package export

import (
	"regexp"
	"slices"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/formats/aseprite"
)

// A Sheet is what the JSON file says.
type Sheet struct {
	App, Version string
	Frames       []bundle.SheetFrame // only their names and sizes matter
	Tags         []aseprite.Tag      // file by file
	Slices       []aseprite.Slice    // file by file
	Layers       []string
}

// A Result leaves out a tag of which no frame was exported.
type Result struct {
	Timelines []Timeline

	// These index the tags and slices whose frames the sheet does not tell.
	LostTags, LostSlices []int
}

// A Timeline is a run of the sheet's frames that come from one file, or from one layer of it.
type Timeline struct {
	First        int   // the place of its first frame in the sheet
	TagNumbers   []int // what the file's tags call each of its frames, in rising order
	SliceNumbers []int // and what its slices call them

	Tags   []aseprite.Tag // all of the file's
	Clips  []Clip
	Slices []aseprite.Slice
}

// A Clip is a tag that a timeline plays.
type Clip struct {
	Name string // the tag's, after the file's or the layer's where that is needed to tell clips apart
	Tag  int    // an index into the sheet's tags
}

// MaxPairs bounds the work: it is the most tags or slices times the runs of frames that they may belong to.
const MaxPairs = 1 << 22

var byAseprite = regexp.MustCompile(`(?i)aseprite|libresprite`)

// Match finds the frames of a sheet's tags and slices.
func Match(s *Sheet) Result {
	if len(s.Frames) == 0 || len(s.Tags)+len(s.Slices) == 0 {
		return Result{}
	}
	if !byAseprite.MatchString(s.App) {
		return s.byPosition() // as other programs that write this format mean it
	}
	names := newNames(s)
	if names.startAgainWithEach(s.Tags) && s.mayCountByPosition(names) || s.Tags == nil && !names.isDefault && s.hasOneSize() {
		return s.byPosition()
	}
	var found *arrangement
	for _, way := range names.readings() {
		a := arrange(s, names, way)
		if a != nil && (found == nil || !a.isOdd && a.lostTags == nil) {
			found = a
		}
		if found != nil && !found.isOdd {
			break
		}
	}
	switch {
	case found != nil:
		return found.result()
	case s.mayCountByPosition(names):
		return s.byPosition()
	}
	return s.unknown()
}

// byPosition takes the whole sheet for one file, with every frame in its place.
func (s *Sheet) byPosition() Result {
	var result Result
	numbers := sheet.Span(0, len(s.Frames))
	whole := Timeline{TagNumbers: numbers, SliceNumbers: numbers, Tags: s.Tags, Slices: s.Slices}
	for i, tag := range s.Tags {
		if 0 <= tag.From && tag.From <= tag.To && tag.To < len(s.Frames) {
			whole.Clips = append(whole.Clips, Clip{tag.Name, i})
		} else {
			result.LostTags = append(result.LostTags, i)
		}
	}
	result.Timelines = []Timeline{whole}
	return result
}

// unknown loses every tag. It keeps only slices that are the same in every frame.
func (s *Sheet) unknown() Result {
	result := Result{LostTags: sheet.Span(0, len(s.Tags))}
	whole := Timeline{SliceNumbers: sheet.Span(0, len(s.Frames))}
	for i, slice := range s.Slices {
		if s.hasOneSize() && len(slice.Keys) == 1 && slice.Keys[0].Frame == 0 {
			whole.Slices = append(whole.Slices, slice)
		} else {
			result.LostSlices = append(result.LostSlices, i)
		}
	}
	result.Timelines = []Timeline{whole}
	return result
}

// mayCountByPosition reports whether the tags can be those of one whole file. The
// frames' numbers may then start again only with a tag, as {tagframe} does.
func (s *Sheet) mayCountByPosition(names *names) bool {
	starts := map[int]bool{}
	for i, tag := range s.Tags {
		if tag.To >= len(s.Frames) || i > 0 && !follows(s.Tags[i-1], tag) {
			return false
		}
		starts[tag.From] = true
	}
	return !slices.ContainsFunc(names.restarts(), func(place int) bool { return !starts[place] })
}

// follows reports whether the editor would list two tags of one file in this order.
func follows(before, after aseprite.Tag) bool {
	return before.From < after.From || before.From == after.From && before.To > after.To
}

func (s *Sheet) hasOneSize() bool {
	return !slices.ContainsFunc(s.Frames, func(frame bundle.SheetFrame) bool { return frame.Size != s.Frames[0].Size })
}

var versionNumber = regexp.MustCompile(`^1\.(?:2\.([0-9]+)|3-beta([0-9]+))`)

// closesGaps reports whether this version of Aseprite moved its tags back over the empty frames that it left out.
func (s *Sheet) closesGaps() bool {
	parts := versionNumber.FindStringSubmatch(s.Version)
	if parts == nil {
		return false
	}
	patch, _ := strconv.Atoi(parts[1])
	beta, _ := strconv.Atoi(parts[2])
	return 14 <= patch && patch <= 34 || 1 <= beta && beta <= 14
}
