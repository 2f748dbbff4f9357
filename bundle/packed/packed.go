// Package packed is the stored form that tilebake's own runtime reads: levels
// that load with no work per cell, and the lookup tables that go with them.
// docs/packed-format.md describes it.
package packed

import (
	"fmt"
	"slices"

	"tilebake/bundle"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// packBytes is the size at which a file takes no more levels. Levels that share
// a file share a zip header and a deflate window; a small file is quick to seek in.
const packBytes = 256 << 10

// A Bundle is packed. Its tables are JSON in printable ASCII.
type Bundle struct {
	Files   []bundle.File
	Levels  []byte   // where each level lies in Files
	Assets  []byte   // each asset's path, by its key
	Art     []byte   // where each sheet and font lies in Files; nil if there are none
	Atlases [][]byte // what each kind looks like and means
}

// A zipKey is for what is made of a level, an atlas or art that ships in the zip.
type zipKey struct{ of any }

// Pack packs a bundle. Levels and atlases that cache has seen cost only a copy.
func Pack(b *bundle.Bundle, cache *memo.Table) *Bundle {
	if b.Hosting != nil {
		return packHosted(b)
	}
	atlases, records := make([][]byte, len(b.Atlases)), make([]record, len(b.Levels))
	parallel.For(len(b.Atlases)+len(b.Levels), func(i int) {
		if i < len(b.Atlases) {
			atlases[i] = memo.Get(cache, zipKey{b.Atlases[i]}, func() []byte { return atlasTable(b.Atlases[i], imageInZip) })
			return
		}
		i -= len(b.Atlases)
		records[i] = memo.Get(cache, zipKey{b.Levels[i]}, func() record { return packLevel(b.Levels[i], imageInZip) })
	})

	baked := b.Dir + "/" + bundle.BakedDir
	texts := archive{path: baked + "/levels-", extension: ".txt"}
	cells := archive{path: baked + "/cells-", extension: ".bin"}
	var rows []string // as text, so that a device parses only those of the levels that it loads
	for i, r := range records {
		row := levelRow{Stamp: r.stamp, Atlas: slices.Index(b.Atlases, b.Levels[i].Atlas), TextLength: len(r.text), CellsLength: len(r.cells)}
		row.TextFile, row.TextOffset = texts.add(r.label(), r.text)
		row.CellsFile, row.CellsOffset = cells.add(r.label(), r.cells)
		rows = append(rows, string(encode(row)))
	}
	levels := encode(object{
		{"ids", levelIDs(b)},
		{"rows", rows},
		{"texts", each(texts.files, pathOf)},
		{"cells", each(cells.files, pathOf)},
		{"worlds", worlds(b)},
	})
	art, artFiles := keyedTable(b, cache)
	return &Bundle{Files: slices.Concat(texts.files, cells.files, artFiles), Levels: levels, Assets: assetTable(b.Assets), Art: art, Atlases: atlases}
}

func levelIDs(b *bundle.Bundle) []string {
	return each(b.Levels, func(level *bundle.Level) string { return level.ID })
}

func assetTable(assets []bundle.Asset) []byte {
	return encode(object(each(assets, func(asset bundle.Asset) member { return named(asset.Key, "pkg:/"+asset.Path) })))
}

// An archive lays records end to end in numbered files.
type archive struct {
	path, extension string
	files           []bundle.File
}

// add returns the record's file, and where its label starts.
func (a *archive) add(label, body []byte) (file, offset int) {
	if n := len(a.files); n == 0 || len(a.files[n-1].Data)+len(body) > packBytes {
		a.files = append(a.files, bundle.File{Path: fmt.Sprint(a.path, n+1, a.extension), Data: make([]byte, 0, packBytes), Shipped: true})
	}
	last := &a.files[len(a.files)-1]
	offset = len(last.Data)
	last.Data = append(append(last.Data, label...), body...)
	return len(a.files) - 1, offset
}

func pathOf(file bundle.File) string { return file.Path }

// A Directory says which of the numbered tables are a bundle's.
type Directory struct {
	Name           string
	Levels, Assets int
	Art            int // 0 if it has none
	Atlases        []int
}

// RootTable lists the bundles, in the form of the other tables.
func RootTable(bundles []Directory) []byte {
	return encode(each(bundles, func(d Directory) object {
		return object{{"name", d.Name}, {"levels", d.Levels}, {"assets", d.Assets}, {"art", unless(d.Art, 0)}, {"atlases", d.Atlases}}
	}))
}
