package channel

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/suggest"
)

// configKeys says, by what a call looks for, which key of the config makes that of a file in some role.
var configKeys = map[keyKind]map[tree.Role]string{
	sheetKey: {tree.Asset: "sprites", tree.Source: "sprites"},
	fontKey:  {tree.Asset: "fonts", tree.Source: "fonts"},
	assetKey: {tree.Source: "ship", tree.Sheet: "ship", tree.Font: "ship"},
}

// whyNot ends the message about a key that a bundle lacks. Often its file is there, and is taken for something else.
func (p *Package) whyNot(bundle int, key string, wants keyKind) string {
	names, file := wants.in(p.Result.Bundles[bundle]), path.Join(p.Result.BundleDirs[bundle], key)
	if id := strings.TrimSuffix(key, path.Ext(key)); slices.Contains(names, id) {
		return fmt.Sprintf("; did you mean %q?", id)
	}
	for i, other := range p.Result.Bundles {
		for _, name := range []string{key, source.Relative(p.Result.BundleDirs[i], file)} {
			if slices.Contains(wants.in(other), name) {
				return fmt.Sprintf("; bundle %q has %q", other.Name, name)
			}
		}
	}
	i := slices.IndexFunc(p.Result.Roles, func(f tree.File) bool { return f.Path == file && !f.Folder })
	if i < 0 {
		return suggest.DidYouMean(key, names)
	}
	taken := p.Result.Roles[i]
	why := fmt.Sprintf("; that file's role is %s (%s)", taken.Role, taken.Why)
	if configKey := configKeys[wants][taken.Role]; configKey != "" {
		why += fmt.Sprintf(": name it under %q in tilebake.json", configKey)
	}
	return why
}
