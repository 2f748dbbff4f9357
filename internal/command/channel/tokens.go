package channel

import (
	"slices"
	"strings"
)

// A token is a name, a number, a string with its quotes, a line's end, or any other single character.
type token struct {
	text        string // in lower case, as BrightScript ignores case
	offset, end int
}

type tokens []token

// tokenize splits BrightScript, and drops its comments and spaces.
func tokenize(code string) (all tokens) {
	for offset := 0; offset < len(code); {
		rest := code[offset:]
		length := max(1, len(identifier(rest)))
		switch {
		case rest[0] == '\'', strings.EqualFold(rest[:length], "rem") && all.at(len(all)-1) != ".":
			comment, _, _ := strings.Cut(rest, "\n")
			offset += len(comment)
			continue
		case rest[0] == '"':
			length = strings.IndexAny(rest[1:], "\"\n") + len(`""`)
		case rest[0] == '#':
			length += len(identifier(rest[1:]))
		}
		if !strings.Contains(" \t\r", rest[:1]) {
			all = append(all, token{strings.ToLower(rest[:length]), offset, offset + length})
		}
		offset += length
	}
	return all
}

// at returns the text of a token, or "" before the first and after the last.
func (t tokens) at(i int) string {
	if i < 0 || i >= len(t) {
		return ""
	}
	return t[i].text
}

// created returns the quoted name of the component, if a call of CreateObject starts at a token.
func (t tokens) created(i int) string {
	if t.at(i) != "createobject" || t.at(i+1) != "(" {
		return ""
	}
	return t.at(i + 2)
}

// isKey reports whether a name is a key in an associative array's literal, which may be a reserved word.
func (t tokens) isKey(i int) bool {
	return t.at(i+1) == ":" && slices.Contains([]string{"{", ",", "\n"}, t.at(i-1))
}
