package script

import (
	"strconv"

	"tilebake/compiler/diag"
)

// A Call is a call of a method. Its names are in lower case.
type Call struct {
	Receiver  string // the last name before the dot
	Method    string
	Arguments []Expression

	receiver origin
}

// Argument returns an empty expression for an argument that the call leaves out.
func (c Call) Argument(index int) Expression {
	if index >= len(c.Arguments) {
		return Expression{}
	}
	return c.Arguments[index]
}

// An Expression is some tokens of a script.
type Expression struct {
	text       *diag.Text
	all        Tokens
	start, end int
}

// A Literal is a string in a script.
type Literal struct {
	Value string
	At    diag.Pos
}

// Literal returns the expression if it is just a string.
func (e Expression) Literal() (Literal, bool) {
	t := e.all.At(e.start)
	if e.end != e.start+1 || !t.isString() {
		return Literal{}, false
	}
	return t.literal(e.text), true
}

// Number returns the expression if it is just an integer, or else 0.
func (e Expression) Number() int {
	if e.end != e.start+1 {
		return 0
	}
	number, _ := strconv.Atoi(e.all[e.start].Text)
	return number
}

// Literals returns the expression if it is a string, or the items that are strings if it is an array.
func (e Expression) Literals() (literals []Literal) {
	items := []Expression{e}
	if e.isBracketed("[") {
		items = e.items()
	}
	for _, item := range items {
		if literal, ok := item.Literal(); ok {
			literals = append(literals, literal)
		}
	}
	return literals
}

// Field returns a member of an associative array that is written out, which is
// empty if the array has no such member. ok is false for any other expression.
func (e Expression) Field(name string) (value Expression, ok bool) {
	if !e.isBracketed("{") {
		return value, false
	}
	for _, item := range e.items() {
		if e.all[item.start].key() == name {
			item.start += 2 // past the key and its colon
			value = item
		}
	}
	return value, true
}

// IsEmpty reports whether there is no expression.
func (e Expression) IsEmpty() bool { return e.start >= e.end }

func (e Expression) isBracketed(opening string) bool {
	return !e.IsEmpty() && e.all[e.start].Text == opening && e.all[e.start].end == e.end
}

// items splits what lies in the brackets that the expression starts with, at commas and line ends.
func (e Expression) items() (items []Expression) {
	item := e
	item.start++
	closing := e.all[e.start].end - 1
	for i := item.start; i <= closing; i = e.all[i].end {
		if text := e.all[i].Text; text != "," && text != "\n" && i < closing {
			continue
		}
		item.end = i
		if !item.IsEmpty() {
			items = append(items, item)
		}
		item.start = i + 1
	}
	return items
}
