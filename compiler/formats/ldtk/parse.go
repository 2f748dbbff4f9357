package ldtk

import (
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// A file is parsed JSON. If it has problems, its content is of no use.
type file[T any] struct {
	content  T
	text     *diag.Text
	problems diag.List
}

// load parses a file, unless its content has been parsed before.
func load[T any](files *source.Files, name string) *file[T] {
	read := files.Read(name)
	if read.Problems != nil {
		return &file[T]{text: &diag.Text{Path: name}, problems: read.Problems}
	}
	return memo.Get(files.Content, source.ParsedKey[T]{Path: name, Hash: read.Hash}, func() *file[T] {
		objects, values := bytes.Count(read.Data, []byte("{")), bytes.Count(read.Data, []byte(","))
		if !files.Memory.Reserve(name, "tiles and entities", memory.Value*objects+memory.Cell*values) {
			return &file[T]{text: &diag.Text{Path: name}, problems: files.Memory.Refusal()}
		}
		f := &file[T]{text: &diag.Text{Path: name, Body: source.Text(read.Data)}}
		if err := json.Unmarshal([]byte(f.text.Body), &f.content, jsontext.AllowDuplicateNames(true)); err != nil {
			f.problems = diag.Conflict(f.text)
			if f.problems == nil {
				f.problems = source.ExplainJSON(err, f.text, diag.BadSyntax, diag.BadValue, "LDtk writes no such value here")
			}
		}
		return f
	})
}
