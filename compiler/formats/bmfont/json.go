package bmfont

import (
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

type jsonWalker struct {
	*jsontext.Decoder
	tags []tag
}

// jsonTags calls visit with each object. An error comes with its offset.
func jsonTags(body string, visit func(tag)) (int, error) {
	w := jsonWalker{Decoder: jsontext.NewDecoder(strings.NewReader(body))}
	_, err := w.value("font", "")
	if syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err); isSyntax && !errors.Is(err, io.ErrUnexpectedEOF) {
		return int(syntax.ByteOffset), syntax.Err
	} else if err != nil {
		return len(body), errCutShort
	}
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
func (w *jsonWalker) value(name, parent string) (text string, err error) {
	if itemNames[parent] != "" {
		name = itemNames[parent]
	}
	token, err := w.ReadToken()
	if err != nil {
		return "", err
	}
	t := tag{name: name, offset: int(w.InputOffset()) - 1}
	switch token.Kind() {
	case '{':
		return "", w.object(t)
	case '[':
		return "", w.array(t)
	case 't', 'f':
		return flag(token.Bool()), nil
	case 'n':
		return "", nil
	}
	return token.String(), nil
}

func (w *jsonWalker) object(t tag) error {
	for w.PeekKind() != '}' {
		key, err := w.ReadToken()
		if err != nil {
			return err
		}
		name := strings.TrimLeft(key.String(), "-_@")
		text, err := w.value(name, t.name)
		if err != nil {
			return err
		}
		if text != "" {
			t = t.with(name, text)
		}
	}
	if t.attrs != nil {
		w.tags = append(w.tags, t)
	}
	_, err := w.ReadToken()
	return err
}

func (w *jsonWalker) array(t tag) error {
	for w.PeekKind() != ']' {
		text, err := w.value(t.name, t.name)
		if err != nil {
			return err
		}
		if t.name == "pages" && text != "" {
			w.tags = append(w.tags, tag{name: "page", offset: t.offset}.with("file", text))
		}
	}
	_, err := w.ReadToken()
	return err
}
