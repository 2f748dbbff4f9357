package ldtk

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// located is a value, and about where it starts in its file.
type located[T any] struct {
	value  T
	offset int
}

func (l *located[T]) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	l.offset = int(decoder.InputOffset())
	return json.UnmarshalDecode(decoder, &l.value)
}

// A file is parsed JSON. If it has problems, its content is of no use.
type file[T any] struct {
	content  T
	text     *diag.Text
	problems diag.List
}

// position turns the offset of a located value into a place in a text.
func position(text *diag.Text, offset int) diag.Pos {
	value := strings.TrimLeft(text.Body[min(offset, len(text.Body)):], ":, \t\r\n")
	return diag.Pos{Text: text, Offset: len(text.Body) - len(value)}
}

type fileKey[T any] struct {
	path string
	hash source.Hash
}

// load parses a file, unless its content has been parsed before.
func load[T any](files *source.Files, name string) *file[T] {
	read := files.Read(name)
	if read.Problems != nil {
		return &file[T]{text: &diag.Text{Path: name}, problems: read.Problems}
	}
	return memo.Get(files.Content, fileKey[T]{name, read.Hash}, func() *file[T] {
		objects, values := bytes.Count(read.Data, []byte("{")), bytes.Count(read.Data, []byte(","))
		if !files.Memory.Reserve(name, "tiles and entities", memory.Value*objects+memory.Cell*values) {
			return &file[T]{text: &diag.Text{Path: name}, problems: files.Memory.Refusal()}
		}
		f := &file[T]{text: &diag.Text{Path: name, Body: source.Text(read.Data)}}
		if err := json.Unmarshal([]byte(f.text.Body), &f.content, jsontext.AllowDuplicateNames(true)); err != nil {
			f.problems = explain(err, f.text)
		}
		return f
	})
}

func explain(err error, text *diag.Text) (problems diag.List) {
	if conflict := diag.Conflict(text); conflict != nil {
		return conflict
	}
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	meaning, isMeaning := errors.AsType[*json.SemanticError](err)
	switch {
	case isSyntax && !errors.Is(err, io.ErrUnexpectedEOF):
		problems.Add(diag.BadSyntax, diag.Pos{Text: text, Offset: int(syntax.ByteOffset)}, "", "this is not valid JSON: %v", syntax.Err)
	case isMeaning && !isSyntax:
		problems.Add(diag.BadValue, position(text, int(meaning.ByteOffset)), string(meaning.JSONPointer), "LDtk writes no such value here")
	default:
		problems.Add(diag.BadSyntax, diag.Pos{Text: text, Offset: len(text.Body)}, "", "the file is empty or cut short")
	}
	return problems
}
