// Package message prints diagnostics: for people, for programs, and as GitHub
// annotations.
package message

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"tilebake/compiler/diag"
)

// Show turns a path in the compiler's file system into one that users know.
type Show func(path string) string

// A Cause is the repeats of one problem: diagnostics with one code and message.
type Cause diag.List

// Fold groups a list by cause. Errors come last, where a terminal leaves them
// in view; otherwise the list's order is kept.
func Fold(list diag.List) []Cause {
	type key struct {
		code         diag.Code
		message, fix string
	}
	var causes []Cause
	for _, severity := range []diag.Severity{diag.Warning, diag.Error} {
		seen := map[key]int{}
		for _, d := range list.Only(severity) {
			i, ok := seen[key{d.Code, d.Message, d.Fix}]
			if !ok {
				i = len(causes)
				causes = append(causes, nil)
				seen[key{d.Code, d.Message, d.Fix}] = i
			}
			causes[i] = append(causes[i], d)
		}
	}
	return causes
}

// Repeats counts a cause's occurrences and names a few after the first. It is
// empty for a cause that occurs once.
func (c Cause) Repeats(show Show) string {
	const named = 2
	if len(c) == 1 {
		return ""
	}
	var places []string
	for _, d := range c[1:min(len(c), 1+named)] {
		places = append(places, Place(d, show))
	}
	text := fmt.Sprintf("%d times: also at %s", len(c), strings.Join(places, ", "))
	if rest := len(c) - 1 - named; rest > 0 {
		text += fmt.Sprintf(" and %d more", rest)
	}
	return text
}

// Place is "path:line:column", or just the path when the whole file is meant.
func Place(d diag.Diagnostic, show Show) string {
	if d.Line == 0 {
		return show(d.File)
	}
	return fmt.Sprintf("%s:%d:%d", show(d.File), d.Line, d.Column)
}

// Summary counts a list in words: "2 errors, 1 warning", or "no problems".
func Summary(list diag.List) string {
	var parts []string
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		if n := len(list.Only(severity)); n > 0 {
			parts = append(parts, Count(n, string(severity)))
		}
	}
	if parts == nil {
		return "no problems"
	}
	return strings.Join(parts, ", ")
}

// Count is "1 level" or "2 levels".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Safe spells out the characters that would act on a terminal or reorder a
// line, so that users' text stays text.
func Safe(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
