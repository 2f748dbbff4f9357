package compiler

import "tilebake/compiler/diag"

// holdToHs2d refuses the keys that need our own runtime, and takes out of the
// tree what Hs2d cannot load, so that the later stages need not check.
func (b *build) holdToHs2d() {
	refuse := func(key string, at diag.Pos) {
		d := diag.New(diag.BadConfig, at, "", "%q needs tilebake's own runtime: Hosanna's Hs2d loader could not load what it makes", key)
		d.Fix = `Remove the key, and the files ship as they are; or build with "runtime": "tilebake".`
		b.problems = append(b.problems, d)
	}
	if len(b.config.Sprites) > 0 {
		refuse("sprites", b.config.Sprites[0].At)
	}
	if len(b.config.Fonts) > 0 {
		refuse("fonts", b.config.Fonts[0].At)
	}
	for _, entry := range b.config.Bundles {
		if entry.URL != "" {
			refuse("url", entry.At)
		}
	}
	for _, folder := range b.tree.Bundles {
		folder.Worlds, folder.Art = nil, nil
		folder.URL = ""
	}
}
