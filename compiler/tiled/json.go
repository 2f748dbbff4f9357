package tiled

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// A value is a node of a JSON file.
type value struct {
	key    string
	kind   jsontext.Kind
	offset int
	text   string // of a scalar, or the inside of an array of cells
	items  []value
}

func (v *value) member(key string) *value {
	for i := range v.items {
		if v.items[i].key == key {
			return &v.items[i]
		}
	}
	return &value{offset: v.offset}
}

func (v *value) has(key string) bool { return v.member(key).kind != 0 }

type jsonParser struct {
	body    string
	decoder *jsontext.Decoder
	values  int
}

func parseJSON(body string, data []byte) (*value, *syntaxError) {
	p := jsonParser{body: body, decoder: jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true))}
	root := new(value)
	if err := p.read(root, false); err != nil {
		return nil, err
	}
	end := p.nextOffset()
	if _, err := p.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, malformed(end, "there is more after the end of the JSON value")
	}
	return root, nil
}

// nextOffset is where the next token starts.
func (p *jsonParser) nextOffset() int {
	i := int(p.decoder.InputOffset())
	for i < len(p.body) && (p.body[i] <= ' ' || p.body[i] == ',' || p.body[i] == ':') {
		i++
	}
	return i
}

// read fills v. In custom properties, "data" is a name like any other.
func (p *jsonParser) read(v *value, custom bool) *syntaxError {
	v.offset = p.nextOffset()
	v.kind = p.decoder.PeekKind()
	p.values++
	if err := withinLimits(v.offset, p.decoder.StackDepth(), p.values); err != nil {
		return err
	}
	if v.kind == '[' && v.key == "data" && !custom {
		raw, err := p.decoder.ReadValue()
		if err == nil {
			v.text = p.body[v.offset+1 : v.offset+len(raw)-1]
		}
		return p.failure(err)
	}
	if err := p.token(&v.text); err != nil || v.kind != '{' && v.kind != '[' {
		return err
	}
	custom = custom || v.key == "properties" || v.key == "members"
	for next := p.decoder.PeekKind(); next != '}' && next != ']'; next = p.decoder.PeekKind() {
		v.items = append(v.items, value{})
		item := &v.items[len(v.items)-1]
		if v.kind == '{' {
			if err := p.token(&item.key); err != nil {
				return err
			}
		}
		if err := p.read(item, custom); err != nil {
			return err
		}
	}
	_, err := p.decoder.ReadToken()
	return p.failure(err)
}

// token reads a token's text, as a part of the file where it has no escapes.
func (p *jsonParser) token(text *string) *syntaxError {
	start := p.nextOffset()
	token, err := p.decoder.ReadToken()
	if err != nil {
		return p.failure(err)
	}
	switch raw := p.body[start:p.decoder.InputOffset()]; token.Kind() {
	case '"':
		if *text = raw[1 : len(raw)-1]; strings.Contains(raw, `\`) {
			*text = token.String()
		}
	case '0', 't', 'f':
		*text = raw
	}
	return nil
}

func (p *jsonParser) failure(err error) *syntaxError {
	if err == nil {
		return nil
	}
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return malformed(len(p.body), "the file is cut short: it ends inside a JSON value")
	}
	return malformed(int(syntax.ByteOffset), "this is not valid JSON: %v", syntax.Err)
}
