package rules

import (
	"fmt"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/internal/base/parallel"
)

// checkObjectIDs warns, once for each map, of objects whose key in a saved game
// is another's too, or will be once the map is edited. Hs2d has no such keys.
func checkObjectIDs(in Input) (problems diag.List) {
	for _, b := range in.Bundles {
		problems = append(problems, slices.Concat(parallel.Map(b.Levels, func(level *bundle.Level) (problems diag.List) {
			type place struct{ layer, object int }
			var missing, repeated []place
			seen := map[string]bool{}
			for i, layer := range level.Layers {
				for j := range layer.Objects {
					if id := layer.Objects[j].Label(); !layer.Objects[j].HasID() {
						missing = append(missing, place{i, j})
					} else if seen[id] {
						repeated = append(repeated, place{i, j})
					} else {
						seen[id] = true
					}
				}
			}
			report := func(code diag.Code, places []place, message string) {
				if len(places) > 0 {
					first := places[0]
					where := scene.Describe(level.Layers[first.layer], first.object)
					if len(places) > 1 { // not in the message, which is printed once for all the maps that share it
						where += fmt.Sprintf(", and %d more in this map", len(places)-1)
					}
					problems.Add(code, in.Locate(level, first.layer, first.object), where, "%s", message)
				}
			}
			report(diag.DuplicateObjectID, repeated, "an earlier object has this one's id, so they cannot be told apart in references and saved games")
			if in.Config.Target().Packed {
				report(diag.MissingObjectID, missing, "this object has no id, so its key changes when one before it is added or removed")
			}
			return problems
		})...)...)
	}
	return problems
}
