// Package diag holds the catalogue of problems that tilebake reports, and the
// means to collect them.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Diagnostic is one problem in one place. Its JSON mirrors schemas/diagnostics.schema.json.
type Diagnostic struct {
	Code     Code     `json:"code"`
	Severity Severity `json:"severity"`
	File     string   `json:"file"`            // in the compiler's file system
	Line     int      `json:"line,omitzero"`   // from 1; 0 when the whole file is meant
	Column   int      `json:"column,omitzero"` // likewise, in characters
	Excerpt  string   `json:"-"`               // the start of that line
	Message  string   `json:"message"`
	Where    string   `json:"where,omitzero"` // the layer, object or cell, as Tiled names it
	Fix      string   `json:"fix,omitzero"`
}

// A Text is the content of a file that positions point into.
type Text struct {
	Path   string
	Body   string
	Reload func() string // set once Body has been freed, to read it again
}

// A Pos is a byte offset in a Text. Lines are counted only when one is reported.
type Pos struct {
	Text   *Text
	Offset int
}

// File is the position that stands for a whole file.
func File(path string) Pos { return Pos{Text: &Text{Path: path}} }

const maxExcerpt = 400

// New makes a diagnostic with the catalogue's severity and fix.
func New(code Code, at Pos, where, format string, args ...any) Diagnostic {
	entry := code.Entry()
	d := Diagnostic{
		Code: code, Severity: entry.Severity, Fix: entry.Fix,
		File: at.Text.Path, Where: where, Message: fmt.Sprintf(format, args...),
	}
	body := at.Text.Body
	if at.Text.Reload != nil {
		body = at.Text.Reload()
	}
	if body != "" {
		before := body[:min(at.Offset, len(body))]
		start := strings.LastIndexByte(before, '\n') + 1
		d.Line = strings.Count(before, "\n") + 1
		d.Column = utf8.RuneCountInString(before[start:]) + 1
		line, _, _ := strings.Cut(body[start:min(len(body), start+maxExcerpt)], "\n")
		d.Excerpt = strings.ToValidUTF8(strings.TrimSuffix(line, "\r"), "")
	}
	return d
}

// A List collects diagnostics. It is not safe for concurrent use: each piece of
// parallel work fills its own.
type List []Diagnostic

// MaxPerList bounds the time and memory that one broken file can cost.
const MaxPerList = 200

// Add appends a new diagnostic.
func (l *List) Add(code Code, at Pos, where, format string, args ...any) {
	if l.admits(code.Entry().Severity, at.Text.Path) {
		*l = append(*l, New(code, at, where, format, args...))
	}
}

// Extend appends the diagnostics of something that the list's subject uses.
func (l *List) Extend(more List) {
	for _, d := range more {
		if l.admits(d.Severity, d.File) {
			*l = append(*l, d)
		}
	}
}

// admits reports whether there is room for a diagnostic. A full list says so once, and then takes only its first error.
func (l *List) admits(severity Severity, file string) bool {
	if len(*l) == MaxPerList {
		*l = append(*l, New(TooManyProblems, File(file), "", "only the first %d problems are listed", MaxPerList))
	}
	return len(*l) < MaxPerList || severity == Error && !l.HasErrors()
}

// HasErrors reports whether the list holds more than warnings.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(d Diagnostic) bool { return d.Severity == Error })
}

// Only returns the diagnostics of one severity.
func (l List) Only(severity Severity) List {
	return slices.DeleteFunc(slices.Clone(l), func(d Diagnostic) bool { return d.Severity != severity })
}

// Sorted orders the list by place. It drops exact repeats, which come from files that
// several levels share, and a broken-link warning in the same place as a missing-file error.
func (l List) Sorted() List {
	byPlace := func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	}
	missing := slices.DeleteFunc(slices.Clone(l), func(d Diagnostic) bool { return d.Code != MissingFile })
	slices.SortFunc(missing, byPlace)
	sorted := slices.DeleteFunc(slices.Clone(l), func(d Diagnostic) bool {
		_, worse := slices.BinarySearchFunc(missing, d, byPlace)
		return worse && d.Code == BrokenLink
	})
	slices.SortFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(byPlace(a, b), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message), cmp.Compare(a.Where, b.Where))
	})
	return slices.Compact(sorted)
}
