package link

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
)

// splitIndex takes name[3] apart.
func splitIndex(name string) (base string, index int, ok bool) {
	if !strings.HasSuffix(name, "]") {
		return "", 0, false
	}
	open := strings.LastIndexByte(name, '[')
	n, err := strconv.ParseUint(name[open+1:len(name)-1], 10, 31)
	return name[:max(open, 0)], int(n), open > 0 && err == nil
}

// gatherArrays turns name[0], name[1] and so on into one list, and
// name[0][0] into lists in a list. sources are where they were written.
func (r *resolver) gatherArrays(properties bundle.Properties, sources []*tmx.Property) bundle.Properties {
	deepest := 0
	for _, p := range properties {
		if _, _, ok := splitIndex(p.Name); ok {
			deepest = max(deepest, strings.Count(p.Name, "["))
		}
	}
	if deepest == 0 {
		return properties
	}
	arrays := map[string][]bundle.Property{}
	properties = slices.DeleteFunc(properties, func(p bundle.Property) bool {
		base, _, ok := splitIndex(p.Name)
		if ok = ok && strings.Count(p.Name, "[") == deepest; ok {
			arrays[base] = append(arrays[base], p)
		}
		return ok
	})
	index := func(p bundle.Property) int { _, i, _ := splitIndex(p.Name); return i }
	for _, base := range slices.Sorted(maps.Keys(arrays)) {
		items := arrays[base]
		slices.SortFunc(items, func(a, b bundle.Property) int { return index(a) - index(b) })
		at := func(name string) diag.Pos {
			return sources[slices.IndexFunc(sources, func(p *tmx.Property) bool { return strings.HasPrefix(p.Name, name) })].At
		}
		if properties.Get(base) != nil {
			r.problems.Add(diag.ArrayGap, at(items[0].Name), r.where(), "there is both a property %q and %q", base, items[0].Name)
		}
		for i, item := range items {
			if index(item) != i {
				r.problems.Add(diag.ArrayGap, at(item.Name), r.where(), "there is a property %q but no %q", item.Name, base+"["+strconv.Itoa(i)+"]")
				break
			}
			items[i].Name = ""
		}
		properties = append(properties, bundle.Property{Name: base, Type: "list", Value: items})
	}
	slices.SortStableFunc(properties, func(a, b bundle.Property) int { return cmp.Compare(a.Name, b.Name) })
	if deepest > tmx.MaxNesting {
		r.problems.Add(diag.OverLimit, sources[0].At, r.where(), "an array nests deeper than the limit of %d levels", tmx.MaxNesting)
		return properties
	}
	return r.gatherArrays(properties, sources)
}
