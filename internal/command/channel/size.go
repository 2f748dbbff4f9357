package channel

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Part is a group of entries, such as one bundle's atlases or the user's images/.
type Part struct {
	Name  string
	Files int
	Bytes int // in the zip, headers included
}

// A Tally adds up bytes by name.
type Tally map[string]Part

// Add counts one file.
func (t Tally) Add(name string, bytes int) {
	t[name] = Part{name, t[name].Files + 1, t[name].Bytes + bytes}
}

// Largest returns at most n parts, largest first.
func (t Tally) Largest(n int) []Part {
	parts := slices.SortedFunc(maps.Values(t), func(a, b Part) int { return cmp.Or(b.Bytes-a.Bytes, cmp.Compare(a.Name, b.Name)) })
	return parts[:min(len(parts), n)]
}

// Largest returns the parts of the zip that are worth a mention.
func (p *Package) Largest() []Part {
	parts := Tally{}
	for _, entry := range p.Entries {
		parts.Add(entry.Part, entry.Bytes)
	}
	return parts.Largest(5)
}

// Excess is the number of bytes by which the zip is over its budget. It is negative if there is room.
func (p *Package) Excess() int { return len(p.Data) - p.Result.Config.Budgets.PackageBytes }

// Size writes a number of bytes in decimal units, as the default budget is.
func Size(bytes int) string {
	switch {
	case bytes < 1000:
		return fmt.Sprintf("%d B", bytes)
	case bytes < 999_950:
		return fmt.Sprintf("%.1f kB", float64(bytes)/1e3)
	}
	return strings.Replace(fmt.Sprintf("%.2f MB", float64(bytes)/1e6), ".00", "", 1)
}
