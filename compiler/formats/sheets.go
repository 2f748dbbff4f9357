package formats

import "tilebake/compiler/art/sheet"

// ClaimSheet claims a file that an entry under "sprites" names. uses are the other files that fill reads.
func (p *Project) ClaimSheet(name string, uses []string, fill func(*sheet.Builder)) *Claim {
	read := func(*Build) *sheet.Sheet {
		if problems := p.Files.Read(name).Problems; problems != nil {
			return &sheet.Sheet{Problems: problems}
		}
		return sheet.Build(p.Files, name, *p.SpritesFor(name), fill)
	}
	return &Claim{Why: WhySheet, Uses: uses, Parts: p.Pages(uses), Sheets: []Sheet{{Read: read}}}
}
