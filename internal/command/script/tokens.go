// Package script reads a game's BrightScript just far enough to find its method calls,
// their literal arguments, and where the objects that they are called on came from.
package script

import "strings"

// A token is a name or number in lower case, a string with its quotes, or one other character.
type token struct {
	text   string
	offset int
	end    int // the index after it; for an opening bracket, after its closing one
}

func (t token) isName() bool { return t.text != "" && isNameByte(t.text[0]) }

func (t token) isString() bool { return len(t.text) > 1 && t.text[0] == '"' }

// value is a string's content.
func (t token) value() string {
	return strings.ReplaceAll(strings.TrimSuffix(t.text[1:], `"`), `""`, `"`)
}

// key is a name or a string as the key of an associative array.
func (t token) key() string {
	if t.isString() {
		return strings.ToLower(t.value())
	}
	return t.text
}

func isNameByte(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

type tokens []token

// at returns an empty token beyond either end.
func (all tokens) at(i int) token {
	if i < 0 || i >= len(all) {
		return token{end: i + 1}
	}
	return all[i]
}

// tokenize leaves out spaces and comments. It takes any text, however broken.
func tokenize(code string) (all tokens) {
	var open []int // the brackets that have not been closed
	for offset := 0; offset < len(code); {
		t := token{text: firstToken(code[offset:]), offset: offset, end: len(all) + 1}
		offset += len(t.text)
		if t.isName() {
			t.text = strings.ToLower(t.text)
		}
		switch t.text {
		case " ", "\t", "\r", "?": // a?.b is read as a.b
			continue
		case "'", "rem":
			comment, _, _ := strings.Cut(code[offset:], "\n")
			offset += len(comment)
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
	case isNameByte(code[0]):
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
