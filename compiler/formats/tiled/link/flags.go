package link

import (
	"slices"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
)

// checkFlags warns of properties that were likely meant as some of those that the
// runtime reads, and that it reads otherwise or not at all. Each cause is reported once.
func checkFlags(problems *diag.List, where func() string, properties []tmx.Property, names ...string) {
	for i := range properties {
		p := &properties[i]
		for _, name := range names {
			var message string
			switch {
			case p.Name != name && isSpellingOf(p.Name, name):
				if slices.ContainsFunc(properties, func(other tmx.Property) bool { return other.Name == name }) {
					continue
				}
				message = `the property "` + p.Name + `" has no effect: the runtime reads only "` + name + `"`
			case p.Name == name && name != "spawn" && p.Type != "bool" && !slices.Contains([]string{"true", "false", "0", ""}, p.Text):
				message = `the property "` + name + `" is not a bool, so it counts as false`
			default:
				continue
			}
			if !slices.ContainsFunc(*problems, func(d diag.Diagnostic) bool { return d.Message == message }) {
				problems.Add(diag.DoubtfulProperty, p.At, where(), "%s", message)
			}
		}
	}
}

// isSpellingOf ignores letter case, spaces, hyphens and underscores.
func isSpellingOf(typed, name string) bool {
	if len(typed) < len(name) || len(typed) > len(name)+2 {
		return false
	}
	return strings.EqualFold(strings.Join(strings.FieldsFunc(typed, func(c rune) bool { return strings.ContainsRune(" -_", c) }), ""), name)
}
