package channel

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// OverBudget warns if the zip is larger than the project allows, and says where its bytes are.
func (z *Archive) OverBudget(result *compiler.Result) diag.List {
	budget := result.Config.Budgets.PackageBytes
	if len(z.Data) <= budget {
		return nil
	}
	what := "the zip"
	if result.Diagnostics.HasErrors() {
		what += ", without what failed to compile,"
	}
	worthNaming := func(t tally) []Part {
		return slices.DeleteFunc(t.parts()[:min(len(t), 3)], func(p Part) bool { return p.Bytes < len(z.Data)/100 })
	}
	files, folders, tilesets := z.bySource(result)
	return diag.List{diag.New(diag.PackageOverBudget, diag.File(result.Root), "", "%s is %s, which is %s over its budget of %s%s%s%s%s",
		what, Size(len(z.Data)), Size(len(z.Data)-budget), Size(budget), largest("parts", z.Largest()),
		largest("folders", worthNaming(folders)), largest("files", worthNaming(files)), largest("tilesets", worthNaming(tilesets)))}
}

// bySource counts the zip's bytes by the user's files, folders and tilesets.
func (z *Archive) bySource(result *compiler.Result) (files, folders, tilesets tally) {
	files, folders, tilesets = tally{}, tally{}, tally{}
	for from, bytes := range z.Shares(result) {
		if from.Tileset != "" {
			tilesets.add(strconv.Quote(from.Tileset), bytes)
			continue
		}
		name := source.Relative(result.Root, from.File)
		files.add(name, bytes)
		if path.Dir(name) != "." {
			folders.add(path.Dir(name)+"/", bytes)
		}
	}
	return files, folders, tilesets
}

// Shares counts the zip's bytes by where they come from. A page's bytes are shared
// out in proportion to the area that each source takes on it.
func (z *Archive) Shares(result *compiler.Result) map[bundle.Provenance]int {
	shares, pages := map[bundle.Provenance]int{}, bundle.Pieces(result.Bundles)
	for i, entry := range z.Entries {
		if entry.Source != "" {
			shares[bundle.Provenance{File: entry.Source}] += z.Sizes[i]
		}
		areas, total := map[bundle.Provenance]int{}, 0
		for _, piece := range pages[entry.Path] {
			areas[piece.Provenance] += piece.Area
			total += piece.Area
		}
		for from, area := range areas {
			shares[from] += z.Sizes[i] * area / total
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
