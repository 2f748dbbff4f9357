package tiled

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
)

// maxProperties bounds the values on one thing, since classes that hold classes
// can multiply them. tmx.MaxValues bounds those of a whole map or tileset.
const maxProperties = 10_000

// A resolver gives properties and objects their final values.
type resolver struct {
	*linker
	classes   *classes
	problems  *diag.List
	objectIDs func() map[int64]bool       // nil outside a map
	templates map[[2]string]*tmx.Template // by the file that refers to each, and the path as typed

	where  func() string // names the owner of the properties, when there is a problem
	values int           // made for that owner
	total  *int          // made for the map or tileset
	depth  int           // of classes inside classes
	spent  bool          // a limit has been reported, so no more is made
}

// resolve merges sets of properties, of which the first are their class's defaults. Later sets win.
func (r *resolver) resolve(where func() string, sets ...[]tmx.Property) bundle.Properties {
	r.where = where
	r.values = 0
	return r.merge(sets...)
}

func (r *resolver) merge(sets ...[]tmx.Property) bundle.Properties {
	if r.spent {
		return nil
	}
	all := make([]*tmx.Property, 0, 16)
	for _, set := range sets {
		for i := range set {
			all = append(all, &set[i])
		}
	}
	if len(all) == 0 {
		return nil
	}
	slices.SortStableFunc(all, func(a, b *tmx.Property) int { return cmp.Compare(a.Name, b.Name) })
	merged := make(bundle.Properties, 0, len(all))
	var declared *tmx.Property
	for i, p := range all {
		if i == 0 || all[i-1].Name != p.Name {
			declared = p
		}
		if i+1 == len(all) || all[i+1].Name != p.Name {
			merged = append(merged, r.convert(*p, declared))
		}
	}
	if r.verbatim {
		return merged
	}
	return scene.GatherArrays(merged, func(code diag.Code, name, message string) {
		i := slices.IndexFunc(all, func(p *tmx.Property) bool { return strings.HasPrefix(p.Name, name) })
		r.problems.Add(code, all[i].At, r.where(), "%s", message)
	})
}

// convert types a value. declared is the first property of that name, which
// knows the type when JSON does not say it.
func (r *resolver) convert(p tmx.Property, declared *tmx.Property) bundle.Property {
	if p.Guessed && !declared.Guessed && fits(p.Type, declared.Type) {
		p.Type, p.CustomType = declared.Type, declared.CustomType
	}
	out := bundle.Property{Name: p.Name, Type: p.Type, CustomType: p.CustomType}
	r.values++
	*r.total++
	if !r.spent && (r.values > maxProperties || *r.total > tmx.MaxValues) {
		r.problems.Add(diag.OverLimit, p.At, r.where(), "the property values are past the limit of %d on one thing, or of %d in a file", maxProperties, tmx.MaxValues)
		r.spent = true
	}
	ok := true
	switch text := strings.TrimSpace(p.Text); p.Type {
	case "int", "object":
		var number int64
		number, ok = parseInteger(cmp.Or(text, "0"))
		out.Value = number
		if p.Type == "object" && number != 0 && r.objectIDs != nil && !r.objectIDs()[number] {
			r.problems.Add(diag.MissingObject, p.At, r.where(), "property %q names object %d, which is not in the map", declared.Name, number)
		}
	case "float":
		out.Value, ok = tmx.ParseNumber(cmp.Or(text, "0"))
	case "bool":
		flag, err := strconv.ParseBool(cmp.Or(text, "false"))
		out.Value, ok = flag, err == nil
	case "color":
		out.Value = ""
		if text != "" {
			colour, valid := tmx.ParseColor(text)
			out.Value, ok = bundle.FormatColor(colour), valid
		}
	case "file":
		file := r.FileProperty(p.Text, p.At, r.where, r.problems)
		out.Type, out.Value = file.Type, file.Value
	case "class":
		out.Value = r.class(p)
	case "list":
		items := make([]bundle.Property, len(p.Members))
		for i := range p.Members {
			items[i] = r.convert(p.Members[i], &tmx.Property{Typed: scene.Typed{Name: declared.Name}, Guessed: true})
		}
		out.Value = items
	default: // Tiled reads a type that it does not know as text
		out.Type, out.Value = "string", p.Text
	}
	if !ok {
		r.problems.Add(diag.BadValue, p.At, r.where(), "property %q is of type %s, but its value is %.40q", p.Name, p.Type, p.Text)
	}
	return out
}

// fits reports whether a value of the declared type, once saved as JSON, would be guessed to have the other.
func fits(guessed, declared string) bool {
	switch guessed {
	case "int":
		return declared == "int" || declared == "float" || declared == "object"
	case "string":
		return declared == "string" || declared == "file" || declared == "color"
	}
	return guessed == declared
}

func parseInteger(text string) (int64, bool) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n, true
	}
	number, ok := tmx.ParseNumber(text) // JSON may say 1e+06
	return int64(number), ok && number == math.Trunc(number) && math.Abs(number) < 1<<53
}

func (r *resolver) class(p tmx.Property) bundle.Properties {
	defaults := r.classes.defaults(p.CustomType)
	// A list may hold the class that holds it, so only endless defaults are a cycle.
	if r.depth > scene.MaxNesting {
		r.problems.Add(diag.TemplateCycle, p.At, r.where(), "class %q contains itself", p.CustomType)
		r.spent = true
		return nil
	}
	r.depth++
	defer func() { r.depth-- }()
	return r.merge(defaults, p.Members)
}
