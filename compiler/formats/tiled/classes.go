package tiled

import (
	"cmp"
	"maps"
	"slices"

	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// classes are the definitions that apply to some maps.
type classes struct {
	key    string                 // names the projects that they come from
	byName map[string][]tmx.Class // the one that wins comes first
}

type classesKey string

// classesFor merges the projects that cover a map. A project wins over an export,
// and then the one whose folder is nearest to the map.
func (l *linker) classesFor(file string) *classes {
	nearness := map[rune]int{} // by the project's index, as a rune so that a list of them is a key
	for i, p := range l.projects {
		for _, folder := range p.folders {
			if _, covers := source.Within(folder, file); covers {
				nearness[rune(i)] = max(nearness[rune(i)], len(folder))
			}
		}
	}
	order := slices.SortedFunc(maps.Keys(nearness), func(a, b rune) int {
		return cmp.Or(l.projects[a].rank-l.projects[b].rank, nearness[b]-nearness[a], int(a-b))
	})
	return memo.Get(&l.shared, classesKey(order), func() *classes {
		c := &classes{key: string(order), byName: map[string][]tmx.Class{}}
		for _, i := range order {
			for _, class := range l.projects[i].classes {
				c.byName[class.Name] = append(c.byName[class.Name], class)
			}
		}
		return c
	})
}

// defaults returns the members of the class that has a name and one of these uses.
// Tiled lets classes share a name if their uses differ. With no uses it is a
// property's value, which takes any class of the name if none is meant for that.
func (c *classes) defaults(name string, uses ...string) []tmx.Property {
	named := c.byName[name]
	for _, class := range named {
		if slices.ContainsFunc(class.UseAs, func(use string) bool { return slices.Contains(uses, use) || len(uses) == 0 && use == "property" }) {
			return class.Members
		}
	}
	if len(uses) == 0 && len(named) > 0 {
		return named[0].Members
	}
	return nil
}
