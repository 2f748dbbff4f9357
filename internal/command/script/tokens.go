// Package script reads a game's BrightScript just far enough to find its functions, its strings,
// its method calls, and where the objects that they are called on came from.
package script

import (
	"slices"
	"strings"

	"tilebake/compiler/diag"
)

// A Token is a name, a number, a string with its quotes, a line's end, or one other character.
type Token struct {
	Text   string // in lower case, as BrightScript ignores case
	Typed  string
	Offset int
	end    int // the index after it; for an opening bracket, after its closing one
}

func (t Token) isName() bool { return t.Text != "" && isNameByte(t.Text[0]) }

func (t Token) isString() bool { return len(t.Text) > 1 && t.Text[0] == '"' }

// value is a string's content.
func (t Token) value() string {
	return strings.ReplaceAll(strings.TrimSuffix(t.Typed[1:], `"`), `""`, `"`)
}

func (t Token) literal(text *diag.Text) Literal {
	return Literal{t.value(), diag.Pos{Text: text, Offset: t.Offset + len(`"`)}}
}

// key is a name or a string as the key of an associative array.
func (t Token) key() string {
	if t.isString() {
		return strings.ToLower(t.value())
	}
	return t.Text
}

func isNameByte(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

// Tokens are a script without its spaces and comments.
type Tokens []Token

// Tokenize takes any text, however broken.
func Tokenize(code string) (all Tokens) {
	var open []int // the brackets that have not been closed
	for offset := 0; offset < len(code); {
		typed := firstToken(code[offset:])
		t := Token{Text: strings.ToLower(typed), Typed: typed, Offset: offset, end: len(all) + 1}
		offset += len(typed)
		if t.Text == "'" || t.Text == "rem" && all.At(len(all)-1).Text != "." {
			comment, _, _ := strings.Cut(code[offset:], "\n")
			offset += len(comment)
			continue
		}
		switch t.Text {
		case " ", "\t", "\r", "?": // a?.b is read as a.b
			continue
		case "(", "[", "{":
			open = append(open, len(all))
		case ")", "]", "}":
			if len(open) > 0 {
				all[open[len(open)-1]].end = t.end
				open = open[:len(open)-1]
			}
		}
		all = append(all, t)
	}
	return all
}

func firstToken(code string) string {
	end := 1
	switch {
	case isNameByte(code[0]), code[0] == '#': // as in #if
		for end < len(code) && isNameByte(code[end]) {
			end++
		}
	case code[0] == '"':
		for inside := true; end < len(code) && code[end] != '\n' && (inside || code[end] == '"'); end++ {
			inside = inside != (code[end] == '"')
		}
	}
	return code[:end]
}

// At returns an empty token beyond either end.
func (all Tokens) At(i int) Token {
	if i < 0 || i >= len(all) {
		return Token{end: i + 1}
	}
	return all[i]
}

// IsKey reports whether a token is a key in an associative array's literal.
func (all Tokens) IsKey(i int) bool {
	return all.At(i+1).Text == ":" && slices.Contains([]string{"{", ",", "\n"}, all.At(i-1).Text)
}

// declares reports whether a token begins a function that has a name.
func (all Tokens) declares(i int) bool {
	before := all.At(i - 1).Text
	return (all[i].Text == "function" || all[i].Text == "sub") && all.At(i+1).isName() && (before == "" || before == "\n")
}

// Functions lists the name of each function that the script declares.
func (all Tokens) Functions() (names []Token) {
	for i := range all {
		if all.declares(i) {
			names = append(names, all[i+1])
		}
	}
	return names
}

// WholeStrings lists the strings to which nothing is added.
func (all Tokens) WholeStrings(text *diag.Text) (literals []Literal) {
	for i, t := range all {
		if t.isString() && all.At(i+1).Text != "+" {
			literals = append(literals, t.literal(text))
		}
	}
	return literals
}
