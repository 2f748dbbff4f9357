package scene

import (
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
)

// TileFlags are the properties of a tile that the runtime reads.
func TileFlags() []string { return []string{"solid", "oneWay", "spawn"} }

// MarkOneWay gives each object its own "oneWay" property, or else that of its layer or tile.
func MarkOneWay(objects []bundle.Object, owner bundle.Properties) {
	inherited := owner.True("oneWay")
	for i := range objects {
		objects[i].OneWay = objects[i].Properties.TrueOr("oneWay", inherited)
	}
}

// Typed is a property as the user typed it.
type Typed struct {
	At               diag.Pos
	Name, Type, Text string
}

func (t Typed) typed() Typed { return t }

// CheckFlags warns of properties that were likely meant as one of names, which the runtime
// reads, but are misspelt or have the wrong type. Each cause is reported once.
func CheckFlags[P interface{ typed() Typed }](problems *diag.List, where func() string, properties []P, names ...string) {
	for i := range properties {
		p := properties[i].typed()
		for _, name := range names {
			var message string
			switch {
			case p.Name != name && isSpellingOf(p.Name, name):
				if slices.ContainsFunc(properties, func(other P) bool { return other.typed().Name == name }) {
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
