package prepared

import (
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
	return Properties(bundle.Properties(p).With(bundle.Properties{{Name: name, Type: propertyType, Value: value}}))
}

func (p Properties) appendTo(out []byte) []byte { return appendList(out, p, appendProperty) }

func appendProperty(out []byte, p *bundle.Property) []byte {
	out = appendText(append(out, `{"name":`...), p.Name)
	return appendTyped(append(out, ','), p)
}

// appendItem writes an item of a list property, which has no name.
func appendItem(out []byte, p *bundle.Property) []byte { return appendTyped(append(out, '{'), p) }

// appendTyped writes a property's type and value, and ends its object.
func appendTyped(out []byte, p *bundle.Property) []byte {
	out = appendText(append(out, `"type":`...), p.Type)
	if p.CustomType != "" {
		out = appendText(append(out, `,"propertytype":`...), p.CustomType)
	}
	return append(appendValue(append(out, `,"value":`...), p.Value), '}')
}

func appendValue(out []byte, value any) []byte {
	switch value := value.(type) {
	case nil:
		return append(out, `""`...)
	case string:
		return appendText(out, value)
	case int64:
		return strconv.AppendInt(out, value, 10)
	case float64:
		return appendNumber(out, value)
	case bool:
		return strconv.AppendBool(out, value)
	case []bundle.Property:
		return appendList(out, value, appendItem)
	}
	members, _ := value.(bundle.Properties)
	out = append(out, '{')
	for i, member := range members {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendValue(append(appendText(out, member.Name), ':'), member.Value)
	}
	return append(out, '}')
}

func appendText(out []byte, text string) []byte {
	out, _ = jsontext.AppendQuote(out, text) // invalid UTF-8 becomes U+FFFD
	return out
}

func appendNumber(out []byte, number float64) []byte {
	if whole := int32(number); float64(whole) == number {
		return strconv.AppendInt(out, int64(whole), 10)
	}
	return strconv.AppendFloat(out, number, 'f', -1, 64)
}
