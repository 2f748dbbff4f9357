package tree

import (
	"path"
	"slices"
	"strings"

	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
)

// leaveToChannel keeps the channel's own files out of a bundle that holds the channel's folder, where they
// would ship twice or be hosted. Other files that the channel's globs choose stay, as code may ask for their keys.
func (s *sorter) leaveToChannel(file *File) {
	t := s.tree
	if t.Channel == "" || t.IsShipped(file.Path) || !within(t.bundleOf(file.Path).Dir, t.Channel) {
		return
	}
	dest, chosen := t.Deploy.Place(file.Path)
	isComponent := within("components", dest) && formats.HasExtension(dest, ".xml")
	if formats.HasExtension(file.Path, ".keys") {
		file.Role, file.Why = Ignored, `a key file for "tilebake run"`
	} else if chosen && (dest == "manifest" || formats.HasExtension(dest, ".brs", ".bs") || isComponent || s.manifestNames(dest)) {
		*file = File{Path: file.Path, Role: Ignored, Why: "the channel's own file", OfChannel: true}
	}
}

// manifestNames reports whether a path in the zip is a value in the manifest, as an icon's is.
func (s *sorter) manifestNames(dest string) bool {
	manifest := source.Text(s.files.Read(path.Join(s.tree.Channel, "manifest")).Data)
	return slices.ContainsFunc(strings.Split(manifest, "\n"), func(line string) bool {
		_, value, _ := strings.Cut(line, "=")
		return strings.TrimSpace(value) == "pkg:/"+dest
	})
}
