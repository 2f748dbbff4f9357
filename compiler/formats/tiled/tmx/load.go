package tmx

import (
	"path"
	"strings"
	"sync"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// Load returns a file as one of Tiled's, parsing it only if its content is new.
func Load(files *source.Files, name string) *Document {
	file := files.Read(name)
	if file.Problems != nil {
		return &Document{Problems: file.Problems}
	}
	return memo.Get(files.Content, source.ParsedKey[Document]{Path: name, Hash: file.Hash}, func() *Document {
		document := Parse(name, file.Data, files.Content)
		files.Memory.Reserve(name, "cells and elements", document.bytes)
		return document
	})
}

// Forget frees what Load made of a file.
func Forget(files *source.Files, name string) {
	files.Content.Forget(source.ParsedKey[Document]{Path: name, Hash: files.Read(name).Hash})
}

// Unloader returns a function that frees a file's text, which is read again if a problem is found in it.
func Unloader(files *source.Files, text *diag.Text) func() {
	return func() {
		files.Release(text.Path)
		text.Body = ""
		text.Reload = sync.OnceValue(func() string {
			body, _ := decodeText(files.Read(text.Path).Data)
			return body
		})
	}
}

// Follow finds the file that the reference names.
func (r Ref) Follow(files *source.Files) source.Match {
	return files.Find(path.Dir(r.At.Text.Path), r.Path)
}

// IsBuiltIn reports whether the reference is to a file inside Tiled's program: its
// tileset for automapping rules, or that tileset's image.
func (r Ref) IsBuiltIn() bool {
	return strings.HasPrefix(r.Path, ":/") || strings.HasPrefix(r.Path, "qrc:/")
}

// Uses lists the files that one of Tiled's files refers to, directly or not,
// whether they are there or not.
func Uses(files *source.Files, name string) []string {
	seen := map[string]bool{name: true}
	var uses []string
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		for _, link := range Load(files, queue[0]).Links {
			if match := link.Follow(files); !seen[match.Path] {
				seen[match.Path] = true
				uses = append(uses, match.Path)
				if match.Found && !link.IsImage {
					queue = append(queue, match.Path)
				}
			}
		}
	}
	return uses
}
