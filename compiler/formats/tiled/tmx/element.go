package tmx

import (
	"bytes"
	"fmt"
	"iter"
	"strings"

	"github.com/zeebo/xxh3"

	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
)

// MaxValues bounds a file's elements and attributes, cells aside. It is checked before memory is spent.
const MaxValues = 1_000_000

// An element is a node of TMX. JSON is translated into the same shape, so that
// one reader serves both formats.
type element struct {
	name        string
	offset      int
	attrs       []attr
	text        string
	cells       []int32 // of <tile> children, which are too many to be elements
	tiles       *tileList
	first, last *element
	next        *element
}

type attr struct{ name, value string }

func (e *element) append(child *element) *element {
	if e.last == nil {
		e.first = child
	} else {
		e.last.next = child
	}
	e.last = child
	return child
}

func (e *element) lookup(name string) (value string, ok bool) {
	for i := range e.attrs {
		if e.attrs[i].name == name {
			return e.attrs[i].value, true
		}
	}
	return "", false
}

// get returns a copy, so that the model does not hold on to the file's text.
func (e *element) get(name string) string { return strings.Clone(e.peek(name)) }

func (e *element) peek(name string) string {
	value, _ := e.lookup(name)
	return value
}

func (e *element) has(name string) bool {
	_, ok := e.lookup(name)
	return ok
}

func (e *element) children(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for child := e.first; child != nil; child = child.next {
			if child.name == name && !yield(child) {
				return
			}
		}
	}
}

func (e *element) child(name string) *element {
	for child := range e.children(name) {
		return child
	}
	return nil
}

func (e *element) count(name string) (n int) {
	for range e.children(name) {
		n++
	}
	return n
}

// digest hashes a tileset's element without its tiles, and without firstgid, which differs from map to map.
func (e *element) digest() uint64 {
	sum := xxh3.HashStringSeed(e.text, xxh3.HashString(e.name))
	for _, a := range e.attrs {
		if a.name != "firstgid" {
			sum = xxh3.HashStringSeed(a.value, xxh3.HashStringSeed(a.name, sum))
		}
	}
	for child := e.first; child != nil; child = child.next {
		if child.name != "tile" {
			sum = mix(sum, child.digest())
		}
	}
	return sum
}

func mix(sum, next uint64) uint64 { return sum*1099511628211 + next }

// A syntaxError ends the parsing of a file.
type syntaxError struct {
	code    diag.Code
	offset  int
	message string
}

func malformed(offset int, format string, args ...any) *syntaxError {
	return &syntaxError{diag.BadSyntax, offset, fmt.Sprintf(format, args...)}
}

// withinLimits checks how deep a parser is, and how much it has made.
func withinLimits(offset, depth, values int) *syntaxError {
	switch {
	case depth > scene.MaxNesting:
		return &syntaxError{diag.OverLimit, offset, fmt.Sprintf("the file nests deeper than the limit of %d levels", scene.MaxNesting)}
	case values > MaxValues:
		return &syntaxError{diag.OverLimit, offset, fmt.Sprintf("the file has more than the limit of %d elements and values", MaxValues)}
	}
	return nil
}

// tooManyValues estimates a large file's values from its punctuation, so that
// most files past the limit are refused before any is stored.
func tooManyValues(data []byte) *syntaxError {
	if len(data) < 4*MaxValues {
		return nil
	}
	count := func(text string) int { return bytes.Count(data, []byte(text)) }
	xml := count("<") - count("</") + count(`="`) - 2*count("<tile gid=") - count("<tile/>") - count("<tile />")
	return withinLimits(0, 0, max(xml, count("{")+count(`":`)))
}
