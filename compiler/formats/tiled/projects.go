package tiled

import (
	"path"
	"strings"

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
