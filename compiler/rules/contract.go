package rules

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
	"tilebake/internal/base/suggest"
)

func checkContracts(in Input) (problems diag.List) {
	if len(in.Config.Contracts) == 0 {
		return nil
	}
	index := config.NewIndex(in.Config.Contracts, func(c config.Contract) []string { return orEverything(c.Levels) })
	used := map[int]bool{}
	match := func(names ...string) (contracts []int) {
		for _, name := range names {
			for _, contract := range index.Files(source.Relative(in.Root, name)) {
				used[contract] = true
				contracts = append(contracts, contract)
			}
		}
		slices.Sort(contracts)
		return slices.Compact(contracts)
	}
	match(in.Failed...)
	sources, names, cache := slices.Clone(in.Failed), namesIn(in.Bundles), new(memo.Table)
	var checkers []*checker
	for i, b := range in.Bundles {
		for _, level := range b.Levels {
			// One file may hold many levels, so a glob may also name a level by its ID, after its bundle's folder.
			contracts := match(level.Source, path.Join(in.BundleDirs[i], level.ID))
			checkers = append(checkers, &checker{Input: &in, bundle: b, level: level, contracts: contracts, names: names, cache: cache})
			sources = append(sources, level.Source)
		}
	}
	for i, contract := range in.Config.Contracts {
		if len(sources) > 0 && !used[i] {
			problems.Add(diag.ContractUnused, contract.At, "", "this contract matches no level; the globs must match paths such as %q",
				source.Relative(in.Root, sources[0]))
		}
	}
	return append(problems, slices.Concat(parallel.Map(checkers, (*checker).run)...)...)
}

// A checker checks one level against its contracts.
type checker struct {
	*Input
	bundle    *bundle.Bundle
	level     *bundle.Level
	contracts []int
	names     map[string]map[string]bool
	cache     *memo.Table // shared by all the checkers
	problems  diag.List
}

func (c *checker) run() diag.List {
	for _, contract := range c.contracts {
		c.check(c.Config.Contracts[contract])
	}
	return c.problems
}

// A subject is what a contract speaks of: the map, a layer, an object or a
// spawn marker, which a game binds by type as it does an object.
type subject struct {
	layer, object int // as Locate takes them
	marker        *bundle.Marker
	name, class   string
	properties    bundle.Properties
}

func (c *checker) check(contract config.Contract) {
	for _, name := range slices.Sorted(maps.Keys(contract.Layers)) {
		c.checkLayer(name, contract.Layers)
	}
	c.checkProperties(c.wholeMap(), "the map", contract.MapProperties)
	if len(contract.Objects)+len(contract.ObjectProperties) == 0 {
		return
	}
	objects := c.objects()
	for _, want := range contract.Objects {
		c.checkCount(objects, want)
	}
	for _, object := range objects {
		if want, ok := contract.ObjectProperties[object.class]; ok {
			c.checkProperties(object, fmt.Sprintf("an object of type %q", object.class), want)
		}
	}
}

func (c *checker) wholeMap() subject {
	return subject{layer: -1, object: -1, properties: c.level.Properties}
}

func (c *checker) objects() (objects []subject) {
	for i, layer := range c.level.Layers {
		for j := range layer.Objects {
			o := &layer.Objects[j]
			objects = append(objects, subject{layer: i, object: j, name: o.Name, class: o.Type, properties: o.Properties})
		}
		for _, marker := range c.level.Markers(layer) {
			objects = append(objects, subject{
				layer: i, object: -1, marker: &marker, class: marker.Type, properties: c.level.Atlas.Kinds[marker.Kind].Properties,
			})
		}
	}
	return objects
}

func (c *checker) report(code diag.Code, s subject, format string, args ...any) {
	var where string
	if s.layer >= 0 {
		where = scene.Describe(c.level.Layers[s.layer], s.object)
		if s.marker != nil {
			cell := s.marker.Cell.Add(c.level.OriginCell) // as Tiled counts it
			where += fmt.Sprintf(", cell %d, %d", cell.X, cell.Y)
		}
	}
	c.problems.Add(code, c.Locate(c.level, s.layer, s.object), where, format, args...)
}

func (c *checker) checkLayer(name string, required map[string]string) {
	want := required[name]
	var spare []string // the layers that could be a typo for this one
	for i, layer := range c.level.Layers {
		if layer.Name == name {
			if want != config.AnyType && want != string(layer.Type) {
				c.report(diag.ContractLayer, subject{layer: i, object: -1}, "layer %q has type %s, and must have type %s", name, layer.Type, want)
			}
			return
		}
		if _, taken := required[layer.Name]; !taken {
			spare = append(spare, layer.Name)
		}
	}
	at := c.wholeMap()
	if near, ok := suggest.Nearest(name, spare); ok {
		at.layer = slices.IndexFunc(c.level.Layers, func(layer *bundle.Layer) bool { return layer.Name == near })
	}
	c.report(diag.ContractLayer, at, "the level needs a layer named %q%s", name, nearMiss(name, spare))
}

// nearMiss ends a message about something absent that is there under a like name.
func nearMiss(want string, present []string) string {
	if near, ok := suggest.Nearest(want, present); ok {
		return fmt.Sprintf(", and has %q; did you mean %q?", near, want)
	}
	return ""
}

func (c *checker) checkCount(objects []subject, want config.Objects) {
	var matches []subject
	for _, o := range objects {
		if cmp.Or(want.Type, o.class) == o.class && cmp.Or(want.Name, o.name) == o.name {
			matches = append(matches, o)
		}
	}
	var which string
	if want.Type != "" {
		which += fmt.Sprintf(" of type %q", want.Type)
	}
	if want.Name != "" {
		which += fmt.Sprintf(" named %q", want.Name)
	}
	switch low, high := want.Range(); {
	case len(matches) > high:
		c.report(diag.ContractObject, matches[high], "the level has too many objects%s: %d, and may have %d", which, len(matches), high)
	case len(matches) < low:
		need := "an object" + which
		if low > 1 {
			need = fmt.Sprintf("%d objects%s, not %d", low, which, len(matches))
		}
		at, hint := c.nearObject(objects, want)
		c.report(diag.ContractObject, at, "the level needs %s%s", need, hint)
	}
}

func (c *checker) nearObject(objects []subject, want config.Objects) (subject, string) {
	for _, o := range objects {
		if hint := cmp.Or(nearMiss(want.Type, []string{o.class}), nearMiss(want.Name, []string{o.name})); hint != "" {
			return o, hint
		}
		// Tiled shows names and hides classes, so people often fill in the wrong one.
		if want.Type != "" && o.class == "" && strings.EqualFold(o.name, want.Type) {
			return o, fmt.Sprintf(", and has one named %q; did you mean to set its class?", o.name)
		}
	}
	return c.wholeMap(), ""
}
