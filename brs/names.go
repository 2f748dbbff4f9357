package brs

import (
	"path"
	"regexp"
	"slices"

	"tilebake/bundle"
)

// GlobalNames lists the functions that the .brs files among files declare,
// sorted. BrightScript ignores case when it compares them.
func GlobalNames(files []bundle.File) []string {
	declaration := regexp.MustCompile(`(?mi)^[ \t]*(?:function|sub)[ \t]+(\w+)`)
	var names []string
	for _, file := range files {
		if path.Ext(file.Path) != ".brs" {
			continue
		}
		for _, match := range declaration.FindAllSubmatch(file.Data, -1) {
			names = append(names, string(match[1]))
		}
	}
	slices.Sort(names)
	return names
}
