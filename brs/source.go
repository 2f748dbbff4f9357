package brs

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"tilebake/bundle"
)

//go:embed runtime viewer
var sources embed.FS

// script ships a folder of runtime/, and some optional parts, as one file. So a
// SceneGraph component needs few script tags, and a zip has few entries.
func script(name string, parts ...string) bundle.File {
	return bundle.File{Path: Dir + "/" + name + ".brs", Data: join(append([]string{"runtime/" + name}, parts...)...), Shipped: true}
}

// join translates the sources in some folders, and starts each with its name.
func join(roots ...string) []byte {
	code := heading()
	for _, root := range roots {
		for _, file := range readSources(root) {
			code = fmt.Appendf(code, "' %s\n", file.name)
			code = runtimeMacros().translate(code, file.text)
		}
	}
	return code
}

type sourceFile struct{ name, text string }

// readSources returns the files in a folder and below it, or one file. A folder that is not there has none.
func readSources(root string) (files []sourceFile) {
	_ = fs.WalkDir(sources, root, func(name string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(name, ".brs") {
			text, _ := sources.ReadFile(name)
			files = append(files, sourceFile{name, string(text)})
		}
		return nil
	})
	return files
}
