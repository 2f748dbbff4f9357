package tree

import (
	"slices"

	"tilebake/compiler/art/font"
	"tilebake/compiler/config"
)

// FontFor returns the last entry under "fonts" that matches a file, or nil. One with characters is only for images.
func (t *Tree) FontFor(name string) *config.Font {
	for i, entry := range slices.Backward(t.Config.Fonts) {
		if (entry.Characters == "" || IsImageName(name)) && Matches(t.Root, entry.Files, name) {
			return &t.Config.Fonts[i]
		}
	}
	return nil
}

// examineFont takes a file for a font if the config says that it is one. A glob
// may name a whole folder, with its licence and the TTF that it was made from.
func (s *sorter) examineFont(file *sortedFile) bool {
	switch name := file.Path; {
	case s.tree.FontFor(name) == nil:
		return false
	case IsImageName(name):
	case hasExtension(name, ".fnt"), hasExtension(name, ".xml", ".txt", ".font") && font.IsDescription(s.files, name):
		file.uses = font.Uses(s.files, name)
		file.pages = file.uses
	default:
		return false
	}
	file.Role, file.Why = Font, `named under "fonts" in `+config.FileName
	return true
}
