package source

import (
	"path"

	"tilebake/compiler/tiled"
	"tilebake/internal/memo"
)

type documentKey struct {
	path string
	hash Hash
}

// Document returns a file as one of Tiled's, parsing it only if its content is new.
func (f *Files) Document(path string) *tiled.Document {
	file := f.Read(path)
	if file.Problems != nil {
		return &tiled.Document{Problems: file.Problems}
	}
	return memo.Get(f.Content, documentKey{path, file.Hash}, func() *tiled.Document { return tiled.Parse(path, file.Data) })
}

// Follow finds the file that a reference names.
func (f *Files) Follow(ref tiled.Ref) Match { return f.Find(path.Dir(ref.At.Text.Path), ref.Path) }

// Uses lists the files that one of Tiled's files refers to, directly or not,
// whether they are there or not.
func (f *Files) Uses(name string) []string {
	seen := map[string]bool{name: true}
	var uses []string
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		for _, link := range f.Document(queue[0]).Links {
			if match := f.Follow(link.Ref); !seen[match.Path] {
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
