package tmx

import (
	"cmp"
	"strings"
)

// translate gives a JSON object the shape of the TMX element with that name.
func translate(name string, v *value) *element {
	e := &element{name: name, offset: v.offset, attrs: make([]attr, 0, len(v.items))}
	for i := range v.items {
		switch m := &v.items[i]; m.key {
		case "layers":
			for j := range m.items {
				layerType := m.items[j].member("type").text
				e.append(translate(strings.Replace(layerType, "tilelayer", "layer", 1), &m.items[j]))
			}
		case "tilesets", "objects", "propertyTypes", "maps", "patterns":
			e.appendAll(strings.TrimSuffix(m.key, "s"), m)
		case "tiles":
			e.appendTiles(m)
			e.tiles = m.tiles
		case "tileproperties":
			for j := range m.items {
				tile := &m.items[j]
				types := v.member("tilepropertytypes").member(tile.key)
				e.add("tile", tile, attr{"id", tile.key}).append(translateProperties(tile, types))
			}
		case "properties", "members":
			e.append(translateProperties(m, v.member("propertytypes")))
		case "animation":
			e.add(m.key, m).appendAll("frame", m)
		case "tileoffset", "grid", "objectgroup", "tileset", "object":
			if m.kind == '{' {
				e.append(translate(m.key, m))
			}
		case "image":
			e.add(m.key, m, attr{"source", m.text}, attr{"trans", v.member("transparentcolor").text},
				attr{"width", v.member("imagewidth").text}, attr{"height", v.member("imageheight").text})
		case "data":
			if !v.has("chunks") {
				e.add("data", m, dataAttrs(m, v)...).text = m.text
			}
		case "chunks":
			data := e.add("data", m)
			for j := range m.items {
				chunk := translate("chunk", &m.items[j])
				data.append(chunk)
				if cells := chunk.child("data"); cells != nil {
					chunk.text = cells.text
					data.attrs = dataAttrs(m.items[j].member("data"), v)
				}
			}
		case "ellipse", "point", "capsule":
			if m.kind == 't' {
				e.add(m.key, m)
			}
		case "polygon", "polyline":
			var points strings.Builder
			for j := range m.items {
				points.WriteString(m.items[j].member("x").text + "," + m.items[j].member("y").text + " ")
			}
			e.add(m.key, m, attr{"points", points.String()})
		case "text":
			if m.kind == '{' {
				e.append(translate(m.key, m)).text = m.member("text").text
			}
		case "folders", "useAs":
			for j := range m.items {
				e.add(m.key, &m.items[j]).text = m.items[j].text
			}
		default:
			if m.kind != '{' && m.kind != '[' && m.kind != 'n' {
				e.attrs = append(e.attrs, attr{m.key, m.text})
			}
		}
	}
	return e
}

func (e *element) add(name string, from *value, attrs ...attr) *element {
	return e.append(&element{name: name, offset: from.offset, attrs: attrs})
}

func (e *element) appendAll(name string, list *value) {
	for i := range list.items {
		e.append(translate(name, &list.items[i]))
	}
}

// appendTiles also takes the form before Tiled 1.2: an object keyed by ID.
func (e *element) appendTiles(tiles *value) {
	for i := range tiles.items {
		tile := e.append(translate("tile", &tiles.items[i]))
		if tiles.kind == '{' {
			tile.attrs = append(tile.attrs, attr{"id", tiles.items[i].key})
		}
	}
}

func dataAttrs(data, layer *value) []attr {
	if data.kind == '[' {
		return []attr{{"encoding", "csv"}}
	}
	return []attr{{"encoding", cmp.Or(layer.member("encoding").text, "base64")}, {"compression", layer.member("compression").text}}
}

// translateProperties takes an array of properties, or bare values by name:
// those of a class, or those before Tiled 1.2, with their types apart.
func translateProperties(list, types *value) *element {
	e := &element{name: "properties", offset: list.offset}
	for i := range list.items {
		if item := &list.items[i]; list.kind == '{' {
			e.append(translateValue("property", item, item.key, types.member(item.key).text, ""))
		} else {
			e.append(translateTyped("property", item))
		}
	}
	return e
}

func translateTyped(name string, v *value) *element {
	custom := v.member("propertytype").text + v.member("propertyType").text // projects spell it the second way
	e := translateValue(name, v.member("value"), v.member("name").text, v.member("type").text, custom)
	e.offset = v.offset
	return e
}

func translateValue(name string, v *value, propertyName, propertyType, custom string) *element {
	typeAttr := attr{"type", propertyType}
	if propertyType == "" {
		typeAttr = attr{"guessed", guessType(v)}
	}
	e := &element{name: name, offset: v.offset}
	e.attrs = []attr{{"name", propertyName}, typeAttr, {"propertytype", custom}, {"value", v.text}}
	if v.kind == '{' {
		e.append(translateProperties(v, &value{}))
	} else {
		for i := range v.items {
			if item := &v.items[i]; item.has("type") && item.has("value") {
				e.append(translateTyped("item", item))
			} else {
				e.append(translateValue("item", item, "", "", ""))
			}
		}
	}
	return e
}

func guessType(v *value) string {
	switch v.kind {
	case '{':
		return "class"
	case '[':
		return "list"
	case 't', 'f':
		return "bool"
	case '0':
		if strings.ContainsAny(v.text, ".eE") {
			return "float"
		}
		return "int"
	}
	return "string"
}
