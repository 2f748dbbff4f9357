package source

import (
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tilebake/compiler/diag"
)

// Text decodes a text file: UTF-8, or UTF-16 with a byte-order mark. The result has no such mark.
func Text(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // neither decoder ever fails
	return string(text)
}

// Located is a JSON value, and about where it starts in its file.
type Located[T any] struct {
	Value  T
	Offset int // see JSONPos
}

// UnmarshalJSONFrom reads the value.
func (l *Located[T]) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	l.Offset = int(decoder.InputOffset())
	return json.UnmarshalDecode(decoder, &l.Value)
}

// JSONPos is the position of the first token from an offset on.
func JSONPos(text *diag.Text, offset int) diag.Pos {
	rest := strings.TrimLeft(text.Body[min(offset, len(text.Body)):], ":, \t\r\n")
	return diag.Pos{Text: text, Offset: len(text.Body) - len(rest)}
}

// ExplainJSON turns an error of json.Unmarshal into a problem. Sound JSON with a value of the
// wrong type gets the code badValue, and the message whyBad.
func ExplainJSON(err error, text *diag.Text, badSyntax, badValue diag.Code, whyBad string) (problems diag.List) {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	meaning, isMeaning := errors.AsType[*json.SemanticError](err)
	switch {
	case isSyntax && !errors.Is(err, io.ErrUnexpectedEOF):
		problems.Add(badSyntax, diag.Pos{Text: text, Offset: int(syntax.ByteOffset)}, "", "this is not valid JSON: %v", syntax.Err)
	case isMeaning && !isSyntax:
		problems.Add(badValue, JSONPos(text, int(meaning.ByteOffset)), string(meaning.JSONPointer), "%s", whyBad)
	default:
		problems.Add(badSyntax, diag.Pos{Text: text, Offset: len(text.Body)}, "", "the file is empty or cut short")
	}
	return problems
}
