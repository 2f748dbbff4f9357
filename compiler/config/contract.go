package config

import (
	"math"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
)

// A Contract is what the game's code expects of some levels.
type Contract struct {
	Levels           []string                     `json:"levels"` // globs over maps; all, when empty
	Layers           map[string]string            `json:"layers"` // name to layer type
	Objects          []Objects                    `json:"objects"`
	MapProperties    map[string]string            `json:"mapProperties"`    // name to a Property, as text
	ObjectProperties map[string]map[string]string `json:"objectProperties"` // the same, by object type
	At               diag.Pos                     `json:"-"`
}

// Objects says how many objects of a type, of a name, or of both a level has.
type Objects struct {
	Type string `json:"type"`
	Name string `json:"name"`
	Min  *int   `json:"min"`
	Max  *int   `json:"max"`
}

// Range gives the bounds: at least one object, unless the contract says otherwise.
func (o Objects) Range() (low, high int) {
	high = math.MaxInt
	if o.Max != nil {
		high = *o.Max
	}
	if o.Min != nil {
		return *o.Min, high
	}
	return min(1, high), high
}

// Types that a contract can ask for, beside Tiled's own.
const (
	AnyType   = "any"
	LevelType = "level" // a property that names a level
	AssetType = "asset" // one that names any other file of a bundle
	NameType  = "name"  // one that holds an object's name
)

// Blank stands for a property's value in a pattern.
const Blank = "{}"

// A Property is what a contract asks of one property of a map or an object.
type Property struct {
	Type     string
	Optional bool
	Pattern  string // turns the property's value into a level's id or an asset's key
	Level    string // for NameType: another property, which names the level that has the object
}

// ParseProperty reads a type, then "?" if it is optional, then perhaps ":" and a pattern or a property.
func ParseProperty(text string) (p Property) {
	text, pattern, given := strings.Cut(text, ":")
	p.Type, p.Optional = strings.CutSuffix(text, "?")
	p.Pattern = Blank
	if p.Type == NameType {
		p.Level = pattern
	} else if given {
		p.Pattern = pattern
	}
	return p
}

func (p *parser) contract(key string, contract Contract) {
	p.globs(key+".levels", contract.Levels)
	for name, layerType := range contract.Layers {
		p.oneOf(member(key+".layers", name), layerType,
			string(bundle.TileLayer), string(bundle.ObjectLayer), string(bundle.ImageLayer), AnyType)
	}
	each(key+".objects", contract.Objects, func(key string, objects Objects) {
		if objects.Type == "" && objects.Name == "" {
			p.bad(key, "needs a type or a name")
		}
		low, high := objects.Range()
		p.between(key+".max", high, max(low, 0), math.MaxInt)
		p.between(key+".min", low, 0, math.MaxInt)
	})
	p.properties(key+".mapProperties", contract.MapProperties)
	for objectType, properties := range contract.ObjectProperties {
		p.properties(member(key+".objectProperties", objectType), properties)
	}
}

func (p *parser) properties(key string, types map[string]string) {
	for name, text := range types {
		key, want := member(key, name), ParseProperty(text)
		p.oneOf(key, want.Type, "string", "int", "float", "bool", "color", "file", "object", "class", "list", LevelType, AssetType, NameType, AnyType)
		switch {
		case want.Level != "" && ParseProperty(types[want.Level]).Type != LevelType:
			p.bad(key, "needs %q beside it, with the type %s", want.Level, LevelType)
		case want.Pattern != Blank && want.Type != LevelType && want.Type != AssetType:
			p.bad(key, "has a pattern, which only %s and %s take", LevelType, AssetType)
		case strings.Count(want.Pattern, Blank) != 1:
			p.bad(key, `needs one %s in its pattern, for the value, as in "level:maps/%[1]s"`, Blank)
		}
	}
}
