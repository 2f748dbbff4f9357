package packed

import (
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
	members func() object // of its record, besides its pages
}

// A section is the art of one sort. The runtime's messages call a thing by its section's name.
type section struct {
	name   string
	things []keyed
}

func sections(b *bundle.Bundle) []section {
	return append([]section{{"sprite sheet", each(b.Sheets, keyedSheet)}}, fontSections(b)...)
}

// keyedTable packs the records of a bundle's art. A bundle with none has no table.
func keyedTable(b *bundle.Bundle, cache *memo.Table) ([]byte, []bundle.File) {
	if b.Art() == nil {
		return nil, nil
	}
	recordOf := func(thing keyed) record {
		return memo.Get(cache, zipKey{thing.Art}, func() record { return thing.record(imageInZip) })
	}
	texts := archive{path: b.Dir + "/" + bundle.BakedDir + "/art-", extension: ".txt"}
	rows := map[*bundle.Art]keyedRow{} // a font can be in two sections
	var table object
	for _, section := range sections(b) {
		var members object
		for i, r := range parallel.Map(section.things, recordOf) {
			art := section.things[i].Art
			if _, stored := rows[art]; !stored {
				file, offset := texts.add(r.label(), r.text)
				rows[art] = keyedRow{r.stamp, file, offset, len(r.text)}
			}
			members = append(members, named(art.Key, rows[art]))
		}
		table = append(table, member{section.name, members})
	}
	return encode(append(table, member{"files", each(texts.files, pathOf)})), texts.files
}

func (k keyed) record(imageRow imageRowOf) record {
	return newRecord(encode(append(object{{"pages", each(k.Pages, imageRow)}}, k.members()...)), nil)
}
