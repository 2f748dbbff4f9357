package message

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/diag"
)

// These mirror schemas/diagnostics.schema.json.
type (
	document struct {
		Version     int     `json:"version"`
		Errors      int     `json:"errors"`
		Warnings    int     `json:"warnings"`
		Diagnostics []entry `json:"diagnostics"`
	}
	entry struct {
		Code     diag.Code     `json:"code"`
		Severity diag.Severity `json:"severity"`
		File     string        `json:"file"`
		Line     int           `json:"line,omitzero"`
		Column   int           `json:"column,omitzero"`
		Message  string        `json:"message"`
		Where    string        `json:"where,omitzero"`
		Fix      string        `json:"fix,omitzero"`
	}
)

// JSON prints every diagnostic, repeats included: a program wants each place.
func JSON(w io.Writer, list diag.List, show Show) error {
	doc := document{Version: 1, Errors: len(list.Only(diag.Error)), Warnings: len(list.Only(diag.Warning))}
	for _, d := range list {
		doc.Diagnostics = append(doc.Diagnostics,
			entry{d.Code, d.Severity, show(d.File), d.Line, d.Column, d.Message, d.Where, d.Fix})
	}
	return PrintJSON(w, doc)
}

// PrintJSON prints any command's JSON output.
func PrintJSON(w io.Writer, value any) error {
	return json.MarshalEncode(jsontext.NewEncoder(w, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true)), value)
}
