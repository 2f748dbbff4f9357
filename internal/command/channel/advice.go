package channel

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// overBudget says where the bytes are in a zip that is larger than the project allows.
func (p *Package) overBudget() diag.Diagnostic {
	what := "the zip"
	if p.failed() {
		what += ", without what failed to compile,"
	}
	worthNaming := func(t Tally) []Part {
		return slices.DeleteFunc(t.Largest(3), func(part Part) bool { return part.Bytes < len(p.Data)/100 })
	}
	files, folders, tilesets := p.bySource()
	d := diag.New(diag.PackageOverBudget, diag.File(p.Result.Root), "", "%s is %s, which is %s over its budget of %s%s%s%s%s",
		what, Size(len(p.Data)), Size(p.Excess()), Size(p.Result.Config.Budgets.PackageBytes), largest("parts", p.Largest()),
		largest("folders", worthNaming(folders)), largest("files", worthNaming(files)), largest("tilesets", worthNaming(tilesets)))
	if p.settings.AsCheck {
		d.Severity = diag.Error
	}
	return d
}

// bySource counts the zip's bytes by the user's files, folders and tilesets.
func (p *Package) bySource() (files, folders, tilesets Tally) {
	files, folders, tilesets = Tally{}, Tally{}, Tally{}
	for from, bytes := range p.Shares() {
		if from.Tileset != "" {
			tilesets.Add(strconv.Quote(from.Tileset), bytes)
			continue
		}
		name := source.Relative(p.Result.Root, from.File)
		files.Add(name, bytes)
		if path.Dir(name) != "." {
			folders.Add(path.Dir(name)+"/", bytes)
		}
	}
	return files, folders, tilesets
}

// Shares counts the zip's bytes by where they come from. A page's bytes are shared
// out in proportion to the area that each source takes on it.
func (p *Package) Shares() map[bundle.Provenance]int {
	shares, pages := map[bundle.Provenance]int{}, bundle.Pieces(p.Result.Bundles)
	for _, entry := range p.Entries {
		if entry.Source != "" {
			shares[bundle.Provenance{File: entry.Source}] += entry.Bytes
		}
		areas, total := map[bundle.Provenance]int{}, 0
		for _, piece := range pages[entry.Path] {
			areas[piece.Provenance] += piece.Area
			total += piece.Area
		}
		for from, area := range areas {
			shares[from] += entry.Bytes * area / total
		}
	}
	return shares
}

func largest(what string, parts []Part) string {
	if len(parts) == 0 {
		return ""
	}
	var named []string
	for _, part := range parts {
		named = append(named, fmt.Sprintf("%s (%s)", part.Name, Size(part.Bytes)))
	}
	return fmt.Sprintf("; the largest %s are %s", what, strings.Join(named, ", "))
}
