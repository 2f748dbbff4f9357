// Package bundle is the compiled model: what is left of a game once its maps
// are lowered and packed. The subpackages hold its stored forms.
//
// Values are read-only once the compiler returns them, since watch mode shares
// the unchanged ones between builds. Paths are relative to pkg:/ and use "/".
package bundle

import "slices"

// FormatVersion is the version of the index's format. The packed forms have their own.
const FormatVersion = 1

// BakedDir is the folder in a bundle's Dir for the images and packed levels that we make.
const BakedDir = "_baked"

// A Bundle is a named set of levels, art and assets.
type Bundle struct {
	Name    string   // as typed; the loader's key
	Dir     string   // asset-bundles/<safe name>
	Levels  []*Level // sorted by ID
	Worlds  []World  // sorted by ID
	Atlases []*Atlas
	Images  []*Image // every bitmap that a level draws from
	Sheets  []*Sheet // sorted by Key
	Fonts   []*Font  // sorted by Key
	Assets  []Asset  // sorted by Key

	URL     string   // ends with a slash; empty for a bundle that is in the zip
	Hosting *Hosting // what the URL serves
}

// An Asset is a file that ships by itself, perhaps converted or compressed again.
type Asset struct {
	Key    string // its path in the bundle, as typed
	Path   string
	Source string // where it was read, in the compiler's file system
	Data   []byte
	Sound  bool // it is one that a Roku can play
}

// Sounds lists the assets that are sounds.
func (b *Bundle) Sounds() []Asset {
	return slices.DeleteFunc(slices.Clone(b.Assets), func(asset Asset) bool { return !asset.Sound })
}

// A File is one output of the compiler.
type File struct {
	Path    string
	Data    []byte
	Shipped bool // the runtime reads it, so it belongs in a channel zip
}
