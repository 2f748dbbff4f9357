package fit

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/support/source"
)

// A Folder is one that could leave the zip.
type Folder struct {
	Path     string // relative to the project
	Bytes    int    // of its files in the zip
	InBundle bool   // if not, it is the channel's own, and must move into a bundle first
	IsBundle bool
}

// FoldersToHost returns the fewest folders that hold a zip's excess, largest first. It prefers folders of files that
// ship one by one, such as music. Levels and sprites are packed by the bundle, so they count only for a whole one.
func (p Plan) FoldersToHost() []Folder {
	const mostFolders = 5
	ofFiles, whole := map[string]Folder{}, map[string]Folder{}
	add := func(folders map[string]Folder, dir string, folder Folder) {
		folder.Path = source.Relative(p.Result.Root, dir)
		folder.Bytes += folders[dir].Bytes
		folders[dir] = folder
	}
	for _, entry := range p.Entries {
		dir, bytes := path.Dir(entry.Source), entry.Bytes
		if bundleDir := p.bundleDir(entry.Path); bundleDir != "" {
			add(whole, bundleDir, Folder{Bytes: bytes, InBundle: true, IsBundle: true})
			if entry.Source != "" && dir != bundleDir {
				add(ofFiles, dir, Folder{Bytes: bytes, InBundle: true})
			}
		} else if entry.Source != "" && isMovable(entry.Path) {
			add(whole, dir, Folder{Bytes: bytes})
			add(ofFiles, dir, Folder{Bytes: bytes})
		}
	}
	if folders, enough := largest(ofFiles, p.Excess()); enough && len(folders) <= mostFolders {
		return folders
	}
	folders, _ := largest(whole, p.Excess())
	return folders
}

// bundleDir returns the source folder of the bundle that a path of the zip is in, or "".
func (p Plan) bundleDir(name string) string {
	for i, b := range p.Result.Bundles {
		if strings.HasPrefix(name, b.Dir+"/") {
			return p.Result.BundleDirs[i]
		}
	}
	return ""
}

// isMovable is false for the channel's code and manifest, which only work from the zip.
func isMovable(name string) bool {
	return name != "manifest" && !slices.Contains([]string{".brs", ".xml"}, strings.ToLower(path.Ext(name)))
}

func largest(all map[string]Folder, need int) (folders []Folder, enough bool) {
	folders = slices.SortedFunc(maps.Values(all), func(a, b Folder) int { return cmp.Or(b.Bytes-a.Bytes, cmp.Compare(a.Path, b.Path)) })
	for i, folder := range folders {
		need -= folder.Bytes
		if need <= 0 {
			return folders[:i+1], true
		}
	}
	return folders, false
}
