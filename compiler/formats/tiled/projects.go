package tiled

import (
	"path"
	"slices"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/tiled/tmx"
)

func isProjectName(name string) bool {
	return formats.HasExtension(name, ".tiled-project") || strings.EqualFold(path.Base(name), "objecttypes.xml")
}

// mayDefineClasses spares findClassFiles from reading every file that it passes.
func mayDefineClasses(name string) bool {
	name = strings.ToLower(name)
	return !strings.HasPrefix(name, "._") && (isProjectName(name) || strings.Contains(name, "type") || strings.Contains(name, "class"))
}

// findClassFiles lists the files that may define classes for the project's maps:
// those in its root, in the folders directly in it, and above it as far as the
// repository goes. These folders are not among the build's inputs, as one may be
// the user's home.
func findClassFiles(p *formats.Project) []string {
	var projects []string
	var look func(dir string, below bool)
	look = func(dir string, below bool) {
		for _, entry := range p.Files.Peek(dir).Entries { // a folder that cannot be listed has none for us
			switch name := entry.Name(); {
			case entry.IsDir() && below && formats.WhyIgnored(name) == "":
				look(path.Join(dir, name), false)
			case !entry.IsDir() && mayDefineClasses(name) && tmx.DefinesClasses(p.Files, path.Join(dir, name)):
				projects = append(projects, path.Join(dir, name))
			}
		}
	}
	look(p.Root, true)
	for dir := p.Root; dir != p.Repository && dir != "."; {
		dir = path.Dir(dir)
		look(dir, false)
	}
	return projects
}

// A project gives classes to the maps in its folders.
type project struct {
	folders []string
	classes []tmx.Class // if two have the same name and use, the first wins
	rank    int         // 0 for a project, and 1 for an export of types, which may be older than the project that it came from
}

// readProjects reads Tiled's project files, and its exports of types.
func readProjects(in *formats.Project, names []string) (projects []project, problems diag.List) {
	for _, name := range names {
		document := tmx.Load(in.Files, name)
		problems.Extend(document.Problems)
		if document.Project == nil {
			continue
		}
		p := project{folders: []string{path.Dir(name)}}
		if document.Type != tmx.ProjectType {
			p.rank = 1
		}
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
