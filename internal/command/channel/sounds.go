package channel

import "tilebake/compiler/assets/sound"

// checkSounds is for the channel's own sounds. The compiler has checked those of the bundles.
func (p *Package) checkSounds() {
	for _, entry := range p.Entries {
		if p.roles[entry.Source].Role == Chosen {
			p.Diagnostics = append(p.Diagnostics, sound.Check(entry.Source, entry.Data)...)
		}
	}
}
