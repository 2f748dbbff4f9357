package prepared

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"tilebake/bundle"
)

// Properties are written as Tiled writes them.
type Properties bundle.Properties

// IsZero leaves an empty list out.
func (p Properties) IsZero() bool { return len(p) == 0 }

// with returns a copy that has one more property, or another value for one.
func (p Properties) with(name, propertyType string, value any) Properties {
	i, found := slices.BinarySearchFunc(p, name, func(p bundle.Property, name string) int { return cmp.Compare(p.Name, name) })
	rest := i
	if found {
		rest++
	}
	return slices.Concat(p[:i], Properties{{Name: name, Type: propertyType, Value: value}}, p[rest:])
}

// appendTyped writes properties, or the items of a list, which have no names.
func appendTyped(out []byte, list []bundle.Property, named bool) []byte {
	out = append(out, '[')
	for i, p := range list {
		if i > 0 {
			out = append(out, ',')
		}
		if out = append(out, '{'); named {
			out = append(appendValue(append(out, `"name":`...), p.Name), ',')
		}
		out = append(append(append(out, `"type":"`...), p.Type...), '"')
		if p.CustomType != "" {
			out = appendValue(append(out, `,"propertytype":`...), p.CustomType)
		}
		out = append(appendValue(append(out, `,"value":`...), p.Value), '}')
	}
	return append(out, ']')
}

func appendValue(out []byte, value any) []byte {
	switch value := value.(type) {
	case string:
		out, _ = jsontext.AppendQuote(out, value) // invalid UTF-8 becomes U+FFFD
		return out
	case int64:
		return strconv.AppendInt(out, value, 10)
	case float64:
		return strconv.AppendFloat(out, value, 'f', -1, 64)
	case bool:
		return strconv.AppendBool(out, value)
	case []bundle.Property:
		return appendTyped(out, value, false)
	}
	members, _ := value.(bundle.Properties)
	out = append(out, '{')
	for i, member := range members {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendValue(append(appendValue(out, member.Name), ':'), member.Value)
	}
	return append(out, '}')
}
