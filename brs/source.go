package brs

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"tilebake/bundle"
	"tilebake/internal/base/memo"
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
		code = append(code, translation(root)...)
	}
	return code
}

// translations are the same in every build, since the sources are embedded.
var translations memo.Table

func translation(root string) []byte {
	return memo.Get(&translations, root, func() (code []byte) {
		for _, file := range readSources(root) {
			code = fmt.Appendf(code, "' %s\n", file.name)
			code = runtimeMacros().translate(code, file.text)
		}
		return code
	})
}

// Prepare does the part of Files' and Declarations' work that depends on no game.
// That is a third of a small build, so the compiler starts it on another core.
func Prepare(withDeclarations bool) {
	translation("runtime/level")
	translation("runtime/renderer")
	if withDeclarations {
		runtimeAPI()
	}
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
