package channel

import (
	"archive/zip"
	"bytes"
	"cmp"
	"hash/crc32"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/zeebo/xxh3"

	"tilebake/brs"
	"tilebake/compiler/encode"
	"tilebake/internal/base/deflate"
	"tilebake/internal/base/diskcache"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// Every entry is dated 1 January 2000, 00:00, in MS-DOS form.
const fixedDate = (2000-1980)<<9 | 1<<5 | 1

const (
	leastZipBytes  = 512 // a Roku cannot unzip anything shorter
	endRecordBytes = 22
)

// A stored is the content of an entry as it lies in the zip.
type stored struct {
	data   []byte
	method uint16
	size   int // before it was deflated
	crc    uint32
}

// Zip writes the plainest zip that there is: no data descriptors, extra fields or
// zip64. Equal entries give equal bytes. The cache may be nil.
func (p *Package) Zip(policy encode.Policy, cache *memo.Table) {
	cache = cmp.Or(cache, new(memo.Table))
	defer cache.Sweep()
	encoder := &encode.Encoder{Policy: policy, Content: cache, Conversions: diskcache.New(p.Result.CacheDir)}
	defer encoder.Conversions.Trim()
	contents := parallel.Map(p.Entries, func(e Entry) stored { return e.compress(encoder) })

	var out bytes.Buffer
	const roomForHeaders = 512 // of an entry, about
	room := 0
	for _, content := range contents {
		room += len(content.data) + roomForHeaders
	}
	out.Grow(room)
	w, listed := zip.NewWriter(&out), map[string]bool{}
	padding := leastZipBytes - endRecordBytes
	for i, entry := range p.Entries {
		size := 0
		// roku-deploy lists folders, and it is not known that a Roku can do without.
		for end, r := range entry.Path {
			if dir := entry.Path[:end+1]; r == '/' && !listed[dir] {
				listed[dir] = true
				size += writeEntry(w, dir, stored{})
			}
		}
		size += writeEntry(w, entry.Path, contents[i])
		p.Entries[i].Bytes = size
		padding -= size
	}
	_ = w.SetComment(strings.Repeat(" ", max(padding, 0)))
	_ = w.Close() // writing to memory cannot fail
	p.Data = out.Bytes()
}

// compress deflates an entry if that makes it smaller. Images gain little, so a quick zip
// stores them, and any zip stores the pages that the compiler has compressed already.
func (e Entry) compress(encoder *encode.Encoder) stored {
	content := stored{e.Data, zip.Store, len(e.Data), crc32.ChecksumIEEE(e.Data)}
	isImage := slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(path.Ext(e.Path)))
	if isImage && (encoder.Policy == encode.Quick || e.Source == "") {
		return content
	}
	method, compress := "deflate", func(policy encode.Policy) []byte { return policy.Deflate(e.Data) }
	if encoder.Policy == encode.Tight && e.Source == "" && brs.IsRuntime(e.Path) { // it is most of a small game's wait
		method, compress = "deflate code", func(encode.Policy) []byte { return deflate.Code(e.Data) }
	}
	deflated := encoder.File(memo.Key{}.Text(method).Hash(xxh3.Hash128(e.Data)), len(e.Data), compress)
	if len(deflated) < len(e.Data) {
		content.data = deflated
		content.method = zip.Deflate
	}
	return content
}

// writeEntry returns the bytes that the entry adds to the zip, its two headers included.
func writeEntry(w *zip.Writer, name string, content stored) int {
	const (
		version  = 20 // deflate and folders
		utf8Name = 1 << 11

		// Each header is followed by the name.
		localHeaderBytes   = 30
		centralHeaderBytes = 46
	)
	header := &zip.FileHeader{
		Name: name, Method: content.method, CRC32: content.crc,
		CompressedSize64: uint64(len(content.data)), UncompressedSize64: uint64(content.size),
		CreatorVersion: version, ReaderVersion: version,
		ModifiedDate: fixedDate, //nolint:staticcheck // CreateRaw does not read Modified
	}
	if strings.HasSuffix(name, "/") {
		header.ExternalAttrs = 0x10 // MS-DOS's mark of a folder
	}
	if utf8.RuneCountInString(name) != len(name) {
		header.Flags = utf8Name
	}
	if body, err := w.CreateRaw(header); err == nil {
		_, _ = body.Write(content.data)
	}
	return localHeaderBytes + centralHeaderBytes + 2*len(name) + len(content.data)
}

// IsOurZip reports whether data is a channel that Zip made, and so may be replaced by the next.
func IsOurZip(data []byte) bool {
	if !bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return false
	}
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(r.File, func(f *zip.File) bool {
		return f.Name == manifestName && f.ModifiedDate == fixedDate && f.ModifiedTime == 0
	})
}
