package ldtk

import (
	"encoding/hex"
	"image"
	"image/color"
	"math"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
)

// cellCentres returns a function that finds the centre of a layer's cell, in the level's pixels.
func cellCentres(grid int, offset image.Point) func(cell image.Point) bundle.Point {
	return func(cell image.Point) bundle.Point {
		half := float64(grid) / 2
		return toPoint(cell.Mul(grid).Add(offset)).Add(bundle.Point{X: half, Y: half})
	}
}

// A fieldReader turns one field into a property.
type fieldReader struct {
	*levelReader
	*field
	centres func(cell image.Point) bundle.Point
	owner   func() string
}

// fields leaves out those that are null.
func (r *levelReader) fields(fields []field, centres func(image.Point) bundle.Point, owner func() string) bundle.Properties {
	var properties bundle.Properties
	for i, f := range fields {
		if f.Value.Value != nil {
			property := fieldReader{r, &fields[i], centres, owner}.convert(f.Type, f.Value.Value)
			property.Name = f.Identifier
			properties = append(properties, property)
		}
	}
	return bundle.Properties{}.With(properties)
}

func (f fieldReader) convert(fieldType string, value any) bundle.Property {
	text, isText := value.(string)
	number, isNumber := value.(float64)
	members, hasMembers := value.(map[string]any)
	items, isList := value.([]any)
	_, isBool := value.(bool)
	colour, isColour := parseColour(text)
	itemType, isArray := strings.CutPrefix(fieldType, "Array<")
	_, enum, isEnum := strings.Cut(fieldType, "Enum.")
	switch {
	case value == nil: // an item of an array, which keeps its place
		return bundle.Property{Type: "string"}
	case isArray && isList:
		list := make([]bundle.Property, len(items))
		for i, item := range items {
			list[i] = f.convert(strings.TrimSuffix(itemType, ">"), item)
		}
		return bundle.Property{Type: "list", Value: list}
	case fieldType == "Int" && isNumber && number == math.Trunc(number) && math.Abs(number) < 1<<53:
		return whole("", int(number))
	case fieldType == "Float" && isNumber:
		return bundle.Property{Type: "float", Value: number}
	case fieldType == "Bool" && isBool:
		return bundle.Property{Type: "bool", Value: value}
	case (fieldType == "String" || fieldType == "Multilines") && isText:
		return bundle.Property{Type: "string", Value: text}
	case isEnum && !isArray && isText:
		return bundle.Property{Type: "string", CustomType: enum, Value: text}
	case fieldType == "Color" && isColour:
		return bundle.Property{Type: "color", Value: bundle.FormatColor(colour)}
	case fieldType == "FilePath" && isText:
		return f.build.FileProperty(text, f.placeInProject(), f.owner, &f.problems)
	case fieldType == "Point" && hasMembers:
		return f.point(members)
	case fieldType == "Tile" && hasMembers:
		return f.tile(members)
	case fieldType == "EntityRef" && hasMembers:
		return f.reference(members)
	}
	f.problems.Add(diag.BadValue, f.position(f.Value.Offset), f.owner(), "field %q has a value that is not of its type, %.40q", f.Identifier, f.Type)
	return bundle.Property{Type: "string"}
}

// placeInProject is where the field is, or else its level. Paths start from the project's file, even in a level's own.
func (f fieldReader) placeInProject() diag.Pos {
	if f.file != f.project.name {
		return f.listedAt
	}
	return f.position(f.Value.Offset)
}

func whole(name string, value int) bundle.Property {
	return bundle.Property{Name: name, Type: "int", Value: int64(value)}
}

func wholeIn(members map[string]any, name string) int {
	number, _ := members[name].(float64)
	return int(min(max(number, math.MinInt32), math.MaxInt32))
}

func textIn(members map[string]any, name string) string {
	text, _ := members[name].(string)
	return text
}

// class takes members that are sorted by name.
func class(name string, members ...bundle.Property) bundle.Property {
	return bundle.Property{Type: "class", CustomType: name, Value: bundle.Properties(members)}
}

func (f fieldReader) point(members map[string]any) bundle.Property {
	cell := image.Pt(wholeIn(members, "cx"), wholeIn(members, "cy"))
	centre := f.centres(cell)
	return class("Point", whole("column", cell.X), whole("row", cell.Y),
		bundle.Property{Name: "x", Type: "float", Value: centre.X}, bundle.Property{Name: "y", Type: "float", Value: centre.Y})
}

func (f fieldReader) tile(members map[string]any) bundle.Property {
	x, y, id, tilesetName := wholeIn(members, "x"), wholeIn(members, "y"), 0, ""
	if t := f.project.tilesets[wholeIn(members, "tilesetUid")]; t != nil {
		pitch := t.def.Grid + t.def.Spacing
		id = (y-t.def.Padding)/pitch*t.def.Columns + (x-t.def.Padding)/pitch
		tilesetName = t.Name
	} else {
		f.problems.Add(diag.BrokenLink, f.position(f.Value.Offset), f.owner(), "field %q names a tile of a tileset that the project does not define", f.Identifier)
	}
	return class("Tile", whole("height", wholeIn(members, "h")), whole("id", id), bundle.Property{Name: "tileset", Type: "string", Value: tilesetName},
		whole("width", wholeIn(members, "w")), whole("x", x), whole("y", y))
}

// reference gives the IDs of an entity and of its level. The project has warned of those that lead nowhere.
func (f fieldReader) reference(members map[string]any) bundle.Property {
	levelID := ""
	if target := f.project.levelByIID[textIn(members, "levelIid")]; target != nil {
		levelID = f.build.LevelID(target.name)
	}
	return class(bundle.ObjectReference,
		bundle.Property{Name: "id", Type: "string", Value: textIn(members, "entityIid")}, bundle.Property{Name: "level", Type: "string", Value: levelID})
}

// parseColour reads #rrggbb.
func parseColour(text string) (color.NRGBA, bool) {
	digits, hasMark := strings.CutPrefix(text, "#")
	rgb, err := hex.DecodeString(digits)
	if !hasMark || err != nil || len(rgb) != 3 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{rgb[0], rgb[1], rgb[2], 255}, true
}
