package channel

import (
	"fmt"

	"tilebake/bundle"
	"tilebake/internal/command/script"
)

// A vocabulary is the names that exist in a project.
type vocabulary struct {
	names    map[nameKind]map[string]bool
	computed map[nameKind]bool // the game adds more of these, which its code does not spell out
}

func newVocabulary(bundles []*bundle.Bundle, game *script.Game) vocabulary {
	v := vocabulary{map[nameKind]map[string]bool{}, map[nameKind]bool{}}
	for _, b := range bundles {
		v.addLevels(b)
		v.addSheets(b)
	}
	for _, call := range game.Calls {
		switch call.Method {
		case "addclip":
			v.addExpression(clipName, call.Argument(0))
		case "addobject":
			for key, kind := range map[string]nameKind{"type": objectType, "name": objectName} {
				value, isWrittenOut := call.Argument(1).Field(key)
				v.computed[kind] = v.computed[kind] || !isWrittenOut
				v.addExpression(kind, value)
			}
		}
	}
	return v
}

func (v vocabulary) add(kind nameKind, name string) {
	if v.names[kind] == nil {
		v.names[kind] = map[string]bool{}
	}
	if name != "" {
		v.names[kind][name] = true
	}
}

func (v vocabulary) addExpression(kind nameKind, name script.Expression) {
	if literal, ok := name.Literal(); ok {
		v.add(kind, literal.Value)
	} else if !name.IsEmpty() {
		v.computed[kind] = true
	}
}

func (v vocabulary) addLevels(b *bundle.Bundle) {
	for _, level := range b.Levels {
		for _, layer := range level.Layers {
			v.add(layerName, layer.Name)
			for i := range layer.Objects {
				v.add(objectType, layer.Objects[i].Type)
				v.add(objectName, layer.Objects[i].Name)
			}
		}
	}
	for _, atlas := range b.Atlases {
		for i := range atlas.Kinds {
			v.add(tileName, atlas.Kinds[i].Name())
			if spawn := atlas.Kinds[i].Properties.Get("spawn"); spawn != nil {
				v.add(objectType, fmt.Sprint(spawn))
			}
		}
		for _, tileset := range atlas.Tilesets {
			v.add(tilesetName, tileset.Name)
		}
	}
}

func (v vocabulary) addSheets(b *bundle.Bundle) {
	for _, sheet := range b.Sheets {
		for _, name := range sheet.ClipNames() {
			v.add(clipName, name)
		}
		for _, frame := range sheet.Frames {
			v.add(frameName, frame.Name)
			for _, box := range frame.Boxes {
				v.add(boxName, box.Name)
			}
		}
	}
}
