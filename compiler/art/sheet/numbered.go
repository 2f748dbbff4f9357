package sheet

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// numberedName matches names such as "walk_01", "walk/1.png" and "Walk (1).png".
var numberedName = regexp.MustCompile(`(?i)^(.*?)[ _./-]*\(?0*([0-9]+)\)?(?:\.(?:png|jpe?g|gif|bmp|webp))*$`)

// AddNumberedClips makes a clip of those of some frames whose names differ only in a last number.
// It is named by the rest, so frames whose names are just numbers make none.
func (b *Builder) AddNumberedClips(frames []int) {
	clips, numbers := map[string][]int{}, map[int]string{}
	for _, frame := range frames {
		if parts := numberedName.FindStringSubmatch(b.Frames[frame].Name); parts != nil && parts[1] != "" {
			clips[parts[1]] = append(clips[parts[1]], frame)
			numbers[frame] = parts[2]
		}
	}
	byNumber := func(a, b int) int {
		return cmp.Or(len(numbers[a])-len(numbers[b]), strings.Compare(numbers[a], numbers[b]))
	}
	for _, name := range slices.Sorted(maps.Keys(clips)) {
		slices.SortStableFunc(clips[name], byNumber)
		b.AddLoop(name, clips[name])
	}
}
