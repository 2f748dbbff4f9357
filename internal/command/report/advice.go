package report

import (
	"maps"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/support/source"
	"tilebake/internal/command/channel"
)

// addRemedies adds to what the terminal advises the largest folders that no map
// draws from. Only the user knows whether the game can do without them.
func (p *page) addRemedies(zipped []share) {
	if len(p.Archive.Data) <= p.Result.Config.Budgets.PackageBytes {
		return
	}
	p.Remedies = p.Archive.Advise(p.Result).Remedies
	bytes, needed := map[string]int{}, map[string]bool{}
	for _, used := range p.Result.Uses {
		for _, name := range used {
			needed[path.Dir(name)] = true
		}
	}
	for _, s := range zipped {
		if _, inside := source.Within(p.Result.Root, s.File); inside && s.Removable {
			bytes[path.Dir(s.File)] += int(s.Bytes + 0.5)
		} else {
			needed[path.Dir(s.File)] = true
		}
	}
	maps.DeleteFunc(bytes, func(dir string, saved int) bool {
		return needed[dir] || saved < len(p.Archive.Data)/20 || strings.ContainsAny(p.show(dir), `*?[]{}!\`)
	})
	folders := heaviestFirst(slices.Sorted(maps.Keys(bytes)), func(dir string) int { return bytes[dir] })
	for _, dir := range folders[:min(len(folders), 2)] {
		globs := append(slices.Clone(p.Result.Config.Exclude), path.Join(p.show(dir), "*.*"))
		p.Remedies = append(p.Remedies, channel.Remedy{Name: "Doing without the files in " + p.show(dir) + "/", Bytes: bytes[dir], Config: `"exclude": ` + channel.JSONList(globs)})
	}
}
