package message

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/diag"
)

// A document mirrors schemas/diagnostics.schema.json.
type document struct {
	Version     int       `json:"version"`
	Errors      int       `json:"errors"`
	Warnings    int       `json:"warnings"`
	Diagnostics diag.List `json:"diagnostics"`
}

// JSON prints every diagnostic, repeats included: a program wants each place.
func JSON(w io.Writer, list diag.List, show Show) error {
	doc := document{Version: 1, Errors: len(list.Only(diag.Error)), Warnings: len(list.Only(diag.Warning))}
	for _, d := range list {
		d.File = show(d.File)
		doc.Diagnostics = append(doc.Diagnostics, d)
	}
	return PrintJSON(w, doc)
}

// PrintJSON prints any command's JSON output.
func PrintJSON(w io.Writer, value any) error {
	return json.MarshalEncode(jsontext.NewEncoder(w, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true)), value)
}
