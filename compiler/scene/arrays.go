package scene

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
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

// GatherArrays turns name[0], name[1] and so on into one list, and name[0][0] into lists
// in a list. It gives report each problem, with the start of the name of the property at fault.
func GatherArrays(properties bundle.Properties, report func(code diag.Code, name, message string)) bundle.Properties {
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
		ok = ok && strings.Count(p.Name, "[") == deepest
		if ok {
			arrays[base] = append(arrays[base], p)
		}
		return ok
	})
	index := func(p bundle.Property) int { _, i, _ := splitIndex(p.Name); return i }
	for _, base := range slices.Sorted(maps.Keys(arrays)) {
		items := arrays[base]
		slices.SortFunc(items, func(a, b bundle.Property) int { return index(a) - index(b) })
		if properties.Get(base) != nil {
			report(diag.ArrayGap, items[0].Name, fmt.Sprintf("there is both a property %q and %q", base, items[0].Name))
		}
		for i, item := range items {
			if index(item) != i {
				report(diag.ArrayGap, item.Name, fmt.Sprintf("there is a property %q but no %q", item.Name, base+"["+strconv.Itoa(i)+"]"))
				break
			}
			items[i].Name = ""
		}
		properties = append(properties, bundle.Property{Name: base, Type: "list", Value: items})
	}
	slices.SortStableFunc(properties, func(a, b bundle.Property) int { return cmp.Compare(a.Name, b.Name) })
	if deepest > MaxNesting {
		report(diag.OverLimit, "", fmt.Sprintf("an array nests deeper than the limit of %d levels", MaxNesting))
		return properties
	}
	return GatherArrays(properties, report)
}
