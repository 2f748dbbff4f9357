package channel

import (
	"path"
	"slices"
	"strings"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/command/disk"
)

const scheme = "pkg:/"

// checkAddress warns if a string is the whole address of a file which is not shipped.
func (p *Package) checkAddress(at diag.Pos, address string, byPath index) {
	if !p.isMissing(address, byPath) {
		return
	}
	name := address[len(scheme):]
	why := p.hostedAt(name)
	if _, isSource := slices.BinarySearch(p.Result.Sources, path.Join(p.deploy.RootDir, name)); isSource {
		why = `: the maps use it, so it ships only if "ship" in tilebake.json names it`
	} else if file, ok := p.roles[path.Join(p.root, name)]; ok && file.Role != Chosen {
		why = ": " + file.Why
	}
	p.Diagnostics.Add(diag.NotShipped, at, "", "%s is not in the zip%s", address, why)
}

func (p *Package) isMissing(address string, byPath index) bool {
	isAddress := len(address) > len(scheme) && strings.EqualFold(address[:len(scheme)], scheme)
	if !isAddress || len(p.Diagnostics) > diag.MaxPerList {
		return false
	}
	isTemplate := strings.ContainsAny(address, "{}$%*")
	inFolder := func(e Entry) bool {
		return disk.Within(strings.ToLower(address[len(scheme):]), strings.ToLower(e.Path))
	}
	return !isTemplate && len(path.Ext(address)) > 1 && byPath.resolve(address) == nil && !p.mayBeCompiled(address) && !slices.ContainsFunc(p.Entries, inFolder)
}

// mayBeCompiled reports whether a file may be missing only because the compiler failed.
func (p *Package) mayBeCompiled(address string) bool {
	return p.failed() && (strings.Contains(address, tree.BundlesDir+"/") || strings.Contains(address, brs.Dir+"/"))
}

// checkLevels looks at the addresses in levels' properties. Those that were typed
// as such are text to the compiler, which does not know the zip.
func (p *Package) checkLevels(byPath index) {
	seen := map[*bundle.Property]bool{} // levels and objects share what they inherit
	var check func(level *bundle.Level, properties []bundle.Property)
	check = func(level *bundle.Level, properties []bundle.Property) {
		if len(properties) == 0 || seen[&properties[0]] {
			return
		}
		seen[&properties[0]] = true
		for _, property := range properties {
			switch value := property.Value.(type) {
			case string:
				if p.isMissing(value, byPath) {
					p.checkAddress(p.typedAt(level, value), value, byPath)
				}
			case bundle.Properties:
				check(level, value)
			case []bundle.Property:
				check(level, value)
			}
		}
	}
	for _, b := range p.Result.Bundles {
		for _, level := range b.Levels {
			eachProperties(level, func(properties bundle.Properties) { check(level, properties) })
		}
	}
}

// typedAt finds a value in a level's map, or in a tileset or template that it uses.
func (p *Package) typedAt(level *bundle.Level, value string) diag.Pos {
	for _, name := range append([]string{level.Source}, p.Result.Uses[level.Source]...) {
		text := &diag.Text{Path: name, Body: source.Text(p.files.Read(name).Data)}
		if offset := strings.Index(text.Body, value); offset >= 0 {
			return diag.Pos{Text: text, Offset: offset}
		}
	}
	return diag.File(level.Source)
}

func eachProperties(level *bundle.Level, visit func(bundle.Properties)) {
	visit(level.Properties)
	for _, layer := range level.Layers {
		visit(layer.Properties)
		for _, group := range layer.Groups {
			visit(group.Properties)
		}
		for i := range layer.Objects {
			visit(layer.Objects[i].Properties)
		}
	}
	for _, kind := range level.Kinds {
		visit(level.Atlas.Kinds[kind].Properties)
	}
	for _, tileset := range level.Tilesets {
		visit(level.Atlas.Tilesets[tileset].Properties)
	}
}
