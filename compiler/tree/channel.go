package tree

import (
	"path"
	"slices"
	"strings"

	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
)

const whyChannel = "the channel's own file"

// whyNoAsset keeps the channel's own files out of a bundle that holds the channel's folder, where they
// would ship twice or be hosted. Other files that the channel's globs choose stay, as code may ask for their keys.
func (s *sorter) whyNoAsset(name string) string {
	t := s.tree
	if t.Channel == "" || t.IsShipped(name) || !within(t.bundleOf(name).Dir, t.Channel) {
		return ""
	}
	if formats.HasExtension(name, ".keys") {
		return `a key file for "tilebake run"`
	}
	dest, chosen := t.Deploy.Place(name)
	if !chosen {
		return ""
	}
	isComponent := within("components", dest) && formats.HasExtension(dest, ".xml")
	if dest == "manifest" || formats.HasExtension(dest, ".brs", ".bs") || isComponent || s.manifestNames(dest) {
		return whyChannel
	}
	return ""
}

// manifestNames reports whether a path in the zip is a value in the manifest, as an icon's is.
func (s *sorter) manifestNames(dest string) bool {
	manifest := source.Text(s.files.Read(path.Join(s.tree.Channel, "manifest")).Data)
	return slices.ContainsFunc(strings.Split(manifest, "\n"), func(line string) bool {
		_, value, _ := strings.Cut(line, "=")
		return strings.TrimSpace(value) == "pkg:/"+dest
	})
}
