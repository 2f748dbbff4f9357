package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/internal/base/suggest"
)

func (c *checker) checkProperties(s subject, owner string, required map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(required)) {
		want := config.ParseProperty(required[name])
		if p, ok := s.property(name); ok {
			if want.Type == config.NameType {
				c.checkName(s, owner, p, want, config.ParseProperty(required[want.Level]))
			} else {
				c.checkType(s, owner, p, want)
			}
			continue
		}
		var spare []string
		for _, p := range s.properties {
			// An optional property may be absent, but one that differs only in letter case is likely a slip.
			if _, taken := required[p.Name]; !taken && (!want.Optional || strings.EqualFold(p.Name, name)) {
				spare = append(spare, p.Name)
			}
		}
		if !want.Optional || spare != nil {
			c.report(diag.ContractProperty, s, "%s needs a property %q%s", owner, name, nearMiss(name, spare))
		}
	}
}

func (s subject) property(name string) (bundle.Property, bool) {
	if i := slices.IndexFunc(s.properties, func(p bundle.Property) bool { return p.Name == name }); i >= 0 {
		return s.properties[i], true
	}
	return bundle.Property{}, false
}

// textOf gives a property's value as text. A whole number counts as text only where it fills a pattern's blank.
func textOf(p bundle.Property, want config.Property) (text string, ok bool) {
	if p.Type == "int" && want.Pattern != config.Blank {
		return fmt.Sprint(p.Value), true
	}
	text, ok = p.Value.(string)
	return text, ok
}

func (c *checker) checkType(s subject, owner string, p bundle.Property, want config.Property) {
	text, isText := textOf(p, want)
	names := c.names[want.Type]
	switch name := strings.Replace(want.Pattern, config.Blank, text, 1); {
	case want.Type == config.AnyType, want.Type == p.Type, want.Type == "float" && p.Type == "int":
	case want.Type == "object" && p.CustomType == bundle.ObjectReference:
	case want.Type == "file" && isText && (c.names[config.LevelType][text] || len(c.Failed) > 0):
		// The compiler has turned a file property that names a level into its id.
	case names == nil || !isText:
		c.report(diag.ContractProperty, s, "property %q of %s has type %s, and must have type %s", p.Name, owner, p.Type, want.Type)
	case names[name], want.Optional && text == "":
	case want.Type == config.LevelType && len(c.Failed) > 0: // it may be one of those that did not compile
	default:
		c.report(diag.ContractProperty, s, "property %q of %s must name %s, and there is no %s %q%s", p.Name, owner,
			map[string]string{config.LevelType: "a level", config.AssetType: "an asset"}[want.Type], want.Type, name, suggest.DidYouMean(name, slices.Sorted(maps.Keys(names))))
	}
}

// namesIn lists what a property of each type may name.
func namesIn(bundles []*bundle.Bundle) map[string]map[string]bool {
	levels, assets := map[string]bool{}, map[string]bool{}
	for _, b := range bundles {
		for _, level := range b.Levels {
			levels[level.ID] = true
		}
		for _, art := range b.Art() {
			assets[art.Key] = true
		}
		for _, asset := range b.Assets {
			assets[asset.Key], assets["pkg:/"+asset.Path] = true, true
		}
	}
	return map[string]map[string]bool{config.LevelType: levels, config.AssetType: assets}
}
