package tree

import (
	"path"
	"strings"

	"tilebake/compiler/formats/tiled"
	"tilebake/compiler/support/source"
)

func isProjectName(name string) bool {
	return hasExtension(name, ".tiled-project") || strings.EqualFold(path.Base(name), "objecttypes.xml")
}

// mayDefineClasses spares findProjects from reading every file that it passes.
func mayDefineClasses(name string) bool {
	name = strings.ToLower(name)
	return !strings.HasPrefix(name, "._") && (isProjectName(name) || strings.Contains(name, "type") || strings.Contains(name, "class"))
}

// findProjects lists the files that may define classes for the maps under root:
// those in root, in the folders directly in it, and above it as far as the
// repository goes. These folders are not among the build's inputs, as one may be
// the user's home.
func findProjects(files *source.Files, root, repository string) []string {
	var projects []string
	var look func(dir string, below bool)
	look = func(dir string, below bool) {
		for _, entry := range files.Peek(dir).Entries { // a folder that cannot be listed has none for us
			switch name := entry.Name(); {
			case entry.IsDir() && below && !isIgnoredName(name):
				look(path.Join(dir, name), false)
			case !entry.IsDir() && mayDefineClasses(name) && tiled.DefinesClasses(files, path.Join(dir, name)):
				projects = append(projects, path.Join(dir, name))
			}
		}
	}
	look(root, true)
	for dir := root; dir != repository && dir != "."; {
		dir = path.Dir(dir)
		look(dir, false)
	}
	return projects
}
