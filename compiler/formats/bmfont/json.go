package bmfont

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// The JSON form has no specification. Most programs write {"common": {...}, "chars": [{...}], "pages": ["a.png"]}.
// Others convert the XML, as in {"font": {"chars": {"char": [{"-id": "65"}]}}}. In both, an object is a tag.

// itemNames has the name of the tags in each list.
var itemNames = map[string]string{"chars": "char", "kernings": "kerning", "pages": "page"}

// A jsonWalker reads text that is known to be valid, so it meets no errors.
type jsonWalker struct {
	*jsontext.Decoder
	tags []tag
}

// jsonTags calls visit with each object. An error comes with its offset.
func jsonTags(body string, visit func(tag)) (int, error) {
	err := jsontext.NewDecoder(strings.NewReader(body)).SkipValue()
	if syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err); isSyntax && !errors.Is(err, io.ErrUnexpectedEOF) {
		return int(syntax.ByteOffset), syntax.Err
	} else if err != nil {
		return len(body), errCutShort
	}
	w := jsonWalker{Decoder: jsontext.NewDecoder(strings.NewReader(body))}
	w.value("font", "")
	// The "info" tag says how characters are numbered, and may come after them.
	if i := slices.IndexFunc(w.tags, func(t tag) bool { return t.name == "info" }); i > 0 {
		visit(w.tags[i])
	}
	for _, t := range w.tags {
		visit(t)
	}
	return 0, nil
}

// value reads what has some name, inside what has the name parent. It returns a number, flag or string as text.
func (w *jsonWalker) value(name, parent string) string {
	token, _ := w.ReadToken()
	t := tag{name: cmp.Or(itemNames[parent], name), offset: int(w.InputOffset()) - 1}
	switch token.Kind() {
	case '{':
		w.object(t)
	case '[':
		w.array(t)
	case 't', 'f':
		return flag(token.Bool())
	case '"', '0':
		return token.String()
	}
	return ""
}

func (w *jsonWalker) object(t tag) {
	for key, _ := w.ReadToken(); key.Kind() == '"'; key, _ = w.ReadToken() {
		name := strings.TrimLeft(key.String(), "-_@")
		if text := w.value(name, t.name); text != "" {
			t = t.with(name, text)
		}
	}
	if t.attrs != nil {
		w.tags = append(w.tags, t)
	}
}

func (w *jsonWalker) array(t tag) {
	for w.PeekKind() != ']' {
		if text := w.value(t.name, t.name); t.name == "pages" && text != "" {
			w.tags = append(w.tags, tag{name: "page", offset: t.offset}.with("file", text))
		}
	}
	_, _ = w.ReadToken()
}
