package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/diag"
	"tilebake/internal/base/suggest"
)

// Parse reads a config over the defaults. If it reports errors, it returns the
// defaults alone.
func Parse(text *diag.Text) (Config, diag.List) {
	p := parser{text: text, places: map[string]diag.Pos{}, reported: map[diag.Pos]bool{}}

	// Syntax comes first, so that the walk below meets no error but its own.
	var whole jsontext.Value
	if err := json.Unmarshal([]byte(text.Body), &whole); err != nil {
		p.syntaxError(err)
		return Default(), p.problems
	}
	config := Default()
	p.decoder = jsontext.NewDecoder(strings.NewReader(text.Body))
	p.decode(reflect.ValueOf(&config).Elem(), "")
	if config.Version > Version {
		p.problems = nil // they would be keys of the newer format
		p.bad("version", "is %d, which needs a newer tilebake", config.Version)
	} else {
		p.validate(&config)
	}
	if p.problems.HasErrors() {
		return Default(), p.problems.Sorted()
	}
	return config, nil
}

// A parser fills a Config as json.Unmarshal would, but notes where each value
// lies, and goes on after a problem.
type parser struct {
	text     *diag.Text
	decoder  *jsontext.Decoder
	places   map[string]diag.Pos // by key, as in "bundles[0].name"
	reported map[diag.Pos]bool
	problems diag.List
}

func (p *parser) syntaxError(err error) {
	at := diag.Pos{Text: p.text}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		at.Offset, err = int(syntax.ByteOffset), syntax.Err
	}
	switch rest := p.text.Body[min(at.Offset, len(p.text.Body)):]; {
	case strings.HasPrefix(rest, "<<<<<<<"):
		err = errors.New("it has merge-conflict markers")
	case strings.HasPrefix(rest, "/"):
		err = errors.New("JSON has no comments")
	case strings.IndexAny(rest, "}]") == 0 && strings.HasSuffix(strings.TrimSpace(p.text.Body[:at.Offset]), ","):
		err = errors.New("JSON allows no comma before } or ]")
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("it ends too soon")
	}
	p.problems.Add(diag.BadConfig, at, "", "not valid JSON: %v", err)
}

// next is the position of the token that the decoder reads next.
func (p *parser) next() diag.Pos {
	rest := strings.TrimLeft(p.text.Body[p.decoder.InputOffset():], " \t\r\n,:")
	return diag.Pos{Text: p.text, Offset: len(p.text.Body) - len(rest)}
}

func (p *parser) token() string {
	token, _ := p.decoder.ReadToken()
	return token.String()
}

func (p *parser) decode(into reflect.Value, key string) {
	p.places[key] = p.next()
	switch kind, found := into.Kind(), p.decoder.PeekKind(); {
	case kind == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		p.decode(into.Elem(), key)
	case kind == reflect.Struct && found == '{' && !into.Type().Implements(reflect.TypeFor[twoForms]()):
		p.decodeStruct(into, key)
	case kind == reflect.Map && found == '{':
		into.Set(reflect.MakeMap(into.Type()))
		for p.token(); p.decoder.PeekKind() != '}'; {
			name, value := p.token(), reflect.New(into.Type().Elem()).Elem()
			p.decode(value, member(key, name))
			into.SetMapIndex(reflect.ValueOf(name), value)
		}
		p.token()
	case kind == reflect.Slice && found == '[':
		for p.token(); p.decoder.PeekKind() != ']'; {
			i := into.Len()
			into.Set(reflect.Append(into, reflect.Zero(into.Type().Elem())))
			p.decode(into.Index(i), element(key, i))
		}
		p.token()
	default:
		value, _ := p.decoder.ReadValue()
		if found == 'n' || json.Unmarshal(value, into.Addr().Interface()) != nil {
			p.bad(key, "must be %s", describe(into.Type()))
		}
	}
}

func (p *parser) decodeStruct(into reflect.Value, key string) {
	if at := into.FieldByName("At"); at.IsValid() {
		at.Set(reflect.ValueOf(p.places[key]))
	}
	known := keysOf(into.Type())
	for p.token(); p.decoder.PeekKind() != '}'; {
		at, name := p.next(), p.token()
		if i := slices.Index(known, name); i >= 0 {
			p.decode(into.Field(i), member(key, name))
			continue
		}
		p.problems.Add(diag.UnknownKey, at, "", "unknown key %q%s", member(key, name), hint(name, into.Type()))
		p.reported[p.places[key]] = true // it is likely the key that seems to be missing
		_ = p.decoder.SkipValue()
	}
	p.token()
}

// keysOf lists a struct's keys in the order of its fields, of which At is the last.
func keysOf(t reflect.Type) (keys []string) {
	for field := range t.Fields() {
		if key := field.Tag.Get("json"); key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

// hint suggests a key of an object within t, or of t, or else lists t's keys.
func hint(name string, t reflect.Type) string {
	for i, key := range keysOf(t) {
		if inner := t.Field(i).Type; inner.Kind() == reflect.Struct && slices.Contains(keysOf(inner), name) {
			return fmt.Sprintf("; did you mean to put it in %q?", key)
		}
	}
	return cmp.Or(suggest.DidYouMean(name, keysOf(t)), "; the keys here are "+strings.Join(keysOf(t), ", "))
}

// twoForms is a value that may be written in either of two ways, and says which.
type twoForms interface{ forms() string }

func describe(t reflect.Type) string {
	if either, ok := reflect.TypeAssert[twoForms](reflect.Zero(t)); ok {
		return either.forms()
	}
	switch t.Kind() {
	case reflect.Struct:
		return "an object, in { }, with keys from " + strings.Join(keysOf(t), ", ")
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.String:
		return "a string"
	case reflect.Slice:
		return "a list, in [ ]"
	default:
		return "an object, in { }"
	}
}

func member(key, name string) string { return strings.TrimPrefix(key+"."+name, ".") }

func element(key string, i int) string { return fmt.Sprintf("%s[%d]", key, i) }

// bad reports a value, once. One that is absent is reported at the object that
// lacks it.
func (p *parser) bad(key, format string, args ...any) {
	at, ok := p.places[key]
	for outer := key; !ok; at, ok = p.places[outer] {
		outer = outer[:max(0, strings.LastIndexAny(outer, ".["))]
	}
	if !p.reported[at] {
		p.reported[at] = true
		p.problems.Add(diag.BadConfig, at, "", "%s %s", cmp.Or(key, "the config"), fmt.Sprintf(format, args...))
	}
}
