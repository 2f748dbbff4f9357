package tmx

import (
	"cmp"
	"encoding/hex"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
)

// A reader fills the model from elements, noting each bad value and going on.
type reader struct {
	text     *diag.Text
	problems diag.List
	links    []Link
	linked   map[string]bool
	isXML    bool
	infinite bool // an infinite map's layer may have no chunk
	cells    int  // read so far
	bytes    int  // of memory that the model takes so far
}

func (r *reader) at(e *element) diag.Pos { return diag.Pos{Text: r.text, Offset: e.offset} }

func (r *reader) ref(e *element, name string) Ref { return Ref{e.get(name), r.at(e)} }

// link is ref for a tileset, template or image. It also notes that this file depends on that one.
func (r *reader) link(e *element, name string) Ref {
	ref := r.ref(e, name)
	if ref.Path != "" && !r.linked[ref.Path] {
		r.linked[ref.Path] = true
		r.links = append(r.links, Link{ref, e.name == "image"})
	}
	return ref
}

func (r *reader) report(code diag.Code, e *element, format string, args ...any) {
	r.problems.Add(code, r.at(e), describe(e), format, args...)
}

func describe(e *element) string {
	switch e.name {
	case "layer", "objectgroup", "imagelayer", "group":
		return "layer " + strconv.Quote(e.get("name"))
	case "tileset":
		return "tileset " + strconv.Quote(e.get("name"))
	case "object", "tile":
		return e.name + " " + e.get("id")
	}
	return ""
}

func (r *reader) badValue(e *element, name, want string) {
	r.report(diag.BadValue, e, "%s is %.40q, but must be %s", name, e.get(name), want)
}

// ParseNumber reads a finite number.
func ParseNumber(text string) (float64, bool) {
	if n, err := strconv.Atoi(text); err == nil {
		return float64(n), true
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

func (r *reader) number(e *element, name string, fallback float64) float64 {
	text := e.peek(name)
	if text == "" {
		return fallback
	}
	number, ok := ParseNumber(text)
	if !ok || math.Abs(number) > scene.MaxCoordinate {
		r.badValue(e, name, "a number within ±"+strconv.Itoa(scene.MaxCoordinate))
		return fallback
	}
	return number
}

func (r *reader) point(e *element, x, y string, fallback float64) bundle.Point {
	return bundle.Point{X: r.number(e, x, fallback), Y: r.number(e, y, fallback)}
}

// integer reads a whole number from low to high. One that is absent is 0.
func (r *reader) integer(e *element, name string, low, high int) int {
	number, ok := ParseNumber(cmp.Or(e.peek(name), "0"))
	if !ok || number != math.Trunc(number) || number < float64(low) || number > float64(high) {
		r.badValue(e, name, "a whole number from "+strconv.Itoa(low)+" to "+strconv.Itoa(high))
		return max(low, 0)
	}
	return int(number)
}

func (r *reader) count(e *element, name string) int { return r.integer(e, name, 0, math.MaxInt32) }

func (r *reader) flag(e *element, name string, fallback bool) bool {
	text := e.peek(name)
	if text == "" {
		return fallback
	}
	flag, err := strconv.ParseBool(text)
	if err != nil {
		r.badValue(e, name, "true or false")
	}
	return flag
}

// choice reads one of the options, of which the first is the default.
func (r *reader) choice(e *element, name string, options ...string) string {
	text := cmp.Or(e.get(name), options[0])
	if !slices.Contains(options, text) {
		r.badValue(e, name, "one of "+strings.Join(options, ", "))
	}
	return text
}

// ParseColor reads #AARRGGBB, #RRGGBB, #RGB or an SVG name. The # may be absent.
func ParseColor(text string) (color.NRGBA, bool) {
	if named, ok := colornames.Map[strings.ToLower(text)]; ok {
		return color.NRGBA(named), true
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits = "ff" + digits
	}
	argb, err := hex.DecodeString(digits)
	if err != nil || len(argb) != 4 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{R: argb[1], G: argb[2], B: argb[3], A: argb[0]}, true
}

func (r *reader) color(e *element, name string, fallback color.NRGBA) color.NRGBA {
	if e.get(name) == "" {
		return fallback
	}
	c, ok := ParseColor(e.get(name))
	if !ok {
		r.badValue(e, name, "a colour: #RRGGBB or #AARRGGBB")
	}
	// Tiled ignores a colour that has no #, except for an image's "trans" in XML, which it writes that way.
	if _, err := strconv.ParseUint(e.get(name), 16, 32); err == nil && (name != "trans" || !r.isXML) {
		return fallback
	}
	return c
}

// classOf reads the class of a tile or an object, which is called "type" except in Tiled 1.9.
func classOf(e *element) string { return cmp.Or(e.get("class"), e.get("type")) }

// custom reads the properties that users can attach to nearly anything.
func (r *reader) custom(e *element) (properties []Property) {
	r.bytes += memory.Element
	for list := range e.children("properties") {
		properties = r.properties(properties, list, "property")
	}
	return properties
}

func (r *reader) properties(list []Property, parent *element, name string) []Property {
	list = slices.Grow(list, parent.count(name))
	for e := range parent.children(name) {
		r.bytes += memory.Value
		p := Property{CustomType: e.get("propertytype"), Guessed: e.has("guessed")}
		p.Typed = scene.Typed{At: r.at(e), Name: e.get("name"), Type: cmp.Or(e.get("type"), e.get("guessed"), "string")}
		if e.has("value") || e.has("default") { // objecttypes.xml has the second
			p.Text = cmp.Or(e.get("value"), e.get("default"))
		} else {
			p.Text = strings.Clone(e.text) // or it would keep the whole file in memory
		}
		if e.first != nil {
			p.Members = r.properties(r.custom(e), e, "item")
		}
		list = append(list, p)
	}
	return list
}
