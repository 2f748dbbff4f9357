package tree

import (
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tilebake/compiler/formats/tiled"
	"tilebake/compiler/support/source"
)

// automappingRules returns the rule lists and the maps that they name. A
// rules.txt that names no map is the game's own.
func (s *sorter) automappingRules(all []sortedFile) map[string]bool {
	r := ruleReader{s.files, map[string]bool{}}
	for _, file := range all {
		// Beside each map, as Tiled looks, since "exclude" may hide the list from all.
		if file.Role == Level || strings.EqualFold(path.Base(file.Path), "rules.txt") {
			r.read(s.files.Find(path.Dir(file.Path), "rules.txt"))
		}
	}
	for _, name := range s.tree.Projects {
		if project := tiled.Load(s.files, name).Project; project != nil && project.RulesFile.Path != "" {
			match := project.RulesFile.Follow(s.files)
			r.isRules[match.Path] = r.read(match) || hasExtension(match.Path, ".txt") // even if it lists nothing yet
		}
	}
	return r.isRules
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
	if !hasExtension(name, ".txt") {
		r.isRules[name] = isMapName(name) || tiled.Load(r.files, name).Type == "map"
		return r.isRules[name]
	}
	r.isRules[name] = false // a list may name itself
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), r.files.Read(name).Data)
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || !hasExtension(line, ".tmx", ".tmj", ".json", ".xml", ".txt") {
			continue
		}
		if r.read(r.files.Find(path.Dir(name), line)) {
			r.isRules[name] = true
		}
	}
	return r.isRules[name]
}
