package packed

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"

	"tilebake/bundle"
)

// Records and tables are built as plain values, and then encoded. A slice is a JSON array. So is a struct,
// such as a row or a point: an array of its fields. A member, an element or a field that is nil is left out.
type (
	object []member
	member struct {
		name  string
		value any
	}
	list []any
	raw  []byte // JSON that is already encoded
)

// when gives a value that is left out unless the condition holds.
func when[T any](condition bool, value T) any {
	if condition {
		return value
	}
	return nil
}

// unless gives a value that is left out if it is the usual one, which the runtime assumes.
func unless[T comparable](value, usual T) any { return when(value != usual, value) }

// present copies the members that are not left out, so that a long literal can stay on the stack.
func (o object) present() object {
	return append(object{}, slices.DeleteFunc(o, func(m member) bool { return m.value == nil })...)
}

// each converts the items of a slice.
func each[T, R any](items []T, convert func(T) R) []R {
	converted := make([]R, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// named is a member whose name a user chose. brs-engine's ParseJson breaks on
// two names, so those get a mark, which the runtime takes off.
func named(name string, value any) member {
	const mark = "\x01"
	if _, text := value.(string); name == "kind" && !text || name == "hasOwnProperty" || strings.HasPrefix(name, mark) {
		name = mark + name
	}
	return member{name, value}
}

// encode gives JSON in printable ASCII, which survives any BrightScript source file or byte array.
func encode(value any) raw {
	w := writers.Get().(*writer)
	defer writers.Put(w)
	w.buf = w.buf[:0]
	w.value(value)
	return bytes.Clone(w.buf)
}

// Growing a new buffer for each value would cost more than writing it.
var writers = sync.Pool{New: func() any { return new(writer) }}

// A writer puts in the commas itself.
type writer struct{ buf []byte }

func (w *writer) value(value any) {
	switch value := value.(type) {
	case nil:
	case raw:
		w.buf = append(w.comma(), value...)
	case bool:
		w.buf = strconv.AppendBool(w.comma(), value)
	case list:
		w.open('[')
		for _, element := range value {
			w.value(element)
		}
		w.close(']')
	case object:
		w.open('{')
		for _, m := range value {
			if m.value != nil {
				w.key(m.name)
				w.value(m.value)
			}
		}
		w.close('}')
	case bundle.Properties:
		w.open('{')
		for _, p := range value {
			w.key(named(p.Name, p.Value).name)
			w.property(p)
		}
		w.close('}')
	default:
		w.reflected(reflect.ValueOf(value))
	}
}

// reflected writes a number, a string, a slice or a struct.
func (w *writer) reflected(v reflect.Value) {
	switch {
	case v.CanInt():
		w.buf = strconv.AppendInt(w.comma(), v.Int(), 10)
	case v.CanFloat():
		w.number(v.Float())
	case v.Kind() == reflect.String:
		w.text(v.String())
	case v.Kind() == reflect.Struct:
		w.array(v.NumField(), v.Field)
	default:
		w.array(v.Len(), v.Index)
	}
}

func (w *writer) array(length int, element func(int) reflect.Value) {
	w.open('[')
	for i := range length {
		switch v := element(i); v.Kind() {
		case reflect.Interface, reflect.Slice, reflect.Bool:
			w.value(v.Interface())
		default:
			w.reflected(v) // which spares the copy that Interface makes
		}
	}
	w.close(']')
}

// property writes a property's value, which keeps its type: a whole float is still a Float on the device.
func (w *writer) property(p bundle.Property) {
	switch value := p.Value.(type) {
	case nil:
		w.value(raw("null"))
	case float64:
		w.float(value)
	case []bundle.Property:
		w.open('[')
		for _, item := range value {
			w.property(item)
		}
		w.close(']')
	default:
		w.value(value)
	}
}

// comma returns the buffer, with a comma if the next value needs one.
func (w *writer) comma() []byte {
	if n := len(w.buf); n == 0 || w.buf[n-1] == '[' || w.buf[n-1] == '{' || w.buf[n-1] == ':' {
		return w.buf
	}
	return append(w.buf, ',')
}

func (w *writer) open(mark byte)  { w.buf = append(w.comma(), mark) }
func (w *writer) close(mark byte) { w.buf = append(w.buf, mark) }

func (w *writer) key(name string) {
	w.text(name)
	w.close(':')
}

func (w *writer) text(text string) {
	w.open('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			w.buf = append(w.buf, '\\', byte(r))
		case ' ' <= r && r <= '~':
			w.buf = append(w.buf, byte(r))
		case r == '\n':
			w.buf = append(w.buf, `\n`...)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				w.buf = fmt.Appendf(w.buf, `\u%04x`, unit)
			}
		}
	}
	w.close('"')
}

// number writes a whole value as an integer, so that it is an Integer on the device.
func (w *writer) number(value float64) {
	if value == math.Trunc(value) && math.Abs(value) <= math.MaxInt32 {
		w.buf = strconv.AppendInt(w.comma(), int64(value), 10)
	} else {
		w.float(value)
	}
}

// float writes the digits that BrightScript's 32-bit Float holds.
func (w *writer) float(value float64) {
	if math.IsNaN(value) {
		value = 0
	}
	start := len(w.buf)
	w.buf = strconv.AppendFloat(w.comma(), max(-math.MaxFloat32, min(value, math.MaxFloat32)), 'f', -1, 32)
	if !slices.Contains(w.buf[start:], '.') {
		w.buf = append(w.buf, ".0"...)
	}
}
