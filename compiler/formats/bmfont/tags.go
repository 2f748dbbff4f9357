package bmfont

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

// A tag is a line of BMFont's text form, an element of its XML, an object of its JSON or a record
// of its binary form. All four use the same names.
type tag struct {
	name   string
	offset int
	attrs  []xml.Attr
}

func (t tag) get(name string) (string, bool) {
	for _, attr := range t.attrs {
		if strings.EqualFold(attr.Name.Local, name) {
			return attr.Value, true
		}
	}
	return "", false
}

func (t tag) with(name, value string) tag {
	t.attrs = append(t.attrs, xml.Attr{Name: xml.Name{Local: name}, Value: value})
	return t
}

// flag writes a flag as the text form does.
func flag(isSet bool) string {
	if isSet {
		return "1"
	}
	return "0"
}

// textTags calls visit with each line.
func textTags(body string, visit func(tag)) {
	var t tag
	for offset := 0; offset < len(body); {
		line := body[offset:]
		if end := strings.IndexAny(line, "\r\n"); end >= 0 {
			line = line[:end]
		}
		t = tag{offset: offset, attrs: t.attrs[:0]}
		offset += len(line) + 1
		t.name, line = word(line)
		for {
			name, rest, found := strings.Cut(line, "=")
			if !found {
				break
			}
			var text string
			text, line = value(rest)
			t = t.with(name[strings.LastIndexAny(name, " \t")+1:], text)
		}
		if t.name != "" {
			visit(t)
		}
	}
}

func word(text string) (first, rest string) {
	text = strings.TrimLeft(text, " \t")
	if end := strings.IndexAny(text, " \t"); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

// value reads what follows an equals sign. A quote in a value is not escaped, as in letter=""",
// so only a quote before a space ends a quoted value.
func value(text string) (first, rest string) {
	if !strings.HasPrefix(text, `"`) {
		// Some programs line their numbers up; others leave a value out.
		if first, rest = word(text); !strings.HasPrefix(text, first) && strings.Contains(first, "=") {
			return "", text
		}
		return first, rest
	}
	for end := 1; end < len(text); end++ {
		if text[end] == '"' && (end+1 == len(text) || text[end+1] == ' ' || text[end+1] == '\t') {
			return text[1:end], text[end+1:]
		}
	}
	return text[1:], ""
}

// xmlTags calls visit with each element. An error comes with its offset.
func xmlTags(body string, visit func(tag)) (int, error) {
	decoder := xml.NewDecoder(strings.NewReader(body))
	decoder.Strict = false // some programs write letter="&"
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for depth := 0; ; {
		offset := int(decoder.InputOffset())
		token, err := decoder.RawToken()
		switch syntax, isSyntax := errors.AsType[*xml.SyntaxError](err); {
		case isSyntax:
			return int(decoder.InputOffset()), errors.New(syntax.Msg)
		case errors.Is(err, io.EOF) && depth <= 0:
			return 0, nil
		case errors.Is(err, io.EOF):
			return offset, errCutShort
		case err != nil:
			return offset, err
		}
		switch element := token.(type) {
		case xml.StartElement:
			depth++
			visit(tag{element.Name.Local, offset, element.Attr})
		case xml.EndElement:
			depth--
		}
	}
}
