package brs

import (
	"bytes"
	"strings"
)

// translate appends a source file as it ships: with its macros expanded, and without comments or indentation.
func (m macros) translate(code []byte, source string) []byte {
	for line := range sourceLines(source, false) {
		if line == "" {
			continue
		}
		for expanded := range strings.SplitSeq(m.inline(line, 0), "\n") {
			// bslint's default style, since games lint these files with their own: commas between members, and no "then" before a block.
			if isMember(expanded) && !bytes.HasSuffix(code, []byte("{\n")) {
				code = append(bytes.TrimSuffix(code, []byte("\n")), ",\n"...)
			}
			code = append(m.appendWords(code, strings.TrimSuffix(expanded, " then")), '\n')
		}
	}
	return code
}

// isMember reports whether a line starts with a key of an associative array.
func isMember(line string) bool {
	_, rest := cutWord(line)
	return strings.HasPrefix(rest, ":")
}

// appendWords replaces constants with their values, and ends each variable's name with an
// underscore. On a Roku a function of the game's would hide a variable that has the same name.
func (m macros) appendWords(code []byte, text string) []byte {
	for text != "" {
		var word string
		word, text = cutWord(text)
		switch {
		case isVariable(word, text):
			code = append(append(code, word...), '_')
		case 'A' <= word[0] && word[0] <= 'Z' && m.constants[word] != "":
			code = append(code, m.constants[word]...)
		default:
			code = append(code, word...)
		}
	}
	return code
}

// isVariable tells a variable from a keyword, a function, a constant and a key such as the x of { x: 0 }.
func isVariable(word, rest string) bool {
	startsLow := 'a' <= word[0] && word[0] <= 'z' || word[0] == '_'
	return startsLow && !strings.HasPrefix(rest, ":") && !isKeyword(word)
}

func isKeyword(word string) bool {
	switch word {
	case "and", "as", "catch", "continue", "dim", "each", "else", "end", "exit", "false", "for", "function", "if", "in",
		"invalid", "m", "mod", "not", "or", "print", "return", "step", "sub", "then", "throw", "to", "true", "try", "type", "while":
		return true
	}
	return false
}

// cutWord takes a string, a name, a number or else one character off some code. A member's name keeps its dot.
func cutWord(text string) (word, rest string) {
	length := 1
	switch first := text[0]; {
	case first == '"':
		length = 2 + strings.IndexByte(text[1:], '"')
	case isNamePart(first) || first == '.' || first == '&':
		for length < len(text) && isNamePart(text[length]) {
			length++
		}
	}
	return text[:length], text[length:]
}

func isNamePart(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_'
}

func endsInString(code string) bool { return strings.Count(code, `"`)%2 == 1 }

func stripComment(line string) string {
	for i := range len(line) {
		if line[i] == '\'' && !endsInString(line[:i]) {
			return strings.TrimSpace(line[:i])
		}
	}
	return strings.TrimSpace(line)
}
