package tree

import (
	"path"
	"strings"

	"tilebake/compiler/assets/sound"
	"tilebake/compiler/config"
)

// conversion returns how a file is converted, or nil if it ships as it is.
func (s *sorter) conversion(name string) *config.Sound {
	if entry := s.tree.soundEntry(name); entry != nil || s.tree.IsShipped(name) {
		return entry
	}
	return sound.DefaultConversion(s.files, name)
}

func (s *sorter) whyConverted(name string) string {
	if s.tree.soundEntry(name) != nil {
		return `converted by an entry under "sounds" in ` + config.FileName
	}
	return "converted to " + strings.ToUpper(s.conversion(name).To) + ", since a Roku cannot play it as it is"
}

// soundEntry returns the config's entry for a file, if any. One for a whole
// folder also matches the credits that lie there, which are no sound.
func (t *Tree) soundEntry(name string) *config.Sound {
	if i := t.Globs.Sounds.Last(t.relative(name)); i >= 0 && sound.MayHoldSound(name) {
		return &t.Config.Sounds[i]
	}
	return nil
}

// converted keeps the old extension, or jump.ogg would clash with a jump.wav beside it.
func (e Entry) converted(by *config.Sound) Entry {
	e.Conversion = by
	if !strings.EqualFold(path.Ext(e.Out), "."+by.To) {
		e.Out += "." + by.To
	}
	return e
}
