package config

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"tilebake/compiler/diag"
)

// Tiles gives tiles what their tilesets do not say, in every map that has such a tileset.
type Tiles struct {
	Tileset    string           `json:"tileset"` // a glob over tileset names
	IDs        []IDRange        `json:"ids"`     // all of them, when empty
	Properties map[string]Value `json:"properties"`
	Shape      [][]int          `json:"shape"` // a polygon's points, each x and y
	At         diag.Pos         `json:"-"`
}

// An IDRange includes both ends.
type IDRange struct{ First, Last int }

func (IDRange) forms() string { return `a tile's id, or a range such as "26-51"` }

// UnmarshalJSON takes either.
func (r *IDRange) UnmarshalJSON(text []byte) error {
	first, last := string(text), string(text)
	if text[0] == '"' {
		first, last, _ = strings.Cut(string(text[1:len(text)-1]), "-")
	}
	low, errLow := strconv.ParseUint(first, 10, 31)
	high, errHigh := strconv.ParseUint(last, 10, 31)
	r.First, r.Last = int(low), int(high)
	return errors.Join(errLow, errHigh)
}

// A Value is a property's, as bundle.Property has it.
type Value struct {
	Type  string
	Value any
}

func (Value) forms() string { return "true, false, a number or a string" }

// UnmarshalJSON takes the type from how the value is written.
func (v *Value) UnmarshalJSON(text []byte) error {
	err := json.Unmarshal(text, &v.Value)
	switch v.Value.(type) {
	case string:
		v.Type = "string"
	case bool:
		v.Type = "bool"
	case float64:
		v.Type = "float"
		if !bytes.ContainsAny(text, ".eE") {
			var whole int64
			err = json.Unmarshal(text, &whole)
			*v = Value{"int", whole}
		}
	default:
		return errors.ErrUnsupported
	}
	return err
}

// maxShapePoints keeps a shape cheap, since every tile of an entry gets a copy.
const maxShapePoints = 64

func (p *parser) tiles(key string, entry Tiles) {
	p.required(key+".tileset", entry.Tileset)
	p.pattern(key+".tileset", entry.Tileset)
	if p.has(key+".ids") && entry.IDs == nil {
		p.bad(key+".ids", "is empty: leave it out to mean every tile")
	}
	for i, r := range entry.IDs {
		if r.First > r.Last {
			p.bad(element(key+".ids", i), "must start with its lower id")
		}
	}
	if given := p.has(key + ".shape"); given && (len(entry.Shape) < 3 || len(entry.Shape) > maxShapePoints) {
		p.bad(key+".shape", "must be from 3 to %d points, as in [[0, 16], [16, 0], [16, 16]]", maxShapePoints)
	} else if !given && entry.Properties == nil {
		p.bad(key, `needs "properties" or a "shape"`)
	}
	for i, point := range entry.Shape {
		p.pair(element(key+".shape", i), point, "[x, y]", -maxFrameSide, maxFrameSide)
	}
}
