package fit

import (
	"cmp"
	"slices"

	"tilebake/compiler/config"
	"tilebake/internal/command/channel"
)

// A step lowers the quality of one file by one rung.
type step struct {
	file   string
	sound  *config.Sound // the sound's new settings; nil for an image, which becomes lossy
	saving int           // estimated, on top of the file's earlier steps
}

// A rung is one level of quality. It gives the steps that take files down to it.
type rung func(*ladder) []step

// rungs is every level of quality, from the least harm to the most. docs/fit.md states the floors.
var rungs = []rung{
	lossless,
	music(320, 48000, 2), music(256, 48000, 2), music(224, 48000, 2), music(192, 48000, 2), music(160, 48000, 2),
	music(128, 48000, 2), music(112, 48000, 2), music(96, 48000, 2), music(80, 48000, 2), music(64, 48000, 2),
	effects(48000, 2), effects(32000, 2), effects(22050, 2), effects(22050, 1),
	lossyImages,
	music(56, 48000, 1), music(48, 32000, 1), effects(16000, 1), music(40, 22050, 1), music(32, 22050, 1),
}

// A ladder works out each rung's steps when a plan first reaches it, since the lower ones are slow to estimate.
type ladder struct {
	now               *channel.Package
	config            []byte
	pack              func(*config.Quality) *channel.Package
	sounds            []*soundFile // those that fit may change
	allSounds, images []string     // in any bundle, so that a glob can keep clear of them
	steps             [][]step     // of the rungs so far, each from the smallest saving to the largest
}

func (l *ladder) rung(i int) []step {
	if i == len(l.steps) {
		steps := rungs[i](l)
		slices.SortFunc(steps, func(a, b step) int { return cmp.Or(a.saving-b.saving, cmp.Compare(a.file, b.file)) })
		l.steps = append(l.steps, steps)
	}
	return l.steps[i]
}

// choose returns the gentlest steps that are estimated to save enough bytes, or else all that there are.
func (l *ladder) choose(need int) (steps []step, saving int) {
	for i := 0; i < len(rungs) && saving < need; i++ {
		// Large savings go first, so that few files are touched. The last step is the smallest that is enough.
		for left := l.rung(i); len(left) > 0 && saving < need; left = left[:len(left)-1] {
			enough, _ := slices.BinarySearchFunc(left, need-saving, func(s step, bytes int) int { return s.saving - bytes })
			next := left[min(enough, len(left)-1)]
			steps = append(steps, next)
			saving += next.saving
		}
	}
	// The last step may have saved so much that earlier ones can be taken back.
	hasLaterStep := map[string]bool{}
	for i, s := range slices.Backward(steps) {
		if !hasLaterStep[s.file] && saving-s.saving >= need {
			steps = slices.Delete(steps, i, i+1)
			saving -= s.saving
		} else {
			hasLaterStep[s.file] = true
		}
	}
	return steps, saving
}

// isWorthIt reports whether a file shrinks by enough to be worth its loss and its entry.
func isWorthIt(before, after int) bool {
	const leastBytes = 200
	return before-after >= max(leastBytes, before/20)
}
