package export

import (
	"math"
	"slices"
)

// The sheet lists tags file by file, but does not say where one file's end. So each
// way of dealing them out gets a score, and a tag is placed if all the best agree.
const (
	scoreTitle      = 4  // the tag's name holds the file's title, as --tagname-format can write it
	scoreFirstFrame = 1  // a file's first tag starts with its first frame; if it does not, as much is taken off
	scoreOddOrder   = -1 // in the editor it would seldom follow the tag before it
	impossible      = math.MinInt32
)

// placeTags gives each file its tags, and reports whether they all fit somewhere.
func (a *arrangement) placeTags() bool {
	scores := a.scores()
	earliest, latest := a.deal(scores, false), a.deal(scores, true)
	if earliest == nil {
		return false
	}
	for i, number := range earliest {
		f, other := a.files[number], a.files[latest[i]]
		switch {
		case f == other:
			a.isOdd = a.isOdd || f.tags != nil && !follows(a.Tags[f.tags[len(f.tags)-1]], a.Tags[i])
			f.tags = append(f.tags, i)
		case a.hasFrames(f, i) || a.hasFrames(other, i):
			a.lostTags = append(a.lostTags, i)
		}
	}
	return true
}

func (a *arrangement) hasFrames(f *file, tag int) bool {
	return slices.ContainsFunc(f.runs, func(r *run) bool { return a.plays(f, r, tag) })
}

// scores says how well each tag fits each file.
func (a *arrangement) scores() [][]int {
	namedIn, titles, keys := map[int]*file{}, phrases{}, make([]string, len(a.files))
	for i, f := range a.files {
		keys[i] = f.title().key()
		titles[keys[i]] = true
		for tag := range f.named {
			namedIn[tag] = f
		}
	}
	// The last frames of a tag may be empty too. Only other gaps show that such frames were left out.
	mayFallShort := len(a.files) == 1 && slices.ContainsFunc(a.files[0].runs, func(r *run) bool { return len(r.TagNumbers) <= r.last() })
	mayFallShort = mayFallShort && !a.fromTag

	all := make([][]int, len(a.Tags))
	for i, tag := range a.Tags {
		found, _ := titles.cut(newPhrase(tag.Name))
		title := found.key()
		isEmpty := tag.To == tag.From-1 && a.closesGaps()
		all[i] = make([]int, len(a.files))
		for j, f := range a.files {
			fits := f == namedIn[i]
			if namedIn[i] == nil {
				reachesEnd := slices.ContainsFunc(f.runs, func(r *run) bool { return r.last() >= tag.To })
				fits = a.isPartial || mayFallShort || isEmpty || reachesEnd && a.hasFrames(f, i)
			}
			switch {
			case !fits:
				all[i][j] = impossible
			case found != nil && title == keys[j]:
				all[i][j] = scoreTitle
			}
		}
	}
	return all
}

// deal returns the file of each tag in the way with the best score, or nil if there is
// none. Of equal ways, it takes the one with the earliest files, or with the latest.
func (a *arrangement) deal(scores [][]int, preferLater bool) []int {
	type way struct{ score, file int }
	better := func(earlier, later way) way {
		if later.score > earlier.score || later.score == earlier.score && preferLater {
			return later
		}
		return earlier
	}
	none := way{score: impossible}

	// best[j] is the best score of the tags so far, if the last of them is in file j.
	best := slices.Repeat([]int{impossible}, len(a.files))
	before := make([][]int, len(a.Tags)) // the file of the tag before, for each file of this one
	for i := range a.Tags {
		before[i] = make([]int, len(a.files))
		elsewhere := none // the best way that ends in an earlier file
		if i == 0 {
			elsewhere = way{}
		}
		for j, f := range a.files {
			here := way{best[j], j}
			chosen := better(way{plus(elsewhere.score, a.openingScore(f, i)), elsewhere.file}, way{plus(here.score, a.followingScore(i)), j})
			best[j], before[i][j] = plus(chosen.score, scores[i][j]), chosen.file
			elsewhere = better(elsewhere, here)
		}
	}
	last := none
	for j, score := range best {
		last = better(last, way{score, j})
	}
	if last.score == impossible && len(a.Tags) > 0 {
		return nil
	}
	files := make([]int, len(a.Tags))
	for i := range slices.Backward(a.Tags) {
		files[i] = last.file
		last.file = before[i][last.file]
	}
	return files
}

// openingScore is for a tag as the first of a file.
func (a *arrangement) openingScore(f *file, tag int) int {
	if a.Tags[tag].From <= f.runs[0].TagNumbers[0] {
		return scoreFirstFrame
	}
	return -scoreFirstFrame
}

// followingScore is for a tag in the same file as the one before it.
func (a *arrangement) followingScore(tag int) int {
	switch {
	case tag == 0 || a.Tags[tag].From < a.Tags[tag-1].From && len(a.files) > 1:
		return impossible
	case follows(a.Tags[tag-1], a.Tags[tag]):
		return 0
	}
	return scoreOddOrder
}

func plus(a, b int) int {
	if a == impossible || b == impossible {
		return impossible
	}
	return a + b
}
