package rules

import (
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/suggest"
)

// checkName looks for the object that a property names, such as where a door leads.
func (c *checker) checkName(s subject, owner string, p bundle.Property, want, wantLevel config.Property) {
	name, isText := p.Value.(string)
	if !isText {
		c.checkType(s, owner, p, config.ParseProperty("string"))
		return
	}
	level := c.destination(s, want.Level, wantLevel)
	if level == nil || name == "" && want.Optional {
		return
	}
	names := memo.Get(c.cache, level, func() []string { return objectNames(level) })
	if _, found := slices.BinarySearch(names, name); !found {
		c.report(diag.ContractProperty, s, "property %q of %s must name an object, and level %q has none named %q%s",
			p.Name, owner, level.ID, name, suggest.DidYouMean(name, names))
	}
}

// destination returns the level that a property names, or this one if it is absent or empty.
// It returns nil if there is no such level, which the check of that property reports.
func (c *checker) destination(s subject, property string, want config.Property) *bundle.Level {
	p, _ := s.property(property)
	text, _ := textOf(p, want)
	if property == "" || text == "" {
		return c.level
	}
	id := strings.Replace(want.Pattern, config.Blank, text, 1)
	byID := func(level *bundle.Level, id string) int { return strings.Compare(level.ID, id) }
	for _, b := range append([]*bundle.Bundle{c.bundle}, c.Bundles...) { // one in its own bundle comes first
		if i, found := slices.BinarySearchFunc(b.Levels, id, byID); found {
			return b.Levels[i]
		}
	}
	return nil
}

// objectNames are sorted.
func objectNames(level *bundle.Level) (names []string) {
	for _, layer := range level.Layers {
		for i := range layer.Objects {
			if name := layer.Objects[i].Name; name != "" {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return names
}
