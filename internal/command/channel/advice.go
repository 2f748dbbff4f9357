package channel

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/pack/lossy"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
)

// Advice says where a zip's bytes are, and how to have fewer.
type Advice struct {
	Files, Folders []Part // the largest of the user's own, named from the project's folder
	Tilesets       []Part // by their share of the pages
	Remedies       []Remedy
}

// A Remedy is a change to the config that makes the zip smaller.
type Remedy struct {
	Name   string // as the subject of "would save"
	Bytes  int    // that it saves, about
	Config string // a whole member of tilebake.json, to paste in place of any of its name
}

// Advise leaves out a remedy that would save less than a hundredth.
func (z *Archive) Advise(result *compiler.Result) (advice Advice) {
	files, folders, tilesets := tally{}, tally{}, tally{}
	addFile := func(file string, bytes int) {
		name := source.Relative(result.Root, file)
		if files.add(name, bytes); path.Dir(name) != "." {
			folders.add(path.Dir(name)+"/", bytes)
		}
	}
	pages, areasOf := bundle.Pieces(result.Bundles), make([]map[bundle.Provenance]int, len(z.entries))
	for i, entry := range z.entries {
		if entry.Source != "" {
			addFile(entry.Source, z.Sizes[i])
		}
		areas, total := map[bundle.Provenance]int{}, 0
		for _, piece := range pages[entry.Path] {
			areas[piece.Provenance], total = areas[piece.Provenance]+piece.Area, total+piece.Area
		}
		areasOf[i] = areas
		for from, area := range areas {
			if bytes := z.Sizes[i] * area / total; from.Tileset != "" {
				tilesets.add(strconv.Quote(from.Tileset), bytes)
			} else {
				addFile(from.File, bytes)
			}
		}
	}
	worthNaming := func(t tally) []Part {
		return slices.DeleteFunc(t.parts()[:min(len(t), 3)], func(p Part) bool { return p.Bytes < len(z.Data)/100 })
	}
	advice.Files, advice.Folders, advice.Tilesets = worthNaming(files), worthNaming(folders), worthNaming(tilesets)
	advice.Remedies = slices.DeleteFunc([]Remedy{z.lossyRemedy(result, areasOf), z.hostingRemedy(result)}, func(r Remedy) bool { return r.Bytes <= len(z.Data)/100 })
	slices.SortStableFunc(advice.Remedies, func(a, b Remedy) int { return b.Bytes - a.Bytes })
	return advice
}

// lossyRemedy goes before the config's entries, which so keep their say over the files that they name.
func (z *Archive) lossyRemedy(result *compiler.Result, areasOf []map[bundle.Provenance]int) Remedy {
	entries, named := []string{`{"files": ["**"], "lossy": true}`}, []string{}
	for _, entry := range result.Config.Images {
		entries, named = append(entries, fmt.Sprintf(`{"files": %s, "lossy": %t}`, JSONList(entry.Files), entry.Lossy)), append(named, entry.Files...)
	}
	undecided := func(file string) bool { return file != "" && !tree.Matches(result.Root, named, file) }
	var images [][]byte
	for i, entry := range z.entries {
		if !strings.HasPrefix(entry.Path, tree.BundlesDir+"/") || !strings.EqualFold(path.Ext(entry.Path), ".png") {
			continue
		}
		lead := 0 // of a page's undecided pixels over its others
		for from, area := range areasOf[i] {
			if undecided(from.File) {
				lead += area
			} else {
				lead -= area
			}
		}
		if lead > 0 || undecided(entry.Source) {
			images = append(images, z.contents[i].data)
		}
	}
	return Remedy{"Lossy images", lossy.Saving(images), `"images": [` + strings.Join(entries, ", ") + "]"}
}

// JSONList writes texts as a person would in a config.
func JSONList(texts []string) string { return "[" + strings.Join(namesOf(texts, jsonText), ", ") + "]" }

// OverBudget warns if the zip is larger than the project allows.
func (z *Archive) OverBudget(result *compiler.Result) diag.List {
	budget := result.Config.Budgets.PackageBytes
	if len(z.Data) <= budget {
		return nil
	}
	what := "the zip"
	if result.Diagnostics.HasErrors() {
		what += ", without what failed to compile,"
	}
	advice := z.Advise(result)
	d := diag.New(diag.PackageOverBudget, diag.File(result.Root), "", "%s is %s, which is %s over its budget of %s%s%s%s%s",
		what, Size(len(z.Data)), Size(len(z.Data)-budget), Size(budget),
		largest("parts", z.Largest()), largest("folders", advice.Folders), largest("files", advice.Files), largest("tilesets", advice.Tilesets))
	var fixes []string
	for _, remedy := range advice.Remedies {
		fixes = append(fixes, fmt.Sprintf("%s would save about %s: set %s in tilebake.json.", remedy.Name, Size(remedy.Bytes), remedy.Config))
	}
	d.Fix = cmp.Or(strings.Join(fixes, " "), d.Fix)
	return diag.List{d}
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
