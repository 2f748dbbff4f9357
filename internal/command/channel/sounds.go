package channel

import "tilebake/compiler/assets/sound"

// checkSounds is for the channel's own sounds. The compiler has checked those of the bundles.
func (a *assembly) checkSounds() {
	for _, entry := range a.Entries {
		if a.Files[entry.Source].Role == Chosen {
			a.Diagnostics = append(a.Diagnostics, sound.Check(entry.Source, entry.Data)...)
		}
	}
}
