package link

import (
	"path"
	"slices"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// A Project gives classes to the maps in its folders.
type Project struct {
	folders  []string
	classes  []tmx.Class // if two have the same name and use, the first wins
	isExport bool        // a file of types alone, which may be older than the project that it came from
}

// ReadProjects reads Tiled's project files, and its exports of types.
func ReadProjects(in *formats.Project, names []string) (projects []Project, problems diag.List) {
	for _, name := range names {
		document := tmx.Load(in.Files, name)
		problems.Extend(document.Problems)
		if document.Project == nil {
			continue
		}
		p := Project{folders: []string{path.Dir(name)}, isExport: document.Type != tmx.ProjectType}
		for _, folder := range document.Project.Folders {
			p.folders = append(p.folders, folder.Follow(in.Files).Path)
		}
		p.classes = slices.Concat(objectTypes(in, document.Project.ObjectTypes, &problems), document.Project.Classes)
		projects = append(projects, p)
	}
	return projects, problems
}

// objectTypes reads the file in which a project from before Tiled 1.9 keeps its classes.
func objectTypes(in *formats.Project, ref tmx.Ref, problems *diag.List) []tmx.Class {
	if ref.Path == "" {
		return nil
	}
	match := in.Follow(ref.Path, ref.At, problems)
	if !match.Found {
		return nil
	}
	types := tmx.Load(in.Files, match.Path)
	problems.Extend(types.Problems)
	if types.Project != nil {
		return types.Project.Classes
	}
	if !types.Problems.HasErrors() {
		problems.Add(diag.BrokenLink, ref.At, "", "%q holds no object types", ref.Path)
	}
	return nil
}

// classes are the definitions that apply to some maps.
type classes struct {
	key    string
	byName map[string][]*tmx.Class // the one that wins comes first
}

type classesKey string

// classesFor merges the projects that cover a map. A project wins over an export,
// and then the one whose folder is nearest to the map.
func (l *Linker) classesFor(file string) *classes {
	nearness := func(i int) (longest int) {
		for _, folder := range l.Projects[i].folders {
			if _, ok := source.Within(folder, file); ok {
				longest = max(longest, len(folder))
			}
		}
		return longest
	}
	var order []int
	for i := range l.Projects {
		if nearness(i) > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		if l.Projects[a].isExport == l.Projects[b].isExport {
			return nearness(b) - nearness(a)
		} else if l.Projects[a].isExport {
			return 1
		}
		return -1
	})
	var key strings.Builder
	for _, i := range order {
		key.WriteRune(rune(i))
	}
	return memo.Get(&l.shared, classesKey(key.String()), func() *classes {
		c := &classes{key: key.String(), byName: map[string][]*tmx.Class{}}
		for _, i := range order {
			for j, class := range l.Projects[i].classes {
				c.byName[class.Name] = append(c.byName[class.Name], &l.Projects[i].classes[j])
			}
		}
		return c
	})
}

// defaults returns the members of the class that has a name and one of these uses.
// Tiled lets classes share a name if their uses differ. With no uses it is a
// property's value, which takes any class of the name if none is meant for that.
func (c *classes) defaults(name string, uses ...string) []tmx.Property {
	named := c.byName[name]
	for _, class := range named {
		if slices.ContainsFunc(class.UseAs, func(use string) bool { return slices.Contains(uses, use) || len(uses) == 0 && use == "property" }) {
			return class.Members
		}
	}
	if len(uses) == 0 && len(named) > 0 {
		return named[0].Members
	}
	return nil
}
