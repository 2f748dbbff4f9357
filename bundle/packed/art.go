package packed

import (
	"fmt"
	"hash/crc32"

	"tilebake/bundle"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// A keyedRow says where the record of a sheet or a font lies.
type keyedRow struct {
	Stamp                string
	File, Offset, Length int
}

// A keyed is one thing to write a record for.
type keyed struct {
	*bundle.Art
	members func(*writer) // of its record, besides its pages
}

// A section is the art of one sort. The runtime's messages call a thing by its section's name.
type section struct {
	name   string
	things []keyed
}

func sections(b *bundle.Bundle) []section {
	return append([]section{{"sprite sheet", sheets(b)}}, fontSections(b)...)
}

type artKey struct{ *bundle.Art }

// keyedTable packs the records of a bundle's art. A bundle with none has no table.
func keyedTable(b *bundle.Bundle, cache *memo.Table) (table []byte, files []bundle.File) {
	if b.Art() == nil {
		return nil, nil
	}
	texts := archive{path: b.Dir + "/" + bundle.BakedDir + "/art-", extension: ".txt"}
	var w writer
	rows := map[*bundle.Art]keyedRow{} // a font can be in two sections
	recordOf := func(thing keyed) record {
		return memo.Get(cache, artKey{thing.Art}, func() record { return thing.record(imageInZip) })
	}
	add := func(thing keyed, r record) {
		row, stored := rows[thing.Art]
		if !stored {
			row.Stamp = r.stamp
			row.File, row.Offset, row.Length = texts.add(r.label(), r.text)
			rows[thing.Art] = row
		}
		w.member(thing.Key, func() { w.row(row) })
	}
	w.object(func() {
		for _, section := range sections(b) {
			w.key(section.name).object(func() {
				for i, r := range parallel.Map(section.things, recordOf) {
					add(section.things[i], r)
				}
			})
		}
		files = texts.files()
		each(w.key("files"), files, func(file *bundle.File) { w.text(file.Path) })
	})
	return w.buf, files
}

func (k keyed) record(image imageWriter) record {
	w := writer{image: image}
	w.object(func() {
		w.key("pages").images(k.Pages)
		k.members(&w)
	})
	return record{text: w.buf, stamp: fmt.Sprintf("%08x", crc32.ChecksumIEEE(w.buf))}
}
