package tree

import (
	"path"
	"slices"
	"strings"

	"tilebake/compiler/assets/sound"
	"tilebake/compiler/config"
)

// conversion returns the entry that converts a file, if any. One for a whole
// folder also matches the credits that lie there, which are no sound.
func (t *Tree) conversion(name string) *config.Sound {
	for i, entry := range slices.Backward(t.Config.Sounds) {
		if sound.MayHoldSound(name) && Matches(t.Root, entry.Files, name) {
			return &t.Config.Sounds[i]
		}
	}
	return nil
}

// converted keeps the old extension, or jump.ogg would clash with a jump.wav beside it.
func (e Entry) converted(by *config.Sound) Entry {
	if e.Conversion = by; !strings.EqualFold(path.Ext(e.Out), "."+by.To) {
		e.Out += "." + by.To
	}
	return e
}
