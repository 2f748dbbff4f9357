package bundle

import (
	"encoding/hex"
	"image/color"
	"slices"
	"strings"
)

// Properties are sorted by name, and no name occurs twice.
type Properties []Property

// A Property is a custom property. Value depends on Type:
//
//	string, color  string ("#aarrggbb" or "" for a colour)
//	file           string: a pkg:/ path if the file ships, else as typed
//	int, object    int64 (an object's ID, or 0)
//	float          float64
//	bool           bool
//	class          Properties
//	list           []Property, without names; an empty item is a string whose Value is nil
//
// A file property that names a level becomes a string: the level's ID.
type Property struct {
	Name       string
	Type       string
	CustomType string // the name of its class or enum, if it has one
	Value      any
}

// ObjectReference is the CustomType of a class that refers to an object in any level, by its members "level" and "id".
const ObjectReference = "ObjectReference"

// Get returns the value of a property, or nil.
func (p Properties) Get(name string) any {
	for i := range p {
		if p[i].Name == name {
			return p[i].Value
		}
	}
	return nil
}

// Text returns a property's value if it is text, or else "".
func (p Properties) Text(name string) string {
	text, _ := p.Get(name).(string)
	return text
}

// True reports whether a property is true or "true", as Hs2d reads flags.
func (p Properties) True(name string) bool {
	value := p.Get(name)
	return value == true || value == "true"
}

// FormatColor writes a colour as Tiled does: #aarrggbb.
func FormatColor(c color.NRGBA) string {
	return "#" + hex.EncodeToString([]byte{c.A, c.R, c.G, c.B})
}

// TrueOr reads a flag as True does. If there is no such property, it returns inherited.
func (p Properties) TrueOr(name string, inherited bool) bool {
	return p.True(name) || inherited && p.Get(name) == nil
}

// Size counts the values and the bytes of text, members included.
func (p Properties) Size() (values, text int) {
	for i := range p {
		var members Properties
		switch value := p[i].Value.(type) {
		case string:
			text += len(value)
		case Properties:
			members = value
		case []Property:
			members = value
		}
		innerValues, innerText := members.Size()
		values += 1 + innerValues
		text += len(p[i].Name) + len(p[i].CustomType) + innerText
	}
	return values, text
}

// With returns a copy in which some other properties take the place of those with their names.
// Of two others with one name, the first wins.
func (p Properties) With(others Properties) Properties {
	merged := slices.Concat(others, p)
	slices.SortStableFunc(merged, func(a, b Property) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(merged, func(a, b Property) bool { return a.Name == b.Name })
}
