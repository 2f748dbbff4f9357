package tiled

import (
	"path"
	"strings"

	"tilebake/compiler/formats"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/support/source"
)

const whyRules = "Tiled's automapping rules"

// claimRules finds the lists of automapping rules and the maps that they name, which
// are no levels. A rules.txt that names no map is the game's own.
func (r *reader) claimRules(names []string, claims []formats.Claim) []formats.Claim {
	rules := ruleReader{r.Files, map[string]bool{}}
	for _, c := range claims {
		if c.Levels != nil { // Tiled looks beside each map, and "exclude" may hide the list from names
			rules.read(r.Files.Find(path.Dir(c.Path), "rules.txt"))
		}
	}
	for _, name := range names {
		if strings.EqualFold(path.Base(name), "rules.txt") {
			rules.read(r.Files.Find(path.Dir(name), "rules.txt"))
		}
	}
	for _, name := range r.classFiles {
		if project := tmx.Load(r.Files, name).Project; project != nil && project.RulesFile.Path != "" {
			match := project.RulesFile.Follow(r.Files)
			rules.isRules[match.Path] = rules.read(match) || formats.HasExtension(match.Path, ".txt") // even if it lists nothing yet
		}
	}
	for i, c := range claims {
		if rules.isRules[c.Path] {
			claims[i].Why, claims[i].Levels = whyRules, nil
			delete(rules.isRules, c.Path)
		}
	}
	for _, name := range names {
		if rules.isRules[name] {
			claims = append(claims, formats.Claim{Path: name, Why: whyRules})
		}
	}
	return claims
}

type ruleReader struct {
	files   *source.Files
	isRules map[string]bool // for each file that has been looked at
}

// read takes a .txt for a list and anything else for a rule map, as Tiled does.
func (r ruleReader) read(match source.Match) bool {
	name := match.Path
	if is, known := r.isRules[name]; known || !match.Found {
		return is
	}
	if !formats.HasExtension(name, ".txt") {
		r.isRules[name] = formats.HasExtension(name, MapExtensions...) || tmx.Load(r.files, name).Type == "map"
		return r.isRules[name]
	}
	r.isRules[name] = false // a list may name itself
	for line := range strings.Lines(source.Text(r.files.Read(name).Data)) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || !formats.HasExtension(line, ".tmx", ".tmj", ".json", ".xml", ".txt") {
			continue
		}
		if r.read(r.files.Find(path.Dir(name), line)) {
			r.isRules[name] = true
		}
	}
	return r.isRules[name]
}
