package tmx

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// peek passes over space, and returns the byte after it, or 0 at the end.
func (p *jsonParser) peek() byte {
	for ; p.at < len(p.body); p.at++ {
		if c := p.body[p.at]; !isSpace(c) {
			return c
		}
	}
	return 0
}

func isSpace(c byte) bool { return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t') }

func (p *jsonParser) skip(c byte) bool {
	found := p.peek() == c
	if found {
		p.at++
	}
	return found
}

// quoted reads a string. One with no escapes is not copied.
func (p *jsonParser) quoted() (string, bool) {
	body, start, escaped := p.body, p.at, false
	for i := start + 1; i < len(body) && body[i] >= ' '; i++ {
		switch body[i] {
		case '\\':
			escaped = true
			i++
		case '"':
			p.at = i + 1
			if !escaped {
				return body[start+1 : i], true
			}
			text, err := jsontext.AppendUnquote(nil, body[start:p.at])
			return string(text), err == nil
		}
	}
	return "", false
}

// literal reads a number, true, false or null.
func (p *jsonParser) literal() (kind jsontext.Kind, text string, ok bool) {
	rest := p.body[p.at:]
	for _, word := range [...]string{"true", "false", "null"} {
		if strings.HasPrefix(rest, word) {
			p.at += len(word)
			return jsontext.Kind(word[0]), strings.TrimSuffix(word, "null"), true
		}
	}
	n, whole := 0, true
	for ; n < len(rest) && (rest[n]-'0' <= 9 || strings.IndexByte("+-.eE", rest[n]) >= 0); n++ {
		whole = whole && rest[n]-'0' <= 9
	}
	p.at += n
	return '0', rest[:n], whole && (n == 1 || n > 1 && rest[0] != '0') || jsontext.Value(rest[:n]).IsValid()
}

// cells passes over an array if it holds nothing but whole numbers.
func (p *jsonParser) cells() bool {
	body := p.body
	for i := p.at + 1; i < len(body); i++ {
		switch c := body[i]; {
		case isSpace(c):
			continue
		case strings.HasPrefix(body[i:], fourEmpty):
			i += len(fourEmpty) - 1
		case c == '0':
			i++
		case c-'1' <= 8:
			for i++; i < len(body) && body[i]-'0' <= 9; {
				i++
			}
		default:
			return false
		}
		for i < len(body) && isSpace(body[i]) {
			i++
		}
		if i == len(body) || body[i] != ',' {
			closed := i < len(body) && body[i] == ']'
			if closed {
				p.at = i + 1
			}
			return closed
		}
	}
	return false
}
