package tree

import (
	"slices"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/config"
	"tilebake/compiler/formats/tiled"
	"tilebake/compiler/support/source"
)

// SpritesFor returns the last entry under "sprites" that matches a file, or nil.
func (t *Tree) SpritesFor(name string) *config.Sprites {
	for i, entry := range slices.Backward(t.Config.Sprites) {
		if Matches(t.Root, entry.Files, name) {
			return &t.Config.Sprites[i]
		}
	}
	return nil
}

// IsTileset reports whether a file is one of Tiled's tilesets, even a broken one.
func IsTileset(files *source.Files, name string) bool {
	return hasExtension(name, ".tsx", ".tsj") ||
		hasExtension(name, ".json") && tiled.LooksLikeTiled(files.Read(name).Data) && tiled.Load(files, name).Type == "tileset"
}

// maySheet lets a glob name a whole folder, with its notes and its tools' own files.
func maySheet(name string) bool {
	return hasPixels(name) || hasExtension(name, ".json", ".tsx", ".tsj")
}

// examineSheet takes a file for a sprite sheet if the config says that it is one.
func (s *sorter) examineSheet(file *sortedFile) bool {
	if file.Role == Level || !maySheet(file.Path) || s.tree.SpritesFor(file.Path) == nil {
		return false
	}
	file.Role, file.Why = Sheet, `named under "sprites" in `+config.FileName
	if IsTileset(s.files, file.Path) {
		file.uses = tiled.Uses(s.files, file.Path)
	} else {
		file.uses = sheet.Uses(s.files, file.Path)
		file.pages = file.uses
	}
	return true
}

// demotePages keeps a glob that matches both a JSON sheet or a BMFont and its image from
// shipping the pixels twice.
func (s *sorter) demotePages(all []sortedFile) {
	pages := map[string]bool{}
	for _, file := range all {
		for _, page := range file.pages {
			pages[page] = true
		}
	}
	for i, file := range all {
		if !pages[file.Path] || !IsImageName(file.Path) {
			continue
		}
		if file.Role == Sheet && s.tree.SpritesFor(file.Path).Frame == nil || file.Role == Font && s.tree.FontFor(file.Path).Characters == "" {
			all[i].Role = Source
		}
	}
}
