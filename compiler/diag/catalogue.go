package diag

import (
	"cmp"
	"slices"
)

// A Code names a kind of problem. Users silence and search for codes, so they
// never change.
type Code string

// Severity says whether a problem stops the build.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// An Entry describes a code.
type Entry struct {
	Code     Code
	Severity Severity
	Meaning  string
	Fix      string
}

// sections is the catalogue, one table per stage.
var sections = [][]Entry{mapCodes, ruleCodes, spriteCodes, fontCodes, soundCodes, channelCodes}

// Catalogue lists every code, sorted.
func Catalogue() []Entry {
	return slices.SortedFunc(slices.Values(slices.Concat(sections...)), func(a, b Entry) int {
		return cmp.Compare(a.Code, b.Code)
	})
}

// Section lists the codes of the stage that c belongs to. It lets a stage's test ask for a fixture for each.
func (c Code) Section() []Entry {
	i := slices.IndexFunc(sections, func(section []Entry) bool { return slices.Contains(section, c.Entry()) })
	return slices.Clone(sections[i])
}

// Entry returns the code's entry, or the zero Entry if it has none.
func (c Code) Entry() Entry {
	for _, section := range sections {
		for i := range section {
			if section[i].Code == c {
				return section[i]
			}
		}
	}
	return Entry{}
}
