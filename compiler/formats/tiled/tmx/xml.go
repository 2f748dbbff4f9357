package tmx

import (
	"cmp"
	"errors"
	"html"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"

	"tilebake/compiler/diag"
)

// xmlParser builds elements whose strings are parts of the file's text. The
// lexer is several times as fast as encoding/xml, but leaves nesting to us.
type xmlParser struct {
	body   string
	input  *parse.Input
	lexer  *xml.Lexer
	values int

	// This memory is reused for the next file, since a file's elements are not needed once its model is made.
	scratch  []byte // a copy of the text with one spare byte, since the lexer writes to its input
	elements blocks[element]
	attrs    blocks[attr]
}

var xmlParsers = sync.Pool{New: func() any { return new(xmlParser) }}

// blocks hold items that never move, so that elements can point to them.
type blocks[T any] struct {
	all  [][]T
	used int
	open []T // the block that is being filled
}

// makeRoom goes on to the next block unless the open one can take some more items.
func (b *blocks[T]) makeRoom(items int) {
	if cap(b.open)-len(b.open) < items {
		if b.used == len(b.all) {
			b.all = append(b.all, make([]T, 0, 256))
		}
		b.open = b.all[b.used]
		b.used++
	}
}

// parse returns the root element, which is valid until the parser is used again.
func (p *xmlParser) parse(body string) (*element, *syntaxError) {
	*p = xmlParser{body: body, scratch: p.scratch[:0], elements: blocks[element]{all: p.elements.all}, attrs: blocks[attr]{all: p.attrs.all}}
	p.scratch = append(slices.Grow(p.scratch, len(body)+1), body...)
	p.input = parse.NewInputBytes(p.scratch)
	p.lexer = xml.NewLexer(p.input)
	var document element
	if err := p.content(&document, 0); err != nil {
		return nil, err
	}
	if document.first == nil {
		return nil, malformed(len(body), "the file has no element")
	}
	if second := document.first.next; second != nil {
		return nil, malformed(second.offset, "there is more after the end of <%s>", document.first.name)
	}
	return document.first, nil
}

// content reads up to the end tag of parent.
func (p *xmlParser) content(parent *element, depth int) *syntaxError {
	var text []string
	for {
		token, raw := p.lexer.Next()
		end := p.input.Offset()
		start := end - len(raw)
		switch token {
		case xml.StartTagToken:
			if err := p.element(parent, p.body[start+1:end], start, depth+1); err != nil {
				return err
			}
		case xml.TextToken:
			if parent.first == nil && parent.cells == nil {
				text = append(text, p.body[start:end])
			}
		case xml.CDATAToken:
			text = append(text, html.EscapeString(string(p.lexer.Text())))
		case xml.EndTagToken:
			if raw[len(raw)-1] != '>' {
				return p.stopped(parent.name)
			}
			if string(p.lexer.Text()) != parent.name || depth == 0 {
				return malformed(start, "</%.40s> does not close <%.40s>", p.lexer.Text(), parent.name)
			}
			if parent.first == nil {
				parent.text = strings.Join(text, "")
			}
			var err *syntaxError
			if parent.name != "data" && parent.name != "chunk" {
				parent.text, err = unescape(strings.ReplaceAll(parent.text, "\r\n", "\n"), parent.offset)
			}
			return err
		case xml.ErrorToken:
			if depth == 0 && errors.Is(p.lexer.Err(), io.EOF) {
				return nil
			}
			return p.stopped(parent.name)
		}
	}
}

func (p *xmlParser) stopped(inside string) *syntaxError {
	if errors.Is(p.lexer.Err(), io.EOF) {
		return malformed(len(p.body), "the file is cut short: it ends inside <%.40s>", inside)
	}
	return malformed(p.input.Offset(), "the file has a zero byte")
}

// element reads from just after a start tag's name to the end of the element.
func (p *xmlParser) element(parent *element, name string, offset, depth int) *syntaxError {
	p.attrs.makeRoom(16)
	first := len(p.attrs.open)
	token, raw := p.lexer.Next()
	for ; token == xml.AttributeToken; token, raw = p.lexer.Next() {
		a, err := p.attribute(name, len(raw))
		if err == nil {
			err = withinLimits(offset, depth, p.values+len(p.attrs.open)-first)
		}
		if err != nil {
			return err
		}
		p.attrs.open = append(p.attrs.open, a)
	}
	if token == xml.ErrorToken {
		return p.stopped(name)
	}

	start := element{name: name, offset: offset, attrs: slices.Clip(p.attrs.open[first:])}
	var e *element // nil for a cell
	if name == "tile" && (parent.name == "data" || parent.name == "chunk") {
		if err := addCell(parent, &start); err != nil {
			return err
		}
		p.attrs.open = p.attrs.open[:first]
	} else {
		p.elements.makeRoom(1)
		p.elements.open = append(p.elements.open, start)
		e = parent.append(&p.elements.open[len(p.elements.open)-1])
		p.values += 1 + len(e.attrs)
	}
	if err := withinLimits(offset, depth, p.values); err != nil || token != xml.StartTagCloseToken {
		return err
	}
	if e == nil {
		e = &element{name: name}
	}
	return p.content(e, depth)
}

func (p *xmlParser) attribute(inside string, length int) (attr, *syntaxError) {
	end := p.input.Offset()
	start := end - length
	for p.body[start] <= ' ' && start < end-1 {
		start++
	}
	name := p.body[start:min(end, start+len(p.lexer.Text()))]
	quoted := p.body[end-len(p.lexer.AttrVal()) : end]
	if n := len(quoted); n < 2 || quoted[0] != quoted[n-1] || quoted[0] != '"' && quoted[0] != '\'' {
		if end == len(p.body) {
			return attr{}, p.stopped(inside)
		}
		return attr{}, malformed(start, "attribute %.40q of <%.40s> has no quoted value", name, inside)
	}
	value := quoted[1 : len(quoted)-1]
	if value != string(p.lexer.AttrVal()[1:len(quoted)-1]) {
		// XML turns each line end or tab in a value into one space.
		value = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ", "\t", " ").Replace(value)
	}
	value, err := unescape(value, start)
	return attr{name, value}, err
}

// unescape refuses all but XML's own entities, where html would let them pass.
func unescape(text string, offset int) (string, *syntaxError) {
	for _, rest, found := strings.Cut(text, "&"); found; _, rest, found = strings.Cut(rest, "&") {
		name, _, ended := strings.Cut(rest[:min(len(rest), 12)], ";")
		if !ended || !strings.HasPrefix(name, "#") && !slices.Contains([]string{"amp", "lt", "gt", "quot", "apos"}, name) {
			return "", malformed(offset, "%q is not one of XML's entities; write & as &amp;", "&"+name)
		}
	}
	return html.UnescapeString(text), nil
}

func addCell(data, tile *element) *syntaxError {
	gid, err := strconv.ParseUint(cmp.Or(tile.peek("gid"), "0"), 10, 32)
	if err != nil {
		return &syntaxError{diag.BadCellData, tile.offset, "gid " + strconv.Quote(tile.peek("gid")) + " is not a tile number"}
	}
	data.cells = append(data.cells, int32(gid))
	return nil
}
