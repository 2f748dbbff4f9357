package imagesheet

import (
	"cmp"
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

// sortKey puts each number's length before its digits, so that comparing keys as text compares numbers by value.
func sortKey(name string) string {
	const digits = "0123456789"
	rest := strings.ToLower(norm.NFC.String(formats.WithoutExtension(name)))
	rest = strings.ReplaceAll(rest, "/", "\x00") // so "run/0" comes before "run fast/0"
	var key []byte
	for {
		start := strings.IndexAny(rest, digits)
		if start < 0 {
			return string(key) + rest
		}
		after := strings.TrimLeft(rest[start:], digits)
		number := strings.TrimLeft(rest[start:len(rest)-len(after)], "0")
		key = append(key, rest[:start]...)
		key = append(append(key, '0', byte(len(number))), number...)
		rest = after
	}
}
