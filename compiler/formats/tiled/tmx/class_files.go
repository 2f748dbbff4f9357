package tmx

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/support/source"
)

// The types of document that define classes.
const (
	ProjectType = "project"
	// objectTypes is a file that Tiled wrote with Export Types, or before 1.9 with
	// the Object Types Editor. It is named for the XML form's root element.
	objectTypes = "objecttypes"
	// namedList is JSON that Tiled would take for object types, but did not write.
	namedList = "list"
)

func (r *reader) readProject(e *element) *Project {
	project := &Project{RulesFile: r.ref(e, "automappingRulesFile"), ObjectTypes: r.link(e, "objectTypesFile")}
	for folder := range e.children("folders") {
		project.Folders = append(project.Folders, Ref{folder.text, r.at(folder)})
	}
	for definition := range e.children("propertyType") {
		if definition.get("type") == "class" {
			class := Class{Name: definition.get("name"), Members: r.custom(definition)}
			for use := range definition.children("useAs") {
				class.UseAs = append(class.UseAs, use.text)
			}
			if class.UseAs == nil { // before Tiled 1.9, a class was only ever a property's value
				class.UseAs = []string{"property"}
			}
			project.Classes = append(project.Classes, class)
		}
	}
	for definition := range e.children("objecttype") {
		project.Classes = append(project.Classes, Class{
			Name: definition.get("name"), UseAs: []string{"object", "tile"}, Members: r.properties(nil, definition, "property"),
		})
	}
	return project
}

// translateList gives a JSON array of object types or of custom types a project's shape.
func translateList(list *value) *element {
	e := &element{name: objectTypes, offset: list.offset}
	for i := range list.items {
		item := &list.items[i]
		if item.member("name").kind != '"' {
			return &element{}
		}
		if item.has("id") { // as Tiled tells the two apart
			e.append(translate("propertyType", item))
		} else {
			definition := e.append(translateProperties(item.member("properties"), &value{}))
			definition.name = "objecttype"
			definition.attrs = []attr{{"name", item.member("name").text}}
		}
		if !isExportedType(item) {
			e.name = namedList
		}
	}
	if len(list.items) == 0 {
		e.name = namedList
	}
	return e
}

// isExportedType is strict, since a game's own data may be a list of things with names.
func isExportedType(v *value) bool {
	typed := func(list *value) bool {
		return list.kind == '[' && !slices.ContainsFunc(list.items, func(p value) bool { return !p.has("name") || !p.has("type") || !p.has("value") })
	}
	switch kind := v.member("type").text; {
	case !v.has("id"):
		return len(v.items) == 3 && strings.HasPrefix(v.member("color").text, "#") && typed(v.member("properties"))
	case kind == "class":
		return typed(v.member("members"))
	default:
		return kind == "enum" && v.has("storageType") && v.has("values")
	}
}

// DefinesClasses reports whether a file is a Tiled project or, under any name, an
// export of its types. One with Tiled's usual name counts even if it is broken, so
// that it gets an error and the maps do not quietly lose their defaults.
func DefinesClasses(files *source.Files, name string) bool {
	switch base := strings.ToLower(path.Base(name)); {
	case path.Ext(base) == ".tiled-project" || base == "objecttypes.xml":
		return true
	case base == "objecttypes.json" || base == "propertytypes.json":
		document := Load(files, name)
		return document.Type == objectTypes || document.Problems.HasErrors()
	case path.Ext(base) != ".json" && path.Ext(base) != ".xml":
		return false
	}
	data := files.Read(name).Data
	head := source.Text(data[:min(len(data), 1024)])
	has := func(key string) bool { return bytes.Contains(data, []byte(`"`+key+`"`)) }
	isList := strings.HasPrefix(strings.TrimSpace(head), "[") && (has("members") || has("storageType") || has("color") && has("properties"))
	return (isList || strings.Contains(head, "<"+objectTypes)) && Load(files, name).Type == objectTypes
}
