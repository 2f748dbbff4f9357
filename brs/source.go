package brs

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"tilebake/bundle"
	"tilebake/internal/base/memo"
)

//go:embed runtime viewer
var embedded embed.FS

type sourceFile struct{ name, text string }

var sources = sync.OnceValue(func() (files []sourceFile) {
	_ = fs.WalkDir(embedded, ".", func(name string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(name, ".brs") {
			text, _ := embedded.ReadFile(name)
			files = append(files, sourceFile{name, unsafe.String(unsafe.SliceData(text), len(text))}) // without a second copy
		}
		return nil
	})
	return files
})

// isIn reports whether the file is root, or lies below it.
func (f sourceFile) isIn(root string) bool {
	return f.name == root || strings.HasPrefix(f.name, root+"/")
}

// script ships a folder of runtime/, and some optional parts, as one file. So a
// SceneGraph component needs few script tags, and a zip has few entries.
func script(name string, parts ...string) bundle.File {
	return bundle.File{Path: Dir + "/" + name + ".brs", Data: join(append([]string{"runtime/" + name}, parts...)...), Shipped: true}
}

// IsRuntime reports whether a path in a channel is that of one of the runtime's two scripts.
func IsRuntime(path string) bool { return path == Dir+"/level.brs" || path == Dir+"/renderer.brs" }

// join translates the sources in some folders, and starts each with its name.
func join(roots ...string) []byte {
	pieces := [][]byte{heading()}
	for _, root := range roots {
		pieces = append(pieces, translation(root)...)
	}
	return slices.Concat(pieces...)
}

// translations are the same in every build, since the sources are embedded.
var translations memo.Table

func translation(root string) [][]byte {
	return memo.Get(&translations, root, func() (pieces [][]byte) {
		for _, file := range sources() {
			if file.isIn(root) {
				code := fmt.Appendf(make([]byte, 0, len(file.text)), "' %s\n", file.name)
				pieces = append(pieces, runtimeMacros().translate(code, file.text))
			}
		}
		return pieces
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
