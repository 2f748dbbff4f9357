package imagesheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tilebake/compiler/formats"
)

// sortNaturally sorts paths as a file manager does: 2 before 10, and whatever their letters' case.
func sortNaturally(names []string) {
	keys := make(map[string]string, len(names))
	for _, name := range names {
		keys[name] = sortKey(name)
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(strings.Compare(keys[a], keys[b]), strings.Compare(a, b)) })
}

var number = regexp.MustCompile(`[0-9]+`)

// sortKey puts each number's length before its digits, so that comparing keys as text compares numbers by value.
func sortKey(name string) string {
	key := strings.ToLower(norm.NFC.String(formats.WithoutExtension(name)))
	key = strings.ReplaceAll(key, "/", "\x00") // so "run/0" comes before "run fast/0"
	return number.ReplaceAllStringFunc(key, func(digits string) string {
		digits = strings.TrimLeft(digits, "0")
		return string([]byte{'0', byte(len(digits))}) + digits
	})
}
