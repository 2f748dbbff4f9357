package packed

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"maps"
	"path"
	"slices"

	"tilebake/bundle"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

const (
	indexKeys = 64      // the most that an index has, on average
	maxIndex  = 1 << 16 // two bytes of a key's hash choose among them
)

// downloadConstants are the bounds that the runtime's downloads keep to.
func downloadConstants() map[string]int {
	return map[string]int{
		"CACHE_BYTES": bundle.CacheBytes,
		"TRANSFERS":   4,   // at a time
		"TRIES":       3,   // for each file
		"REST_MS":     250, // before the next try, times the square of those so far
		"WORK_MS":     3,   // after which an update starts no more work

		// A transfer is given up if it is this slow for this long, or outlasts that time and its size at the slowest rate.
		"STALL_BYTES_PER_SECOND": 500, "STALL_MS": 15_000, "SLOWEST_BYTES_PER_MS": 8,
	}
}

// A fileRow is all that it takes to find a hosted file and to verify it. It
// stands in for an imageRow too.
type fileRow struct {
	Name  string
	Bytes int
}

func newFileRow(file *bundle.HostedFile) fileRow { return fileRow{file.Name, len(file.Data)} }

type (
	// hostedKey is for what is made of a level, an atlas or art.
	hostedKey struct{ of any }
	// dataKey knows bytes by their address, since no stage changes what another made.
	dataKey struct {
		first  *byte
		length int
		path   string
	}
)

type host struct{ cache *memo.Table }

// Host turns a bundle into files for a server. What cache has seen is not packed or hashed again.
func Host(b *bundle.Bundle, cache *memo.Table) *bundle.Hosting {
	h := host{cache}
	downloads := parallel.Map(b.Levels, h.level)
	for _, section := range sections(b) {
		downloads = append(downloads, parallel.Map(section.things, func(thing keyed) bundle.Download { return h.art(section.name, thing) })...)
	}
	downloads = append(downloads, parallel.Map(b.Assets, h.asset)...)

	hosting := &bundle.Hosting{Downloads: downloads, Indexes: index(downloads)}
	hosting.Files = slices.Concat(hosting.Indexes, each(b.Images, h.image)) // setTileKind can ask for any page
	for _, download := range downloads {
		hosting.Files = append(hosting.Files, download.Files...)
	}
	hosting.Files = bundle.Distinct(hosting.Files)
	return hosting
}

// level lists its record, its atlas's table if it has one, and its images.
func (h host) level(level *bundle.Level) bundle.Download {
	files := []*bundle.HostedFile{memo.Get(h.cache, hostedKey{level}, func() *bundle.HostedFile {
		r := packLevel(level, h.imageRow)
		return textFile(r.text, hex.AppendEncode(nil, r.cells))
	})}
	if atlas := level.Atlas; atlas != nil {
		files = append(files, memo.Get(h.cache, hostedKey{atlas}, func() *bundle.HostedFile { return textFile(atlasTable(atlas, h.imageRow)) }))
	}
	return bundle.Download{Section: "level", Key: level.ID, Source: level.Source, Files: append(files, each(level.Images(), h.image)...)}
}

// art lists its record and its pages.
func (h host) art(section string, thing keyed) bundle.Download {
	record := memo.Get(h.cache, hostedKey{thing.Art}, func() *bundle.HostedFile { return textFile(thing.record(h.imageRow).text) })
	return bundle.Download{Section: section, Key: thing.Key, Source: thing.Source, Files: append([]*bundle.HostedFile{record}, each(thing.Pages, h.image)...)}
}

func (h host) asset(asset bundle.Asset) bundle.Download {
	file := *h.asItIs(asset.Data, asset.Path)
	file.Source = asset.Source
	download := bundle.Download{Section: "asset", Key: asset.Key, Source: asset.Source, Files: []*bundle.HostedFile{&file}}
	// What Roku's players take from a URL. An effect must be a local WAV.
	if slices.Contains([]string{".mp3", ".m4a", ".aac", ".flac", ".mp4", ".m4v", ".mov", ".mkv"}, path.Ext(file.Name)) {
		download.Section = "stream"
		download.Streamed = true
	}
	return download
}

func (h host) image(img *bundle.Image) *bundle.HostedFile { return h.asItIs(img.Data, img.Path) }

func (h host) imageRow(img *bundle.Image) any { return newFileRow(h.image(img)) }

func (h host) asItIs(data []byte, like string) *bundle.HostedFile {
	key := dataKey{length: len(data), path: like}
	if len(data) > 0 {
		key.first = &data[0]
	}
	return memo.Get(h.cache, key, func() *bundle.HostedFile {
		return &bundle.HostedFile{Name: bundle.HostedName(data, like), Data: data, Plain: data}
	})
}

// textFile squeezes each text by itself. Only the first can hold a user's words.
func textFile(texts ...[]byte) *bundle.HostedFile {
	var data []byte
	for _, text := range texts {
		data = squeeze(data, text)
	}
	return &bundle.HostedFile{Name: bundle.HostedName(data, ".txt"), Data: data, Plain: texts[0]}
}

// index splits the list of downloads into several index files, by the hash of their keys. So the zip names
// only a few files, a device fetches only the index that has its key, and an edit changes only one index.
func index(downloads []bundle.Download) []*bundle.HostedFile {
	count := 1
	for count < maxIndex && count*indexKeys < len(downloads) {
		count *= 2
	}
	shares := make([][]*bundle.Download, count)
	for i := range downloads {
		hash := sha256.Sum256([]byte(downloads[i].Key))
		number := int(binary.BigEndian.Uint16(hash[:])) % count
		shares[number] = append(shares[number], &downloads[i])
	}
	return parallel.Map(shares, func(share []*bundle.Download) *bundle.HostedFile {
		file := textFile(indexTable(share))
		for _, download := range share {
			download.Index = file
		}
		return file
	})
}

// indexTable has, by section and key, the numbers of the files that each download needs.
func indexTable(downloads []*bundle.Download) []byte {
	var files distinct
	bySection := map[string]object{}
	slices.SortStableFunc(downloads, func(a, b *bundle.Download) int { return cmp.Compare(a.Section, b.Section) })
	for _, download := range downloads {
		numbers := each(download.Files, func(file *bundle.HostedFile) int { return files.number(newFileRow(file)) })
		bySection[download.Section] = append(bySection[download.Section], named(download.Key, numbers))
	}
	sections := each(slices.Sorted(maps.Keys(bySection)), func(name string) member { return member{name, bySection[name]} })
	return encode(object{{"sections", object(sections)}, {"files", files.values}})
}

// packHosted leaves in the zip what a game can ask with no network, and the way to the rest.
func packHosted(b *bundle.Bundle) *Bundle {
	table := object{{"ids", levelIDs(b)}, {"worlds", worlds(b)}, {"url", b.URL}, {"indexes", each(b.Hosting.Indexes, newFileRow)}}
	return &Bundle{Levels: encode(table), Assets: assetTable(nil)}
}
