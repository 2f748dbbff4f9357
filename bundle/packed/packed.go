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

type (
	levelKey struct{ *bundle.Level }
	atlasKey struct{ *bundle.Atlas }
)

// Pack packs a bundle. Levels and atlases that cache has seen cost only a copy.
func Pack(b *bundle.Bundle, cache *memo.Table) *Bundle {
	if b.Hosting != nil {
		return packHosted(b)
	}
	packed := &Bundle{Assets: assetTable(b.Assets), Atlases: make([][]byte, len(b.Atlases))}
	records := make([]record, len(b.Levels))
	parallel.For(len(b.Atlases)+len(b.Levels), func(i int) {
		if i < len(b.Atlases) {
			packed.Atlases[i] = memo.Get(cache, atlasKey{b.Atlases[i]}, func() []byte { return atlasTable(b.Atlases[i], imageInZip) })
			return
		}
		i -= len(b.Atlases)
		records[i] = memo.Get(cache, levelKey{b.Levels[i]}, func() record { return packLevel(b.Levels[i], imageInZip) })
	})

	baked := b.Dir + "/" + bundle.BakedDir
	texts := archive{path: baked + "/levels-", extension: ".txt"}
	cells := archive{path: baked + "/cells-", extension: ".bin"}
	var w writer
	w.object(func() {
		w.key("ids").levelIDs(b)
		// Each row is stored as text, so that a device parses only those of the levels that it loads.
		w.key("rows").array(func() {
			for i, level := range b.Levels {
				row := levelRow{Stamp: records[i].stamp, Atlas: slices.Index(b.Atlases, level.Atlas)}
				row.TextFile, row.TextOffset, row.TextLength = texts.add(records[i].label(), records[i].text)
				row.CellsFile, row.CellsOffset, row.CellsLength = cells.add(records[i].label(), records[i].cells)
				var one writer
				one.row(row)
				w.text(string(one.buf))
			}
		})
		textFiles, cellFiles := texts.files(), cells.files()
		each(w.key("texts"), textFiles, func(file *bundle.File) { w.text(file.Path) })
		each(w.key("cells"), cellFiles, func(file *bundle.File) { w.text(file.Path) })
		if len(b.Worlds) > 0 {
			w.key("worlds").worlds(b)
		}
		packed.Files = slices.Concat(textFiles, cellFiles)
	})
	packed.Levels = w.buf
	table, files := keyedTable(b, cache)
	packed.Art = table
	packed.Files = append(packed.Files, files...)
	return packed
}

func (w *writer) levelIDs(b *bundle.Bundle) {
	each(w, b.Levels, func(level **bundle.Level) { w.text((*level).ID) })
}

func assetTable(assets []bundle.Asset) []byte {
	var w writer
	w.object(func() {
		for _, asset := range assets {
			w.member(asset.Key, "pkg:/"+asset.Path)
		}
	})
	return w.buf
}

// An archive lays records end to end in numbered files.
type archive struct {
	path, extension string
	records         [][][]byte // of each file
	size            int        // of the last file
}

// add returns the record's file, where its label starts, and its length after that.
func (s *archive) add(label, body []byte) (file, offset, length int) {
	if len(s.records) == 0 || s.size+len(body) > packBytes {
		s.records = append(s.records, nil)
		s.size = 0
	}
	file = len(s.records) - 1
	offset = s.size
	s.records[file] = append(s.records[file], label, body)
	s.size += len(label) + len(body)
	return file, offset, len(body)
}

func (s *archive) files() []bundle.File {
	files := make([]bundle.File, len(s.records))
	for i, records := range s.records {
		files[i] = bundle.File{Path: fmt.Sprint(s.path, i+1, s.extension), Data: slices.Concat(records...), Shipped: true}
	}
	return files
}

// A Directory says which of the numbered tables are a bundle's.
type Directory struct {
	Name           string
	Levels, Assets int
	Art            int // 0 if it has none
	Atlases        []int
}

// RootTable lists the bundles, in the form of the other tables.
func RootTable(bundles []Directory) []byte {
	var w writer
	each(&w, bundles, func(d *Directory) {
		w.object(func() {
			w.key("name").text(d.Name)
			w.key("levels").ints(d.Levels)
			w.key("assets").ints(d.Assets)
			if d.Art != 0 {
				w.key("art").ints(d.Art)
			}
			w.key("atlases").list(d.Atlases...)
		})
	})
	return w.buf
}
