package channel

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/internal/base/suggest"
	"tilebake/internal/command/script"
)

// A nameKind is a kind of thing that a game names in its code, as the messages call it.
type nameKind string

const (
	layerName   nameKind = "layer"
	objectType  nameKind = "object type"
	objectName  nameKind = "object name"
	tileName    nameKind = "tile name"
	tilesetName nameKind = "tileset"
	clipName    nameKind = "clip"
	frameName   nameKind = "frame"
	boxName     nameKind = "box"
)

// An owner is one of the runtime's objects. Its names are in lower case.
type owner struct {
	makers  []string                    // the functions and methods that return one
	methods map[string]map[int]nameKind // what each method names, by the index of the argument
}

var owners = []owner{
	{[]string{"load", "loaddata"}, map[string]map[int]nameKind{
		"getlayer": {0: layerName}, "setlayervisible": {0: layerName}, "setlayeroffset": {0: layerName}, "setlayerparallax": {0: layerName},
		"gettilekinds": {0: layerName}, "gettilekindat": {2: layerName}, "gettileat": {2: layerName}, "issolidtile": {2: layerName}, "settilekind": {3: layerName},
		"getsolidrects": {0: layerName}, "getsolidrectsin": {1: layerName}, "getcollisionshapes": {0: layerName}, "getcollisionshapesin": {1: layerName},
		"movebox": {3: layerName}, "castray": {4: layerName},
		"getobjects": {0: layerName}, "getobjectsin": {1: layerName}, "addobject": {0: layerName},
		"getobjectsbytype": {0: objectType}, "getmarkers": {0: objectType}, "bindentity": {0: objectType},
		"findobjectbyname": {0: objectName}, "getobjectsbyname": {0: objectName}, "bindentitybyname": {0: objectName},
		"findkind": {0: tileName}, "findkindintileset": {0: tilesetName}, "findtileset": {0: tilesetName},
	}},
	{[]string{"hs2dlevelrenderer"}, map[string]map[int]nameKind{
		"drawlayers": {3: layerName, 4: layerName}, "drawsorted": {3: layerName},
	}},
	{[]string{"loadsprite"}, map[string]map[int]nameKind{
		"play": {0: clipName}, "hasclip": {0: clipName}, "getregions": {0: clipName}, "setframe": {0: frameName}, "getbox": {0: boxName},
	}},
}

type kindAndName struct {
	kind nameKind
	name string
}

// checkLiteralNames warns of each literal name of a layer, a clip or the like that exists nowhere in the project.
func (p *Package) checkLiteralNames(game *script.Game) {
	uses := namesUsed(game)
	if len(uses) == 0 {
		return
	}
	known := newVocabulary(p.Result.Bundles, game)
	for _, use := range slices.SortedFunc(maps.Keys(uses), compareUses) {
		if known.names[use.kind][use.name] || len(p.Diagnostics) > diag.MaxPerList {
			continue
		}
		hint := suggest.DidYouMean(use.name, slices.Sorted(maps.Keys(known.names[use.kind])))
		// A game that computes such names may make any. Then only what looks like a slip is reported.
		if known.computed[use.kind] && (hint == "" || game.MayCompute(use.name, len(uses[use])) || p.assetsHold(use.name)) {
			continue
		}
		for _, at := range uses[use] {
			p.Diagnostics.Add(diag.UnknownName, at, "", "the project has no %s %q%s", use.kind, use.name, hint)
		}
	}
}

func compareUses(a, b kindAndName) int {
	return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.name, b.name))
}

// namesUsed finds where the game hands each literal name to the runtime.
func namesUsed(game *script.Game) map[kindAndName][]diag.Pos {
	uses := map[kindAndName][]diag.Pos{}
	for _, call := range game.Calls {
		for _, owner := range owners {
			for index, kind := range owner.methods[call.Method] {
				for _, literal := range call.Argument(index).Literals() {
					if use := (kindAndName{kind, literal.Value}); use.name != "" && game.IsCalledOn(call, owner.makers...) {
						uses[use] = append(uses[use], literal.At)
					}
				}
			}
		}
	}
	return uses
}

func (p *Package) assetsHold(name string) bool {
	return slices.ContainsFunc(p.Result.Bundles, func(b *bundle.Bundle) bool {
		return slices.ContainsFunc(b.Assets, func(asset bundle.Asset) bool { return bytes.Contains(asset.Data, []byte(name)) })
	})
}
