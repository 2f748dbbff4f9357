package tmx

import (
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/scene"
)

// A value is a node of a JSON file.
type value struct {
	key    string
	kind   jsontext.Kind
	offset int
	text   string // of a scalar, or the inside of an array of cells
	items  []value
	tiles  *tileList // of an embedded tileset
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

// A jsonParser is several times as fast as a library's, since it copies no text, and skips cell data and
// tiles that another map has too. It only notices that a file is malformed; jsontext then says why.
type jsonParser struct {
	body   string
	at     int
	values int
	limit  *syntaxError
	known  knownTiles

	// The items of the arrays and objects that are still being read, and of those that are done.
	// Their memory is reused for the next file.
	open, closed []value
}

var jsonParsers = sync.Pool{New: func() any { return new(jsonParser) }}

// A place is where a value lies, as far as that changes how it is read.
type place int

const (
	anywhere place = iota
	custom         // in properties, where "data" is a name like any other
	top
	inTilesets
	inTileset
)

func (at place) enter(key string) place {
	switch {
	case at == custom || key == "properties" || key == "members":
		return custom
	case at == top && key == "tilesets", at == inTilesets:
		return at + 1
	}
	return anywhere
}

// parseJSON calls use with the value at an offset, which is valid only until use returns.
func parseJSON(body string, offset int, known knownTiles, use func(*value) *element) (*element, *syntaxError) {
	p := jsonParsers.Get().(*jsonParser)
	defer jsonParsers.Put(p)
	*p = jsonParser{body: body, at: offset, known: known, open: p.open[:0], closed: p.closed[:0]}
	root, ok := p.read("", 0, anywhere)
	p.peek() // which passes over any space at the end
	switch {
	case p.limit != nil:
		return nil, p.limit
	case !ok:
		return nil, explain(body)
	case offset == 0 && p.at < len(body):
		return nil, malformed(p.at, "there is more after the end of the JSON value")
	}
	return use(&root), nil
}

func explain(body string) *syntaxError {
	_, err := jsontext.NewDecoder(strings.NewReader(body), jsontext.AllowDuplicateNames(true)).ReadValue()
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return malformed(len(body), "the file is cut short: it ends inside a JSON value")
	}
	return malformed(int(syntax.ByteOffset), "this is not valid JSON: %v", syntax.Err)
}

// read reads the next value. in is the place of the array or object that holds it.
func (p *jsonParser) read(key string, depth int, in place) (v value, ok bool) {
	v = value{key: key, kind: jsontext.Kind(p.peek()), offset: p.at}
	p.values++
	if depth > scene.MaxNesting || p.values > MaxValues {
		p.limit = withinLimits(p.at, depth, p.values)
		return v, false
	}
	switch {
	case v.kind == '"':
		v.text, ok = p.quoted()
	case v.kind != '{' && v.kind != '[':
		v.kind, v.text, ok = p.literal()
	case depth == 0:
		ok = p.container(&v, depth, top)
	case v.kind == '[' && key == "data" && in != custom:
		ok = p.cells() || p.container(&v, depth, custom)
		if ok {
			v.text = p.body[v.offset+1 : p.at-1]
		}
	case v.kind == '[' && key == "tiles" && in == inTileset:
		ok = p.tiles(&v, depth)
	default:
		ok = p.container(&v, depth, in.enter(key))
	}
	return v, ok
}

func (p *jsonParser) container(v *value, depth int, at place) bool {
	first, end := len(p.open), byte(']')
	if v.kind == '{' {
		end = '}'
	}
	for p.at++; !p.skip(end); {
		key, ok := "", len(p.open) == first || p.skip(',')
		if ok && v.kind == '{' {
			key, ok = p.key()
		}
		if !ok {
			return false
		}
		item, ok := p.read(key, depth+1, at)
		if !ok {
			return false
		}
		p.open = append(p.open, item)
	}
	items := p.open[first:]
	if cap(p.closed)-len(p.closed) < len(items) {
		p.closed = make([]value, 0, max(len(items), min(2*cap(p.closed)+256, 1<<15)))
	}
	p.closed = append(p.closed, items...)
	v.items = p.closed[len(p.closed)-len(items):]
	p.open = p.open[:first]
	return true
}

// key reads a member's name, and the colon after it.
func (p *jsonParser) key() (string, bool) {
	if p.peek() != '"' {
		return "", false
	}
	key, ok := p.quoted()
	return key, ok && p.skip(':')
}
